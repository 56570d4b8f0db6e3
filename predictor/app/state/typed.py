"""What a visitor has typed in the teaching pages' boxes. It stays in their session, and out of the URL.

    st.text_input(**typed.box("opening"))

A box follows its example until the visitor writes in it.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple
from uuid import uuid4

import streamlit as st


class Kind(NamedTuple):
    label: str
    most_characters: int


BOXES = {
    "scratch": Kind("Scratch corpus", 10_000),
    "tests": Kind("Test sentences", 2_000),
    "opening": Kind("Opening words", 200),
    "words": Kind("Words", 500),
    "pair": Kind("Chosen cell", 1_000),
    "context": Kind("Context", 500),
    "sentence": Kind("Sentence", 500),
    "sentences": Kind("Sentences, one to a line", 3_000),
    "search": Kind("Search", 200),
}
"""By the names that stand in links, which must therefore never change."""
PRIVATE = "What you type enters the address only by Copy link."


@dataclass
class _Box:
    """Streamlit takes a widget's opening text only once, so other text means another box with a new key."""

    opening: str
    example: str | None = None
    key: str = field(default_factory=lambda: uuid4().hex)

    @property
    def text(self) -> str:
        return str(st.session_state.get(self.key, self.opening))


def box(name: str, example: str = "") -> dict[str, Any]:
    """The arguments for a text widget."""
    if name not in edited() and (name not in _boxes() or text(name) != example):
        fill(name, example)
    found = _boxes()[name]
    found.example = example
    return {"label": BOXES[name].label, "value": found.opening, "key": found.key, "persist_state": "session"}


def line(name: str, example: str = "") -> dict[str, Any]:
    """The same, for a widget that takes no more than the box's limit."""
    return box(name, example) | {"max_chars": BOXES[name].most_characters}


def text(name: str) -> str:
    """What a box holds, up to its limit."""
    return _boxes()[name].text[: BOXES[name].most_characters] if name in _boxes() else ""


def edited() -> dict[str, str]:
    """The text of each box that does not just show its example."""
    return {name: text(name) for name, each in _boxes().items() if each.text != each.example}


def fill(name: str, words: str) -> None:
    reset(name)
    _boxes()[name] = _Box(words)


def reset(name: str) -> None:
    """Go back to the example."""
    if old := _boxes().pop(name, None):
        st.session_state.pop(old.key, None)


def _boxes() -> dict[str, _Box]:
    boxes: dict[str, _Box] = st.session_state.setdefault("boxes", {})
    return boxes
