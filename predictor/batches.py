"""Work on long arrays in pieces, which keeps temporaries small and lets numpy use several cores."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

LARGE_BATCH = 1 << 20
_THREADS = min(os.cpu_count() or 1, 4)  # A browser has one, and can start no other.
Item = TypeVar("Item")
Result = TypeVar("Result")


def batches(length: int, size: int = 1 << 17) -> list[slice]:
    """Slices that cover a length. The default size keeps a batch's temporaries in the processor's cache."""
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`map`, on threads where there is enough to share out."""
    items = list(items)
    if len(items) < 3 or _THREADS == 1:
        return list(map(work, items))
    with ThreadPoolExecutor(_THREADS) as pool:
        return list(pool.map(work, items))
