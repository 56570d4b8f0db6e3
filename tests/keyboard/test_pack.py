import gzip
import io

import numpy as np
import pytest

from predictor import InputError, Keyboard, train
from predictor.keyboard import pack
from predictor.keyboard.build import recipe
from predictor.keyboard.build.pruning import pruned
from predictor.keyboard.pack import read_pack, write_pack
from predictor.models.training import METHODS
from predictor.text.catalogue import corpus_text


def packed(blend):
    file = io.BytesIO()
    write_pack(blend, file)
    return file.getvalue()


def test_the_english_pack_is_small_and_close_to_what_went_into_it():
    exact = recipe._general("en")
    data = packed(exact)
    assert len(data) <= 10_000_000
    opened = read_pack(io.BytesIO(data))
    assert len(packed(opened)) < 1.01 * len(data)
    assert (opened.lexicon.words, opened.spellings) == (exact.lexicon.words, exact.spellings)
    for context in ([], ["thank"], ["i", "want", "to"], ["zorblat", "of", "the"]):
        assert np.abs(opened.distribution(context) - exact.distribution(context)).sum() < 0.08


@pytest.mark.parametrize("method", METHODS)
def test_a_blend_with_a_model_of_any_kind_can_be_saved(method):
    blend = recipe.build_blend(language="fr", own=train("We feed the Zorblat. It hums.", method=method))
    opened = read_pack(io.BytesIO(packed(blend)))
    assert (opened.language, opened.description) == ("fr", blend.description)
    assert Keyboard(opened).suggest("We feed the ")[0].word == "Zorblat"


@pytest.mark.parametrize("fault", ["empty", "cut short", "a changed byte", "a model", "a newer release"])
def test_a_bad_pack_is_refused_by_name(fault, monkeypatch):
    blend, model = recipe.build_blend(language="hi"), io.BytesIO()
    train("a b").write(model)
    good = packed(blend)
    with monkeypatch.context() as patch:
        patch.setattr(pack, "VERSION", 2)
        newer = packed(blend)
    data = {
        "empty": b"",
        "cut short": good[:-100],
        "a changed byte": good[:500] + bytes([good[500] ^ 1]) + good[501:],
        "a model": gzip.compress(model.getvalue()),
        "a newer release": newer,
    }[fault]
    with pytest.raises(InputError, match=f"^hi.pack .*{'newer' if data is newer else 'damaged'}"):
        read_pack(io.BytesIO(data), "hi.pack")


def test_pruning_keeps_the_telling_ngrams_as_they_were():
    whole = train(corpus_text("restaurant"), 3, "kneser-ney")
    less = pruned(whole, 1e-3)
    assert 0 < len(less.trie.keys[2]) < len(whole.trie.keys[2]) / 2
    assert less.probability("to", "I want") == whole.probability("to", "I want")
    assert pruned(whole, 0).perplexity("I want to go home") == whole.perplexity("I want to go home")
