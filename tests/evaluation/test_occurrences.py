"""The places behind a count, against the counts themselves and against a plain reading of the text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predictor import END, UNK
from predictor.evaluation.occurrences import CUT, REACH, Excerpt, excerpts, places, token_ids
from predictor.evaluation.unseen import unseen_variants
from predictor.models.data import TrainingData
from predictor.text.encoding import encode
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import START, build_vocabulary


def found_in(lines, ngram, min_count=1):
    text = encode("\n".join(lines), Tokenizer())
    data = TrainingData.of(text, build_vocabulary(text, min_count))
    return data, excerpts(text, ngram, places(data, ngram))


@given(
    st.lists(st.lists(st.sampled_from([*"aaaAbbcde", "<unk>"]), min_size=1, max_size=7), max_size=6),
    st.integers(1, 3),
)
def test_every_ngram_is_marked_as_often_as_it_is_counted(sentences, min_count):
    sentences = [*sentences, ["a", "a", "a"]]
    text = encode("\n".join(map(" ".join, sentences)), Tokenizer())
    data = TrainingData.of(text, build_vocabulary(text, min_count))
    counts = data.counts(4)
    padded = [
        [START, *(each.lower() if each.lower() in data.vocabulary else UNK for each in words), END]
        for words in sentences
    ]
    by_hand = {}
    for number, tokens in enumerate(padded, 1):
        for at in range(len(tokens)):
            for end in range(at + 1, min(at + 4, len(tokens)) + 1):
                by_hand.setdefault(tuple(tokens[at:end]), []).append((number, at, end - at))
    for ngram, expected in by_hand.items():
        found = excerpts(text, ngram, places(data, ngram))
        assert [(each.sentence, len(each.before), len(each.marked)) for each in found] == expected
        row = counts.trie.row(token_ids(data.vocabulary, ngram))
        assert len(found) == counts.occurrences[len(ngram) - 1][row]
    assert len(places(data, [])) == counts.occurrences[0].sum()


def test_overlapping_places_each_count_and_words_stand_as_written():
    assert found_in(["b", "Ha ha ha"], ["ha", "ha"])[1] == [
        Excerpt(2, [START], ["Ha", "ha"], ["ha", END]),
        Excerpt(2, [START, "Ha"], ["ha", "ha"], [END]),
    ]


def test_unk_leads_to_the_words_that_it_stands_for():
    assert [each.marked for each in found_in(["a x", "a y"], [UNK, END], 2)[1]] == [["x", END], ["y", END]]


@pytest.mark.parametrize("ngram", [["b", "a"], ["b", START], [END, "a"], [END, START], [START, END]])
def test_nothing_is_found_across_a_sentences_end(ngram):
    assert found_in(["a b", "a b"], ngram)[1] == []


def test_a_long_sentence_is_cut_around_the_mark():
    (found,) = found_in(["a " * 2500 + "b " + "c " * 2500], ["b"])[1]
    assert found == Excerpt(1, [CUT, *"a" * REACH], ["b"], [*"c" * REACH, CUT])


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["i want to eat", "we want to pay"], ["i want to pay", "we want to eat"]),
        (["the cat sat", "a cat ran"], ["the cat ran", "a cat sat"]),
        (["a b c"], ["a c b"]),
        (["yes"], ["yes yes"]),
    ],
)
def test_the_most_natural_unseen_variants_are_made(lines, expected):
    found = unseen_variants([line.split() for line in lines], lambda words: " ".join(words) not in lines)
    assert list(map(" ".join, found)) == expected
