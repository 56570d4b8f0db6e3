"""Work on long arrays in pieces, which keeps temporaries small and lets numpy use several cores."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import TypeVar

from predictor.arrays import Ints

BATCH = 1 << 16
"""So many numbers, and their temporaries, stay in the processor's cache."""

_THREADS = min(os.cpu_count() or 1, 4)  # A browser has one, and can start no other.

Item = TypeVar("Item")
Result = TypeVar("Result")


def batches(length: int, size: int = BATCH) -> list[slice]:
    """Slices that cover a length."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def batches_from(starts: Ints, length: int) -> list[slice]:
    """Slices that cover a length, from given starts, which may repeat."""
    return [slice(start, end) for start, end in pairwise(sorted({*starts.tolist(), length}))]


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`map`, on threads where there is enough to share out."""
    items = list(items)
    if len(items) < 2 or _THREADS == 1:
        return list(map(work, items))
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(work, items))


def sort_in_parallel(values: Ints) -> None:
    """In place. Parting the lower half from the upper takes a small share of the time."""
    if len(values) < 8 * BATCH:
        values.sort()
    else:
        values.partition(middle := len(values) // 2)
        in_parallel(lambda half: half.sort(), [values[:middle], values[middle:]])
