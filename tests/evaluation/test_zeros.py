import math

import pytest

from predictor import END
from predictor.evaluation.zeros import Cause, Example, training_perplexity, zero_report
from predictor.models.data import TrainingData
from predictor.models.mle import fit_mle
from predictor.text.encoding import encode
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import START, build_vocabulary


def report_on(training, held_out, min_count=1, tokenized=False):
    text = encode(training, Tokenizer(tokenized=tokenized))
    data = TrainingData.of(text, build_vocabulary(text, min_count))
    return zero_report(data, encode(held_out, text.tokenizer))


def test_each_zero_has_one_cause():
    report = report_on("a b\na c", "a b c\nzebra a")
    assert (report.tokens, report.unknown_tokens) == (7, 1)
    assert [list(each.zeros.values()) for each in report.orders] == [[1, 0, 0], [1, 1, 2], [1, 3, 1]]
    assert all(each.held_out == math.inf for each in report.orders)


def test_examples_are_shown_as_written():
    bigram, trigram = report_on("a b\na c", "zebra a").orders[1:]
    assert trigram.examples[Cause.ABSENT_WORD] == [Example([], [START], "zebra", 2)]
    assert bigram.examples[Cause.UNSEEN_CONTEXT] == [Example([START], ["zebra"], "a", 0)]
    assert bigram.examples[Cause.UNSEEN_WORD] == [Example([START, "zebra"], ["a"], END, 2)]


def test_a_threshold_gives_absent_words_the_probability_of_unk():
    unigram = report_on("a b\na c", "zebra", min_count=2).orders[0]
    assert unigram.zero_tokens == 0
    assert unigram.held_out == pytest.approx(3)


def test_common_tokens_are_those_that_every_order_can_score():
    report = report_on("a b\na c", "a b c")
    assert report.common_tokens == 2
    assert [each.common for each in report.orders] == pytest.approx([18**0.5, 2**0.5, 2**0.5])


def test_no_common_token_gives_no_figure():
    assert [each.common for each in report_on("a b", "b a").orders] == [None] * 3


@pytest.mark.parametrize("order", [1, 2, 3, 4, 5])
@pytest.mark.parametrize("lines", ["a", "a b c a b\nb\na b d a b c\nc a\nb"])
def test_training_perplexity_from_counts_equals_scoring_the_text(order, lines):
    text = encode(lines, Tokenizer())
    model = fit_mle(TrainingData.of(text, build_vocabulary(text)), order)
    assert training_perplexity(model) == pytest.approx(model.perplexity(lines).value)


def test_penn_treebank_figures():
    penn = pytest.importorskip("treebank").penn
    report = report_on(penn["train"], penn["test"], tokenized=True)
    assert (report.tokens, report.common_tokens) == (82_430, 36_815)
    assert [
        (round(each.held_out, 2), each.zero_tokens, round(each.common, 2), round(each.training, 2))
        for each in report.orders
    ] == [(639.30, 0, 265.24, 684.94), (math.inf, 15_594, 37.12, 67.96), (math.inf, 45_615, 14.65, 7.94)]
