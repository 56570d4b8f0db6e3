"""Linear interpolation (Jelinek and Mercer, 1980), with one weight for each order.

P(w | h) = weight x MLE(w | h) + (1 - weight) x P(w | shorter h), down to a uniform distribution.
A context that was never seen passes all its weight down.
"""

from collections.abc import Sequence
from numbers import Real

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.errors import InputError
from predictor.models.backoff import BackoffModel, interpolate
from predictor.models.base import Fit
from predictor.models.counts import Counts, context_totals
from predictor.models.data import TOO_SMALL_TO_TUNE, TrainingData
from predictor.models.trie import Step

_FIXED_WEIGHT = 0.5
_MOST_WEIGHT = 0.999  # Something is always left for words that the development text did not show.
_MAX_ROUNDS = 100
_SETTLED = 1e-4


def fit_interpolated(
    data: TrainingData, order: int, weights: Sequence[float | None] | None = None
) -> BackoffModel:
    """`weights` run from the unigram's up. Any not given is what EM on development text would make it."""
    given = [None] * order if weights is None else weights
    if np.array(given, object).shape != (order,) or not all(
        each is None or (isinstance(each, Real) and 0 <= each <= 1) for each in given
    ):
        raise InputError(f"weights must be {order} numbers, unigram first, each from 0 to 1.")
    tuned = [_FIXED_WEIGHT] * order
    notes: list[str] = []
    if None in given:
        tuning = data.for_tuning()
        tuned, notes = (_em(*tuning, order), []) if tuning else (tuned, [TOO_SMALL_TO_TUNE])
        del tuning  # Its counts would add to the peak memory.
    used = [tuned[level] if each is None else float(each) for level, each in enumerate(given)]
    shares = (_shares(data.counts(order), level, weight) for level, weight in enumerate(used))
    return interpolate(data, order, Fit("interpolated", {"weights": used}, notes), shares)


def _shares(counts: Counts, level: int, weight: float) -> tuple[Floats, Floats]:
    contexts = counts.trie.context_rows(level)
    leftover = np.ones(counts.trie.context_count(level))
    leftover[contexts] = 1 - weight
    return weight * counts.occurrences[level] / context_totals(counts.occurrences, level)[contexts], leftover


def _em(data: TrainingData, dev_ids: Ints, order: int) -> list[float]:
    """Each round sets a weight to the share of the tokens reaching its order that it is expected to keep."""
    counts = data.counts(order)
    # One row an order, one column a token: its MLE, and whether its context was seen.
    likelihoods, seen = np.zeros((order, len(dev_ids))), np.zeros((order, len(dev_ids)))

    def visit(step: Step) -> None:
        totals = context_totals(counts.occurrences, step.level)[step.contexts]
        likelihoods[step.level, step.places] = step.values(counts.occurrences[step.level]) / np.maximum(
            totals, 1
        )
        seen[step.level, step.places] = totals > 0

    visit(Step(0, np.arange(len(dev_ids)), np.zeros_like(dev_ids), dev_ids))
    counts.trie.walk(dev_ids, visit)
    weights = np.full(order, _FIXED_WEIGHT)
    for _ in range(_MAX_ROUNDS):
        mixed = [np.full(len(dev_ids), 1 / counts.trie.size)]
        for level, weight in enumerate(weights):
            mixed.append(weight * likelihoods[level] + (1 - weight * seen[level]) * mixed[-1])
        updated, passed_down = weights.copy(), 1 / mixed[-1]
        for level in reversed(range(order)):
            if reached := (passed_down * seen[level] * mixed[level + 1]).sum():
                kept = weights[level] * (passed_down * likelihoods[level]).sum()
                updated[level] = min(kept / reached, _MOST_WEIGHT)
            passed_down *= 1 - weights[level] * seen[level]
        change, weights = np.abs(updated - weights).max(), updated
        if change < _SETTLED:
            break
    return list(weights.tolist())
