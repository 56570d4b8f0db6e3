import random
from pathlib import Path

import numpy as np
import pytest

from predictor import InputError
from predictor.formats.sphinx import read_sphinx

pocketsphinx = pytest.importorskip("pocketsphinx")
PATH = Path(pocketsphinx.get_model_path("en-us/en-us.lm.bin"))


@pytest.fixture(scope="module")
def model():
    return read_sphinx(PATH)


def test_every_ngram_is_read_in_single_precision(model):
    assert [len(keys) for keys in model.trie.keys] == [72_547, 2_051_541, 1_669_625]
    assert {array.dtype for array in model.probabilities + model.backoffs} == {np.dtype(np.float32)}
    assert model.next_words("thank", k=1)[0].word == "you"


def test_probabilities_match_pocketsphinx(model):
    oracle = pocketsphinx.NGramModel.readfile(str(PATH))
    rng = random.Random(1)
    # Sampled text meets stored trigrams, and shuffled text backs off.
    sentences = [model.tokenizer.sentences(text)[0] for text in model.generate(60, seed=1)]
    sentences += [rng.sample(words, len(words)) for words in sentences]
    for words in ([word for word in words if word in model.vocabulary] for words in sentences):
        tokens = ["<s>", *words, "</s>"]
        ids = np.array([*map(model.vocabulary.id, words), model.vocabulary.boundary])
        expected = [1.0001 ** oracle.prob(tokens[at::-1][:3]) for at in range(1, len(tokens))]
        assert model.token_probabilities(ids) == pytest.approx(expected, rel=3e-4)


@pytest.mark.parametrize("length", [0, 19, 25, 100_000, 5_000_000, -10])
def test_a_file_cut_short_is_refused(tmp_path, length):
    (tmp_path / "cut.bin").write_bytes(PATH.read_bytes()[:length])
    with pytest.raises(InputError, match="damaged"):
        read_sphinx(tmp_path / "cut.bin")
