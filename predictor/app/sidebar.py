"""The choices that every page shares."""

from dataclasses import replace

import streamlit as st

import corpora
from predictor.app import links
from predictor.app.uploads import OWN
from predictor.app.visitors import Role, Visitor, with_role
from predictor.app.workspace import OWN_TITLE, Workspace
from predictor.text.vocabulary import SMALL_TEXT_WORDS

THRESHOLDS = (1, 2, 3, 5, 10, 20, 50)
_EXTRAS = {Role.HELD_OUT: "held-out text", Role.VOCABULARY: "vocabulary", Role.MODEL: "model"}


def chosen_workspace(visitor: Visitor) -> Workspace:
    """Draw the corpus picker and the settings, and give what they choose."""
    name = _corpus_picker(visitor)
    if name == OWN:
        workspace = Workspace(sources=visitor.in_use, visitor=visitor)
        words = workspace.uploaded_text(Role.TEXT).word_count
        st.caption(f"{words:,} words. On Type they are mixed into the blend.")
    else:
        extras = with_role(visitor.in_use, *_EXTRAS)
        workspace = Workspace(name, sources=extras, visitor=visitor)
        corpus = corpora.CATALOGUE[name]
        words = corpus.words
        st.caption(
            f"{corpus.description}. About {words:,} words. Licence: {corpus.licence}.",
            help=f"Source: {corpus.source}.",
        )
    if in_use := [what for role, what in _EXTRAS.items() if with_role(workspace.sources, role)]:
        st.caption(f"Also in use: your {', '.join(in_use)}.")
    keeps_rare_words = words < SMALL_TEXT_WORDS or with_role(workspace.sources, Role.VOCABULARY)
    min_count = st.select_slider(
        "<UNK> threshold",
        THRESHOLDS,
        key=links.choice("threshold", THRESHOLDS, 1 if keeps_rare_words else 2),
        help="A word seen fewer times than this in training is counted as the unknown word, `<UNK>`.",
    )
    punctuation = st.toggle(
        "Keep punctuation",
        key=links.switch("punctuation"),
        help="Count commas, full stops and other marks as words.",
    )
    return replace(workspace, min_count=min_count, punctuation=punctuation)


def _corpus_picker(visitor: Visitor) -> str:
    titles = {name: corpus.title for name, corpus in corpora.installed().items()}
    if with_role(visitor.in_use, Role.TEXT):
        titles[OWN] = OWN_TITLE
    elif st.query_params.get("corpus") == OWN and "corpus" not in st.session_state:
        del st.query_params["corpus"]
        st.toast(
            "Your own text does not survive a reload or travel in a link. Add it in the sidebar.",
            duration="long",
        )
    if "next_corpus" in st.session_state:  # A widget's value can be set only before it is drawn.
        st.session_state["corpus"] = st.session_state.pop("next_corpus")
    key = links.choice("corpus", titles, corpora.DEFAULT)
    return st.selectbox("Corpus", list(titles), format_func=titles.__getitem__, key=key)
