"""The choices that every page shares, and the workspace that follows from them and from the uploads."""

from dataclasses import replace

import streamlit as st

import corpora
from predictor.app.sidebar.scratch import SCRATCH, scratch_editor
from predictor.app.state import links
from predictor.app.state.sources import Role, Source, with_role
from predictor.app.state.visitors import Visitor
from predictor.app.state.workspace import OWN_TITLE, SCRATCH_TITLE, Workspace
from predictor.errors import InputError
from predictor.keyboard import LANGUAGES
from predictor.plurals import counted
from predictor.text.languages import DEFAULT
from predictor.text.vocabulary import starting_threshold

THRESHOLDS = (1, 2, 3, 5, 10, 20, 50)
OWN = "own"
"""Stands for the visitor's text among the corpora."""

_EXTRAS = (Role.HELD_OUT, Role.VOCABULARY, Role.MODEL)
_MOST_NAMED = 5


def chosen_workspace(visitor: Visitor, usable: tuple[Source, ...]) -> Workspace:
    """Draw the corpus picker and the settings, and give what they choose."""
    name = _corpus_picker(with_role(usable, Role.TEXT))
    if name == OWN:
        workspace = Workspace(sources=usable)
        words = workspace.text.word_count
        mixed = "" if with_role(usable, Role.MODEL) else " They are mixed into the blend."
        st.caption(f"{counted(words, 'word')}.{mixed}")
    elif name == SCRATCH:
        scratch = scratch_editor(visitor)
        extras = with_role(usable, *set(_EXTRAS) - {source.role for source in scratch})
        workspace = Workspace(sources=scratch + extras, is_scratch=True)
        words = workspace.text.word_count
    else:
        workspace = Workspace(name, sources=with_role(usable, *_EXTRAS))
        corpus = corpora.CATALOGUE[name]
        words = corpus.words
        st.caption(
            f"{corpus.description}. About {words:,} words.",
            help=f"Source: {corpus.source}. Licence: {corpus.licence}.",
        )
    usual = starting_threshold(words, is_limited=bool(with_role(usable, Role.VOCABULARY)))
    min_count = st.select_slider(
        "<UNK> threshold",
        THRESHOLDS,
        key=links.choice("threshold", THRESHOLDS, usual),
        help="A word seen fewer times than this in training is counted as the unknown word, `<UNK>`.",
    )
    punctuation = st.toggle(
        "Keep punctuation",
        key=links.switch("punctuation"),
        help="Count commas, full stops and other marks as words.",
    )
    return replace(workspace, min_count=min_count, punctuation=punctuation)


def nearest_countable(wanted: Workspace) -> Workspace:
    """If no word would be left to count, lower the threshold; failing that, do without the vocabulary."""
    thresholds = [each for each in reversed(THRESHOLDS) if each <= wanted.min_count]
    others = tuple(source for source in wanted.sources if source.role is not Role.VOCABULARY)
    for sources in (wanted.sources, others):
        for min_count in thresholds:
            workspace = replace(wanted, min_count=min_count, sources=sources)
            try:
                workspace.model("mle", 3)
            except InputError as error:
                refusal = error
            else:
                return workspace
    raise refusal


def name_uploads(listed: tuple[Source, ...], workspace: Workspace, refusals: int) -> None:
    """Above the panel, where it is in view however many cards there are, and when they are folded away."""
    in_use = tuple(source for source in listed if source in workspace.sources)
    left_out = tuple(source for source in listed if source not in workspace.sources)
    with st.container(key="in-use-names", gap="xsmall"):
        for heading, sources in {"In use": in_use, "Left out": left_out}.items():
            if names := [source.name for source in reversed(sources)]:
                more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
                st.text(f"{heading}: {', '.join(names[:_MOST_NAMED])}{more}")
        if refusals:
            st.text(f"Refused: {counted(refusals, 'upload')}. See why below.")


def _corpus_picker(texts: tuple[Source, ...]) -> str:
    titles = {name: corpus.title for name, corpus in corpora.listed().items()} | {SCRATCH: SCRATCH_TITLE}
    if texts:
        titles[OWN] = OWN_TITLE
    if set(texts).difference(st.session_state.get("texts offered", ())):  # A text is added to be used.
        st.session_state["corpus"] = OWN
    key = links.choice("corpus", titles, corpora.DEFAULT)
    st.session_state["texts offered"] = texts
    name = st.selectbox("Corpus", list(titles), format_func=titles.__getitem__, key=key)
    family = {
        each.language: each.name for each in corpora.CATALOGUE.values() if name in (each.name, each.family)
    }
    if len(family) < 2:
        return name
    key = links.choice("corpus_language", family, DEFAULT)
    return family[st.selectbox("Corpus language", list(family), format_func=LANGUAGES.__getitem__, key=key)]
