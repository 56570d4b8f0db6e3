"""One upload in the sidebar: whether it is in use, what was read, and the means to read it otherwise."""

from collections.abc import Callable, Sequence
from typing import Any

import streamlit as st

from predictor.app.notices import show_error
from predictor.app.sidebar.findings import Finding, examine, trained_twin
from predictor.app.state.sources import Role, Source
from predictor.app.state.visitors import Visitor
from predictor.app.state.workspace import OWN_TITLE, Workspace
from predictor.errors import InputError
from predictor.text.files import ENCODINGS

_FORMATS = {
    "text": "Plain text",
    "markdown": "Markdown",
    "csv": "CSV",
    "tsv": "TSV",
    "docx": "Word",
    "chat": "Chat export",
    "srt": "Subtitles",
    "vtt": "Subtitles",
}
_LINES = {False: "Each line ends a sentence", True: "Wrapped lines are joined"}


def source_card(visitor: Visitor, source: Source, workspace: Workspace, problem: str | None) -> None:
    finding = examine(source, workspace.punctuation)
    with st.container(border=True, gap="xsmall", key=f"card-{source.number}"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.text(source.name, width="stretch")
            if source.is_pasted and st.button("Edit", key=f"edit-{source.number}", type="tertiary"):
                _edit(visitor, source)
            key = f"remove-{source.number}"
            st.button("Remove", key=key, type="tertiary", on_click=visitor.remove, args=(source,))
        with st.container(gap="xsmall"):
            _status(source, workspace, problem)
        with st.container(gap="xsmall"):
            _found(finding, source.role)
        if source.role is not Role.MODEL:
            _overrides(visitor, source, finding)


def _status(source: Source, workspace: Workspace, problem: str | None) -> None:
    if source in workspace.sources:
        with st.container(key=f"in-use-{source.number}"):
            st.caption(f":material/check: In use as your {source.role}")
        if twin := trained_twin(source, workspace):
            show_error(
                f"{source.name} has the same text as {twin.name}, so Compare tests the models on what "
                "they were trained on, and flatters them. Use other text."
            )
    elif problem:
        show_error(f"Left out. {problem}")
    elif source.role is Role.VOCABULARY:
        show_error(f"Left out. None of its words is in {workspace.title}.")
    elif source.role is Role.HELD_OUT:
        st.caption("Left out while the scratch corpus has test sentences.")
    else:
        st.caption(f"Left out while the corpus is {workspace.title}. Choose {OWN_TITLE} to count it.")


def _found(finding: Finding, role: Role) -> None:
    if finding.facts:
        st.caption(finding.facts)
    if finding.preview:
        st.text("\n".join(finding.preview))
    if reading := finding.reading:
        lines = None if role is Role.VOCABULARY else _LINES[reading.unwrapped]
        st.caption(" · ".join(filter(None, [_FORMATS[reading.format], reading.encoding, lines])))


def _overrides(visitor: Visitor, source: Source, finding: Finding) -> None:
    def offer(
        label: str, option: str, choices: Sequence[Any], default: str, shown: Callable[[Any], str] = str
    ) -> None:
        key = f"{option}-{source.number}"
        chosen = st.session_state[key] = getattr(source.options, option)
        if choices or chosen is not None:  # A choice that no longer fits can still be taken back.
            st.selectbox(
                label,
                choices if chosen is None or chosen in choices else [*choices, chosen],
                index=None,
                format_func=shown,
                placeholder=default,
                key=key,
                on_change=lambda: visitor.change(source, **{option: st.session_state[key]}),
            )

    reading = finding.reading
    column = reading.column if reading else None
    with st.container(gap="xsmall"):
        offer("Which column holds the text?", "column", finding.columns, column or "Choose one")
        offer("Whose messages?", "sender", reading.senders if reading else [], "Everyone's")
    with st.expander("Read it differently", type="compact", key=f"options-{source.number}"):
        if not source.is_pasted and not (reading and reading.encoding is None):
            offer("Encoding", "encoding", ENCODINGS, "Decide for me")
        if source.role is not Role.VOCABULARY:
            offer("Line ends", "unwrap", list(_LINES), "Decide for me", _LINES.__getitem__)


@st.dialog("Edit the pasted text", width="medium", on_dismiss="rerun")
def _edit(visitor: Visitor, source: Source) -> None:
    """In a dialog, because the browser would send a standing box's text with every keystroke."""
    with st.form("edit", border=False):
        text = st.text_area("Pasted text", source.data.decode(), height=300, label_visibility="collapsed")
        if st.form_submit_button("Save", type="primary"):
            try:
                visitor.change(source, text.encode(errors="replace"))
            except InputError as error:
                show_error(error)
            else:
                st.rerun()
