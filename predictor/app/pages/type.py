"""The demo: a box, a strip from one MLE order, and the counts behind it."""

import streamlit as st

from predictor.app.host.board import show_board
from predictor.app.state import links
from predictor.app.state.workspace import current
from predictor.conversation.columns import ORDERS

_SOURCES, _PARAMETER = (*ORDERS, "blend"), "model"


def page() -> None:
    source = st.session_state[links.choice(_PARAMETER, _SOURCES, "bigram")]
    show_board("type", _choose, source=source, examples=current().examples, language=current().language)


def _choose(source: object) -> None:
    if source in _SOURCES:
        st.session_state[_PARAMETER] = source
