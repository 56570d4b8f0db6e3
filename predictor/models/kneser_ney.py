"""Modified, interpolated Kneser-Ney (Chen and Goodman, 1998).

P(w | h) = (a(h w) - D) / a(h) + leftover(h) x P(w | shorter h), where a is the adjusted count, D depends on
whether it is 1, 2 or more, and leftover(h) is all that the discounts took from h.
"""

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.models.backoff import BackoffModel, context_rows, interpolate
from predictor.models.base import Fit
from predictor.models.counts import Counts
from predictor.models.data import TrainingData

FIXED_DISCOUNTS = [0.5, 1.0, 1.5]


def fit_kneser_ney(data: TrainingData, order: int) -> BackoffModel:
    counts = data.counts(order)
    adjusted = [_adjusted_counts(counts, level) for level in range(order)]
    estimates = [_estimate_discounts(level_counts) for level_counts in adjusted]
    discounts = [estimate or FIXED_DISCOUNTS for estimate in estimates]
    notes = []
    if fixed := [str(level + 1) for level, estimate in enumerate(estimates) if estimate is None]:
        notes.append(
            f"Discounts cannot be estimated from these counts at order {', '.join(fixed)}, "
            "so fixed discounts of 0.5, 1 and 1.5 are used there."
        )
    shares = (_shares(counts, level, adjusted[level], discounts[level]) for level in range(order))
    return interpolate(data, order, Fit("kneser-ney", {"discounts": discounts}, notes), shares)


def _adjusted_counts(counts: Counts, level: int) -> Ints:
    """How many different words precede each n-gram; plain counts at the top level and after <s>."""
    occurrences = counts.occurrences[level]
    if level + 1 == counts.order:
        return occurrences
    predecessors = np.zeros(len(occurrences), np.int32)
    np.add.at(predecessors, counts.suffixes[level + 1], np.int32(1))
    return np.where(predecessors > 0, predecessors, occurrences)


def _estimate_discounts(adjusted: Ints) -> list[float] | None:
    """D(k) = k - (k + 1) Y n(k + 1) / n(k), with n(k) the number of n-grams whose count is k."""
    n = {k: int(np.count_nonzero(adjusted == k)) for k in (1, 2, 3, 4)}
    if not all(n.values()):
        return None
    y = n[1] / (n[1] + 2 * n[2])
    discounts = [k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3)]
    return discounts if min(discounts) > 0 else None


def _shares(counts: Counts, level: int, adjusted: Ints, discounts: list[float]) -> tuple[Floats, Floats]:
    contexts, context_count = context_rows(counts, level)
    taken = np.array([0, *discounts]).take(adjusted, mode="clip")
    totals = np.bincount(contexts, adjusted, context_count)
    leftover = np.ones(context_count, np.float32)
    np.divide(np.bincount(contexts, taken, context_count), totals, out=leftover, where=totals > 0)
    return (adjusted - taken) / totals[contexts], leftover
