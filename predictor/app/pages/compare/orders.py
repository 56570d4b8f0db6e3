"""Unigram, bigram and trigram: pure MLE with its zeros, beside the fair, smoothed comparison."""

from functools import partial

import pandas as pd
import streamlit as st
from markupsafe import Markup

from predictor.app.pages.compare.working import working
from predictor.app.pages.markup import phrase, polite, row, show, table, tag, word
from predictor.app.pages.parts import draw, figures, side_by_side, title
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.orders import plot_orders
from predictor.charts.plots import GREY, RED, VIOLET, Point, bars, stacked
from predictor.charts.wording import figure, order_name, percent
from predictor.evaluation.orders import measure_orders
from predictor.evaluation.zeros import Cause, Example, OrderReport, ZeroReport
from predictor.plurals import counted

_CAUSE_COLOURS = {
    Cause.ABSENT_WORD.value: GREY,
    Cause.UNSEEN_CONTEXT.value: VIOLET,
    Cause.UNSEEN_WORD.value: RED,
}


def tab(workspace: HeldOutWorkspace) -> None:
    with st.spinner("Scoring the held-out text…"):
        measure = partial(measure_orders, workspace.data, workspace.split.test)
        orders, report = workspace.remember(("compare", "orders"), measure)
    side_by_side(partial(_strict, orders, report), partial(_smoothed, orders))
    working(workspace)
    side_by_side(partial(_zeros, report), partial(_examples, report))
    side_by_side(partial(_common, orders, report), partial(_overfitting, report))
    figures(workspace, "perplexity-by-order", orders.to_dict("records"))


def training_only(workspace: HeldOutWorkspace) -> None:
    """All that can be measured when nothing is held out."""
    title("MLE on its own training text")
    orders, _ = measure_orders(workspace.data, workspace.text)
    draw(plot_orders(orders, "MLE training"))
    st.markdown("These figures show how well each order remembers the text, not how well it predicts more.")


def _name(each: OrderReport) -> str:
    return order_name(each.order).lower()


def _strict(orders: pd.DataFrame, report: ZeroReport) -> None:
    title("Counted: maximum likelihood estimation (MLE)")
    draw(plot_orders(orders))
    unigram = report.orders[0]
    failing = next((each for each in report.orders if each.zero_tokens), None)
    unsure = f"The unigram is as unsure as a choice among **{figure(unigram.held_out)}** equally likely words"
    if failing is unigram:
        st.markdown(
            "Even the unigram is **infinite**: it gives probability zero to "
            f"{counted(unigram.zero_tokens, 'token')} that training never held, "
            "as no training word became `<UNK>`."
        )
        st.caption("Raise the `<UNK>` threshold in the sidebar to set some probability aside for new words.")
    elif failing:
        st.markdown(
            f"{unsure}, but the {_name(failing)} gives probability zero to "
            f"{counted(failing.zero_tokens, 'token')}, and a single zero makes perplexity **infinite**."
        )
    else:
        st.markdown(f"{unsure}, and no order is infinite, since training held every held-out trigram.")


def _smoothed(orders: pd.DataFrame) -> None:
    title("Smoothed: Kneser-Ney")
    draw(plot_orders(orders, "Kneser-Ney held-out"))
    perplexities = orders["Kneser-Ney held-out"].tolist()
    best = perplexities.index(min(perplexities))
    if best:
        st.markdown(
            f"On every held-out token, context narrows the choice from {figure(perplexities[0])} equally "
            f"likely words to **{figure(perplexities[best])}** for the {order_name(best + 1).lower()}."
        )
    else:
        st.markdown(
            f"Context does not help on this text: the unigram's choice among **{figure(perplexities[0])}** "
            "equally likely words is the narrowest."
        )
    st.caption(
        "For reference, Jurafsky and Martin's textbook gives 962, 170 and 109 for 38 million words of the "
        "Wall Street Journal, on another vocabulary."
    )


def _zeros(report: ZeroReport) -> None:
    title("Where the zeros come from")
    points = [
        Point(order_name(each.order), count / report.tokens, cause.value)
        for each in report.orders
        for cause, count in each.zeros.items()
    ]
    draw(stacked(points, "Tokens with probability zero", _CAUSE_COLOURS, percent))
    trigram = report.orders[-1]
    sentence = (
        f"The trigram calls **{percent(trigram.zero_tokens / report.tokens)}** of real tokens impossible"
    )
    if unseen := trigram.zeros[Cause.UNSEEN_CONTEXT]:
        sentence += f", and for {percent(unseen / report.tokens)} it never saw even the two words before"
    st.markdown(f"{sentence}.")
    if report.unknown_tokens and not trigram.zeros[Cause.ABSENT_WORD]:
        st.caption("No word counts as absent here: each is read as `<UNK>`, which training has seen.")


def _examples(report: ZeroReport) -> None:
    title("Real text that scores zero")
    rows = [
        row([_explained(example, each.order, cause), f"0 / {example.total:,}"])
        for each in report.orders
        for cause, examples in each.examples.items()
        if cause is not Cause.ABSENT_WORD or each.order == 1
        for example in examples[: 1 if report.orders[0].zero_tokens else None]
    ]
    if rows:
        show(
            table(
                [Markup("Held-out <u>context</u> and <b>word</b>"), "Count"],
                rows,
                "Examples of zeros",
                "factors",
            )
        )
    else:
        st.markdown("There is none in the held-out part.")


def _explained(example: Example, order: int, cause: Cause) -> Markup:
    parts = [
        tag("span", phrase(map(polite, example.lead_in)), kind="faint"),
        tag("u", phrase(map(polite, example.context))),
        tag("b", word(polite(example.word))),
    ]
    return tag("span", Markup(" ").join(parts), dir="auto") + tag(
        "small", f"{order_name(order)}: {cause.lower()}"
    )


def _common(orders: pd.DataFrame, report: ZeroReport) -> None:
    title("MLE without its zeros")
    perplexities = [each.common for each in report.orders if each.common is not None]
    if not perplexities:
        st.markdown("No held-out token can be scored by all three orders, so there is nothing to draw.")
        return
    draw(plot_orders(orders, "MLE common tokens"))
    st.markdown(
        f"On the **{percent(report.common_tokens / report.tokens)}** of tokens that all three can score, the "
        f"unigram chooses among {figure(perplexities[0])} equally likely words and the trigram among "
        f"{figure(perplexities[2])}."
    )
    st.caption("This favours the higher order: the tokens left out are exactly those that it fails on.")


def _overfitting(report: ZeroReport) -> None:
    title("MLE on seen and unseen text")
    points = [
        Point(order_name(each.order), value, part)
        for each in report.orders
        for part, value in (("Training", each.training), ("Held-out", each.held_out))
    ]
    draw(bars(points, "Perplexity", {"Training": GREY, "Held-out": VIOLET}))
    trigram = report.orders[-1]
    on_new = (
        "its perplexity is **infinite**: it has memorised, not learned"
        if trigram.zero_tokens
        else f"among {figure(trigram.held_out)}"
    )
    st.markdown(
        f"On its own training text the trigram chooses among just **{figure(trigram.training)}** words, "
        f"and on new text {on_new}."
    )
