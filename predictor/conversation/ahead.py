"""Strips for what is likely to be typed next, sent ahead so that the browser need not wait for them."""

from collections.abc import Iterator

from predictor.keyboard.caret import read_caret
from predictor.text.tokenizer import Tokenizer

_LEAST_KEY_CHANCE, _LEAST_END_CHANCE = 0.004, 0.1
_MARKS = ".,?"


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
    keys += [
        key.upper() if opens_sentence else key
        for key, chance in letters.items()
        if chance >= _LEAST_KEY_CHANCE
    ]
    if before[-1:].strip():
        keys.insert(0, " ")
    if letters.get(" ", 0) >= _LEAST_END_CHANCE:
        keys += _MARKS
    return list(dict.fromkeys(keys))
