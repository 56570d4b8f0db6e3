"""The words that follow a context, and why only its last few words can be used."""

import math

import streamlit as st
from markupsafe import Markup

from predictor.app.pages.explore.concordance import count, worked
from predictor.app.pages.explore.examples import dwindling
from predictor.app.pages.explore.inputs import words_box
from predictor.app.pages.markup import conditional, meter, phrase, polite, row, show, table, tag, word
from predictor.app.pages.methods import explain_arithmetic, model_picker
from predictor.app.state.workspace import Workspace
from predictor.charts.wording import probability
from predictor.evaluation.histories import History, growing_histories
from predictor.evaluation.occurrences import token_ids
from predictor.models.arithmetic import arithmetic
from predictor.models.base import Model
from predictor.plurals import counted
from predictor.text.vocabulary import START

_FOLLOWERS = 10
_MOST_ROWS = 12


def tab(workspace: Workspace) -> None:
    context = words_box("context", dwindling(workspace), "its water is so transparent that")
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("The longer the history, the rarer", anchor=False)
        tokenizer = workspace.data.tokenizer
        words = [tokenizer.word(form) for form in tokenizer.open_sentence(context)]
        if START in context.lower() or not words:  # Otherwise the words may stand anywhere in a sentence.
            words.insert(0, START)
        _dwindling(growing_histories(workspace.data, words, k=3))
    with right:
        st.subheader("What a model expects next", anchor=False)
        model = model_picker(workspace)
        _expected(model, context, model is not workspace.uploaded_model)


def _dwindling(histories: list[History]) -> None:
    most = histories[0].count
    unseen = next((each for each in histories if not each.count), None)
    shown = histories if len(histories) <= _MOST_ROWS else [*histories[: _MOST_ROWS - 1], histories[-1]]
    rows = (
        row(
            [
                phrase(each.words) + _then(each),
                count(each.count, each.words),
                meter(math.log1p(each.count) / math.log1p(most or 1)),
            ],
            kind="zero" if each is unseen else "",
        )
        for each in shown
    )
    show(
        table(
            ["History", "Times seen", "Log scale"],
            rows,
            "Counts of longer and longer histories",
            "metered histories",
        )
    )
    if not most:
        st.markdown("Even the last word never occurs in the text, so there is nothing to count.")
    elif unseen:
        st.markdown(
            f"The last word occurs {counted(most, 'time')}, but the last **{len(unseen.words)}** never "
            "occur together, so nothing can be counted after them. That is why an n-gram model makes the "
            "**Markov assumption**: that only the last few words matter."
        )
    else:
        st.markdown(
            f"The whole history occurs **{counted(histories[-1].count, 'time')}**. Add words and watch the "
            "count dwindle: that is why an n-gram model makes the **Markov assumption**, that only the last "
            "few words matter."
        )


def _then(history: History) -> Markup:
    followers = (
        tag(
            "span",
            tag("b", word(polite(each.word))),
            " ",
            count(each.count or 0, [*history.words, each.word]),
            "×",
            kind="follower",
        )
        for each in history.followers
    )
    return tag("small", "Next: ", Markup(" ").join(followers)) if history.followers else Markup()


def _expected(model: Model, context: str, in_text: bool) -> None:
    if reason := model.unseen(context):
        show(reason)
        return
    candidates = model.next_words(context, _FOLLOWERS, markers=True)
    history = model.history(context)
    ids = token_ids(model.vocabulary, [each.word for each in candidates])
    sums = [arithmetic(model, id_, history) for id_ in ids]
    rows = (
        row(
            [
                word(polite(each.word)),
                *([worked(sum_, in_text)] if sum_ else []),
                probability(each.probability),
                meter(each.probability / candidates[0].probability),
            ]
        )
        for each, sum_ in zip(candidates, sums, strict=True)
    )
    given = conditional(Markup("w"), model.vocabulary.context_words(history))
    counts = ["Count / total" if model.method == "mle" else "Arithmetic"] * any(sums)
    show(table([given, *counts, "Probability", ""], rows, "Next words", "metered expected"))
    explain_arithmetic(model)
