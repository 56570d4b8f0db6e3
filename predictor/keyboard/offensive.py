"""Words that the keyboard does not volunteer: profanity and slurs, never medical or identity words."""

import fnmatch
import re
from functools import cache

from predictor.text.languages import language_of

_EVERYWHERE = "*fuck* bullshit* asshole* nigger* nigga nigga[hsz]* faggot* bitch* shit"


@cache
def _pattern(language: str) -> re.Pattern[str]:
    entries = f"{_EVERYWHERE} {language_of(language).offensive}".split()
    return re.compile("|".join(map(fnmatch.translate, entries)))


def is_offensive(word: str, language: str) -> bool:
    """Whether a word, or a part that an apostrophe joins to it, is on its language's list."""
    return any(map(_pattern(language).match, word.lower().split("'")))


def polite(word: str, language: str) -> str:
    """A word that nobody asked for, fit for a class: profanity keeps only its first letter."""
    return word[0].ljust(len(word), "•") if is_offensive(word, language) else word
