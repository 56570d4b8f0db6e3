"""How few n-grams a text holds and how rare most of those are, beside the list of them all."""

from functools import partial
from math import ceil

import pandas as pd
import streamlit as st

from predictor.app.host.session import session_id
from predictor.app.pages.explore.concordance import count
from predictor.app.pages.explore.inputs import listed_tokens
from predictor.app.pages.markup import phrase, polite, row, show, table
from predictor.app.pages.parts import draw, file_name, side_by_side, title
from predictor.app.state import links, typed
from predictor.app.state.store import STORE
from predictor.app.state.visitors import visitor_of
from predictor.app.state.workspace import Workspace
from predictor.charts.orders import plot_ranks
from predictor.charts.wording import order_name, percent, probability
from predictor.evaluation.sparsity import sparsity
from predictor.formats.spreadsheet import as_csv
from predictor.plurals import counted

_ORDERS = (1, 2, 3)
_PAGE = 12
_READY_ROWS = 20_000
"""A longer list is made into a file only on request."""


def tab(workspace: Workspace) -> None:
    side_by_side(partial(_picture, workspace), partial(_list, workspace))


def _picture(workspace: Workspace) -> None:
    title("A few are common, and most are rare")
    data = workspace.data
    found = workspace.remember("sparsity", lambda: [sparsity(data, n) for n in _ORDERS], light=True)
    draw(plot_ranks(found))
    rows = (
        row([order_name(each.order), f"{each.seen:,}", f"{each.once:,}", percent(each.once / each.seen)])
        for each in found
    )
    show(table(["Order", "Different", "Seen once", "Share seen once"], rows, "Sparsity"))
    size, seen = len(data.vocabulary), found[1].seen
    st.markdown(
        f"Of the V² = {size:,}² = {size**2:,} possible bigrams, **{seen:,}** occur: "
        f"**{100 * seen / size**2:.3g}%**. MLE gives probability zero to all the rest."
    )
    merged = " Words under the threshold count as `<UNK>`, so fewer are seen once." * (
        workspace.min_count > 1
    )
    st.caption(f"V holds {counted(len(data.vocabulary.words), 'word')}, `</s>` and `<UNK>`.{merged}")


def _list(workspace: Workspace) -> None:
    title("Every n-gram")
    with st.container(horizontal=True):
        n = st.segmented_control("n", _ORDERS, key=links.choice("n", _ORDERS, 2), required=True) or 2
        search = st.text_input(**typed.line("search"), placeholder="Words in a row", live=True)
    ngrams = workspace.remember(("ngrams", n), lambda: workspace.model("mle", n).ngrams(n))
    words = listed_tokens(workspace.data.tokenizer, search) or search.split()
    # A search and a file each briefly need several times the list's memory, so they take turns.
    found = STORE.turns.take(lambda: _holding(ngrams, " ".join(words))) if words else ngrams
    st.caption(f"{len(found):,} of {counted(len(ngrams), order_name(n).lower())}, commonest first.")
    if found.empty:
        return
    listed, pages = st.container(), ceil(len(found) / _PAGE)
    first = _PAGE * (st.pagination(pages, key=f"ngrams {n} {len(found)}") - 1) if pages > 1 else 0
    rows = []
    for context, last, times, chance in found[first : first + _PAGE].to_numpy():
        ngram = [*context.split(), last]
        rows.append(row([phrase(map(polite, ngram)), count(times, ngram), probability(chance)]))
    with listed:
        show(table([order_name(n), "Count", "MLE of the last word"], rows, "N-grams"))
    if len(found) <= _READY_ROWS or st.button(f"Build a CSV of {len(found):,} rows"):
        data = STORE.turns.take(lambda: as_csv(found))
        visitor_of(session_id()).hold_download(len(data))
        name = file_name(workspace, f"{n}-grams.csv")
        st.download_button(
            "Download as CSV", data, name, "text/csv", on_click="ignore", icon=":material/download:"
        )


def _holding(ngrams: pd.DataFrame, words: str) -> pd.DataFrame:
    """The rows with these words in a row. If there are none, the last word may be unfinished."""
    spaced = " " + ngrams["context"] + " " + ngrams["word"] + " "
    whole = spaced.str.contains(f" {words} ", regex=False)
    return ngrams[whole if whole.any() else spaced.str.contains(f" {words}", regex=False)]
