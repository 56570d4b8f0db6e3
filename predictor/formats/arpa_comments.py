"""What ARPA has no place for, the tokenizer and usual casing, kept in comments that other toolkits skip."""

import re
from collections.abc import Iterator
from dataclasses import asdict

from predictor.errors import InputError
from predictor.models.base import Model
from predictor.text.languages import CODES, DEFAULT
from predictor.text.tokenizer import Tokenizer

_VERSION = 1
_SPELLINGS_A_LINE = 200  # Some readers limit a line's length.
_COMMENT = re.compile(r"^# predictor (\d{1,9}) (tokenizer|language|spellings): (.*)", re.MULTILINE)


def comments(model: Model) -> Iterator[str]:
    """Nothing for a model with the usual tokenizer and no capitals."""
    if settings := [name for name, value in asdict(model.tokenizer).items() if value is True]:
        yield f"# predictor {_VERSION} tokenizer: {' '.join(settings)}\n"
    if model.tokenizer.language != DEFAULT:
        yield f"# predictor {_VERSION} language: {model.tokenizer.language}\n"
    spellings = list(model.vocabulary.spellings.values())
    for start in range(0, len(spellings), _SPELLINGS_A_LINE):
        yield f"# predictor {_VERSION} spellings: {' '.join(spellings[start : start + _SPELLINGS_A_LINE])}\n"


def read_comments(preamble: str, name: str) -> tuple[Tokenizer, dict[str, str]]:
    """The reverse of `comments`."""
    found: dict[str, list[str]] = {"tokenizer": [], "language": [DEFAULT], "spellings": []}
    for version, subject, values in _COMMENT.findall(preamble):
        if int(version) > _VERSION:
            raise InputError(f"{name} was exported by a newer release. Upgrade predictor to open it.")
        found[subject] += values.split()
    if (language := found["language"][-1]) not in CODES:
        raise InputError(f"{name} names a language that this release lacks. Remove its language comment.")
    tokenizer = Tokenizer("punctuation" in found["tokenizer"], "tokenized" in found["tokenizer"], language)
    return tokenizer, {tokenizer.word(spelling): spelling for spelling in found["spellings"]}
