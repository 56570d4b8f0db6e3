"""Every method at every order, by perplexity and by how often it guesses the next word."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

import streamlit as st

from predictor.app.pages.methods import DESCRIPTIONS, NAMES, Method, by_hand
from predictor.app.pages.parts import draw, figures, in_steps, side_by_side, title
from predictor.app.state import links
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.plots import BROWN, GREY, OLIVE, PINK, RED, VIOLET, Point, lines
from predictor.charts.wording import figure, order_name, percent
from predictor.evaluation.accuracy import Accuracy, accuracy
from predictor.evaluation.experiments import held_out_perplexity
from predictor.models.base import Model
from predictor.models.data import TOO_SMALL_TO_TUNE
from predictor.models.training import MAX_ORDER, METHODS
from predictor.plurals import counted
from predictor.text.splits import MIN_SENTENCES

_COLOURS = {
    "mle": RED,
    "add-one": PINK,
    "add-k": GREY,
    "interpolated": OLIVE,
    "kneser-ney": VIOLET,
    "classes": BROWN,
}
_ADDING = ("add-one", "add-k")

Choice = tuple[str, int]


@dataclass(frozen=True)
class _Result:
    perplexity: float
    accuracy: Accuracy


def tab(workspace: HeldOutWorkspace) -> None:
    results = _survey(workspace)
    perplexities = {choice: each.perplexity for choice, each in results.items()}
    side_by_side(partial(_all_methods, perplexities), partial(_close_up, perplexities))
    st.caption(" ".join(f"**{NAMES[method]}** {DESCRIPTIONS[method]}." for method in METHODS))
    if workspace.uploaded_model:
        _uploaded(workspace, workspace.uploaded_model)
    _accuracy(results)
    _figures(workspace, results)


def _accuracy(results: dict[Choice, _Result]) -> None:
    drawn = {choice: each.accuracy for choice, each in results.items() if choice[0] not in _ADDING}
    side_by_side(
        partial(
            _guesses, {choice: each.top_1 for choice, each in drawn.items()}, "Top-1", "at the first guess"
        ),
        partial(
            _guesses, {choice: each.top_5 for choice, each in drawn.items()}, "Top-5", "within five guesses"
        ),
    )
    words = results["mle", 1].accuracy.words
    st.caption(
        f"On the same {counted(words, 'held-out word')} for every model, before any letter is typed, so each "
        f"figure is good to about {100 / math.sqrt(words):.0f} points. An unknown word is a miss. Add-one "
        "and add-k rank seen words as MLE does, so they are not drawn."
    )


def _all_methods(perplexities: dict[Choice, float]) -> None:
    title("Every method")
    draw(lines(_points(perplexities), ("Order", "Perplexity (log scale)"), _colours(perplexities), log=True))
    orders = range(1, MAX_ORDER + 1)
    infinite = next((order for order in orders if perplexities["mle", order] == math.inf), None)
    mle = f"MLE is **infinite** from order {infinite}" if infinite else "MLE meets no zero in this text"
    low, high = perplexities["add-k", 2], perplexities["add-k", MAX_ORDER]
    why = ", as it gives too much to the unseen" if high > low else ""
    add_k = (
        f"is **{figure(high)}** at both order 2 and order {MAX_ORDER}"
        if figure(low) == figure(high)
        else f"goes from {figure(low)} at order 2 to **{figure(high)}** at order {MAX_ORDER}{why}"
    )
    st.markdown(f"{mle}, and add-k {add_k}.")


def _close_up(perplexities: dict[Choice, float]) -> None:
    title("Methods that mix orders, close up")
    mixed = {
        (method, order): value
        for (method, order), value in perplexities.items()
        if method not in ("mle", *_ADDING) and order > 1
    }
    draw(lines(_points(mixed), ("Order", "Perplexity (not from 0)"), _colours(mixed), close_up=True))
    best = min(mixed, key=mixed.__getitem__)
    st.markdown(f"{_named(best)} is best, choosing among **{figure(mixed[best])}** equally likely words.")


def _guesses(shares: dict[Choice, float], measure: str, how: str) -> None:
    title(f"The next word {how}")
    draw(lines(_points(shares), ("Order", f"{measure} accuracy"), _colours(shares), percent))
    best = max(shares, key=shares.__getitem__)
    most, unigram = percent(shares[best]), percent(shares["mle", 1])
    has = f"has the right word {how} **{most}** of the time"
    st.markdown(
        f"A unigram {has}, and no model does better."
        if most == unigram
        else f"{_named(best)} {has}, against {unigram} for a unigram."
    )


def _survey(workspace: HeldOutWorkspace) -> dict[Choice, _Result]:
    with st.container(horizontal=True, vertical_alignment="center"):
        with_classes = st.toggle(
            "Add word classes",
            key=links.switch("classes"),
            help="The strongest method. It takes a while to build.",
        )
        with st.popover("Set k and the weights"), st.container(horizontal=True):
            chosen = {method: by_hand(method, MAX_ORDER) for method in METHODS}
    if workspace.text.sentence_count < MIN_SENTENCES and workspace.data.dev_ids is None:
        st.caption(TOO_SMALL_TO_TUNE)
    methods = [method for method in METHODS if with_classes or method != "classes"]
    orders = {method: range(1, workspace.highest_order(method) + 1) for method in methods}
    if with_classes and (highest := orders["classes"][-1]) < MAX_ORDER:
        st.caption(f"On a text this long, this server has memory for word classes up to order {highest}.")
    # Highest order first, so that the text is counted once.
    steps = [(chosen[method], order) for method in methods for order in reversed(orders[method])]
    results = in_steps(workspace, "survey", steps, partial(_measure, workspace), "Training each model")
    return {(method, order): results[chosen[method], order] for method in methods for order in orders[method]}


def _measure(workspace: HeldOutWorkspace, step: tuple[Method, int]) -> _Result:
    method, order = step
    model = METHODS[method.name](workspace.data, order, **method.constants(order))
    return _Result(held_out_perplexity(model, workspace.test_ids), accuracy(model, workspace.test_ids))


def _uploaded(workspace: HeldOutWorkspace, model: Model) -> None:
    if model.tokenizer.punctuation != workspace.punctuation:
        switch = "on" if model.tokenizer.punctuation else "off"
        st.info(f"To score your model on this text, switch “Keep punctuation” {switch} in the sidebar.")
        return
    ids = model.vocabulary.encode(workspace.split.test)
    st.info(
        f"Your uploaded {order_name(model.order).lower()} model has perplexity "
        f"{figure(held_out_perplexity(model, ids))} on the same tokens, and "
        f"{percent(model.vocabulary.unknown_share(ids))} of them are unknown to it. "
        "It has its own vocabulary, so it cannot be fairly drawn with the others."
    )


def _points(values: dict[Choice, float]) -> list[Point]:
    return [Point(order, value, NAMES[method]) for (method, order), value in values.items()]


def _colours(choices: Iterable[Choice]) -> dict[str, str]:
    return {NAMES[method]: _COLOURS[method] for method, _ in choices}


def _named(choice: Choice) -> str:
    return f"The {NAMES[choice[0]]} {order_name(choice[1]).lower()}"


def _figures(workspace: HeldOutWorkspace, results: dict[Choice, _Result]) -> None:
    figures(
        workspace,
        "methods",
        [
            {
                "Method": NAMES[method],
                "Order": order,
                "Perplexity": each.perplexity,
                "Top-1 (%)": 100 * each.accuracy.top_1,
                "Top-5 (%)": 100 * each.accuracy.top_5,
            }
            for (method, order), each in results.items()
        ],
    )
