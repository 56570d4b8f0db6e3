"""Copy link, and taking in the text that a link or this browser tab brings.

The text stands after the link's #, which browsers leave out of requests, and so out of access logs.
"""

from contextlib import suppress

import streamlit as st

from predictor.app.host.session import session_id
from predictor.app.host.watchers import arriving_text, copy_address
from predictor.app.sidebar.scratch import SCRATCH, SCRATCH_BOXES
from predictor.app.state import typed
from predictor.app.state.packing import MOST_PACKED, pack, unpack
from predictor.app.state.sources import Role, with_role
from predictor.app.state.workspace import Workspace
from predictor.errors import InputError

_OFFERED = "offered text"


def receive_text() -> bool:
    """Whether the page can be drawn. A new visit to the scratch corpus first waits to hear what it holds."""
    waits = "has visited" not in st.session_state and st.query_params.get("corpus") == SCRATCH
    st.session_state["has visited"] = True
    arriving_text(session_id(), pack(typed.edited()), waits, MOST_PACKED, _arrive)
    if _OFFERED in st.session_state:
        _ask()
    return not waits


def _arrive(kept: str, link: str | None) -> None:
    """`kept` is what this tab had typed before it was reloaded or lost its session."""
    with suppress(InputError):  # Only another release could have left what does not unpack.
        for name, text in (unpack(kept) | typed.edited()).items():
            typed.fill(name, text)
    if link is None:
        return
    try:
        st.session_state[_OFFERED] = unpack(link)
    except InputError as error:
        st.toast(str(error), duration="infinite")
    else:
        if not _replaced():
            _accept()


def _affected() -> list[str]:
    """A link sets every box, so that it shows what its sender saw. It may leave out the scratch corpus."""
    return [name for name in typed.BOXES if name in st.session_state[_OFFERED] or name not in SCRATCH_BOXES]


def _replaced() -> list[str]:
    own, offered = typed.edited(), st.session_state[_OFFERED]
    own.pop("pair", None)  # A click on a cell is not worth asking about.
    return [name for name in _affected() if own.get(name) not in (None, "", offered.get(name))]


def _accept() -> None:
    for name in _affected():
        typed.reset(name)
    for name, text in st.session_state.pop(_OFFERED).items():
        typed.fill(name, text)


@st.dialog("This link carries text", dismissible=False)
def _ask() -> None:
    st.markdown(f"It would replace what you have in {_listed(_replaced())}.")
    with st.container(horizontal=True):
        if st.button("Use the link's text", type="primary"):
            _accept()
            st.rerun()
        if st.button("Keep mine"):
            del st.session_state[_OFFERED]
            st.rerun()


def link_button(workspace: Workspace) -> None:
    if st.button("Copy link", icon=":material/link:", width="stretch"):
        _link(workspace)


@st.dialog("A link to this page")
def _link(workspace: Workspace) -> None:
    texts = {name: text for name, text in typed.edited().items() if name not in SCRATCH_BOXES}
    if workspace.is_scratch:
        texts = {name: typed.text(name) for name in SCRATCH_BOXES} | texts
    elif with_role(workspace.sources, Role.TEXT):
        texts.pop("pair", None)  # Its words come from an upload.
    copy_address(pack(texts))
    if texts:
        st.markdown(f"**It carries your text** from {_listed(list(texts))}. Anyone who has it can read that.")
    else:
        st.markdown("It carries the settings, and no text.")
    scratch, tests = (typed.BOXES[name].most_characters for name in SCRATCH_BOXES)
    st.caption(
        f"A link holds up to {scratch:,} characters of scratch corpus, {tests:,} of test sentences, and all "
        "that fits in the boxes of Generate and Explore. Uploads, and what you write on Type and Write, "
        "never travel. The text stands after the #, so it stays out of servers' logs, but not out of a "
        "browser's history."
    )


def _listed(names: list[str]) -> str:
    return ", ".join(f"“{typed.BOXES[name].label}”" for name in names)
