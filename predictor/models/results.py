"""What a model answers with."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from predictor.arrays import Floats, Ints

_HANDFUL = 64


@dataclass(frozen=True)
class Candidate:
    """A possible next word. Under MLE, its probability is `count` / `total`."""

    word: str
    probability: float
    count: int | None = None
    total: int | None = None


@dataclass(frozen=True)
class Perplexity:
    """Tokens are words and sentence ends; the unknown ones were scored as <UNK>."""

    value: float
    tokens: int
    zero_probability_tokens: int
    unknown_tokens: int
    cause: str | None = None
    """Why the value is infinite, if it is."""


def perplexity_of(probabilities: Floats) -> float:
    """2^(-l), l the mean log2 probability. One zero makes it infinite."""
    if not probabilities.all():
        return math.inf
    with np.errstate(over="ignore"):
        return float(np.exp2(-np.log2(probabilities).mean(dtype=np.float64)))


def descending(scores: Floats | Ints) -> Iterator[tuple[int, float]]:
    """Each place and score above zero, highest first, then earliest first. Overwrites `scores`."""
    # Callers mostly want a handful, and for that repeated argmax beats any sort or partition.
    for _ in range(min(_HANDFUL, len(scores))):
        place = int(scores.argmax())
        if (score := scores.item(place)) <= 0:
            return
        scores[place] = 0
        yield place, score
    places = np.flatnonzero(scores)
    for place in places[np.argsort(-scores[places], kind="stable")].tolist():
        yield place, scores.item(place)


def best_first(scores: Floats | Ints, k: int) -> list[int]:
    """The places of the k highest scores above zero."""
    return [place for place, _ in islice(descending(scores.copy()), k)]
