"""The controls that Explore's tabs share. What is typed stays in the session, never in the URL."""

from dataclasses import dataclass
from zlib import crc32

import streamlit as st

from predictor.app.pages.explore.examples import MAX_CHARACTERS, MOST_EXAMPLES
from predictor.app.pages.methods import UPLOADED, method_picker, models
from predictor.app.state import links
from predictor.app.state.workspace import Workspace, current
from predictor.models.base import Model
from predictor.models.training import MAX_ORDER
from predictor.text.languages import DEFAULT

_TEXTBOOK = -1


def words_box(label: str, examples: list[str], textbook: str) -> str:
    """A box that opens on the first example, with buttons for the next and for the textbook's."""
    examples = examples or [textbook]
    number: int = st.session_state[links.number("line", _TEXTBOOK, MOST_EXAMPLES, 0)]
    example = textbook if number == _TEXTBOOK else examples[number % len(examples)]
    following = (examples.index(example) + 1) % len(examples) if example in examples else 0
    box, buttons = st.columns([3, 2], vertical_alignment="bottom")
    key, opening = example_until_edited(label, example)
    text = box.text_input(label, opening, MAX_CHARACTERS, key, persist_state="session", live=True)
    with buttons.container(horizontal=True):
        st.button("Another example", icon=":material/refresh:", on_click=_go_to, args=(label, following))
        if text != textbook and current().language == DEFAULT:
            st.button("Textbook example", on_click=_go_to, args=(label, _TEXTBOOK))
    return text


def _go_to(label: str, number: int) -> None:
    st.session_state["line"] = number
    drop_edits(label)


@dataclass
class _Box:
    """Streamlit takes a box's opening text only once, so each example, and each reset, gets a new key."""

    label: str
    example: str
    resets: int = 0
    keeps_edits: bool = True

    @property
    def key(self) -> str:
        return f"{self.label} {crc32(self.example.encode())} {self.resets}"


def example_until_edited(label: str, example: str) -> tuple[str, str]:
    """A box's key and opening text. It follows the example, unless the visitor has written in it."""
    box: _Box = st.session_state.setdefault(f"box {label}", _Box(label, example))
    is_edited = st.session_state.get(box.key, box.example) != box.example
    if not (is_edited and box.keeps_edits):
        box.example, box.resets, box.keeps_edits = example, box.resets + is_edited, True
    return box.key, box.example


def drop_edits(label: str) -> None:
    """The visitor has asked for an example."""
    if box := st.session_state.get(f"box {label}"):
        box.keeps_edits = False


def order_picker(label: str, name: str, lowest: int, default: int, method: str) -> int:
    orders = range(lowest, MAX_ORDER + 1)
    if method == UPLOADED:
        return default
    key = links.choice(name, orders, default)
    return st.segmented_control(label, orders, key=key, required=True) or default


def model_picker(workspace: Workspace) -> Model:
    """A method and an order, side by side."""
    with st.container(horizontal=True):
        method = method_picker(workspace)
        order = order_picker("Order", "order", 1, 2, method)
    return models(workspace, method, [order])[0]
