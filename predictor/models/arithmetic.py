"""The sum behind a probability, written out so that it can be checked by hand.

>>> from predictor import train
>>> model = train("I am Sam. Sam I am. I am Sam. I do not like green eggs and Sam.", 2, "add-one")
>>> print(model.score("I am Sam").factors[2].arithmetic)
(2 + 1) / (3 + 11) = 3/14
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

if TYPE_CHECKING:
    from predictor.models.base import Model
    from predictor.models.mle import MLE


class Count(NamedTuple):
    ngram: list[str]
    times: int


@dataclass(frozen=True)
class Arithmetic:
    """`template` has a {} for each of the `counts`, so that a page can lead from each to its sentences."""

    template: str
    counts: list[Count]

    def __str__(self) -> str:
        return self.template.format(*(f"{count.times:,}" for count in self.counts))


def arithmetic(model: "Model", word: int, history: Sequence[int]) -> Arithmetic | None:
    """How P(word | history) comes from the counts; None without counts, and for word classes."""
    if model.counted is None:
        return None
    match model.method:
        case "mle":
            return Arithmetic("{} / {}", _fraction(model.counted, word, history))
        case "add-one" | "add-k":
            return _add_k(model.counted, word, history, model.fit.constants["k"])
        case "interpolated":
            return _interpolated(model.counted, word, history, model.fit.constants["weights"])
        case "kneser-ney":
            return _kneser_ney(model, model.counted, word, history)
    return None


def _fraction(counted: "MLE", word: int, history: Sequence[int]) -> list[Count]:
    """C(h w) and C(h)."""
    context, predicted = counted.vocabulary.context_words(history), counted.vocabulary.word(word)
    return [
        Count([*context, predicted], counted.count_ids([*history, word])),
        Count(context, counted.count_ids(history)),
    ]


def _add_k(counted: "MLE", word: int, history: Sequence[int], k: float) -> Arithmetic:
    size = len(counted.vocabulary)
    count, total = counts = _fraction(counted, word, history)
    if k == 1:
        return Arithmetic(
            f"({{}} + 1) / ({{}} + {size:,}) = {count.times + 1:,}/{total.times + size:,}", counts
        )
    return Arithmetic(f"({{}} + {k:g}) / ({{}} + {k:g} × {size:,})", counts)


def _interpolated(counted: "MLE", word: int, history: Sequence[int], weights: list[float]) -> Arithmetic:
    """Multiplied out, highest order first, so that the shares are the lambdas that sum to 1."""
    terms, counts, left = [], [], 1.0
    for start in range(len(history) + 1):
        context = history[start:]
        share = left * weights[len(context)] if counted.count_ids(context) else 0
        if share:
            terms.append(f"{share:.4g} × {{}}/{{}}")
            counts += _fraction(counted, word, context)
            left -= share
    if left:
        terms.append(f"{left:.4g} × 1/{len(counted.vocabulary):,}")
    return Arithmetic(" + ".join(terms), counts)


def _kneser_ney(model: "Model", counted: "MLE", word: int, history: Sequence[int]) -> Arithmetic:
    """The discounted count, and what the discounts leave for the order below. That order is one figure."""
    lower = f"{model.conditional(word, history[1:]):.4g}" if history else f"1/{len(model.vocabulary):,}"
    _, followers, total = counted.followers(history)
    if not total:
        return Arithmetic(f"1 × {lower}", [])
    discounts = np.array([0, *model.fit.constants["discounts"][len(history)]])
    counts = _fraction(counted, word, history)
    discount = discounts.take(counts[0].times, mode="clip")
    leftover = discounts.take(followers, mode="clip").sum() / total
    return Arithmetic(f"({{}} − {discount:.4g}) / {{}} + {leftover:.4g} × {lower}", counts)
