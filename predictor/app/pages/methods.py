"""Choosing a method, and getting its models."""

from collections.abc import Iterable

import streamlit as st

from predictor.app.pages.markup import show, tag
from predictor.app.state import links
from predictor.app.state.workspace import Workspace
from predictor.models.base import Model
from predictor.models.training import METHODS

UPLOADED = "uploaded"
NAMES = {
    "mle": "MLE",
    "add-k": "Add-k",
    "interpolated": "Interpolated",
    "kneser-ney": "Kneser-Ney",
    "classes": "Word classes",
    UPLOADED: "Your model",
}
DESCRIPTIONS = {
    "mle": "counts and divides, so whatever it never saw has probability zero",
    "add-k": "adds a small k to every count",
    "interpolated": "mixes each order with the ones below it",
    "kneser-ney": "takes a little from every count, for words that follow many different words",
    "classes": "mixes Kneser-Ney with n-grams over groups of similar words, and is slow to build",
}


def method_picker(workspace: Workspace) -> str:
    options = [*METHODS, *([UPLOADED] if workspace.uploaded_model else [])]
    return st.selectbox(
        "Method",
        options,
        format_func=NAMES.__getitem__,
        key=links.choice("method", options, "mle"),
        help="\n".join(f"- **{NAMES[method]}** {DESCRIPTIONS[method]}." for method in METHODS),
        width=180,
    )


def models(workspace: Workspace, method: str, orders: Iterable[int]) -> list[Model]:
    """One model for each of the rising orders. An uploaded model has only its own order."""
    if method == UPLOADED and workspace.uploaded_model:
        chosen = [workspace.uploaded_model]
    else:
        with st.spinner(f"Building the model: {NAMES[method]}…", show_time=True):
            # Highest first, so that the text is counted once.
            chosen = [workspace.model(method, order) for order in sorted(orders, reverse=True)][::-1]
    if notes := chosen[-1].fit.notes:
        show(*(tag("small", note) for note in notes))
    return chosen
