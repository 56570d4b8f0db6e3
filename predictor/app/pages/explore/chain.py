"""One sentence under each order, factor by factor."""

import streamlit as st

from predictor.app.pages.explore.examples import scratch_tests, textbook_first
from predictor.app.pages.explore.inputs import words_box
from predictor.app.pages.explore.scores import LEGEND, card
from predictor.app.pages.markup import show
from predictor.app.pages.methods import (
    UPLOADED,
    by_hand,
    explain_arithmetic,
    method_picker,
    models,
    order_picker,
)
from predictor.app.state.workspace import Workspace
from predictor.charts.wording import order_name

_TEXTBOOK = "I want to eat English food"


def tab(workspace: Workspace) -> None:
    sentence = words_box(
        "sentence", scratch_tests(workspace) + textbook_first(workspace, _TEXTBOOK), _TEXTBOOK
    )
    with st.container(horizontal=True):
        name = method_picker(workspace)
        highest = order_picker("Up to order", "orders", 3, 3, name)
        method = by_hand(name, highest)
    chosen = models(workspace, method, range(1, highest + 1))
    if not chosen[0].tokenizer.sentences(sentence):
        st.info("Type a sentence to see its probability worked out.")
        return
    st.markdown(
        "A sentence's probability is the product of its words' probabilities, each given its context."
    )
    cards = (card(order_name(model.order), model.score(sentence), name != UPLOADED) for model in chosen)
    show(*cards, kind="cards aligned")
    explain_arithmetic(chosen[0])
    st.caption(LEGEND)
