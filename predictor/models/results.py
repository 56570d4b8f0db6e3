"""What a model answers with."""

import math
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats, Ints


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
    return float(np.exp2(-np.log2(probabilities).mean(dtype=np.float64)))


def best_first(scores: Floats | Ints, k: int) -> list[int]:
    """The places of the k highest scores above zero; among equals, the earliest place comes first."""
    if k > 32:
        places = np.flatnonzero(scores)
        return list(places[np.argsort(-scores[places], kind="stable")[:k]].tolist())
    # For a handful, repeated argmax beats any partition.
    remaining, best = scores.copy(), []
    for _ in range(min(k, len(scores))):
        place = int(remaining.argmax())
        if remaining[place] <= 0:
            break
        remaining[place] = 0
        best.append(place)
    return best
