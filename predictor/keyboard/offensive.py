"""Words that the keyboard does not volunteer: profanity and slurs, never medical or identity words."""

import fnmatch
import re
import tomllib
from functools import cache
from pathlib import Path


@cache
def _pattern(language: str) -> re.Pattern[str]:
    lists = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    entries = f"{lists['everywhere']} {lists.get(language, '')}".split()
    return re.compile("|".join(map(fnmatch.translate, entries)))


def is_offensive(word: str, language: str) -> bool:
    """Whether a word, or the word that it is the possessive of, is on its language's list."""
    return _pattern(language).match(word.lower().removesuffix("'s")) is not None
