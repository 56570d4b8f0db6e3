"""Which of several sentences is likelier: what speech recognition, spelling and translation ask."""

import streamlit as st

from predictor.app.pages.explore.examples import word_order
from predictor.app.pages.explore.scores import LEGEND, card
from predictor.app.pages.markup import show
from predictor.app.pages.methods import explain_arithmetic, model_picker
from predictor.app.state import links, typed
from predictor.app.state.workspace import Workspace
from predictor.evaluation.sentences import likeliest
from predictor.models.base import Model

_EXAMPLES = {
    "Speech": "I saw a van\neyes awe an",
    "Spelling": "There are two exams\nTheir are two exams",
    "Translation": "I want to go to the store\nI want to the store go\nI want go at the store",
}
_MOST_SENTENCES = 6
_BOX = "sentences"


def _ranks(model: Model, sentences: list[str]) -> bool:
    return likeliest([model.score(each) for each in sentences]).winner is not None


def _examples(workspace: Workspace) -> dict[str, str]:
    """Those whose words the text has, since no model can rank sentences on unknown words."""
    unigram = workspace.model("mle", 1)
    examples = {
        name: text
        for name, text in _EXAMPLES.items()
        if not any(unigram.score(line).unknown_words for line in text.splitlines())
    }
    if pair := word_order(workspace):
        examples["Word order"] = pair
    return examples or _EXAMPLES


def tab(workspace: Workspace) -> None:
    examples, bigram = _examples(workspace), workspace.model("mle", 2)
    default = max(examples, key=lambda name: _ranks(bigram, examples[name].splitlines()))
    left, right = st.columns(2, gap="medium")
    with right:
        example = st.segmented_control(
            "Example",
            list(examples),
            key=links.choice("example", examples, default),
            required=True,
            on_change=typed.reset,
            args=(_BOX,),
        )
        model = model_picker(workspace)
    text = left.text_area(**typed.line(_BOX, examples[example or default]), height=152)
    if text != examples[example or default]:
        left.button("Back to the example", type="tertiary", on_click=typed.reset, args=(_BOX,))
    sentences = [line.strip() for line in text.splitlines() if model.tokenizer.sentences(line)]
    if not 2 <= len(sentences) <= _MOST_SENTENCES:
        st.info(f"Give from 2 to {_MOST_SENTENCES} sentences, one to a line.")
        return
    scores = [model.score(sentence) for sentence in sentences]
    verdict = likeliest(scores)
    (st.info if verdict.winner is None else st.success)(verdict.reason.replace("<UNK>", "`<UNK>`"))
    in_text = model is not workspace.uploaded_model
    if (
        in_text
        and verdict.outcome == "all zero"
        and _ranks(workspace.model("kneser-ney", model.order), sentences)
    ):
        st.button("Use Kneser-Ney", on_click=st.session_state.update, args=({"method": "kneser-ney"},))
    show(
        *(
            card(f"{place + 1}. {each.sentence}", each, in_text, place == verdict.winner)
            for place, each in enumerate(scores)
        ),
        kind="cards",
    )
    explain_arithmetic(model)
    st.caption(
        f"{LEGEND} Each further word lowers a total, so for unequal lengths see the figure per token too."
    )
