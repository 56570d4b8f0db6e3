"""Measuring what a value holds, and handing freed memory back to the system."""

import ctypes
import os
import platform
import sys
from collections.abc import Collection
from itertools import islice
from typing import Any

import numpy as np

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_SAMPLE = 200


def footprint(value: object) -> dict[int, int]:
    """Bytes by object id, so that what several values share can be counted once."""
    sizes: dict[int, int] = {}
    pending: list[Any] = [value]
    while pending:
        item = pending.pop()
        while isinstance(item, np.ndarray) and isinstance(item.base, np.ndarray | bytes):
            item = item.base
        if id(item) in sizes:
            continue
        sizes[id(item)] = item.nbytes if isinstance(item, np.ndarray) else sys.getsizeof(item)
        for members in _members(item):
            if len(members) <= _SAMPLE:
                pending += list(members)
            else:  # A list of words: a sample tells its size well enough.
                sample = list(islice(members, _SAMPLE))
                sizes[id(item)] += sum(map(sys.getsizeof, sample)) * len(members) // _SAMPLE
    return sizes


def _members(item: object) -> list[Collection[Any]]:
    if isinstance(item, dict):
        return [item.keys(), item.values()]
    if isinstance(item, list | tuple | set | frozenset):
        return [item]
    is_ours = type(item).__module__.startswith("predictor.") and hasattr(item, "__dict__")
    return [vars(item).values()] if is_ours else []


def share_one_heap() -> None:
    """Each run has its own thread, and glibc and Arrow would each keep freed memory for every thread."""
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        # A large array gets pages of its own, which go back when it is freed, and leaves no hole in the heap.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 32 << 20)


def release_freed() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
