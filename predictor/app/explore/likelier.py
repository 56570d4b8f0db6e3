"""Which of several sentences is likelier: what speech recognition, spelling and translation ask."""

import streamlit as st

from predictor.app import links
from predictor.app.charts.markup import show
from predictor.app.explore.examples import MAX_CHARACTERS, is_mostly_known, openings
from predictor.app.explore.inputs import model_picker
from predictor.app.explore.scores import LEGEND, card
from predictor.app.workspace import Workspace
from predictor.evaluation.sentences import likeliest, score

_EXAMPLES = {
    "Speech": "I saw a van\neyes awe an",
    "Spelling": "There are two exams\nTheir are two exams",
    "Translation": "I want to go to the store\nI want to the store go\nI want go at the store",
}
_MOST_SENTENCES = 6


def _from_the_text(workspace: Workspace) -> dict[str, str]:
    """A sentence's opening, against the same words backwards."""
    found = openings(workspace)
    return {"Word order": f"{found[0]}\n{' '.join(found[0].split()[::-1])}"} if found else {}


def tab(workspace: Workspace) -> None:
    examples = _EXAMPLES | _from_the_text(workspace)
    default = next((name for name, text in examples.items() if is_mostly_known(workspace, text)), "Speech")
    left, right = st.columns(2, gap="medium")
    with right:
        example = st.segmented_control(
            "Example", list(examples), key=links.choice("example", examples, default), required=True
        )
        model = model_picker(workspace)
    sentences_shown = examples[example or default]
    text = left.text_area(
        "Sentences, one to a line",
        sentences_shown,
        height=152,
        max_chars=MAX_CHARACTERS * _MOST_SENTENCES,
        key=f"sentences {hash(sentences_shown)}",
        persist_state="session",
    )
    sentences = [line.strip() for line in text.splitlines() if model.tokenizer.sentences(line)]
    if not 2 <= len(sentences) <= _MOST_SENTENCES:
        st.info(f"Give from 2 to {_MOST_SENTENCES} sentences, one to a line.")
        return
    scores = [score(model, sentence) for sentence in sentences]
    verdict = likeliest(scores)
    (st.info if verdict.winner is None else st.success)(verdict.reason.replace("<UNK>", "`<UNK>`"))
    if verdict.outcome == "all zero":
        st.button(
            "Use Kneser-Ney",
            on_click=st.session_state.update,
            args=({"method": "kneser-ney"},),
        )
    show(
        *(
            card(f"{place + 1}. {each.sentence}", each, place == verdict.winner)
            for place, each in enumerate(scores)
        ),
        kind="cards",
    )
    st.caption(
        f"{LEGEND} Each further word lowers a total, so for unequal lengths see the figure per token too."
    )
