"""Places where slow work lets its caller pause it, or end it by raising an exception."""

from collections.abc import Callable
from contextvars import ContextVar

ON_PAUSE: ContextVar[Callable[[], None] | None] = ContextVar("on_pause", default=None)


def pause_point() -> None:
    """Call this first, and then often, in work that can take many seconds."""
    if on_pause := ON_PAUSE.get():
        on_pause()
