"""Mounts the page as two components.

Streamlit sends a component's code again with every reply. So the board, which holds all that is seen,
stands outside the fragment, and each keystroke reruns only the wire, which is a few lines long.
Data travels inside a list, because Streamlit imports pandas to search a dict for tables.
"""

from pathlib import Path
from typing import Any

import streamlit as st

from predictor.app.typing.messages import LIMITS
from predictor.app.typing.typist import Typist
from predictor.app.workspace import current
from predictor.keyboard import LANGUAGES
from predictor.keyboard.edits import RULES

_WEB = {path.name: path.read_text("utf-8") for path in sorted((Path(__file__).parent / "web").glob("[!.]*"))}
_STYLES = ("base.css", "writing.css", "strip.css", "columns.css", "access.css", "dialogs.css")
_SETUP = {
    "modules": {name: source for name, source in _WEB.items() if name.endswith(".js")},
    "html": _WEB["page.html"],
    "rules": RULES,
    "languages": LANGUAGES,
    "limits": LIMITS,
}
_board = st.components.v2.component(
    "board", js=_WEB["loader.js"], css="".join(map(_WEB.__getitem__, _STYLES))
)
_wire = st.components.v2.component("wire", js=_WEB["wire.js"], isolate_styles=False)


def page() -> None:
    """The box comes first, so that typing can start while the blend is built."""
    _board(key="board", data=[_SETUP])
    with st.empty(), st.spinner("Preparing suggestions…"):
        current().blend()
    _exchange()


@st.fragment
def _exchange() -> None:
    """Answer the browser's latest request."""
    state: Any = st.session_state
    if "typist" not in state:
        state.typist = Typist()
    reply = state.typist.reply(current(), state.get("wire", {}).get("request"))
    _wire(key="wire", data=[reply], on_request_change=lambda: None)
