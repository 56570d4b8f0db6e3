"""What the server has built. Anything here can be built again, so the least recently used gives way."""

import threading
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from predictor.app.state import limits
from predictor.app.state.memory import footprint, release_freed
from predictor.app.state.sources import Source
from predictor.app.state.turns import Turns
from predictor.errors import InputError

T = TypeVar("T")
Key = tuple[tuple[Source, ...], Hashable]
"""The uploads that a value was built from, which are none for what all visitors share, and a name."""

_MAX_ENTRIES = 2000
_TRIFLE_BYTES = 5000
"""A smaller value, such as a perplexity, is not worth dropping to make room."""
_MISSING = object()
_USED_IN_RUN: ContextVar[set[Key]] = ContextVar("used_in_run")


@dataclass(frozen=True)
class _Refusal:
    message: str


class Store:
    def __init__(self) -> None:
        self._values: OrderedDict[Key, Any] = OrderedDict()
        self._pinned: set[Key] = set()
        self._changing = threading.Lock()
        self.turns = Turns(self.make_room)

    def __contains__(self, key: Key) -> bool:
        return key in self._values

    def get(self, key: Key, build: Callable[[], T], light: bool = False) -> T:
        """The value, built if need be. A refusal is kept too, so that no run repeats the work behind it.

        A `light` build is too small to be worth waiting for a turn.
        """

        def in_turn() -> object:
            value = self._find(key)  # Whoever went first may have built it.
            if value is _MISSING:
                value = self._add(key, build)
                self._evict(limits.in_bytes(limits.BUILT))
            return value

        _USED_IN_RUN.get(set()).add(key)
        value = self._find(key)
        if value is _MISSING:
            value = self._add(key, build) if light else self.turns.take(in_turn)
        if isinstance(value, _Refusal):
            raise InputError(value.message)
        return cast(T, value)

    def start_run(self) -> None:
        """What this run of a page uses will not give way to its own builds, even past the budget."""
        _USED_IN_RUN.set(set())

    def make_room(self) -> None:
        """Drop all that can go, before a build that needs more than the budget while it lasts."""
        self._evict(0)

    def pin(self, key: Key) -> None:
        """Keep a value for good, outside the budget."""
        self._pinned.add(key)

    def forget_discarded(self) -> None:
        """Drop all that was built from an upload that is gone."""
        with self._changing:
            for key in list(filter(_is_orphan, self._values)):
                del self._values[key]
        release_freed()

    def _find(self, key: Key) -> object:
        with self._changing:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key, _MISSING)

    def _add(self, key: Key, build: Callable[[], object]) -> object:
        try:
            value = build()
        except InputError as error:
            value = _Refusal(str(error))
        with self._changing:
            if not _is_orphan(key):  # An upload may have gone during the build.
                self._values[key] = value
            if len(self._values) > _MAX_ENTRIES:
                del self._values[next(old for old in self._values if old not in self._pinned)]
        return value

    def _evict(self, budget: int) -> None:
        """Measure afresh, because counts grow in place, then drop the oldest until the rest fits."""
        with self._changing:
            values = self._values.copy()
        footprints = {key: footprint(value) for key, value in values.items()}
        del values  # Or nothing would be freed below.
        holders = Counter(part for parts in footprints.values() for part in parts)
        sizes = {part: size for parts in footprints.values() for part, size in parts.items()}
        pinned = {part for key in footprints.keys() & self._pinned for part in footprints[key]}
        excess = sum(sizes[part] for part in sizes.keys() - pinned) - budget
        spared = self._pinned | _USED_IN_RUN.get(set())
        for key, parts in list(footprints.items())[:-1]:
            if excess > 0 and key not in spared and sum(parts.values()) > _TRIFLE_BYTES:
                holders.subtract(parts.keys())
                excess -= sum(size for part, size in parts.items() if not holders[part])
                with self._changing:
                    self._values.pop(key, None)
        release_freed()


def _is_orphan(key: Key) -> bool:
    return any(source.is_discarded for source in key[0])


STORE = Store()
