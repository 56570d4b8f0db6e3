"""Spelling by ear: words that sound alike get the same key.

>>> sounds_of("en").keys(["enough", "enuf", "daughter", "dauter"])
['enuf', 'enuf', 'dorter', 'dorter']
"""

import re
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache

from predictor.keyboard.data import FOLDER


class Sounds:
    """One language's entry in data/sounds.toml."""

    def __init__(
        self, rules: Sequence[Sequence[str]] = (), weak: str = "", alike: Sequence[str] = ()
    ) -> None:
        self.weak, self.alike = weak, alike
        self._rules = [(re.compile(old, re.MULTILINE), new) for old, new in [*rules, (r"(.)(?=\1)", "")]]

    def keys(self, words: Iterable[str]) -> list[str]:
        text = "\n".join(words)  # One pass over all the words is far quicker than one for each.
        for pattern, replacement in self._rules:
            text = pattern.sub(replacement, text)
        return text.split("\n")


@cache
def sounds_of(language: str) -> Sounds:
    return Sounds(**tomllib.loads((FOLDER / "sounds.toml").read_text(encoding="utf-8")).get(language, {}))
