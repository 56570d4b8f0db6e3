"""The frame around the pages: navigation, the sidebar, and progress while a corpus is counted."""

from functools import partial
from importlib import import_module

import streamlit as st

from predictor.app.sidebar import sidebar

_PAGES = {"Type": "typing", "Compare": "compare", "Generate": "generate", "Explore": "explore"}


def main() -> None:
    st.set_page_config(page_title="Predictor", layout="wide")
    pages = [
        st.Page(partial(_open, module), title=title, url_path=title.lower(), default=title == "Type")
        for title, module in _PAGES.items()
    ]
    page = st.navigation(pages, position="top")
    with st.sidebar:
        workspace = st.session_state["workspace"] = sidebar()
    # Always these two, in this order: the text box starts afresh if its place on the page changes.
    status, body = st.empty(), st.container()
    with status, st.spinner("Counting words…"):
        workspace.model("mle", 3)
    with body:
        page.run()


def _open(module: str) -> None:
    """Import a page only when it is opened, so that Type does not wait for the charts' libraries."""
    import_module(f"predictor.app.{module}").page()
