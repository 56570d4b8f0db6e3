"""The sidebar's panel for a visitor's own files: adding them, seeing what was read, and using them."""

from itertools import pairwise

import numpy as np
import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from predictor.app import limits
from predictor.app.notices import show_error
from predictor.app.source_card import source_card
from predictor.app.visitors import Role, Source, Visitor, with_role
from predictor.app.workspace import Workspace
from predictor.errors import InputError
from predictor.plurals import counted
from predictor.text.encoding import EncodedText

OWN = "own"
"""Stands for the visitor's text among the corpora."""

_EXTRAS = {
    Role.HELD_OUT: ("Held-out text", "Compare tests on this, and not on a tenth of the corpus."),
    Role.VOCABULARY: ("Fixed vocabulary", "One word a line. Every other word becomes `<UNK>`."),
    Role.MODEL: ("Saved or ARPA model", "It joins the blend on Type, in place of your text."),
}
_PREVIEW_SENTENCES, _PREVIEW_CHARACTERS = 3, 140


@st.fragment
def upload_panel(visitor: Visitor) -> None:
    """Nothing changes on the page until the visitor has seen what was read, and confirms it."""
    files, paste, more = st.tabs(["Files", "Paste", "More"])
    with files:
        _uploader(visitor, Role.TEXT, "Text, Markdown, Word or CSV")
    with paste, st.form("paste", border=False):
        st.text_area("Paste text", key=_input_key("paste"), height=110, placeholder="A few sentences will do")
        st.form_submit_button("Add pasted text", on_click=_take_pasted, args=(visitor,))
    with more:
        for role, (label, explanation) in _EXTRAS.items():
            _uploader(visitor, role, label, explanation)
    with st.container():
        for message in st.session_state.pop("refusals", []):
            show_error(message)
    # The summary stands above the cards, so that its button is in view however many there are.
    summary, cards = st.container(), st.container()
    labels = {role: label for role, (label, _) in _EXTRAS.items()}
    with cards, st.spinner("Reading…"):
        newest_first = reversed(visitor.listed)
        unread = [each for each in newest_first if not source_card(visitor, each, labels.get(each.role))]
    with summary, st.spinner("Reading…"):
        try:
            _preview_and_confirm(visitor, unread)
        except InputError as error:
            show_error(error)
    if visitor.listed or visitor.in_use:
        _offer_removal(visitor)
    st.caption(
        f"Up to {limits.megabytes(limits.TEXT)} MB of text. It goes to the server's memory, for you alone, "
        "and is dropped soon after you close or reload this page."
    )


def _uploader(visitor: Visitor, role: Role, label: str, explanation: str | None = None) -> None:
    # In a slot, so that a fresh uploader replaces the used one at once, and not when the run ends.
    st.empty().file_uploader(
        label,
        accept_multiple_files=role is Role.TEXT,
        key=_input_key(role),
        help=explanation,
        on_change=_take_files,
        args=(visitor, role),
        max_upload_size=limits.megabytes(limits.MODEL_FILE if role is Role.MODEL else limits.TEXT),
    )


def _input_key(name: str) -> str:
    return f"input-{name}-{st.session_state.get(f'taken-{name}', 0)}"


def _empty_input(name: str) -> None:
    """A new key gives an empty widget. The browser sends every widget's value with every keystroke."""
    st.session_state[f"taken-{name}"] = st.session_state.get(f"taken-{name}", 0) + 1


def _take_files(visitor: Visitor, role: Role) -> None:
    """Move the files out of Streamlit's keeping, where no limit would count them."""
    chosen = st.session_state.get(_input_key(role)) or []
    context = get_script_run_ctx()
    for file in chosen if isinstance(chosen, list) else [chosen]:
        _add(visitor, file.name, file.getvalue(), role)
        file.close()
    if context:
        context.uploaded_file_mgr.remove_session_files(context.session_id)
    _empty_input(role)


def _take_pasted(visitor: Visitor) -> None:
    text = st.session_state.get(_input_key("paste"), "")
    if text.strip():
        _add(visitor, "Pasted text", text.encode(errors="replace"), Role.TEXT, is_pasted=True)
    else:
        st.session_state["refusals"] = ["The box is empty. Paste some text into it first."]
    _empty_input("paste")


def _add(visitor: Visitor, name: str, data: bytes, role: Role, is_pasted: bool = False) -> None:
    try:
        visitor.add(name, data, role, is_pasted)
    except InputError as error:
        st.session_state.setdefault("refusals", []).append(str(error))


def _preview_and_confirm(visitor: Visitor, unread: list[Source]) -> None:
    listed = tuple(source for source in visitor.listed if source not in unread)
    if listed and unread:
        st.text(f"Left out (see below): {', '.join(source.name for source in unread)}")
    draft = Workspace(punctuation=st.session_state["punctuation"], sources=listed, visitor=visitor)
    decision = st.empty()
    if with_role(listed, Role.TEXT):
        _preview(draft.uploaded_text(Role.TEXT))
    if with_role(listed, Role.HELD_OUT):
        st.caption(f"Held out: {counted(draft.uploaded_text(Role.HELD_OUT).word_count, 'word')}")
    if listed and listed == visitor.in_use:
        decision.caption(":material/check: In use")
    elif listed and decision.button("Use this", type="primary", width="stretch"):
        visitor.in_use = listed
        if with_role(listed, Role.TEXT):
            st.session_state["next_corpus"] = OWN
        st.rerun()


def _preview(text: EncodedText) -> None:
    counts = {"document": len(text.document_ends), "sentence": text.sentence_count, "word": text.word_count}
    counts["different word"] = len(set(text.words)) - 1  # Less the mark for a sentence's end.
    st.caption(" · ".join(counted(count, noun) for noun, count in counts.items()))
    ends = np.flatnonzero(text.ids == 0)[:_PREVIEW_SENTENCES].tolist()
    for start, end in pairwise([-1, *ends]):
        ids = text.ids[start + 1 : end][:_PREVIEW_CHARACTERS]
        line = " ".join(text.words[id_][:_PREVIEW_CHARACTERS] for id_ in ids)
        st.text(f"<s> {line[:_PREVIEW_CHARACTERS]}{'…' * (len(line) > _PREVIEW_CHARACTERS)} </s>")


def _offer_removal(visitor: Visitor) -> None:
    if st.button("Remove everything", type="tertiary", icon=":material/delete:"):
        visitor.clear()
        st.session_state["workspace"] = Workspace()
        st.rerun()
