"""The Explore page: the counts behind every probability, to be checked by hand."""

import streamlit as st

from predictor.app.pages.explore import bigrams, chain, concordance, followers, likelier, sparsity
from predictor.app.pages.markup import heading
from predictor.app.state import links, typed
from predictor.app.state.workspace import current

_TABS = {
    "Bigram table": bigrams.tab,
    "What follows": followers.tab,
    "Factor by factor": chain.tab,
    "Which is likelier": likelier.tab,
    "Sparsity": sparsity.tab,
}


def page() -> None:
    heading(
        "Explore", "Look inside the model, and check any number by hand. Click a count to see its sentences."
    )
    st.caption(typed.PRIVATE)
    concordance.listen()
    tabs = st.tabs(list(_TABS), key=links.choice("topic", _TABS, "Bigram table"), on_change="rerun")
    for tab, draw in zip(tabs, _TABS.values(), strict=True):
        if tab.open:
            with tab:
                draw(current())
