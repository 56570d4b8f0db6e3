"""The choices that every page shares."""

import streamlit as st

import corpora
from predictor.app import links
from predictor.app.workspace import Workspace

THRESHOLDS = (1, 2, 3, 5, 10, 20, 50)


def sidebar() -> Workspace:
    installed = corpora.installed()
    name = st.selectbox(
        "Corpus",
        list(installed),
        format_func=lambda name: installed[name].title,
        key=links.choice("corpus", installed, corpora.DEFAULT),
    )
    min_count = st.select_slider(
        "`<UNK>` threshold", THRESHOLDS, key=links.choice("threshold", THRESHOLDS, 2)
    )
    punctuation = st.toggle("Keep punctuation", key=links.switch("punctuation"))
    return Workspace(name, min_count, punctuation)
