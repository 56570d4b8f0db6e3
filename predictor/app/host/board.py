"""Mounts `web/` as two components, and carries its conversation.

Streamlit sends a component's code again with every reply. So the board, which holds all that is seen,
stands outside the fragment, and each keystroke reruns only the wire, which is a few lines long.
Data travels inside a list, because Streamlit imports pandas to search a dict for tables.
"""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from predictor.app.host.allowance import Allowance
from predictor.app.navigation import PAGES, page_named
from predictor.conversation.setup import page_setup
from predictor.conversation.typist import Host, Typist

_PACKAGE = Path(__file__).parents[2]
_ALLOWANCE = Allowance()


def _read(*patterns: str) -> dict[str, str]:
    paths = (path for pattern in patterns for path in sorted(_PACKAGE.glob(pattern)))
    return {path.relative_to(_PACKAGE).as_posix(): path.read_text("utf-8") for path in paths}


_FILES = _read("web/**/*.js", "web/*.html", "app/host/*.js")
_STYLES = "".join(_read("app/host/theme.css", "web/styles/base.css", "web/styles/*.css").values())
_SETUP = page_setup()
_board = st.components.v2.component("board", js=_FILES["app/host/loader.js"], css=_STYLES)
_wire = st.components.v2.component("wire", js=_FILES["app/host/wire.js"], isolate_styles=False)


def show_board(page: str, **setup: object) -> None:
    """Show web/'s page of this name."""
    _board(
        key=f"board-{page}",
        data=[_FILES, {**_SETUP, **setup, "page": page, "html": _FILES[f"web/{page}.html"]}],
    )


@st.fragment
def converse(page: str, host: Callable[[], Host], on_source: Callable[[object], None] | None = None) -> None:
    """Answer the browser's latest request. A rerun of the whole page repeats it."""
    sent = st.session_state.get(f"wire-{page}", {})
    # A wish is numbered state, because the next key would overtake a trigger.
    if isinstance(wish := sent.get("wish"), dict) and wish != st.session_state.get("last wish"):
        st.session_state["last wish"] = wish
        if wish.get("page") in PAGES:
            st.switch_page(page_named(wish["page"]))
        if on_source:
            on_source(wish.get("source"))
            st.rerun()
    typist, reply = st.session_state.setdefault(f"typist-{page}", Typist()), None
    if isinstance(request := sent.get("request"), str):
        with _ALLOWANCE.answering() as ahead:
            reply = typist.reply(host(), request, ahead)
    _wire(key=f"wire-{page}", data=[page, reply], on_request_change=lambda: None, on_wish_change=lambda: None)
