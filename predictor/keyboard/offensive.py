"""Words that the keyboard does not volunteer: profanity and slurs, never medical or identity words."""

import fnmatch
import re
import tomllib
from functools import cache

from predictor.keyboard.data import FOLDER


@cache
def _pattern(language: str) -> re.Pattern[str]:
    lists = tomllib.loads((FOLDER / "offensive.toml").read_text(encoding="utf-8"))
    entries = f"{lists['everywhere']} {lists.get(language, '')}".split()
    return re.compile("|".join(map(fnmatch.translate, entries)))


def is_offensive(word: str, language: str) -> bool:
    """Whether a word, or the word that it is the possessive of, is on its language's list."""
    return _pattern(language).match(word.lower().removesuffix("'s")) is not None


def polite(word: str) -> str:
    """An English word that nobody asked for, fit for a class: profanity keeps only its first letter."""
    return word[0].ljust(len(word), "•") if is_offensive(word, "en") else word
