"""The learning curve: what more training text buys each order."""

from functools import partial

import streamlit as st

from predictor.app.pages.parts import draw, figures, in_steps, title
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.orders import ORDER_COLOURS
from predictor.charts.plots import Point, lines
from predictor.charts.wording import figure, order_name, percent
from predictor.evaluation.experiments import curve_points, curve_sizes
from predictor.plurals import counted


def tab(workspace: HeldOutWorkspace) -> None:
    data = workspace.data
    work = partial(curve_points, data, workspace.test_ids)
    sizes = list(
        in_steps(workspace, "curve", curve_sizes(data), work, "Training on more and more text").values()
    )
    curve = [point for points in sizes for point in points]
    (first_unigram, _, first), (last_unigram, _, last) = sizes[0], sizes[-1]
    left, right = st.columns(2, gap="large")
    with left:
        title("Kneser-Ney as the text grows")
        points = [Point(_short(each.words), each.perplexity, order_name(each.order)) for each in curve]
        draw(lines(points, ("Training words", "Perplexity"), ORDER_COLOURS))
        st.markdown(
            f"From {first.words:,} to {counted(last.words, 'word')}, the trigram's choice goes from "
            f"{figure(first.perplexity)} equally likely words to **{figure(last.perplexity)}**, and the "
            f"unigram's from {figure(first_unigram.perplexity)} to {figure(last_unigram.perplexity)}."
        )
    with right:
        title("MLE's zeros as the text grows")
        points = [Point(_short(each.words), each.zero_share, order_name(each.order)) for each in curve]
        draw(lines(points, ("Training words", "Tokens with probability zero"), ORDER_COLOURS, percent))
        st.markdown(
            f"The trigram gives probability zero to {percent(first.zero_share)} of tokens at first, "
            f"and to **{percent(last.zero_share)}** with all the training text."
        )
    st.caption("Each step doubles a random sample of the training sentences. The vocabulary stays the same.")
    figures(
        workspace,
        "learning-curve",
        [
            {
                "Model": order_name(each.order),
                "Training words": each.words,
                "Kneser-Ney perplexity": each.perplexity,
                "MLE zeros (%)": 100 * each.zero_share,
            }
            for each in curve
        ],
    )


def _short(words: int) -> str:
    for size, unit in ((10**6, "M"), (10**3, "k")):
        if words >= 0.9995 * size:
            return f"{words / size:.{3 if words >= 99 * size else 2}g}{unit}"
    return str(words)
