"""What a notebook asks of a model: counts, lists of n-grams, and the arithmetic of a score."""

import io
import math
from collections import Counter
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predictor import END, InputError, train
from predictor.formats.saved import read_model
from predictor.models.training import METHODS

SAM = "I am Sam\nSam I am\nI am Sam\nI do not like green eggs and Sam"
TABLED = [method for method in METHODS if method != "classes"]
SENTENCES = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=6), min_size=1, max_size=15)


def reopened(model):
    file = io.BytesIO()
    model.write(file)
    return read_model(file, "saved")


def test_add_one_gives_the_textbooks_three_fourteenths():
    model = train(SAM, 2, "add-one")
    factor = model.score("<s> I am Sam </s>").factors[2]
    assert (factor.name, str(factor.arithmetic)) == ("P(sam | am)", "(2 + 1) / (3 + 11) = 3/14")
    assert factor.probability == reopened(model).probability("Sam", "am") == pytest.approx(3 / 14)
    assert (model.count("am Sam"), model.count("am")) == (2, 3)


def test_a_weight_of_one_leaves_nothing_to_the_order_below():
    factor = train(SAM, 2, "interpolated", weights=[1, 0.5]).score("am Sam").factors[1]
    assert str(factor.arithmetic) == "0.5 × 2/3 + 0.5 × 4/21"
    assert factor.probability == pytest.approx(3 / 7)


def test_a_weight_that_is_not_given_is_tuned():
    tuned, partly = (train([SAM] * 5, 2, "interpolated", weights=each) for each in (None, [None, 0.25]))
    assert partly.fit.constants["weights"] == [tuned.fit.constants["weights"][0], 0.25]


@pytest.mark.parametrize("method", TABLED)
@pytest.mark.parametrize("order", [1, 2, 3, 5])
def test_the_arithmetic_comes_to_the_probability(method, order):
    model = train([SAM] * 3 + ["Sam I do like ham and eggs"], order, method, min_count=2)
    for factor in model.score("I am Sam. Sam do not like zebra and Sam am I").factors:
        for side in str(factor.arithmetic).replace("×", "*").replace("−", "-").split(" = "):
            value = 0 if side == "0 / 0" else eval(side)
            assert value == pytest.approx(factor.probability, rel=2e-3)
        for ngram, times in factor.arithmetic.counts:
            assert model.count(" ".join(ngram)) == times


@given(SENTENCES, st.integers(1, 4))
def test_ngrams_lists_what_a_plain_count_finds(sentences, n):
    padded = [["<s>"] * (n > 1) + [*words, END] for words in sentences]
    plain = Counter(tuple(words[at : at + n]) for words in padded for at in range(len(words) - n + 1))
    table = train(list(map(" ".join, sentences)), 4).ngrams(n)
    assert list(table) == ["context", "word", "count", "probability"]
    assert len(table) == len(plain)
    assert table["count"].is_monotonic_decreasing
    for context, word, count, probability in table.to_numpy():
        assert count == plain[(*context.split(), word)]
        assert probability == count / sum(
            each for key, each in plain.items() if " ".join(key[:-1]) == context
        )


@pytest.mark.parametrize("method", TABLED)
def test_ngrams_gives_the_methods_own_probabilities(method):
    model = train(SAM, 2, method)
    for context, word, _, probability in model.ngrams(2).to_numpy():
        assert probability == pytest.approx(model.probability(word, context))


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: train(SAM, 2).ngrams(3), "from 1 to 2"),
        (lambda: train(SAM, 2).score(["I", "am"]), "as one string"),
        (lambda: train(SAM, 2).ngrams(0), "from 1 to 2"),
        (lambda: train(SAM, 2, "classes").ngrams(2), "several tables"),
        (lambda: reopened(train(SAM, 2, "add-one")).count("I"), "holds no counts"),
        (lambda: train(SAM, 2, "interpolated", weights=[1.1, math.nan]), "from 0 to 1"),
    ],
)
def test_what_cannot_be_answered_is_refused(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()


def test_results_are_tables_in_which_text_stays_text():
    word, tags, texts = "<img/src=x/onerror=alert(1)>&amp;", set(), []
    model = train(f"a {word}", 2, tokenized=True)
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    for result in (model.score(f"a {word}"), model.next_words("a"), model.ngrams(2), model.perplexity("b")):
        parser.feed(result._repr_html_())
    assert tags == {"div", "style", "table", "caption", "thead", "tbody", "tr", "th", "td"}
    assert {word, f"P({word} | a)", "1 / 1", "infinite"} <= set(texts)
