"""How a text's tokens are spread over its n-grams."""

from dataclasses import dataclass

import numpy as np

from predictor.models.data import TrainingData

_RANKS = 80


@dataclass(frozen=True)
class Sparsity:
    """How many different n-grams were `seen`, and how many of them just `once`."""

    order: int
    seen: int
    once: int
    count_at_rank: dict[int, int]
    """For ranks spread evenly on a log scale. The commonest n-gram has rank 1."""


def sparsity(data: TrainingData, order: int) -> Sparsity:
    counts = data.counts(order).occurrences[-1]
    falling = np.sort(counts[counts > 0])[::-1]
    ranks = np.geomspace(1, len(falling), _RANKS).round().astype(int).tolist()
    once = int(np.count_nonzero(falling == 1))
    return Sparsity(order, len(falling), once, {rank: int(falling[rank - 1]) for rank in ranks})
