"""One model tested on the held-out part of every corpus."""

from dataclasses import dataclass
from functools import partial

import streamlit as st

import corpora
from predictor.app.pages.parts import draw, figures, held_out_title, in_steps, title
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.plots import GREY, VIOLET, Point, rows
from predictor.charts.wording import figure, percent
from predictor.evaluation.experiments import held_out_perplexity
from predictor.text.catalogue import corpus_text
from predictor.text.splits import split

_OWN, _OTHER = "Its own text", "Another corpus"
_COLOURS = {_OWN: VIOLET, _OTHER: GREY}


@dataclass(frozen=True)
class _Result:
    title: str
    kind: str
    perplexity: float
    unknown_share: float

    @property
    def is_mostly_unknown(self) -> bool:
        return self.unknown_share > 0.5


def tab(workspace: HeldOutWorkspace) -> None:
    # The corpus's own held-out part counts as another's when the visitor has given a text to test on.
    covered = held_out_title(workspace)
    steps = [None, *(name for name, corpus in corpora.listed().items() if corpus.title != covered)]
    found = in_steps(workspace, "transfer", steps, partial(_measure, workspace), "Scoring each corpus")
    own, *others = results = list(found.values())
    strangest = max(others, key=lambda each: each.unknown_share)
    left, right = st.columns(2, gap="large")
    with left:
        title(f"Trained on {workspace.title}, tested on each")
        draw(
            rows(
                [Point(each.title, each.perplexity, each.kind) for each in results],
                "Kneser-Ney trigram perplexity",
                _COLOURS,
            )
        )
        st.markdown(_reading(own, others))
    with right:
        title("Words that it does not know")
        draw(
            rows(
                [Point(each.title, each.unknown_share, each.kind) for each in results],
                "Tokens that are <UNK>",
                _COLOURS,
                percent,
            )
        )
        st.markdown(
            f"**{percent(strangest.unknown_share)}** of the tokens in {strangest.title} are unknown to it, "
            f"against {percent(own.unknown_share)} in its held-out text."
        )
    st.caption(
        "One model and one vocabulary throughout. All unknown words are scored as the one token `<UNK>`, so "
        "where many are unknown, the perplexity says more about `<UNK>` than about the corpus."
    )
    figures(
        workspace,
        "other-corpora",
        [
            {"Tested on": each.title, "Perplexity": each.perplexity, "Unknown (%)": 100 * each.unknown_share}
            for each in results
        ],
    )


def _reading(own: _Result, others: list[_Result]) -> str:
    """What the perplexities say. One that mostly measures <UNK> is never ranked."""
    sentences = []
    if not own.is_mostly_unknown:
        choice = f"The model chooses among {figure(own.perplexity)} equally likely words on its held-out text"
        if readable := [each for each in others if not each.is_mostly_unknown]:
            hardest = max(readable, key=lambda each: each.perplexity)
            which = "the others" if readable == others else "those whose words it mostly knows"
            choice += (
                f", and among **{figure(hardest.perplexity)}** on {hardest.title}, the hardest of {which}"
            )
        sentences.append(f"{choice}.")
    if unreadable := [each.title for each in (own, *others) if each.is_mostly_unknown]:
        sentences.append(
            f"Where most tokens are unknown ({', '.join(unreadable)}), **the figure means nothing**: "
            "it mostly measures the probability that the model gives to `<UNK>`."
        )
    return " ".join(sentences)


def _measure(workspace: HeldOutWorkspace, other: str | None) -> _Result:
    model = workspace.model("kneser-ney", 3)
    if other is None:
        name, kind, ids = held_out_title(workspace), _OWN, workspace.test_ids
    else:
        held_out = split(corpus_text(other, workspace.punctuation)).test
        name, kind, ids = corpora.CATALOGUE[other].title, _OTHER, model.vocabulary.encode(held_out)
    return _Result(name, kind, held_out_perplexity(model, ids), model.vocabulary.unknown_share(ids))
