"""What each visitor has uploaded: in memory only, within the limits, and dropped when they leave."""

import threading
import time
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from predictor.app.state import limits
from predictor.app.state.sources import Role, Source, with_role
from predictor.app.state.store import STORE
from predictor.errors import InputError, printable
from predictor.text.files import ReadOptions, unpack
from predictor.text.files.kinds import format_of

MAX_FILES = 50


@dataclass(eq=False, repr=False)
class Visitor:
    sources: tuple[Source, ...] = ()
    """The one record of the uploads, oldest first. What is listed, used and held all follows from it."""
    refusals: list[str] = field(default_factory=list)
    """Why some of what was last offered was not taken."""
    download_bytes: int = 0
    """The size of the model file that Streamlit holds for this visitor."""
    scratch: dict[Role, Source] = field(default_factory=dict)
    """What the scratch corpus's boxes hold. It is too small to count against any limit."""
    last_seen: float = field(default_factory=time.monotonic)

    def add(self, name: str, data: bytes, role: Role, is_pasted: bool = False) -> Source:
        """Take an upload, or refuse it and change nothing."""
        name = printable(name)
        max_bytes = limits.in_bytes(limits.MODEL_FILE if role is Role.MODEL else limits.TEXT)
        data = unpack(data, name, max_bytes)
        if role is not Role.MODEL and name.lower().removesuffix(".gz").endswith((".arpa", ".model")):
            raise InputError(f"{name} is a model. Under “Use as”, choose “Saved or ARPA model”.")
        if role is not Role.MODEL and not is_pasted:
            format_of(data, name)  # No override can mend a wrong format, so such a file is never listed.
        options = ReadOptions(max_bytes=max_bytes, word_list=role is Role.VOCABULARY)
        source = Source(name, role, options, data, is_pasted)
        # A file that it will replace stays until this one has been read, but need not leave room for it.
        replaced = () if role is Role.TEXT else with_role(self.sources, role)
        with _LOCK:
            self._check_room(source, replaced)
            self.sources += (source,)
        return source

    def change(self, old: Source, data: bytes | None = None, **options: Any) -> None:
        """Give an upload other bytes or other options, or refuse them and change nothing."""
        new = replace(old, data=old.data if data is None else data, options=replace(old.options, **options))
        with _LOCK:
            if data is not None:
                self._check_room(new, [old])
            self._keep(new if source is old else source for source in self.sources)

    def remove(self, *gone: Source) -> None:
        """Free some uploads, and all that was built from them."""
        with _LOCK:
            self._keep(source for source in self.sources if source not in gone)

    def scratch_source(self, role: Role, name: str, text: str) -> Source:
        """The same source for as long as the text stays the same. An edit frees all that was built before."""
        old, data = self.scratch.get(role), text.encode(errors="replace")
        if old is None or old.data != data:
            self.scratch[role] = Source(name, role, ReadOptions(unwrap=False), data, is_pasted=True)
            _discard([old] if old else [])
        return self.scratch[role]

    def hold_download(self, size: int) -> None:
        with _LOCK:
            _check_shared_room(size - self.download_bytes, "this download")
            self.download_bytes = size

    def _keep(self, sources: Iterable[Source]) -> None:
        before, self.sources = self.sources, tuple(sources)
        _discard(set(before) - set(self.sources))

    def _check_room(self, new: Source, replaced: Iterable[Source]) -> None:
        kept = set(self.sources).difference(replaced)
        if not new.data:
            raise InputError(f"{new.name} is empty. It needs some text in it.")
        if len(kept) >= MAX_FILES:
            raise InputError(f"{new.name} would pass the limit of {MAX_FILES} files. Join some into one.")
        if new.role is not Role.MODEL:
            texts = [source for source in (*kept, new) if source.role is not Role.MODEL]
            check_text_size(_size(texts), f"With {new.name}, your text")
        _check_shared_room(_size([*kept, new]) - _size(self.sources), new.name)


_VISITORS: dict[str, Visitor] = {}
_LOCK = threading.RLock()


def check_text_size(size: int, subject: str) -> None:
    if size > limits.in_bytes(limits.TEXT):
        limit = limits.megabytes(limits.TEXT)
        raise InputError(f"{subject} is over the limit of {limit} MB a visitor. Remove or shorten a file.")


def visitor_of(session_id: str) -> Visitor:
    with _LOCK:
        return _VISITORS.setdefault(session_id, Visitor())


def drop_departed(is_connected: Callable[[str], bool], grace_seconds: float, most_awaited: int) -> list[str]:
    """Forget the visitors who have been away for too long, and give their sessions' ids.

    If more than `most_awaited` are away, those with no uploads go first, then those away longest.
    """
    now = time.monotonic()
    with _LOCK:
        away = {}
        for session_id, visitor in _VISITORS.items():
            if is_connected(session_id):
                visitor.last_seen = now
            else:
                away[session_id] = visitor
        recent = [session_id for session_id in away if now - away[session_id].last_seen <= grace_seconds]
        recent.sort(key=lambda each: (bool(away[each].sources), away[each].last_seen), reverse=True)
        dropped = list(away.keys() - recent[:most_awaited])
        for session_id in dropped:
            visitor = _VISITORS.pop(session_id)
            visitor.remove(*visitor.sources)
            _discard(visitor.scratch.values())
    return dropped


def _discard(sources: Collection[Source]) -> None:
    for source in sources:
        source.discard()
    if sources:
        STORE.forget_discarded()


def _size(sources: Iterable[Source]) -> int:
    return sum(len(source.data) for source in sources)


def _check_shared_room(added: int, name: str) -> None:
    held = sum(_size(visitor.sources) + visitor.download_bytes for visitor in _VISITORS.values())
    if added > 0 and held + added > limits.in_bytes(limits.ALL_UPLOADS):
        raise InputError(
            f"There is no room for {name}: all visitors share "
            f"{limits.megabytes(limits.ALL_UPLOADS)} MB for files. Try again in a few minutes."
        )
