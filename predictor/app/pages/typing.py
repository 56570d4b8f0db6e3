"""The Type page."""

import streamlit as st

from predictor.app.host.board import converse, show_board
from predictor.app.state.workspace import current


def page() -> None:
    """The box comes first, so that typing can start while the blend is built."""
    show_board(current().examples)
    with st.empty(), st.spinner("Preparing suggestions…"):
        current().blend()
    converse(current)
