"""From a count to the sentences that make it."""

from collections.abc import Sequence
from math import ceil
from urllib.parse import quote, unquote

import streamlit as st
from markupsafe import Markup

from predictor.app.pages.markup import polite, show, tag, word
from predictor.app.state import typed
from predictor.app.state.workspace import current
from predictor.evaluation.occurrences import CUT, Excerpt, excerpts, places
from predictor.models.arithmetic import Arithmetic
from predictor.models.data import TrainingData
from predictor.plurals import counted
from predictor.text.vocabulary import END, START, UNK

_PAGE = 20
# Streamlit has no widget that fits in a table's cell, so one listener serves every count on the page.
_LISTENER = """export default ({ setTriggerValue }) => {
  const send = ({ target: { dataset } }) => {
    for (const name of ["ngram", "pair"]) if (name in dataset) setTriggerValue(name, dataset[name]);
  };
  document.addEventListener("click", send);
  document.body.classList.add("counts-open");
  return () => document.removeEventListener("click", send);
};"""


def count(times: int, ngram: Sequence[str], in_text: bool = True) -> Markup:
    """C(ngram), as a button if there are sentences to show. An uploaded model's are not `in_text`."""
    if not times or not in_text:
        return tag("span", f"{times:,}")
    # Quoted, as the page's sanitizer drops some values. The space keeps an empty n-gram's attribute.
    about = {"data-ngram": quote(" ".join(ngram) + " "), "aria-haspopup": "dialog"}
    return tag("button", f"{times:,}", kind="count", title="Show the sentences", **about)


def worked(sum_: Arithmetic, in_text: bool = True) -> Markup:
    """A probability's arithmetic, in which each count leads to its sentences."""
    return Markup(sum_.template).format(*(count(times, ngram, in_text) for ngram, times in sum_.counts))


def cell_button(figure: str, pair: Sequence[str]) -> Markup:
    """A click makes this pair the text of the box "pair"."""
    return tag("button", figure, kind="count", **{"data-pair": quote(" ".join(pair))})


def listen() -> None:
    """Open the sentences of whichever count is clicked. A fragment would go deaf once its session expired."""
    listener = st.components.v2.component("counts", js=_LISTENER)
    if clicked := listener(key="counts", on_ngram_change=lambda: None, on_pair_change=_choose_pair).ngram:
        _sentences(unquote(clicked).split())


def _choose_pair() -> None:
    if pair := st.session_state["counts"].get("pair"):
        typed.fill("pair", unquote(pair))


@st.dialog("Behind the count", width="medium")
def _sentences(ngram: list[str]) -> None:
    workspace = current()
    data = workspace.data
    found = places(data, ngram)
    named = _written(data, [each if _is_known(data, each) else UNK for each in ngram])
    show(
        tag("mark", named, dir="auto") if ngram else "A token (a word or a sentence's end)",
        " occurs ",
        tag("b", counted(len(found), "time")),
        f" in {workspace.title}.",
        tag(
            "small",
            "One line for each place, even within one sentence. Words with a wavy line count as <UNK>.",
        ),
        kind="concordance",
    )
    pages = ceil(len(found) / _PAGE)
    first = _PAGE * (st.pagination(pages, key=f"places {hash(tuple(ngram))}") - 1) if pages > 1 else 0
    shown = excerpts(workspace.text, ngram, found[first : first + _PAGE])
    lines = (_line(data, number, each) for number, each in enumerate(shown, first + 1))
    show(tag("ol", *lines), kind="concordance")


def _is_known(data: TrainingData, form: str) -> bool:
    return form in (START, END, CUT) or data.tokenizer.word(form) in data.vocabulary


def _written(data: TrainingData, forms: list[str]) -> Markup:
    """Known words are not isolated, so that a right-to-left sentence reads from the right."""
    return Markup(" ").join(
        polite(form) if _is_known(data, form) and form not in (START, END) else word(polite(form), True)
        for form in forms
    )


def _line(data: TrainingData, number: int, excerpt: Excerpt) -> Markup:
    before, marked, after = (_written(data, each) for each in (excerpt.before, excerpt.marked, excerpt.after))
    return tag(
        "li",
        tag("small", f"{number:,}"),
        tag("span", before, " ", tag("mark", marked), " ", after, dir="auto"),
        tag("small", f"sentence {excerpt.sentence:,}"),
    )
