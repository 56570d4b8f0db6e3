"""Which of several sentences is likeliest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from predictor.errors import InputError
from predictor.models.scores import Score
from predictor.text.vocabulary import UNK

_TIE = 1e-9  # The same factors in another order add up to slightly different logs.


@dataclass(frozen=True)
class Verdict:
    """`winner` is a place among the scores, if one wins. `reason` counts sentences from 1 and quotes none."""

    outcome: Literal["winner", "tie", "all zero", "unknown words"]
    reason: str
    winner: int | None = None


def likeliest(scores: Sequence[Score]) -> Verdict:
    """Which sentence wins, or why none does."""
    if len(scores) < 2:
        raise InputError("There is nothing to compare: give at least two sentences.")
    logs = [each.log10_probability for each in scores]
    best, second = sorted(range(len(logs)), key=logs.__getitem__, reverse=True)[:2]
    if any(each.unknown_words != scores[0].unknown_words for each in scores):
        why = (
            ", and each that has one gets probability 0. Use words that the model knows."
            if all(each.first_zero for each in scores if each.unknown_words)
            else f". {UNK} stands for all rare words at once, so it makes any one of them look far likelier "
            "than it is."
        )
        return Verdict("unknown words", f"No winner: the sentences differ in their unknown words{why}")
    if logs[best] == -math.inf:
        return Verdict(
            "all zero",
            "Every sentence has probability 0, so this model cannot choose. A smoothed model has no zeros.",
        )
    lead = logs[best] - logs[second]
    if lead < _TIE:
        return Verdict("tie", f"No winner: sentences {_both(best, second)} are equally likely.")
    if lead == math.inf:
        return Verdict("winner", f"Sentence {best + 1} is the only one with a probability above 0.", best)
    return Verdict(
        "winner", f"Sentence {best + 1} is {_times(lead)} as likely as sentence {second + 1}.", best
    )


def _both(one: int, other: int) -> str:
    return f"{min(one, other) + 1} and {max(one, other) + 1}"


def _times(log10_ratio: float) -> str:
    """A ratio in words, however large."""
    if log10_ratio >= 9:
        return f"about 10^{log10_ratio:.0f} times"
    return f"{10**log10_ratio:,.{2 if log10_ratio < 1 else 0}f} times"
