"""Keystroke savings: how much of a text a person need not type."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from predictor.errors import InputError, require_whole
from predictor.text.tokenizer import normalize
from predictor.text.words import WORD, compiled

_WORD = compiled(WORD)
_DIGIT = re.compile(r"\d")
_MOST_CONTEXT_WORDS = 100
_LONGEST_WORD = 100


class _Offered(Protocol):
    @property
    def word(self) -> str: ...


class Suggester(Protocol):
    """A Keyboard, or anything that can stand in for one."""

    def suggest(self, before: str, k: int) -> Sequence[_Offered]: ...

    def learn(self, text: str) -> object: ...


@dataclass(frozen=True)
class Keystrokes:
    """`characters` counts a space for each word."""

    keys: int
    characters: int
    words: int

    @property
    def savings(self) -> float:
        """From 0 to 1."""
        return 1 - self.keys / self.characters


def plain_sentences(lines: Iterable[str]) -> list[list[str]]:
    """The lines without digits, in lower case, cut down to letters and inner apostrophes."""
    sentences = (_WORD.findall(normalize(line.lower())) for line in lines if not _DIGIT.search(line))
    return [words for words in sentences if words]


def keystroke_savings(
    keyboard: Suggester, lines: Iterable[str], k: int = 5, learn: bool = False
) -> Keystrokes:
    """Type each line, taking the right word as soon as it is among the k offered.

    Taking it costs one key and adds the space. With `learn`, each line is learned once it is typed.
    """
    require_whole("k", k, 1)
    sentences = plain_sentences(lines.splitlines() if isinstance(lines, str) else lines)
    if not sentences:
        raise InputError("There is nothing to type: every line is empty or has a digit in it.")
    keys = 0
    for words in sentences:
        for place, word in enumerate(words):
            before = " ".join([*words[max(0, place - _MOST_CONTEXT_WORDS) : place], ""])
            keys += _letters_needed(keyboard, before, word, k) + 1
        if learn:
            keyboard.learn(" ".join(words))
    lengths = [len(word) + 1 for words in sentences for word in words]
    return Keystrokes(keys, sum(lengths), len(lengths))


def _letters_needed(keyboard: Suggester, before: str, word: str, k: int) -> int:
    for typed in range(min(len(word), _LONGEST_WORD)):
        if any(offer.word.lower() == word for offer in keyboard.suggest(before + word[:typed], k)):
            return typed
    return len(word)
