"""The sidebar's panel for a visitor's own files: adding them, and seeing what became of each."""

from itertools import count

import streamlit as st

from predictor.app.host.session import drop_uploaded_files
from predictor.app.host.watchers import name_files_over
from predictor.app.notices import show_error
from predictor.app.sidebar.source_card import source_card
from predictor.app.state import limits
from predictor.app.state.sources import Role, Source
from predictor.app.state.visitors import Visitor
from predictor.app.state.workspace import Workspace
from predictor.errors import InputError, printable
from predictor.text.files.sizes import MB

_USES = {
    Role.TEXT: ("Text to count", "Text, Markdown, Word, CSV, subtitles or a chat export"),
    Role.HELD_OUT: ("Held-out text", "Compare tests on this, and not on a tenth of the corpus"),
    Role.VOCABULARY: ("Fixed vocabulary", "A list of words. Every other word becomes `<UNK>`"),
    Role.MODEL: ("Saved or ARPA model", "It joins the blend, in place of your text"),
}


def upload_panel(visitor: Visitor, workspace: Workspace, problems: dict[Source, str]) -> None:
    files, paste = st.tabs(["Files", "Paste"])
    with files:
        _uploader(visitor)
    with paste, st.form("paste", border=False):
        st.text_area("Paste text", key=_input_key("paste"), height=110, placeholder="A few sentences will do")
        st.form_submit_button("Add pasted text", on_click=_take_pasted, args=(visitor,))
    with st.container(gap="xsmall"):
        for message in visitor.refusals:
            show_error(message)
    with st.container():
        for source in reversed(visitor.sources):
            source_card(visitor, source, workspace, problems.get(source))
    if visitor.sources:
        st.button(
            "Remove everything",
            type="tertiary",
            icon=":material/delete:",
            on_click=_remove_everything,
            args=(visitor,),
        )
    st.caption(
        f"Up to {limits.megabytes(limits.TEXT)} MB of text. It goes to the server's memory, for you alone, "
        "and is dropped soon after you close or reload this page."
    )


def _uploader(visitor: Visitor) -> None:
    role = st.selectbox("Use as", list(_USES), format_func=lambda each: _USES[each][0], key="upload-role")
    megabytes = limits.megabytes(limits.MODEL_FILE if role is Role.MODEL else limits.TEXT)
    # The same for every role: other options would make a new widget, and a file on its way would be lost.
    most = limits.largest_file_megabytes()
    # In a slot, so that a fresh uploader replaces the used one at once, and not when the run ends.
    st.empty().file_uploader(
        f"{_USES[role][1]}. Up to {megabytes} MB",
        accept_multiple_files=True,
        key=_input_key("files"),
        on_change=_take_files,
        args=(visitor, role),
        max_upload_size=most,
    )
    name_files_over(megabytes, most * MB)


def _input_key(name: str) -> str:
    return f"input-{name}-{st.session_state.get(f'taken-{name}', 0)}"


def _empty_input(name: str) -> None:
    """A new key gives an empty widget. The browser sends every widget's value with every keystroke."""
    st.session_state[f"taken-{name}"] = st.session_state.get(f"taken-{name}", 0) + 1


def _take_files(visitor: Visitor, drawn_for: Role) -> None:
    """Move the files out of Streamlit's keeping, where no limit would count them."""
    role = st.session_state.get("upload-role", drawn_for)  # It may have changed since the uploader was drawn.
    visitor.refusals.clear()
    for place, file in enumerate(st.session_state.get(_input_key("files")) or []):
        if place and role is not Role.TEXT:
            visitor.refusals.append(f"{printable(file.name)} was not taken. Choose one file as your {role}.")
        else:
            _add(visitor, file.name, file.getvalue(), role)
        file.close()
    drop_uploaded_files()
    _empty_input("files")


def _take_pasted(visitor: Visitor) -> None:
    text = st.session_state.get(_input_key("paste"), "")
    taken = {source.name for source in visitor.sources}
    names = ("Pasted text" + f" {number}" * (number > 1) for number in count(1))
    name = next(name for name in names if name not in taken)
    visitor.refusals.clear()
    if not text.strip():
        visitor.refusals.append("The box is empty. Paste some text into it first.")
    elif _add(visitor, name, text.encode(errors="replace"), Role.TEXT, is_pasted=True):
        _empty_input("paste")


def _add(visitor: Visitor, name: str, data: bytes, role: Role, is_pasted: bool = False) -> Source | None:
    try:
        return visitor.add(name, data, role, is_pasted)
    except InputError as error:
        visitor.refusals.append(str(error))
        return None


def _remove_everything(visitor: Visitor) -> None:
    visitor.refusals.clear()
    visitor.remove(*visitor.sources)
