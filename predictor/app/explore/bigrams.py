"""The textbook's pair of tables: bigram counts, and the probabilities made from them."""

import math
from collections.abc import Callable
from itertools import chain

import numpy as np
import streamlit as st
from markupsafe import Markup

from predictor.app.charts.markup import conditional, show, table, tag, word
from predictor.app.charts.wording import probability
from predictor.app.explore.inputs import words_box
from predictor.app.methods import NAMES, method_picker, models
from predictor.app.workspace import Workspace
from predictor.arrays import Floats
from predictor.models.base import Model
from predictor.models.mle import MLE, fit_mle

_MOST_WORDS = 10


def tab(workspace: Workspace) -> None:
    text = words_box("Words", workspace, "i want to eat chinese food lunch spend")
    method = method_picker(workspace)
    (model,) = models(workspace, method, [2])
    words = list(dict.fromkeys(chain.from_iterable(model.tokenizer.sentences(text))))
    if not words:
        st.info("Type a few words to see how often each follows each.")
        return
    if len(words) > _MOST_WORDS:
        st.info(f"The table shows the first {_MOST_WORDS} different words.")
        words = words[:_MOST_WORDS]
    ids = [model.vocabulary.id(each) for each in words]
    labels = [word(each, each not in model.vocabulary) for each in words]
    probabilities = np.array([model.distribution(model.recent([id_]))[ids] for id_ in ids])

    counter = _counter(workspace, model)
    left, right = st.columns(2, gap="medium")
    with left:
        st.subheader("Counts", anchor=False)
        if counter:
            counts, totals = _counts(counter, ids)
            _heat_map("Counts", labels, counts, "{:.0f}".format, totals)
            st.caption("How often the row's word is followed by the column's. “All” is how often it occurs.")
        else:
            st.markdown("Your model holds no bigram counts to show.")
    with right:
        st.subheader(f"Probabilities: {NAMES[method]}", anchor=False)
        _heat_map("Probabilities", labels, probabilities, _compact)
        st.caption(f"P(column | row). Zeros, in grey: {np.sum(probabilities == 0)} of {probabilities.size}.")
    if counter and counts.any():
        first, second = np.unravel_index(counts.argmax(), counts.shape)
        count, total = int(counts[first, second]), totals[first]
        smoothed = f"; smoothed, it is {probabilities[first, second]:.4g}"
        show(
            "By hand: ",
            conditional(labels[second], model.vocabulary.context_words([ids[first]])),
            f" = {count:,} / {total:,} = {count / total:.4g}",
            "." if model is counter else f"{smoothed}.",
        )
    if any(each not in model.vocabulary for each in words):
        st.caption("Underlined words are not in the vocabulary, so their figures are those of `<UNK>`.")
    if model.order != 2:
        st.caption(
            f"Your model is of order {model.order}. This is what it gives when it knows one word of context."
        )


def _counter(workspace: Workspace, model: Model) -> MLE | None:
    """What holds the bigram counts behind a model, if anything here does."""
    if isinstance(model, MLE):
        return model if model.order > 1 else None
    return None if model is workspace.uploaded_model else fit_mle(workspace.data, 2)


def _counts(model: MLE, ids: list[int]) -> tuple[Floats, list[int]]:
    """C(row column) and C(row)."""
    counts, totals = np.zeros((len(ids), len(model.vocabulary))), []
    for place, id_ in enumerate(ids):
        followers, occurrences, total = model.followers([id_])
        counts[place, followers] = occurrences
        totals.append(total)
    return counts[:, ids], totals


def _compact(value: float) -> str:
    """Short enough for eight columns on a phone: .33, .0011, 8e-5."""
    if 0 < value < 0.001:
        return f"{value:.0e}".replace("e-0", "e-")
    return probability(value).replace("0.", ".")


def _heat_map(
    name: str,
    labels: list[Markup],
    values: Floats,
    write: Callable[[float], str],
    totals: list[int] | None = None,
) -> None:
    """Shaded on a log scale, as a few pairs are far commoner than the rest."""
    positive = values[values > 0]
    low, high = (positive.min() / 2, positive.max()) if len(positive) else (1, 1)

    def cell(value: float) -> Markup:
        if not value:
            return tag("td", "0", kind="none")
        heat = 0.08 + 0.62 * math.log(value / low) / math.log(high / low)
        return tag("td", write(value), style=f"--heat: {heat:.0%}", title=f"{value:.6g}")

    rows = (
        tag(
            "tr",
            tag("th", label, scope="row"),
            *map(cell, values[place].tolist()),
            tag("td", str(totals[place]), kind="all") if totals else "",
        )
        for place, label in enumerate(labels)
    )
    show(table(["", *labels, *(["All"] if totals else [])], rows, name), kind="heat")
