"""How far this server looks ahead for each typist."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_STRIPS = 30
# The share of the time in use at which looking ahead starts to shrink, and at which it stops.
_BUSY, _FULL = 0.2, 0.5
_REGAINED_A_SECOND = 4  # Slowly, or looking ahead would swing between none and all.
_SAMPLE_SECONDS = 0.5


class Allowance:
    """How many strips a reply may carry: fewer as the server gets busy, whatever keeps it so.

    The process's CPU time shows other visitors' builds. The wall time spent answering shows a host
    that grants less than a whole core.
    """

    def __init__(self) -> None:
        self._since, self._cpu_then, self._answering = time.monotonic(), time.process_time(), 0.0
        self._strips = _MOST_STRIPS

    @contextmanager
    def answering(self) -> Iterator[int]:
        """Wrap the making of one answer, which may carry this many strips."""
        start = time.monotonic()
        if (elapsed := start - self._since) >= _SAMPLE_SECONDS:
            cpu = time.process_time()
            load = max(cpu - self._cpu_then, self._answering) / elapsed
            self._since, self._cpu_then, self._answering = start, cpu, 0.0
            spare = min(max((_FULL - load) / (_FULL - _BUSY), 0), 1)
            self._strips = round(min(_MOST_STRIPS * spare, self._strips + _REGAINED_A_SECOND * elapsed))
        yield self._strips
        self._answering += time.monotonic() - start
