"""How a suggestion is written, given where it goes and what has been typed."""

import unicodedata

from predictor.text.display import capitalized
from predictor.text.languages import language_of, replaced

_HEBREW_MARKS = {"'": "׳", '"': "״"}
"""Words are counted with the first of each, and written with whichever was typed."""


def cased(spelling: str, typed: str, opens_sentence: bool, language: str) -> str:
    """`spelling` is the word's usual form, such as "here", "Monday" or "iPhone"."""
    rules = language_of(language)
    spelling = replaced(spelling, {plain: mark for plain, mark in _HEBREW_MARKS.items() if mark in typed})
    if typed.isupper() and sum(map(str.isupper, typed)) > 1:
        capitals = unicodedata.normalize("NFD", replaced(spelling, rules.capitals).upper())
        return unicodedata.normalize("NFC", replaced(capitals, dict.fromkeys(rules.lost_in_capitals, "")))
    if typed[1:] != typed[1:].lower() and spelling.lower().startswith(typed.lower()):
        return typed + spelling[len(typed) :]
    if typed[:1].isupper() or (opens_sentence and spelling.partition(" ")[0].islower()):
        return with_capital(spelling, language)
    return spelling


def with_capital(word: str, language: str) -> str:
    for small, capital in language_of(language).capitals.items():
        if word.startswith(small):
            return capital + word[len(small) :]
    return capitalized(word)
