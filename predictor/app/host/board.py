"""Mounts `web/` as two components, and carries its conversation.

Streamlit sends a component's code again with every reply. So the board, which holds all that is seen,
stands outside the fragment, and each keystroke reruns only the wire, which is a few lines long.
Data travels inside a list, because Streamlit imports pandas to search a dict for tables.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import streamlit as st

from predictor.app.host.allowance import Allowance
from predictor.conversation.messages import LIMITS
from predictor.conversation.typist import Host, Typist
from predictor.keyboard import LANGUAGES
from predictor.keyboard.rules import RULES

_PACKAGE = Path(__file__).parents[2]
_ALLOWANCE = Allowance()


def _read(*patterns: str) -> dict[str, str]:
    paths = (path for pattern in patterns for path in sorted(_PACKAGE.glob(pattern)))
    return {path.relative_to(_PACKAGE).as_posix(): path.read_text("utf-8") for path in paths}


_FILES = _read("web/**/*.js", "web/*.html", "app/host/*.js")
_STYLES = "".join(_read("app/host/theme.css", "web/styles/base.css", "web/styles/*.css").values())
_SETUP = {"html": _FILES["web/page.html"], "rules": RULES, "languages": LANGUAGES, "limits": LIMITS}
_board = st.components.v2.component("board", js=_FILES["app/host/loader.js"], css=_STYLES)
_wire = st.components.v2.component("wire", js=_FILES["app/host/wire.js"], isolate_styles=False)


def show_board(examples: Sequence[str]) -> None:
    _board(key="board", data=[_FILES, _SETUP | {"examples": {"en": examples}}])


@st.fragment
def converse(host: Callable[[], Host]) -> None:
    """Answer the browser's latest request. A rerun of the whole page repeats it."""
    typist, reply = st.session_state.setdefault("typist", Typist()), None
    if isinstance(request := st.session_state.get("wire", {}).get("request"), str):
        with _ALLOWANCE.answering() as ahead:
            reply = typist.reply(host(), request, ahead)
    _wire(key="wire", data=[reply], on_request_change=lambda: None)
