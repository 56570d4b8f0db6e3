"""Mounts `web/` as a component.

Data travels inside a list, because Streamlit imports pandas to search a dict for tables.
"""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from predictor.app.host.line import answer_keys
from predictor.app.host.session import session_id
from predictor.app.navigation import PAGES, page_named
from predictor.app.state.workspace import current
from predictor.conversation.setup import page_setup

_PACKAGE = Path(__file__).parents[2]


def _read(*patterns: str) -> dict[str, str]:
    paths = (path for pattern in patterns for path in sorted(_PACKAGE.glob(pattern)))
    return {path.relative_to(_PACKAGE).as_posix(): path.read_text("utf-8") for path in paths}


_FILES = _read("web/**/*.js", "web/*.html", "app/host/*.js")
_STYLES = "".join(_read("app/host/theme.css", "web/styles/base.css", "web/styles/*.css").values())
_SETUP = page_setup()
_board = st.components.v2.component("board", js=_FILES["app/host/loader.js"], css=_STYLES)


def show_board(page: str, on_source: Callable[[object], None] | None = None, **setup: object) -> None:
    """Show web/'s page of this name. `on_source` hears of a choice of model."""
    key = f"board-{page}"
    # A wish is numbered state, because a trigger is lost while there is no connection.
    wish = st.session_state.get(key, {}).get("wish")
    if isinstance(wish, dict) and wish != st.session_state.get("last wish"):
        st.session_state["last wish"] = wish
        if wish.get("page") in PAGES:
            st.switch_page(page_named(wish["page"]), query_params=st.query_params.to_dict())
        if on_source:
            on_source(wish.get("source"))
            st.rerun()
    answer_keys(page, current())
    # The page is mounted again, and so asks again, whenever any of this changes.
    answerer = {"session": session_id(), "workspace": str(hash(current()))}
    setup = {**_SETUP, **setup, "page": page, "html": _FILES[f"web/{page}.html"]}
    _board(key=key, data=[_FILES, setup, answerer], on_wish_change=lambda: None, on_back_change=lambda: None)
