"""The lecture's three lines, and the fast paths that must agree with them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from predictor import InputError, train

SAM = "<s> I am Sam </s>\n<s> Sam I am </s>\n<s> I do not like green eggs and ham </s>"
SENTENCES = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=6).map(" ".join), min_size=1)


@pytest.mark.parametrize("tokenized", [False, True])
def test_counts_by_hand(tokenized):
    model = train(SAM, 3, tokenized=tokenized)
    counts = {"I am": 2, "<s> I": 2, "<s>": 3, "</s>": 3, "I am </s>": 1, "am I": 0, "<s> </s>": 0, "": 17}
    assert {ngram: model.count(ngram) for ngram in counts} == counts


def test_rare_and_unknown_words_count_as_one_word():
    model = train(SAM, 2, min_count=2)
    assert model.count("<UNK>") == model.count("ham") == model.count("zebra") == 7


@pytest.mark.parametrize(
    ("ngram", "cause"), [("<s> I am", "3-gram"), ("</s> I", "sentence's end"), (["I"], "one string")]
)
def test_what_cannot_be_counted_is_refused(ngram, cause):
    with pytest.raises(InputError, match=cause):
        train(SAM, 2).count(ngram)


@given(SENTENCES, SENTENCES, st.integers(1, 4))
def test_the_fast_paths_count_and_divide(counted, scored, order):
    model = train([*counted, "a a"], order, min_count=2)
    vocabulary = model.vocabulary
    for sentence in scored:
        ids = [vocabulary.boundary, *map(vocabulary.id, sentence.split()), vocabulary.boundary]
        histories = [model.recent(ids[:end]) for end in range(1, len(ids))]
        plain = list(map(model.conditional, ids[1:], histories))
        assert model.token_probabilities(np.array(ids[1:])).tolist() == plain
        for history in histories:
            everything = [model.conditional(word, history) for word in range(len(vocabulary))]
            assert model.distribution(history).tolist() == everything
