"""The textbook's tables: bigram counts, the probabilities made from them, and the counts that those imply."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
import streamlit as st
from markupsafe import Markup

from predictor.app.pages.explore.concordance import cell_button, count, worked
from predictor.app.pages.explore.examples import textbook_first
from predictor.app.pages.explore.inputs import listed_tokens, words_box
from predictor.app.pages.markup import conditional, show, table, tag, word
from predictor.app.pages.methods import NAMES, by_hand, explain_arithmetic, method_picker, models
from predictor.app.state import typed
from predictor.app.state.workspace import Workspace
from predictor.arrays import Floats
from predictor.charts.wording import probability
from predictor.evaluation.occurrences import token_ids
from predictor.models.arithmetic import arithmetic
from predictor.models.base import Model
from predictor.models.mle import MLE
from predictor.text.vocabulary import END, START, UNK

_MOST_WORDS = 10
_TEXTBOOK = "i want to eat chinese food lunch spend"


class _Side(NamedTuple):
    """The rows or the columns of a table."""

    words: list[str]
    ids: list[int]
    labels: list[Markup]

    @classmethod
    def of(cls, model: Model, words: list[str]) -> "_Side":
        vocabulary = model.vocabulary
        return cls(
            words, token_ids(vocabulary, words), [word(each, each not in vocabulary) for each in words]
        )


def tab(workspace: Workspace) -> None:
    text = words_box("words", _scratch_words(workspace) + textbook_first(workspace, _TEXTBOOK), _TEXTBOOK)
    with st.container(horizontal=True):
        method = by_hand(method_picker(workspace), 2)
    (model,) = models(workspace, method, [2])
    words = list(dict.fromkeys(listed_tokens(model.tokenizer, text)))
    if set(words) <= {START} or set(words) <= {END}:
        st.info("Type a few words to see how often each follows each.")
        return
    if surplus := [each for each in words if each not in (START, END)][_MOST_WORDS:]:
        st.info(f"The table shows the first {_MOST_WORDS} different words.")
        words = [each for each in words if each not in surplus]
    rows = _Side.of(model, [each for each in words if each != END])  # Nothing follows a sentence's end,
    columns = _Side.of(model, [each for each in words if each != START])  # and its start follows nothing.
    probabilities = np.array([model.distribution(model.recent([id_]))[columns.ids] for id_ in rows.ids])
    heat_map = partial(_heat_map, rows, columns)

    counter = model.counted if model.order > 1 else None
    in_text = model is not workspace.uploaded_model
    by_hand_line = st.container()
    left, right = st.columns(2, gap="medium")
    with right:
        st.subheader(f"Probabilities: {NAMES[method.name]}", anchor=False)
        heat_map(
            "Probabilities",
            probabilities,
            lambda value, pair: cell_button(_compact(value), pair) if counter else _compact(value),
        )
        st.caption(f"P(column | row). Zeros, in grey: {np.sum(probabilities == 0)} of {probabilities.size}.")
    left.subheader("Counts", anchor=False)
    if counter:
        counts, totals = _counts(counter, rows.ids, columns.ids)
        alone = [count(total, [each], in_text) for total, each in zip(totals, rows.words, strict=True)]
        with left:
            heat_map("Counts", counts, lambda times, pair: count(int(times), pair, in_text), alone)
            st.caption("How often the row's word is followed by the column's. “All” is how often it occurs.")
        with by_hand_line:
            _by_hand(model, rows, columns, counts, in_text)
        if model is not counter:
            with st.columns(2, gap="medium")[0]:
                st.subheader("Reconstituted counts", anchor=False)
                heat_map("Reconstituted", probabilities * np.c_[totals], lambda value, _: _compact(value))
                st.caption("P(column | row) × C(row): the count that would give MLE the smoothed figure.")
    else:
        left.markdown("Your model holds no bigram counts to show.")
    st.caption("Among the words, `<s>` adds a row for a sentence's start and `</s>` a column for its end.")
    if any(each not in model.vocabulary for each in set(words) - {START, END, UNK}):
        st.caption("Words with a wavy line are not in the vocabulary, so their figures are those of `<UNK>`.")
    if model.order != 2:
        st.caption(
            f"Your model is of order {model.order}. This is what it gives when it knows one word of context."
        )


def _scratch_words(workspace: Workspace) -> list[str]:
    """A toy corpus opens on its whole table, or on as much as fits."""
    if not workspace.is_scratch:
        return []
    words = [each for each in dict.fromkeys(workspace.text.words) if each in workspace.data.vocabulary]
    return [" ".join([START, *words[:_MOST_WORDS], END])[: typed.BOXES["words"].most_characters]]


def _by_hand(model: Model, rows: _Side, columns: _Side, counts: Floats, in_text: bool) -> None:
    """The arithmetic of the cell that was clicked, or else of the commonest pair."""
    pairs = [f"{first} {second}" for first in rows.words for second in columns.words]
    place = pairs.index(typed.text("pair")) if typed.text("pair") in pairs else int(counts.argmax())
    first, second = divmod(place, len(columns.words))
    history, id_ = [rows.ids[first]], columns.ids[second]
    sum_ = arithmetic(model, id_, history)
    show(
        "By hand: ",
        conditional(columns.labels[second], model.vocabulary.context_words(history)),
        " = " + worked(sum_, in_text) if sum_ else "",
        ", which is scored as 0. " if str(sum_) == "0 / 0" else f" = {model.conditional(id_, history):.4g}. ",
        tag("span", "Click another probability to see it worked out.", kind="faint"),
    )
    explain_arithmetic(model)


def _counts(model: MLE, rows: list[int], columns: list[int]) -> tuple[Floats, list[int]]:
    """C(row column) and C(row)."""
    counts, totals = np.zeros((len(rows), len(model.vocabulary))), []
    for place, id_ in enumerate(rows):
        followers, occurrences, total = model.followers([id_])
        counts[place, followers] = occurrences
        totals.append(total)
    return counts[:, columns], totals


def _compact(value: float) -> str:
    """Short enough for eight columns on a phone: 238, 3.8, .33, .0011, 8e-5."""
    if value > 1:
        return f"{value:,.{1 if value < 9.95 else 0}f}"
    if 0 < value < 0.001:
        return f"{value:.0e}".replace("e-0", "e-")
    return probability(value).replace("0.", ".")


def _heat_map(
    rows: _Side,
    columns: _Side,
    name: str,
    values: Floats,
    write: Callable[[float, list[str]], str],
    totals: list[Markup] | None = None,
) -> None:
    """Shaded on a log scale, as a few pairs are far commoner than the rest."""
    positive = values[values > 0]
    low, high = (positive.min() / 2, positive.max()) if len(positive) else (1, 1)

    def cell(first: str, value: float, second: str) -> Markup:
        if not value:
            return tag("td", write(0, [first, second]), kind="none")
        heat = 0.08 + 0.62 * math.log(value / low) / math.log(high / low)
        return tag("td", write(value, [first, second]), style=f"--heat: {heat:.0%}", title=f"{value:.6g}")

    body = (
        tag(
            "tr",
            tag("th", label, scope="row"),
            *map(partial(cell, rows.words[place]), values[place].tolist(), columns.words),
            tag("td", totals[place], kind="all") if totals else "",
        )
        for place, label in enumerate(rows.labels)
    )
    show(table(["", *columns.labels, *(["All"] if totals else [])], body, name), kind="heat")
