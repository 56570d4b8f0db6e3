"""One upload in the sidebar: what was decided in reading it, and the means to decide otherwise."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import streamlit as st

from predictor.app.notices import show_error
from predictor.app.visitors import Role, Source, Visitor
from predictor.app.workspace import Workspace, current
from predictor.errors import InputError
from predictor.text.files import ENCODINGS, ColumnNeededError, Reading

_FORMATS = {"text": "Plain text", "markdown": "Markdown", "csv": "CSV", "tsv": "TSV", "docx": "Word"}
_LINES = {False: "Each line ends a sentence", True: "Wrapped lines are joined"}


def source_card(visitor: Visitor, source: Source, purpose: str | None) -> bool:
    """Draw the card, and say whether the upload can be used."""
    with st.container(border=True, gap="xsmall"):
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            st.text(f"{purpose}: {source.name}" if purpose else source.name, width="stretch")
            key = f"remove-{source.number}"
            st.button("Remove", key=key, type="tertiary", on_click=_remove, args=(visitor, source))
        reading = None
        try:
            if source.role is Role.MODEL:
                _describe_model(visitor, source)
                return True
            reading = visitor.read(source)
            decisions = [_FORMATS[reading.format], reading.encoding, _LINES[reading.unwrapped]]
            st.caption(" · ".join(filter(None, decisions)))
            columns = reading.columns
        except ColumnNeededError as error:
            columns = error.columns
        except InputError as error:
            show_error(error)
            columns = []
        if source.role is not Role.MODEL:
            _overrides(visitor, source, reading, columns)
        return reading is not None


def _describe_model(visitor: Visitor, source: Source) -> None:
    if model := Workspace(sources=(source,), visitor=visitor).uploaded_model:
        st.caption(f"Order {model.order} · {len(model.vocabulary.words):,} words")
        for note in model.fit.notes:
            st.text(note)


def _overrides(visitor: Visitor, source: Source, reading: Reading | None, columns: list[str]) -> None:
    def offer(label: str, option: str, choices: Sequence[Any], shown: Callable[[Any], str] = str) -> None:
        key = f"{option}-{source.number}"
        st.selectbox(
            label,
            choices,
            index=None,
            format_func=shown,
            placeholder=_placeholder(option, reading),
            key=key,
            on_change=lambda: _override(visitor, source.number, {option: st.session_state[key]}),
        )

    if columns or source.options.column:
        offer("Which column holds the text?", "column", columns or [source.options.column])
    with st.expander("Read it differently", type="compact", key=f"options-{source.number}"):
        if not source.is_pasted and not (reading and reading.encoding is None):
            offer("Encoding", "encoding", ENCODINGS)
        offer("Line ends", "unwrap", list(_LINES), _LINES.__getitem__)


def _placeholder(option: str, reading: Reading | None) -> str:
    if option != "column":
        return "Decide for me"
    return reading.column if reading and reading.column else "Choose one"


def _override(visitor: Visitor, number: int, change: dict[str, Any]) -> None:
    visitor.listed = [
        replace(source, options=replace(source.options, **change)) if source.number == number else source
        for source in visitor.listed
    ]


def _remove(visitor: Visitor, source: Source) -> None:
    visitor.listed = [other for other in visitor.listed if other.number != source.number]
    visitor.tidy(current().sources)
