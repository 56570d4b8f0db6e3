"""All that differs from one language to another. Each has a model-written file here, named by its code.

A string of words is parted by white space. The last part of the fields matters only when a pack is built.
"""

import re
import tomllib
import unicodedata
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from predictor.errors import InputError

DEFAULT = "en"
_FOLDER = Path(__file__).parent
CODES = sorted(path.stem for path in _FOLDER.glob("*.toml"))
_NOT_LETTERS = re.compile("['\"·.\u0300-\u036f\u200c\u200d]")


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    corpus: str = ""
    """The text that gives it context, and trains its network. Without one, it is a word list."""
    voices: list[str] = field(default_factory=list)
    """Other codes under which its voices are listed."""

    layout: str = ""
    """The rows of its usual keyboard, if that has the letters a to z."""
    letters: str = ""
    """The rest of its alphabet."""
    marks: str = ""
    """Punctuation that needs a key."""
    right_to_left: bool = False
    code_page: str = "windows-1252"
    """How Windows used to save its Latin letters."""

    quotes: str = ""
    """The opening and the closing quotation mark."""
    spaced_marks: str = ""
    """Marks that stand apart from their word."""
    stops: str = ""
    """Marks that end a sentence in this language only."""
    abbreviations: str = ""
    """Words whose full stop ends no sentence. One that is listed in lower case counts in any case."""
    ordinals: bool = False
    """Whether "3." means "third"."""

    capitals: dict[str, str] = field(default_factory=dict)
    small_letters: dict[str, str] = field(default_factory=dict)
    """Both are for where Unicode's default is wrong."""
    lost_in_capitals: str = ""
    """Combining marks that a word in all capitals drops."""

    plain_spellings: dict[str, str] = field(default_factory=dict)
    """What people type for a letter that their keyboard lacks."""
    accents_are_optional: bool = False
    contractions: str = ""
    """Words that are often typed without their apostrophe, where that makes no other common word."""
    possessive: str = ""
    """An ending that any name can take."""
    elisions: dict[str, Any] = field(default_factory=dict)
    """`before` has the words that lose their vowel, such as the "l" of "l'eau", and a pattern for what each
    can precede. That is sought in "aime verb", "aimer infinitive", "ami noun" (or an adjective), "amis form"
    (of one) or "assez other" (which never changes). Any such word must also match `start`."""
    after_hyphen: dict[str, str] = field(default_factory=dict)
    """By a pattern for a word's end, the pronouns that a hyphen joins to it."""
    apostrophe_joins: bool = False
    """Whether names, and only they, take any ending after an apostrophe."""
    fragments: str = ""
    """Right only as part of a word: never offered, and never doubted."""
    sounds: dict[str, Any] = field(default_factory=dict)
    """See keyboard/sounds.py."""
    judges_slips: bool = False
    """Whether its list and models are full enough to call a word a mistake for being near a likelier one."""
    offensive: str = ""
    """Profanity and slurs, with shell wildcards. A word with a common harmless sense is left out."""

    dictionary: str = ""
    """Its code in simplemma."""
    dictionary_is_full: bool = False
    """Whether to drop every word that nothing vouches for, or only those that look wrong."""
    intruders: str = DEFAULT
    """The languages whose words stray into its list."""
    affixes: str = ""
    """A pattern for what can be added to a right word."""
    words: str = ""
    """Right as they are written here, whatever the dictionary says."""
    misspellings: str = ""
    """Wrong, though the dictionary or the cleaning lets them pass."""
    written: dict[str, str] = field(default_factory=dict)
    """Words that are written with more than the tokenizer keeps."""
    final_letters: dict[str, str] = field(default_factory=dict)
    """Letters that have another form at a word's end."""
    casing: str = ""
    """A list in keyboard/data of all the words that take capitals, to use in place of the dictionary's."""
    sphinx_model: str = ""
    """A general model, in pocketsphinx."""

    @cached_property
    def mended(self) -> dict[str, str]:
        """Each contraction, by its spelling without the apostrophe."""
        return {word.replace("'", ""): word for word in self.contractions.split()}

    @cached_property
    def elided(self) -> dict[str, str]:
        """Each word that can be elided, and its pattern."""
        return {
            word: rule for words, rule in self.elisions.get("before", {}).items() for word in words.split()
        }

    @cached_property
    def parts_of_words(self) -> set[str]:
        return {*self.fragments.split(), *self.elided} - set(self.words.split())

    @cached_property
    def _alphabet(self) -> set[str]:
        return _base_letters(self.layout + self.letters)

    def can_spell(self, word: str) -> bool:
        """Whether a word is in its alphabet. A borrowed one may keep its accents."""
        return _base_letters(word) <= self._alphabet

    def is_in_another_script(self, word: str) -> bool:
        return _base_letters(word).isdisjoint(self._alphabet)

    def is_elided(self, word: str) -> bool:
        return "'" in word and word.partition("'")[0] in self.elided

    def is_elided_before(self, word: str) -> bool:
        return re.match(self.elisions["start"], word) is not None

    def for_lowering(self, text: str) -> str:
        """The text made ready for the usual lower-casing."""
        return replaced(text, self.small_letters)


def _base_letters(text: str) -> set[str]:
    return set(_NOT_LETTERS.sub("", unicodedata.normalize("NFD", text)))


def replaced(text: str, replacements: dict[str, str]) -> str:
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


@cache
def language_of(code: str) -> Language:
    if code not in CODES:
        raise InputError(f"There is no language {code!r}. Choose from {', '.join(CODES)}.")
    return Language(code, **tomllib.loads((_FOLDER / f"{code}.toml").read_text(encoding="utf-8")))
