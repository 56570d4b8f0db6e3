"""The Compare page: models measured on text that they never saw. Only the open tab is computed."""

import numpy as np
import streamlit as st

from predictor.app import links
from predictor.app.charts.markup import heading, show, tag
from predictor.app.charts.wording import percent
from predictor.app.compare import keystrokes, learning, orders, survey, threshold, transfer
from predictor.app.workspace import Workspace, current
from predictor.text.splits import MIN_SENTENCES

_TABS = {
    "Orders": orders.tab,
    "Methods": survey.perplexity_tab,
    "Training size": learning.tab,
    "Threshold": threshold.tab,
    "Other corpora": transfer.tab,
    "Accuracy": survey.accuracy_tab,
    "Keystrokes": keystrokes.tab,
}


def page() -> None:
    workspace = current()
    heading("Compare", "How well does each model predict text that it never saw? Lower perplexity is better.")
    if not len(workspace.test_ids):
        st.info(
            f"This text is too short to hold any of it out. Add text until there are {MIN_SENTENCES} "
            "sentences or more, or choose a corpus. Generate and Explore work as it is."
        )
        orders.training_only(workspace)
        return
    _facts(workspace)
    tabs = st.tabs(list(_TABS), key=links.choice("view", _TABS, "Orders"), on_change="rerun")
    for tab, draw in zip(tabs, _TABS.values(), strict=True):
        if tab.open:
            with tab:
                draw(workspace)


def _facts(workspace: Workspace) -> None:
    vocabulary, test_ids = workspace.data.vocabulary, workspace.test_ids
    facts = {
        f"training words, {workspace.title}": f"{workspace.split.train.word_count:,}",
        "words in the vocabulary": f"{len(vocabulary.words):,}",
        "held-out tokens": f"{len(test_ids):,}",
        "of them unknown words": percent(float(np.mean(test_ids == vocabulary.unknown))),
    }
    show(*(tag("div", tag("b", value), tag("small", name)) for name, value in facts.items()), kind="facts")
