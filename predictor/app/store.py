"""What the server has built. Anything here can be built again, so the least recently used gives way."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from predictor.app import limits
from predictor.app.memory import footprint, release_freed

T = TypeVar("T")
Key = tuple[Hashable, Hashable]
"""An owner, which is None for what all visitors share, and a name."""

_MAX_ENTRIES = 500
_MISSING = object()


class Store:
    def __init__(self) -> None:
        self._values: OrderedDict[Key, Any] = OrderedDict()
        self._pinned: set[Key] = set()
        self._changing = threading.Lock()
        self.turn = threading.RLock()
        """Held during heavy work."""

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def get(self, key: Key, build: Callable[[], T], light: bool = False) -> T:
        """The value, built if need be. Builds take turns, since each briefly needs several times its size.

        A `light` build is too small to be worth the wait.
        """
        value = self._find(key)
        if value is _MISSING and light:
            value = self._add(key, build())
        elif value is _MISSING:
            with self.turn:
                value = self._find(key)  # Whoever went first may have built it.
                if value is _MISSING:
                    value = self._add(key, build())
                    self._evict()
                    release_freed()
        return cast(T, value)

    def pin(self, key: Key) -> None:
        """Keep a value for good, outside the budget."""
        self._pinned.add(key)

    def forget(self, owner: Hashable) -> None:
        """Drop all that was built from one visitor's uploads."""
        with self._changing:
            for key in [key for key in self._values if key[0] == owner]:
                del self._values[key]

    def _find(self, key: Key) -> object:
        with self._changing:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key, _MISSING)

    def _add(self, key: Key, value: T) -> T:
        with self._changing:
            self._values[key] = value
            if len(self._values) > _MAX_ENTRIES:
                del self._values[next(old for old in self._values if old not in self._pinned)]
        return value

    def _evict(self) -> None:
        """Measure afresh, because counts grow in place, then drop the oldest until the rest fits."""
        with self._changing:
            entries = list(self._values.items())
        footprints = {key: footprint(value) for key, value in entries}
        holders = Counter(part for parts in footprints.values() for part in parts)
        sizes = {part: size for parts in footprints.values() for part, size in parts.items()}
        pinned = {part for key, _ in entries if key in self._pinned for part in footprints[key]}
        excess = sum(sizes[part] for part in sizes.keys() - pinned) - limits.in_bytes(limits.BUILT)
        for key in [key for key, _ in entries[:-1] if key not in self._pinned]:
            if excess <= 0:
                break
            holders.subtract(footprints[key].keys())
            excess -= sum(sizes[part] for part in footprints[key] if not holders[part])
            with self._changing:
                self._values.pop(key, None)


STORE = Store()
