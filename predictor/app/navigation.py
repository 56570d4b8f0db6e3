"""The pages, and the ways between them."""

from importlib import import_module

import streamlit as st
from streamlit.navigation.page import StreamlitPage

PAGES = ("type", "write", "compare", "generate", "explore")


def page_named(name: str) -> StreamlitPage:
    def run() -> None:
        """Import a page only when it is opened, so that Type does not wait for the charts' libraries."""
        import_module(f"predictor.app.pages.{name}").page()

    return st.Page(run, title=name.title(), url_path=name, default=name == PAGES[0])


def phone_links() -> None:
    """On a phone Streamlit hides its own links in the sidebar. Elsewhere, frame.css hides these."""
    with st.container(key="phone-links", horizontal=True, gap=None):
        for name in PAGES:
            st.page_link(page_named(name))
