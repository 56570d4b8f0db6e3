"""Choosing a method and its constants, and getting its models."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import streamlit as st

from predictor.app.pages.markup import show, tag
from predictor.app.state import links
from predictor.app.state.workspace import Workspace
from predictor.charts.wording import order_name
from predictor.models.add_k import LEAST_K, MOST_K
from predictor.models.base import Model
from predictor.models.training import MAX_ORDER, METHODS
from predictor.plurals import counted

UPLOADED = "uploaded"
NAMES = {
    "mle": "MLE",
    "add-one": "Add-one",
    "add-k": "Add-k",
    "interpolated": "Interpolated",
    "kneser-ney": "Kneser-Ney",
    "classes": "Word classes",
    UPLOADED: "Your model",
}
DESCRIPTIONS = {
    "mle": "(maximum likelihood estimation) counts and divides, so what it never saw has probability zero",
    "add-one": "adds 1 to every count, which is Laplace's rule",
    "add-k": "adds a small k to every count",
    "interpolated": "mixes each order with the ones below it",
    "kneser-ney": "takes a little from every count, for words that follow many different words",
    "classes": "mixes Kneser-Ney with n-grams over groups of similar words, and is slow to build",
}
_WEIGHT = "The share that this order keeps. The rest goes to the order below, and from the unigram to 1/V."


@dataclass(frozen=True)
class Method:
    """A method, and the constants set by hand. Those that are None are tuned."""

    name: str
    k: float | None = None
    weights: tuple[float | None, ...] = ()

    def constants(self, order: int) -> dict[str, Any]:
        if self.k is not None:
            return {"k": self.k}
        return {"weights": self.weights[:order]} if set(self.weights[:order]) - {None} else {}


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


def order_picker(label: str, name: str, lowest: int, default: int, method: str) -> int:
    orders = range(lowest, MAX_ORDER + 1)
    if method == UPLOADED:
        return default
    key = links.choice(name, orders, default)
    return st.segmented_control(label, orders, key=key, required=True) or default


def by_hand(method: str, highest_order: int) -> Method:
    """Draw a box for each constant that the method has."""
    if method == "add-k":
        return Method(method, k=_constant("k", "k", LEAST_K, MOST_K, "What is added to every count."))
    orders = range(1, highest_order + 1) if method == "interpolated" else ()
    weights = (_constant(f"{order_name(n)} weight", f"weight{n}", 0, 1, _WEIGHT) for n in orders)
    return Method(method, weights=tuple(weights))


def _constant(label: str, name: str, least: float, most: float, meaning: str) -> float | None:
    return st.number_input(
        label,
        float(least),
        float(most),
        None,
        step=0.1,
        format="%g",
        key=links.number(name, least, most, None),
        help=f"{meaning} Leave it empty to have it tuned.",
        placeholder="Tuned",
        width=140,
    )


def models(workspace: Workspace, method: Method, orders: Iterable[int]) -> list[Model]:
    """One model for each of the rising orders. An uploaded model has only its own order."""
    if method.name == UPLOADED and workspace.uploaded_model:
        chosen = [workspace.uploaded_model]
    else:
        with st.spinner(f"Building the model: {NAMES[method.name]}…", show_time=True):
            # Highest first, so that the text is counted once.
            falling = sorted(orders, reverse=True)
            chosen = [workspace.model(method.name, n, **method.constants(n)) for n in falling][::-1]
    if notes := chosen[-1].fit.notes:
        show(*(tag("small", note) for note in notes))
    return chosen


def model_picker(workspace: Workspace) -> Model:
    """A method, an order and the constants, side by side."""
    with st.container(horizontal=True):
        name = method_picker(workspace)
        order = order_picker("Order", "order", 1, 2, name)
        method = by_hand(name, order)
    return models(workspace, method, [order])[0]


def explain_arithmetic(model: Model) -> None:
    """Say what a smoothed figure's arithmetic is made of."""
    formula = {
        "add-one": "(count + 1) / (total + V)",
        "add-k": "(count + k) / (total + k × V)",
        "interpolated": "each order's count/total, highest first, and 1/V, in shares that sum to 1",
        "kneser-ney": "(count − discount) / total, plus what the discounts leave times the order below",
    }.get(model.method)
    if formula and model.counted:
        st.caption(
            f"Each figure is {formula}. V = {len(model.vocabulary):,} holds "
            f"{counted(len(model.vocabulary.words), 'word')}, `</s>` and `<UNK>`. Where the textbook counts "
            "`<s>` in V, we count `<UNK>`, since `<s>` is never predicted."
        )
