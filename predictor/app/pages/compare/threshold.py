"""Why a smaller vocabulary flatters perplexity."""

from dataclasses import replace
from functools import cache

import streamlit as st

from predictor.app.pages.parts import draw, figures, in_steps, title
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.plots import GREY, VIOLET, Point, bars, lines
from predictor.charts.wording import figure, percent
from predictor.evaluation.experiments import ThresholdExperiment, thresholds
from predictor.plurals import counted

_REPORTED, _SPELLED_OUT = "As reported", "On one vocabulary"


def tab(workspace: HeldOutWorkspace) -> None:
    @cache
    def experiment() -> ThresholdExperiment:
        return ThresholdExperiment(replace(workspace, min_count=1).data, workspace.split)

    steps = thresholds(workspace.data, workspace.min_count)
    found = in_steps(
        workspace, "threshold", steps, lambda step: experiment().point(step), "Cutting the vocabulary"
    )
    results = list(found.values())
    first, last = results[0], results[-1]
    left, right = st.columns(2, gap="large")
    with left:
        flatters = last.perplexity < first.perplexity
        title("A smaller vocabulary looks better" if flatters else "Perplexity with a smaller vocabulary")
        points = [
            Point(each.min_count, value, series)
            for each in results
            for series, value in ((_REPORTED, each.perplexity), (_SPELLED_OUT, each.spelled_out))
        ]
        draw(
            lines(
                points,
                ("<UNK> threshold", "Kneser-Ney trigram perplexity"),
                {_REPORTED: VIOLET, _SPELLED_OUT: GREY},
            )
        )
        reported, spelled_out = figure(last.perplexity), figure(last.spelled_out)
        then = "and no more" if reported == spelled_out else f"but it is **{spelled_out}**"
        st.markdown(
            f"At threshold {last.min_count} the model reports a choice among **{reported}** words, "
            f"{then} once it must say which word each `<UNK>` was."
        )
    with right:
        title("More words become unknown")
        points = [Point(str(each.min_count), each.unknown_share, "Unknown") for each in results]
        draw(
            bars(
                points,
                "Held-out tokens that are <UNK>",
                {"Unknown": GREY},
                percent,
                x_title="<UNK> threshold",
            )
        )
        st.markdown(
            f"With {counted(last.vocabulary_words, 'word')} left of {first.vocabulary_words:,}, "
            f"**{percent(last.unknown_share)}** of held-out tokens are one easy token, `<UNK>`."
        )
    st.caption(
        "A word seen fewer times than the threshold becomes `<UNK>`, and guessing “some rare word” is far "
        "easier than guessing which. So compare perplexities on one vocabulary only. The line that does so "
        "shares `<UNK>`'s probability evenly among the words that it stands for."
    )
    figures(
        workspace,
        "threshold",
        [
            {
                "Threshold": each.min_count,
                "Vocabulary": each.vocabulary_words,
                "Unknown (%)": 100 * each.unknown_share,
                _REPORTED: each.perplexity,
                _SPELLED_OUT: each.spelled_out,
            }
            for each in results
        ],
    )
