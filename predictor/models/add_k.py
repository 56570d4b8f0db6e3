"""Add-k smoothing: P(w | h) = (C(h w) + k) / (C(h) + k V). Add-one, or Laplace's rule, is k = 1."""

from numbers import Real

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.errors import InputError
from predictor.models.backoff import BackoffModel, interpolate
from predictor.models.base import Fit
from predictor.models.counts import Counts, context_totals
from predictor.models.data import TOO_SMALL_TO_TUNE, TrainingData
from predictor.models.mle import fit_mle
from predictor.models.results import perplexity_of

LEAST_K, MOST_K = 1e-9, 1e9
_CHOICES = [round(10 ** (step / 10), 8) for step in range(-60, 11)]


def fit_add_one(data: TrainingData, order: int) -> BackoffModel:
    return _added(data, order, Fit("add-one", {"k": 1.0}))


def fit_add_k(data: TrainingData, order: int, k: float | None = None) -> BackoffModel:
    """`k` is tuned on development text unless it is given."""
    notes: list[str] = []
    if k is None:
        tuning = data.for_tuning()
        k, notes = (_best_k(*tuning, order), []) if tuning else (1.0, [TOO_SMALL_TO_TUNE])
        del tuning  # Its counts would add to the peak memory.
    elif not isinstance(k, Real) or not LEAST_K <= k <= MOST_K:
        raise InputError(f"k must be a number from {LEAST_K:g} to {MOST_K:g}, not {k!r}.")
    return _added(data, order, Fit("add-k", {"k": float(k)}, notes))


def _added(data: TrainingData, order: int, fit: Fit) -> BackoffModel:
    shares = (_shares(data.counts(order), level, fit.constants["k"]) for level in range(order))
    return interpolate(data, order, fit, shares)


def _best_k(data: TrainingData, dev_ids: Ints, order: int) -> float:
    counts, totals = fit_mle(data, order).token_counts(dev_ids)
    return min(_CHOICES, key=lambda k: perplexity_of((counts + k) / (totals + k * len(data.vocabulary))))


def _shares(counts: Counts, level: int, k: float) -> tuple[Floats, Floats]:
    """C(h w) / (C(h) + k V) is the n-gram's own, and the rest is spread evenly.

    Below the top level only contexts that start with <s> are ever asked about. The others pass the
    uniform distribution through, which is what makes add-k expressible as back-off.
    """
    added = k * counts.trie.size
    totals = context_totals(counts.occurrences, level).astype(np.float64)
    if level + 1 < counts.order:
        totals[: counts.trie.first_opening_row(level - 1) if level else 1] = 0
    row_totals = totals[counts.trie.context_rows(level)]
    own = np.where(row_totals > 0, counts.occurrences[level] / (row_totals + added), 0)
    return own, added / (totals + added)
