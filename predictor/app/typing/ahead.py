"""Strips for what is likely to be typed next, sent ahead so that the browser need not wait for them."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from predictor.keyboard.caret import read_caret
from predictor.text.tokenizer import Tokenizer

_LIKELY, _LIKELY_END = 0.004, 0.1
_MARKS = ".,?"
_MOST_STRIPS = 30
# The share of the time in use at which looking ahead starts to shrink, and at which it stops.
_BUSY, _FULL = 0.2, 0.5
_REGAINED_A_SECOND = 4  # Slowly, or looking ahead would swing between none and all.
_SAMPLE_SECONDS = 0.5


def likely_edits(before: str, words: list[str], letters: dict[str, float]) -> Iterator[tuple[str, str]]:
    """What may be cut from the text's end and added there: keys, taking each offered word, and Backspace."""
    typed = read_caret(before, Tokenizer()).prefix
    keys = [("", key) for key in _likely_keys(before, typed, words, letters)]
    space = " " if before[-1:].strip() and not typed else ""
    takes = [(typed, f"{space}{word} ") for word in words]
    # The likeliest of each kind come first, in case there is no time for the rest.
    yield from [*keys[:3], *takes[:1], *keys[3:10], *takes[1:], *keys[10:]]
    if before:
        yield before[-1], ""


def _likely_keys(before: str, typed: str, words: list[str], letters: dict[str, float]) -> list[str]:
    opens_sentence = not typed and all(word[0].isupper() for word in words)
    # An offered word knows its own case: "I", "Monday".
    keys = [word[len(typed)] for word in words if word.startswith(typed) and word != typed]
    keys += [key.upper() if opens_sentence else key for key, chance in letters.items() if chance >= _LIKELY]
    if before[-1:].strip():
        keys.insert(0, " ")
    if letters.get(" ", 0) >= _LIKELY_END:
        keys += _MARKS
    return list(dict.fromkeys(keys))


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
