"""A scored sentence as a card: its total, and a row for each factor."""

import math

from markupsafe import Markup

from predictor.app.pages.explore.concordance import worked
from predictor.app.pages.markup import conditional, row, table, tag, word
from predictor.charts.wording import figure, logarithm, probability
from predictor.models.scores import Factor, Score

LEGEND = (
    "Adding logs multiplies probabilities. `<s>` and `</s>` are a sentence's start and end. "
    "A word with a wavy line is not in the vocabulary, and is scored as `<UNK>`."
)


def card(name: str, score: Score, in_text: bool, wins: bool = False) -> Markup:
    rows = (
        row(_cells(factor, in_text), kind="" if factor.probability else "zero") for factor in score.factors
    )
    return tag(
        "section",
        tag("h3", tag("bdi", name), " ", tag("span", "✓ likeliest") if wins else ""),
        _total(score),
        table(["Factor", "P", "Running log₁₀"], rows, f"Factors: {name}", "factors"),
        kind="card winner" if wins else "card",
        style=f"--factors: {len(score.factors)}",
    )


def _total(score: Score) -> Markup:
    if zero := score.first_zero:
        why = (
            "this context was never seen"
            if zero.total == 0
            else "its count is 0"
            if zero.total
            else "it is 0"
        )
        return tag("p", "P = ", tag("b", "0"), tag("small", "Because of ", _named(zero), f": {why}"))
    per_token = score.log10_probability / len(score.factors)
    return tag(
        "p",
        "P = ",
        tag("b", _scientific(score.log10_probability)),
        tag("small", f"Per token: log₁₀ {logarithm(per_token)}, perplexity {figure(10**-per_token)}"),
    )


def _scientific(log10: float) -> Markup:
    """From the log, as a long sentence's probability is too small for a float."""
    if log10 > -3:
        return tag("span", probability(10**log10))
    mantissa, carried = f"{10 ** (log10 % 1):.1e}".split("e")
    return tag("span", f"{mantissa} × 10", tag("sup", f"−{-math.floor(log10) - int(carried)}"))


def _named(factor: Factor) -> Markup:
    return conditional(word(factor.word, factor.unknown), factor.context)


def _cells(factor: Factor, in_text: bool) -> list[str]:
    named = _named(factor)
    if factor.arithmetic:
        named += tag("small", worked(factor.arithmetic, in_text))
    return [named, probability(factor.probability), logarithm(factor.running_log10)]
