"""Published figures on Mikolov's split of the Penn Treebank."""

import math

import pytest
from treebank import penn

from predictor import train


def fit(order, method="mle", **settings):
    return train(penn["train"], order, method, min_count=1, tokenized=True, **settings)


@pytest.mark.parametrize(
    ("order", "test", "zeros", "training"),
    [(1, 639.30, 0, 684.94), (2, math.inf, 15_594, 67.96), (3, math.inf, 45_615, 7.94)],
)
def test_mle(order, test, zeros, training):
    model = fit(order)
    result = model.perplexity(penn["test"])
    assert (round(result.value, 2), result.tokens, result.zero_probability_tokens) == (test, 82_430, zeros)
    assert round(model.perplexity(penn["train"]).value, 2) == training


@pytest.mark.parametrize(("order", "kenlm"), [(2, 185.71), (3, 148.28), (5, 141.19)])
def test_kneser_ney_matches_kenlm(order, kenlm):
    assert fit(order, "kneser-ney").perplexity(penn["test"]).value == pytest.approx(kenlm, abs=0.05)


def test_tuned_k_beats_its_neighbours_on_development_text():
    tuned = fit(2, "add-k", dev=penn["valid"])
    others = [fit(2, "add-k", k=tuned.fit.constants["k"] * factor) for factor in (0.5, 2)]
    assert min([*others, tuned], key=lambda model: model.perplexity(penn["valid"]).value) is tuned


def test_em_weights_beat_their_neighbours_on_development_text():
    tuned = fit(3, "interpolated", dev=penn["valid"])
    weights = tuned.fit.constants["weights"]
    others = [
        fit(3, "interpolated", weights=[weight + step * (at == level) for at, weight in enumerate(weights)])
        for level in range(3)
        for step in (-0.05, 0.05)
    ]
    assert min([*others, tuned], key=lambda model: model.perplexity(penn["valid"]).value) is tuned


def test_without_development_text_everything_is_counted_after_tuning():
    tuned = fit(2, "add-k")
    assert tuned.probability("company", "the") == fit(2, "add-k", **tuned.fit.constants).probability(
        "company", "the"
    )
