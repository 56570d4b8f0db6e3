"""The box that Explore's tabs share, and how a list of tokens is read."""

import re
from itertools import chain

import streamlit as st

from predictor.app.pages.explore.examples import MOST_EXAMPLES
from predictor.app.state import links, typed
from predictor.app.state.workspace import current
from predictor.text.languages import DEFAULT
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import END, START, UNK

_TEXTBOOK = -1
_MARKERS = {marker.lower(): marker for marker in (START, END, UNK)}
_MARKER = re.compile(f"({'|'.join(_MARKERS)})", re.IGNORECASE | re.ASCII)


def words_box(name: str, examples: list[str], textbook: str) -> str:
    """A box that opens on the first example, with buttons for the next and for the textbook's."""
    examples = examples or [textbook]
    number: int = st.session_state[links.number("line", _TEXTBOOK, MOST_EXAMPLES, 0)]
    example = textbook if number == _TEXTBOOK else examples[number % len(examples)]
    following = (examples.index(example) + 1) % len(examples) if example in examples else 0
    box, buttons = st.columns([3, 2], vertical_alignment="bottom")
    text: str = box.text_input(**typed.line(name, example), live=True)
    with buttons.container(horizontal=True):
        st.button("Another example", icon=":material/refresh:", on_click=_go_to, args=(name, following))
        if text != textbook and current().language == DEFAULT:
            st.button("Textbook example", on_click=_go_to, args=(name, _TEXTBOOK))
    return text


def listed_tokens(tokenizer: Tokenizer, text: str) -> list[str]:
    """The words of a box that lists tokens, where a marker counts wherever it stands."""
    words: list[str] = []
    for part in _MARKER.split(text):
        marker = _MARKERS.get(part.lower())
        words += [marker] if marker else chain.from_iterable(tokenizer.sentences(part))
    return words


def _go_to(name: str, number: int) -> None:
    st.session_state["line"] = number
    typed.reset(name)
