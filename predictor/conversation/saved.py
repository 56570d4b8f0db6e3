"""What Export writes and the browser stores: words by language, phrases and abbreviations."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from predictor.conversation.messages import LIMITS, Sentence, parse
from predictor.errors import InputError
from predictor.keyboard import Personal, personal
from predictor.keyboard.learnable import MAX_LETTERS

VERSION = 1
_NOT_OURS = "That is not a file of personal words. Choose one that Export made."


class _Versioned(Struct):
    version: int


class _Saved(_Versioned):
    languages: dict[Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")], Any]
    """Words in a language that is not offered are kept too."""
    phrases: Annotated[list[Sentence], Meta(max_length=LIMITS["phrases"])]
    abbreviations: dict[Annotated[str, Meta(min_length=1, max_length=MAX_LETTERS)], Sentence] = field(
        default_factory=dict
    )


def opened(words: object) -> Personal:
    """One language's words, as a browser sent them."""
    return Personal() if words is None else Personal.from_dict(words, personal.MAX_ENTRIES)


def versioned(changes: personal.Changes) -> dict[str, Any]:
    """The browser makes changes only to words of their own version."""
    return {"version": personal.VERSION, **changes}


def imported(stored: str, exported: str) -> dict[str, Any]:
    """What adds an exported file to what the browser has."""
    ours, theirs = _read(stored), _read(exported)
    phrases = list(filter(str.strip, theirs.phrases))
    together = {
        "phrases": {*ours.phrases, *phrases},
        "abbreviations": {*ours.abbreviations, *theirs.abbreviations},
    }
    for kind, entries in together.items():
        if len(entries) > LIMITS[kind]:
            raise InputError(f"That would make more than {LIMITS[kind]} {kind}. Remove some first.")
    changes = {
        language: versioned(opened(ours.languages.get(language)).merge(opened(words)))
        for language, words in theirs.languages.items()
    }
    return {"languages": changes, "phrases": phrases, "abbreviations": theirs.abbreviations}


def _read(text: str) -> _Saved:
    if parse(text, _Versioned, _NOT_OURS).version != VERSION:
        raise InputError("That file is from another version of this keyboard. Import it there.")
    return parse(text, _Saved, _NOT_OURS)
