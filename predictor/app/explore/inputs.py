"""The controls that Explore's tabs share. What is typed stays in the session, never in the URL."""

import streamlit as st

from predictor.app import links
from predictor.app.methods import UPLOADED, method_picker, models
from predictor.app.workspace import Workspace
from predictor.evaluation.experiments import sample_lines
from predictor.keyboard.offensive import is_offensive
from predictor.models.base import Model
from predictor.models.training import MAX_ORDER

MAX_CHARACTERS = 500
_MOSTLY = 0.6
_EXAMPLE_WORDS = 8
_SAMPLE_WORDS = 3_000
_MOST_EXAMPLES = 1_000


def words_box(label: str, workspace: Workspace, textbook: str) -> str:
    """A box that opens on the textbook's words, if the text has them, and a button for real examples."""
    words = textbook.lower().split()
    is_known = sum(word in workspace.data.vocabulary for word in words) >= _MOSTLY * len(words)
    examples = [textbook] * is_known + workspace.remember(
        ("explore", "examples"), lambda: _examples(workspace), light=True
    ) or [textbook]
    number: int = st.session_state[links.number("line", 0, _MOST_EXAMPLES - 1, 0)]
    example = examples[number % len(examples)]
    box, buttons = st.columns([2, 1], vertical_alignment="bottom")
    key = f"{label} {number} {hash(example)}"  # A new example gets a new box.
    text = box.text_input(label, example, MAX_CHARACTERS, key, persist_state="session", live=True)
    with buttons.container(horizontal=True):
        st.button("Another example", icon=":material/refresh:", on_click=_go_to, args=(number + 1,))
        st.button("First", help="Back to the first example", disabled=not number, on_click=_go_to, args=(0,))
    return text or ""


def _go_to(number: int) -> None:
    st.session_state["line"] = number % _MOST_EXAMPLES


def _examples(workspace: Workspace) -> list[str]:
    """The openings of some held-out sentences, or of training ones if none is held out; long ones first."""
    parts = workspace.split
    lines = sample_lines(parts.test if len(parts.test.ids) else parts.train, _SAMPLE_WORDS)
    openings = sorted((line.split()[:_EXAMPLE_WORDS] for line in lines), key=len, reverse=True)
    return [
        " ".join(words)[:MAX_CHARACTERS]
        for words in openings
        if not any(is_offensive(word, "en") for word in words)
    ]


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
