"""One upload: its bytes, what it is for, and how to read it."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count

from predictor.errors import InputError
from predictor.formats.saved import read_model
from predictor.models.base import Model
from predictor.text.files import Reading, ReadOptions, read_bytes, read_text


class Role(StrEnum):
    """What a file is for. A visitor may use several texts, and one of each of the others."""

    TEXT = "text"
    HELD_OUT = "held-out text"
    VOCABULARY = "vocabulary"
    MODEL = "model"


@dataclass(eq=False, repr=False)
class Source:
    """It changes only by being discarded. Other bytes or options make another source of the same number."""

    name: str
    role: Role
    options: ReadOptions
    data: bytes
    is_pasted: bool = False
    number: int = field(default_factory=count().__next__)

    @property
    def is_discarded(self) -> bool:
        return not self.data

    def discard(self) -> None:
        """Free the bytes, whoever still refers to this source."""
        self.data = b""

    def read(self) -> Reading:
        if self.is_pasted:
            return read_text(self._bytes().decode(), self.name, self.options)
        return read_bytes(self._bytes(), self.name, self.options)

    def read_model(self) -> Model:
        return read_model(io.BytesIO(self._bytes()), self.name, max_bytes=self.options.max_bytes)

    def _bytes(self) -> bytes:
        if not (data := self.data):
            raise InputError(f"{self.name} has been removed.")
        return data


def with_role(sources: Iterable[Source], *roles: Role) -> tuple[Source, ...]:
    return tuple(source for source in sources if source.role in roles)
