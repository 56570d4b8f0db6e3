"""A sentence's probability as a product of factors, and which of several sentences is likeliest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from predictor.errors import InputError
from predictor.models.base import Model
from predictor.models.mle import MLE
from predictor.text.vocabulary import END, UNK

_TIE = 1e-9  # The same factors in another order add up to slightly different logs.


@dataclass(frozen=True)
class Factor:
    """P(word | context). An `unknown` word was scored as <UNK>. Under MLE it is `count` / `total`."""

    word: str
    context: list[str]
    unknown: bool
    probability: float
    running_log10: float
    count: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Score:
    """One factor for each word and each sentence end."""

    sentence: str
    factors: list[Factor]

    @property
    def log10_probability(self) -> float:
        """Minus infinity where a factor is zero."""
        return self.factors[-1].running_log10

    @property
    def unknown_words(self) -> list[str]:
        return sorted(factor.word for factor in self.factors if factor.unknown)

    @property
    def first_zero(self) -> Factor | None:
        return next((factor for factor in self.factors if not factor.probability), None)


@dataclass(frozen=True)
class Verdict:
    """`winner` is a place among the scores, if one wins. `reason` counts sentences from 1 and quotes none."""

    outcome: Literal["winner", "tie", "all zero", "unknown words"]
    reason: str
    winner: int | None = None


def score(model: Model, text: str) -> Score:
    """The chain rule, summed in logs. Text of several sentences gets their product."""
    vocabulary = model.vocabulary
    words: list[str] = []
    ids: list[int] = []
    contexts: list[list[str]] = []
    for sentence in model.tokenizer.sentences(text):
        words += [*sentence, END]
        history = model.recent([vocabulary.boundary])
        for id_ in [*map(vocabulary.id, sentence), vocabulary.boundary]:
            ids.append(id_)
            contexts.append(vocabulary.context_words(history))
            history = model.recent([*history, id_])
    if not ids:
        raise InputError("There is nothing to score: the sentence is empty, or holds only punctuation.")
    tokens = np.array(ids, np.int32)
    probabilities = model.token_probabilities(tokens)
    with np.errstate(divide="ignore"):
        running = np.log10(probabilities, dtype=np.float64).cumsum()
    columns = [tokens == vocabulary.unknown, probabilities, running]
    if isinstance(model, MLE):
        columns += model.token_counts(tokens)
    rows = zip(words, contexts, *(column.tolist() for column in columns), strict=True)
    return Score(text, [Factor(*row) for row in rows])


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
