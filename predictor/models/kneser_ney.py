"""Modified, interpolated Kneser-Ney (Chen and Goodman, 1998).

P(w | h) = (a(h w) - D) / a(h) + leftover(h) x P(w | shorter h), where a is the adjusted count, D depends on
whether it is 1, 2 or more, and leftover(h) is all that the discounts took from h.
"""

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.batches import in_parallel
from predictor.models.backoff import BackoffModel, interpolate
from predictor.models.base import Fit
from predictor.models.counts import Counts
from predictor.models.data import TrainingData
from predictor.models.trie import Trie

FIXED_DISCOUNTS = [0.5, 1.0, 1.5]


def fit_kneser_ney(data: TrainingData, order: int) -> BackoffModel:
    counts = data.counts(order)
    fit = Fit("kneser-ney", {"discounts": []})
    fixed = []

    def shares(level: int) -> tuple[Floats, Floats]:
        adjusted = _adjusted_counts(counts, level)
        if (discounts := _estimate_discounts(adjusted)) is None:
            discounts = FIXED_DISCOUNTS
            fixed.append(str(level + 1))
        fit.constants["discounts"].append(discounts)
        return _shares(counts.trie, level, adjusted, discounts)

    model = interpolate(data, order, fit, map(shares, range(order)))
    if fixed:
        fit.notes.append(
            f"Discounts cannot be estimated from these counts at order {', '.join(fixed)}, "
            "so fixed discounts of 0.5, 1 and 1.5 are used there."
        )
    return model


def _adjusted_counts(counts: Counts, level: int) -> Ints:
    """How many different words precede each n-gram; plain counts at the top level and after <s>."""
    occurrences = counts.occurrences[level]
    if level + 1 == counts.order:
        return occurrences
    predecessors = np.zeros(len(occurrences), np.int32)
    np.add.at(predecessors, counts.suffixes[level + 1], np.int32(1))
    np.copyto(predecessors, occurrences, where=predecessors == 0)
    return predecessors


def _estimate_discounts(adjusted: Ints) -> list[float] | None:
    """D(k) = k - (k + 1) Y n(k + 1) / n(k), with n(k) the number of n-grams whose count is k."""
    n = {k: int(np.count_nonzero(adjusted == k)) for k in (1, 2, 3, 4)}
    if not all(n.values()):
        return None
    y = n[1] / (n[1] + 2 * n[2])
    discounts = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
    return discounts if min(discounts) > 0 else None


def _shares(trie: Trie, level: int, adjusted: Ints, discounts: list[float]) -> tuple[Floats, Floats]:
    discount_of = np.array([0, *discounts])
    leftover = np.ones(trie.context_count(level), np.float32)  # An unseen context leaves everything.
    own = np.empty(len(adjusted), np.float32)

    def fill(rows: slice) -> None:
        contexts = trie.context_rows(level, rows)
        span, local = slice(contexts[0], contexts[-1] + 1), contexts - contexts[0]
        discounted = discount_of.take(adjusted[rows], mode="clip")
        totals, taken = np.bincount(local, adjusted[rows]), np.bincount(local, discounted)
        own[rows] = (adjusted[rows] - discounted) / totals.take(local)
        np.divide(taken, totals, out=leftover[span], where=totals > 0)

    in_parallel(fill, trie.whole_contexts(level))
    return own, leftover
