"""The file that Export writes, which is also what the browser stores: words by language, and phrases."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from predictor.app.typing.messages import LIMITS, Sentence, parse
from predictor.errors import InputError
from predictor.keyboard import LANGUAGES, Personal

VERSION = 1
_NOT_OURS = "That is not a file of personal words. Choose one that Export made."


class _Versioned(Struct):
    version: int


class _Saved(_Versioned):
    languages: dict[str, Any]
    phrases: Annotated[list[Sentence], Meta(max_length=LIMITS["phrases"])]


def merge(stored: object, exported: str) -> dict[str, Any]:
    """What the browser should store once an exported file is added to what it has."""
    try:
        decoded = msgspec.json.decode(exported)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(_NOT_OURS) from error
    ours, theirs = _read(stored), _read(decoded)
    phrases = list(dict.fromkeys(filter(str.strip, ours.phrases + theirs.phrases)))
    if len(phrases) > LIMITS["phrases"]:
        raise InputError(f"That would make more than {LIMITS['phrases']} phrases. Remove some first.")
    for language, words in theirs.languages.items():
        if language not in LANGUAGES:
            raise InputError("That file has words in a language that this keyboard does not offer.")
        personal = Personal.from_dict(ours.languages[language]) if language in ours.languages else Personal()
        personal.merge(Personal.from_dict(words))
        ours.languages[language] = personal.to_dict()
    return {"version": VERSION, "languages": ours.languages, "phrases": phrases}


def _read(value: object) -> _Saved:
    if parse(value, _Versioned, _NOT_OURS).version != VERSION:
        raise InputError("That file is from another version of this keyboard. Import it there.")
    return parse(value, _Saved, _NOT_OURS)
