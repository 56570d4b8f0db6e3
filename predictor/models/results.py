"""What a model answers with."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.batches import batches, in_parallel
from predictor.jupyter import html_table

_HANDFUL = 64


@dataclass(frozen=True)
class Candidate:
    """A possible next word. Under MLE, its probability is `count` / `total`."""

    word: str
    probability: float
    count: int | None = None
    total: int | None = None


class Candidates(list[Candidate]):
    """A list that a notebook shows as a table."""

    def _repr_html_(self) -> str:
        fraction = ["count / total"] if self and self[0].total else []
        rows = [["word", *fraction, "probability"]]
        for each in self:
            counts = [f"{each.count:,} / {each.total:,}"] if fraction else []
            rows.append([each.word, *counts, f"{each.probability:.4g}"])
        return html_table(rows)


@dataclass(frozen=True)
class Perplexity:
    """Tokens are words and sentence ends; the unknown ones were scored as <UNK>."""

    value: float
    tokens: int
    zero_probability_tokens: int
    unknown_tokens: int
    cause: str | None = None
    """Why the value is infinite, if it is."""

    def rows(self) -> list[list[str]]:
        shares = {
            "Zero-probability tokens": self.zero_probability_tokens,
            "Unknown tokens": self.unknown_tokens,
        }
        return [
            ["Perplexity", f"{self.value:,.2f}" if math.isfinite(self.value) else "infinite", ""],
            ["Tokens", f"{self.tokens:,}", ""],
            *([name, f"{count:,}", f"{count / self.tokens:.1%}"] for name, count in shares.items()),
        ]

    def _repr_html_(self) -> str:
        return html_table(self.rows(), self.cause)


def perplexity_of(probabilities: Floats) -> float:
    """2^(-l), l the mean log2 probability. One zero makes it infinite."""
    if not probabilities.all():
        return math.inf
    sums = in_parallel(
        lambda part: np.log2(probabilities[part]).sum(dtype=np.float64), batches(len(probabilities))
    )
    with np.errstate(over="ignore"):
        return float(np.exp2(-np.sum(sums) / len(probabilities)))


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
