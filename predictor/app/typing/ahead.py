"""Strips for what is likely to be typed next, sent ahead so that the browser need not wait for them."""

import time
from collections.abc import Iterator

from predictor.keyboard.edits import take

_MOST_KEYS = 12
_ENOUGH_CHANCE = 0.98
_MOST_STRIPS = 20
# The share of a core in use at which looking ahead starts to shrink, and at which it stops.
_BUSY, _FULL = 0.4, 0.8
_SAMPLE_SECONDS = 0.5


def likely_edits(before: str, words: list[str], letters: dict[str, float]) -> Iterator[tuple[str, str]]:
    """What may be cut from the text's end and added there: keys, taking each offered word, and Backspace."""
    keys = [("", key) for key in _likely_keys(before, words, letters)]
    takes = [take(before, word) for word in words]
    # The likeliest of each kind come first, in case there is no time for the rest.
    yield from [*keys[:3], *takes[:1], *keys[3:], *takes[1:]]
    if before:
        yield before[-1], ""


def _likely_keys(before: str, words: list[str], letters: dict[str, float]) -> list[str]:
    typed = take(before, "")[0]
    opens_sentence = not typed and all(word[0].isupper() for word in words)
    # An offered word knows its own case: "I", "Monday".
    keys = [word[len(typed)] for word in words if word.startswith(typed) and word != typed]
    covered = 0.0
    for letter, chance in letters.items():
        if covered < _ENOUGH_CHANCE:
            keys.append(letter.upper() if opens_sentence else letter)
        covered += chance
    if typed:
        keys.insert(1, " ")
    elif before[-1:].strip():
        keys = [" "]
    return list(dict.fromkeys(keys))[:_MOST_KEYS]


class Allowance:
    """How many strips a reply may carry: fewer as the whole process gets busy, whatever keeps it so."""

    def __init__(self) -> None:
        self._sampled = time.monotonic(), time.process_time()
        self._strips = _MOST_STRIPS

    def strips(self) -> int:
        now, used = time.monotonic(), time.process_time()
        then, used_then = self._sampled
        if now - then >= _SAMPLE_SECONDS:
            self._sampled = now, used
            spare = (_FULL - (used - used_then) / (now - then)) / (_FULL - _BUSY)
            self._strips = round(_MOST_STRIPS * min(max(spare, 0), 1))
        return self._strips
