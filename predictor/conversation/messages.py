"""What the browser may send, and how much of it. web/types.d.ts is the other side."""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from predictor.errors import InputError
from predictor.text.languages import DEFAULT

LIMITS = {
    "before": 200,
    "sentence": 1000,
    "lesson": 10_000,
    "passage": 400,
    "passages": 12,
    "fileBytes": 10_000_000,
    "textBytes": 500_000,
    "phrases": 100,
    "abbreviations": 200,
}
"""The browser is told these, and keeps within them."""

Id = Annotated[int, Meta(ge=0, le=2**53)]
Sentence = Annotated[str, Meta(max_length=LIMITS["sentence"])]
Lesson = Annotated[str, Meta(max_length=LIMITS["lesson"])]
T = TypeVar("T")


class _Job(Struct, tag_field="kind", tag=str.lower):
    """Something to be done once. The browser repeats it in each request until it sees the outcome."""

    id: Id


class Load(_Job):
    """The personal words of the request's language: sent on connecting, and not with each key."""

    personal: Any


class Learn(_Job):
    text: Lesson


class Unlearn(_Job):
    text: Lesson


class Add(_Job):
    text: Sentence


class Forget(_Job):
    text: Sentence


class List(_Job):
    text: Sentence


class Check(_Job):
    """Passages of the text, each checked on its own."""

    passages: Annotated[
        list[Annotated[str, Meta(max_length=LIMITS["passage"])]], Meta(max_length=LIMITS["passages"])
    ]


class Teach(_Job):
    """A file of the user's own writing, as it was saved. JSON carries its bytes in base64."""

    name: Sentence
    contents: Annotated[bytes, Meta(max_length=LIMITS["textBytes"])]


class Import(_Job):
    text: Annotated[str, Meta(max_length=LIMITS["fileBytes"])]
    saved: str


Job = Load | Learn | Unlearn | Add | Forget | List | Check | Teach | Import


class Numbered(Struct):
    id: Id


class Request(Numbered, rename="camel"):
    """The end of the text before the caret, and how to answer it."""

    before: Annotated[str, Meta(max_length=LIMITS["before"])]
    language: str = DEFAULT
    source: Literal["blend", "trigram", "bigram", "unigram"] = "blend"
    count: Annotated[int, Meta(ge=1, le=9)] = 5
    allow_offensive: bool = False
    hide_passed: bool = False
    ghost: bool = True
    letters: bool = False
    columns: bool = False
    own_words: bool = True
    """Whether to wait for the typist's own words before answering."""
    job: Job | None = None


def parse(text: str, shape: type[T], problem: str) -> T:
    """Read JSON of a known shape. `problem` is the message for when it does not fit."""
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InputError(problem) from error
