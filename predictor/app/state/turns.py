"""Builds take turns, since each briefly needs several times its size. A slow one stands aside."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from predictor.app.host.session import stop_if_unwanted
from predictor.pausing import ON_PAUSE

T = TypeVar("T")
_POLL_SECONDS = 0.1
_TRIAL_SECONDS = 1.0
"""While the slow lane is taken, work may try the quick one for this long: its text may be small."""
_LARGE_SECONDS = 3.0


class _TooSlow(BaseException):
    """Passes through the work that it ends, whatever that catches."""


class Turns:
    """One quick build at a time, and beside it one slow build, which rests whenever a quick one runs."""

    def __init__(self, make_room: Callable[[], None]) -> None:
        self._quick, self._slow = threading.Lock(), threading.Lock()
        self._make_room = make_room

    def take(self, work: Callable[[], T]) -> T:
        """What `work` returns. Work with pause points is started again in the slow lane."""
        if ON_PAUSE.get():  # It is part of other work, which has a turn.
            return work()
        with suppress(_TooSlow), _holding(self._quick), _pausing_with(self._trial()):
            return work()
        with _holding(self._slow), _pausing_with(self._giving_way()):
            return work()

    def _trial(self) -> Callable[[], None]:
        deadline = time.monotonic() + _TRIAL_SECONDS

        def on_pause() -> None:
            if not self._slow.locked() or time.monotonic() > deadline:
                raise _TooSlow

        return on_pause

    def _giving_way(self) -> Callable[[], None]:
        proves_large = time.monotonic() + _LARGE_SECONDS

        def on_pause() -> None:
            nonlocal proves_large
            with _holding(self._quick):
                if time.monotonic() > proves_large:
                    proves_large = math.inf
                    self._make_room()

        return on_pause


@contextmanager
def _holding(lane: threading.Lock) -> Iterator[None]:
    stop_if_unwanted()
    while not lane.acquire(timeout=_POLL_SECONDS):
        stop_if_unwanted()
    try:
        yield
    finally:
        lane.release()


@contextmanager
def _pausing_with(on_pause: Callable[[], None]) -> Iterator[None]:
    token = ON_PAUSE.set(on_pause)
    try:
        yield
    finally:
        ON_PAUSE.reset(token)
