"""The scratch corpus: a small text and its test sentences, edited in place."""

import streamlit as st

from predictor.app.host.watchers import apply_as_typed
from predictor.app.notices import show_error
from predictor.app.sidebar.findings import examine
from predictor.app.state import typed
from predictor.app.state.sources import Role, Source
from predictor.app.state.visitors import Visitor

SCRATCH = "scratch"
"""Stands for it among the corpora."""
SCRATCH_BOXES = ("scratch", "tests")
_SAM = "I am Sam\nSam I am\nI do not like green eggs and ham"
_TESTS = "Sam I am Sam\nSam I do not like green eggs and ham"


def scratch_editor(visitor: Visitor) -> tuple[Source, ...]:
    """Draw the boxes, and give the text to count and, if there are any, the test sentences."""
    with st.container(key="scratch-boxes"):
        text = _source(visitor, "scratch", Role.TEXT, _SAM, 150, _SAM)
        if text is None:
            show_error("Until this box has words to count, the three “I am Sam” sentences are used.")
            text = visitor.scratch_source(Role.TEXT, typed.BOXES["scratch"].label, _SAM)
        tests = _source(visitor, "tests", Role.HELD_OUT, _TESTS, 120, "Compare is measured on these")
    st.caption(typed.PRIVATE)
    apply_as_typed()
    return (text, tests) if tests else (text,)


def _source(visitor: Visitor, name: str, role: Role, example: str, height: int, hint: str) -> Source | None:
    """The box has no limit of its own, because Streamlit would drop a longer paste in silence."""
    label, most = typed.BOXES[name]
    written = st.text_area(**typed.box(name, example), height=height, placeholder=hint)
    with st.container():  # Or a message would move the next box.
        if len(written) > most:
            show_error(f"Only the first {most:,} characters are used. Add longer text under Your own text.")
        if not typed.text(name).strip():
            return None
        source = visitor.scratch_source(role, label, typed.text(name))
        if problem := examine(source).problem:
            show_error(problem)
            return None
    return source
