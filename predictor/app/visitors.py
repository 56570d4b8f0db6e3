"""What each visitor has uploaded: in memory only, within the limits, and dropped when they leave."""

import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from predictor.app import limits
from predictor.app.store import STORE
from predictor.errors import InputError
from predictor.text.files import Reading, ReadOptions, read_bytes, read_text, unpack
from predictor.text.files.kinds import format_of
from predictor.text.files.reading import printable

MAX_FILES = 50
_NUMBERS = count()


class Role(StrEnum):
    """What a file is for. A visitor may have several texts, and one of each of the others."""

    TEXT = "text"
    HELD_OUT = "held-out"
    VOCABULARY = "vocabulary"
    MODEL = "model"


@dataclass(frozen=True)
class Source:
    """Names an upload and says how to read it. Its bytes stay with the visitor."""

    number: int
    name: str = field(repr=False)
    role: Role
    options: ReadOptions
    is_pasted: bool = False


@dataclass(eq=False, repr=False)
class Visitor:
    listed: list[Source] = field(default_factory=list)
    """The sources that the sidebar shows."""
    in_use: tuple[Source, ...] = ()
    """The sources that the visitor has confirmed."""
    contents: dict[int, bytes] = field(default_factory=dict)
    last_seen: float = field(default_factory=time.monotonic)

    def add(self, name: str, data: bytes, role: Role, is_pasted: bool = False) -> Source:
        """List an upload, or refuse it and change nothing."""
        name = printable(name)
        max_bytes = limits.in_bytes(limits.MODEL_FILE if role is Role.MODEL else limits.TEXT)
        data = unpack(data, name, max_bytes)
        if not data:
            raise InputError(f"{name} is empty. Choose a file with something in it.")
        if role is not Role.MODEL and name.lower().removesuffix(".gz").endswith((".arpa", ".model")):
            raise InputError(f"{name} is a model. Add it under More, as a saved or ARPA model.")
        if role is not Role.MODEL and not is_pasted:
            format_of(data, name)  # No override can mend a wrong format, so such a file is never listed.
        kept = [source for source in self.listed if source.role is not role or role is Role.TEXT]
        if len(kept) >= MAX_FILES:
            raise InputError(f"{name} would pass the limit of {MAX_FILES} files. Join some of them into one.")
        if role is not Role.MODEL:
            sizes = [len(self.contents[source.number]) for source in kept if source.role is not Role.MODEL]
            check_text_size(sum(sizes) + len(data), f"With {name}, your text")
        source = Source(next(_NUMBERS), name, role, ReadOptions(max_bytes=max_bytes), is_pasted)
        self.hold(source.number, data, name)
        self.listed = [*kept, source]
        return source

    def hold(self, number: int, data: bytes, name: str) -> None:
        """Keep bytes, if the budget for all visitors has room for them."""
        self.contents.pop(number, None)
        with _LOCK:
            held = sum(sum(map(len, list(each.contents.values()))) for each in _VISITORS.values())
            if held + len(data) > limits.in_bytes(limits.ALL_UPLOADS):
                raise InputError(
                    f"There is no room for {name}: all visitors share "
                    f"{limits.megabytes(limits.ALL_UPLOADS)} MB for files. Try again in a few minutes."
                )
            self.contents[number] = data

    def read(self, source: Source) -> Reading:
        """A text source's documents, and what was decided in reading them."""

        def build() -> Reading | InputError:
            data = self.contents[source.number]
            try:
                if source.is_pasted:
                    return read_text(data.decode(), source.name, source.options)
                return read_bytes(data, source.name, source.options)
            except InputError as error:  # Kept, so that a bad file is not read again on every run.
                error.__cause__ = error.__context__ = None
                return error.with_traceback(None)

        outcome = STORE.get((self, source), build)
        if isinstance(outcome, InputError):
            raise outcome.with_traceback(None)
        return outcome

    def tidy(self, needed: Iterable[Source] = ()) -> None:
        """Free the uploads that are no longer listed, in use or `needed`."""
        numbers = {source.number for source in (*self.listed, *self.in_use, *needed)}
        self.contents = {number: data for number, data in self.contents.items() if number in numbers}

    def clear(self) -> None:
        """Free every upload, and all that was built from them."""
        self.listed, self.in_use, self.contents = [], (), {}
        STORE.forget(self)


_VISITORS: dict[str, Visitor] = {}
_LOCK = threading.Lock()


def with_role(sources: Iterable[Source], *roles: Role) -> tuple[Source, ...]:
    return tuple(source for source in sources if source.role in roles)


def check_text_size(size: int, subject: str) -> None:
    if size > limits.in_bytes(limits.TEXT):
        limit = limits.megabytes(limits.TEXT)
        raise InputError(f"{subject} is over the limit of {limit} MB a visitor. Remove or shorten a file.")


def visitor_of(session_id: str) -> Visitor:
    with _LOCK:
        return _VISITORS.setdefault(session_id, Visitor())


def drop_departed(is_connected: Callable[[str], bool], grace_seconds: float) -> None:
    """Forget the visitors who have been away for too long to resume."""
    now = time.monotonic()
    with _LOCK:
        for session_id, visitor in list(_VISITORS.items()):
            if is_connected(session_id):
                visitor.last_seen = now
            elif now - visitor.last_seen > grace_seconds:
                del _VISITORS[session_id]
                visitor.clear()
