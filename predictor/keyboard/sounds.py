"""Spelling by ear: words that sound alike get the same key.

>>> sounds_of("en").keys(["enough", "enuf", "daughter", "dauter"])
['enuf', 'enuf', 'dorter', 'dorter']
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache

from predictor.text.languages import language_of


class Sounds:
    """The `sounds` of a language's file. A language without them is taken to sound as it is spelled.

    `rules` are regular expressions and what replaces them, applied in order to a word in lower case without
    marks. A capital stands for a sound that has no letter of its own. Doubles are then made single.
    `weak` sounds are easily left out or put in, and those in one group of `alike` are easily confused.
    """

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
    return Sounds(**language_of(language).sounds)
