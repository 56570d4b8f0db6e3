"""Keys saved by taking suggestions: the measure that matters to someone typing."""

from functools import partial

import streamlit as st

from predictor.app.charts.plots import VIOLET, Point, bars
from predictor.app.charts.wording import counted, percent
from predictor.app.compare.parts import ORDER_COLOURS, figures, in_steps, title
from predictor.app.workspace import Workspace
from predictor.evaluation.experiments import sample_lines
from predictor.evaluation.keystrokes import keystroke_savings
from predictor.keyboard import Keyboard

_BLEND = "Best blend"
_COLOURS = ORDER_COLOURS | {_BLEND: VIOLET}
_SAMPLE_WORDS = 3_000
_SUGGESTIONS = 5


def tab(workspace: Workspace) -> None:
    title("Keystrokes saved with five suggestions")
    lines = sample_lines(workspace.split.test, _SAMPLE_WORDS)
    savings = in_steps(
        workspace, "keystrokes", list(_COLOURS), partial(_measure, workspace, lines), "Typing the sample"
    )
    bars([Point(name, share, name) for name, share in savings.items()], "Keystrokes saved", _COLOURS, percent)
    best = max(ORDER_COLOURS, key=savings.__getitem__)
    st.markdown(
        f"The blend saves **{percent(savings[_BLEND])}** of keystrokes, and the best pure MLE order, the "
        f"{best.lower()}, saves {percent(savings[best])}."
    )
    st.caption(
        f"A simulated typist copies {counted(len(lines), 'held-out sentence')}, skipping any with digits, "
        "and takes the right word as soon as it is offered, for one key. MLE offers only words that it saw "
        "after the context, so a higher order often has nothing to offer. The blend is smoothed, and adds "
        "general English."
    )
    figures(
        "keystrokes",
        [{"Suggestions from": name, "Keystrokes saved (%)": 100 * share} for name, share in savings.items()],
    )


def _measure(workspace: Workspace, lines: list[str], name: str) -> float:
    source = (
        workspace.blend() if name == _BLEND else workspace.model("mle", list(ORDER_COLOURS).index(name) + 1)
    )
    return keystroke_savings(Keyboard(source), lines, k=_SUGGESTIONS).savings
