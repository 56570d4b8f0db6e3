"""How a perplexity is computed, worked through on the held-out text."""

import math

import streamlit as st

from predictor.app.pages.explore.scores import LEGEND, card
from predictor.app.pages.markup import show, tag
from predictor.app.pages.methods import explain_arithmetic, model_picker
from predictor.app.state import links
from predictor.app.state.workspace import HeldOutWorkspace
from predictor.charts.wording import figure
from predictor.plurals import counted

_SHOWN_TOKENS = 30


def working(workspace: HeldOutWorkspace) -> None:
    test = workspace.split.test
    st.markdown(
        "Perplexity is the held-out text's probability to the power −1/N, where N counts every word and each "
        f"sentence's `</s>`, but not `<s>`. Here N = {counted(test.word_count, 'word')} + "
        f"{test.sentence_count:,} `</s>` = **{len(test.ids):,}**."
    )
    panel = st.expander("How perplexity is computed", key=links.switch("working"), on_change="rerun")
    if not panel.open:
        return
    with panel:
        model = model_picker(workspace)
        result = model.perplexity(test)
        if math.isfinite(result.value):
            minus_log = f"{result.tokens * math.log10(result.value):,.3f}"
            show(
                f"The log₁₀ probabilities of the {result.tokens:,} tokens add up to −{minus_log}, "
                "so perplexity = 10",
                tag("sup", f"{minus_log} / {result.tokens:,}"),
                " = ",
                tag("b", figure(result.value)),
                ". Logs to base 2 give the same.",
            )
        else:
            show(
                f"Probability 0 goes to {result.zero_probability_tokens:,} of the {result.tokens:,} tokens. "
                "So their product is 0, and perplexity is ",
                tag("b", "infinite"),
                ".",
            )
        lines = test.lines(_SHOWN_TOKENS)
        name = "The held-out text" + ", at its start" * (len(lines) < test.sentence_count)
        show(card(name, model.score("\n".join(lines)), in_text=False), kind="cards")
        explain_arithmetic(model)
        st.caption(LEGEND)
