"""The Compare page: models measured on text that they never saw. Only the open tab is computed."""

import streamlit as st

from predictor.app.pages.compare import held_out, keystrokes, learning, orders, survey, threshold, transfer
from predictor.app.pages.markup import heading
from predictor.app.state import links
from predictor.app.state.workspace import current
from predictor.text.splits import MIN_SENTENCES

_LOWER = "Lower perplexity is better."
_TABS = {
    "Orders": (orders.tab, _LOWER),
    "Methods": (survey.tab, "Lower perplexity and higher accuracy are better."),
    "Training size": (learning.tab, _LOWER),
    "Threshold": (threshold.tab, "Lower perplexity is better, on one vocabulary."),
    "Other corpora": (transfer.tab, _LOWER),
    "Keystrokes": (keystrokes.tab, "More keystrokes saved is better."),
}


def page() -> None:
    workspace = current().holding_out()
    view = links.choice("view", _TABS, "Orders", Accuracy="Methods")
    draw, better = _TABS[st.session_state[view]]
    heading("Compare", f"How well does each model predict text that it never saw? {better}")
    if not len(workspace.test_ids):
        remedy = "Write test sentences in the sidebar, or add" if workspace.is_scratch else "Add"
        st.info(
            f"This text is too short to hold any of it out. {remedy} text until there are {MIN_SENTENCES} "
            "sentences or more. Generate and Explore work as it is."
        )
        orders.training_only(workspace)
        return
    held_out.summary(workspace)
    for tab in st.tabs(list(_TABS), key=view, on_change="rerun"):
        if tab.open:
            with tab:
                draw(workspace)
