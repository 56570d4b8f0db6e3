"""The controls that Explore's tabs share. What is typed stays in the session, never in the URL."""

from itertools import takewhile

import numpy as np
import streamlit as st

from predictor.app import links
from predictor.app.methods import UPLOADED, method_picker, models
from predictor.app.workspace import Workspace
from predictor.models.base import Model
from predictor.models.training import MAX_ORDER

MAX_CHARACTERS = 500
_EXAMPLE_WORDS = 8
_MOSTLY = 0.6


def words_box(label: str, workspace: Workspace, textbook: str) -> str:
    """A box that opens on the textbook's words or, where the text lacks them, on its own first words."""
    vocabulary, ids = workspace.data.vocabulary, workspace.data.ids
    words = textbook.lower().split()
    example = textbook
    if sum(word in vocabulary for word in words) < _MOSTLY * len(words):
        known = ids[np.argmax(ids < vocabulary.unknown) :][:_EXAMPLE_WORDS].tolist()
        example = " ".join(vocabulary.word(id_) for id_ in takewhile(vocabulary.unknown.__gt__, known))
    key = f"{label} {hash(example)}"  # A new example gets a new box.
    return st.text_input(label, example, MAX_CHARACTERS, key, persist_state="session", live=True)


def order_picker(label: str, name: str, lowest: int, default: int, method: str) -> int:
    orders = range(lowest, MAX_ORDER + 1)
    if method == UPLOADED:
        return default
    key = links.choice(name, orders, default)
    return st.segmented_control(label, orders, key=key, required=True) or default


def model_picker(workspace: Workspace) -> Model:
    """A method and an order, side by side."""
    with st.container(horizontal=True):
        method = method_picker(workspace)
        order = order_picker("Order", "order", 1, 2, method)
    return models(workspace, method, [order])[0]
