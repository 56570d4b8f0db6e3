"""Keys saved by taking suggestions: the measure that matters to someone typing."""

from dataclasses import replace
from functools import partial

import streamlit as st

from predictor.app.pages.parts import draw, figures, in_steps, title
from predictor.app.state.sources import Role, with_role
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.orders import ORDER_COLOURS
from predictor.charts.plots import VIOLET, Point, bars
from predictor.charts.wording import percent
from predictor.evaluation.experiments import sample_lines
from predictor.evaluation.keystrokes import keystroke_savings
from predictor.keyboard import Keyboard
from predictor.keyboard.blend import Blend
from predictor.keyboard.build.recipe import build_blend
from predictor.plurals import counted
from predictor.text.languages import language_of

_BLEND = "Best blend"
_COLOURS = ORDER_COLOURS | {_BLEND: VIOLET}
_SAMPLE_WORDS = 2_000
_SUGGESTIONS = 5


def tab(workspace: HeldOutWorkspace) -> None:
    title("Keystrokes saved with five suggestions")
    workspace = replace(workspace, punctuation=False)  # The typist types only words.
    lines = sample_lines(workspace.split.test, _SAMPLE_WORDS)
    is_uploaded = with_role(workspace.sources, Role.TEXT, Role.HELD_OUT)
    is_in_pack = workspace.corpus == language_of(workspace.language).corpus
    names = list(ORDER_COLOURS if is_in_pack and not is_uploaded else _COLOURS)
    savings = in_steps(
        workspace, "keystrokes", names, partial(_measure, workspace, lines), "Typing the sample"
    )
    draw(
        bars(
            [Point(name, share, name) for name, share in savings.items()],
            "Keystrokes saved",
            _COLOURS,
            percent,
        )
    )
    best = max(ORDER_COLOURS, key=savings.__getitem__)
    blend = (
        f"the blend saves **{percent(savings[_BLEND])}**"
        if _BLEND in savings
        else "the blend is left out, because it has read all of this corpus"
    )
    st.markdown(
        f"The best pure MLE order, the {best.lower()}, saves {percent(savings[best])} of keystrokes; {blend}."
    )
    st.caption(
        f"A simulated typist copies {counted(len(lines), 'held-out sentence')}, skipping any with digits, "
        "and takes the right word as soon as it is offered, for one key. MLE offers only words that it saw "
        "after the context, so a higher order often has nothing to offer. The blend is smoothed. In "
        "English it adds a general model and a small neural network, trained on all of Everyday and on "
        "parts of Chat and Speeches."
    )
    rows = [{"Suggestions from": name, "Keystrokes saved (%)": 100 * each} for name, each in savings.items()]
    figures(workspace, "keystrokes", rows)


def _measure(workspace: HeldOutWorkspace, lines: list[str], name: str) -> float:
    source = (
        _blend(workspace) if name == _BLEND else workspace.model("mle", list(ORDER_COLOURS).index(name) + 1)
    )
    return keystroke_savings(Keyboard(source), lines, k=_SUGGESTIONS).savings


def _blend(workspace: HeldOutWorkspace) -> Blend:
    """A blend that has not read the held-out part. The one on Write reads all of the text."""
    if with_role(workspace.sources, Role.TEXT):
        return build_blend(workspace.corpus, own=workspace.split.train)
    return build_blend(workspace.corpus, holds_out=True)
