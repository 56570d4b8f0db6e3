"""What Compare holds out, and each part as a file that gives the same figures on the command line."""

from functools import partial

import numpy as np
import streamlit as st

from predictor.app.pages.markup import show, tag
from predictor.app.pages.parts import file_name
from predictor.app.state.sources import Role, with_role
from predictor.app.state.workspace import HeldOutWorkspace, current
from predictor.batches import batches
from predictor.charts.wording import percent
from predictor.plurals import counted
from predictor.text.encoding import EncodedText


def summary(workspace: HeldOutWorkspace) -> None:
    vocabulary, test_ids, words = workspace.data.vocabulary, workspace.test_ids, workspace.text.word_count
    known = len(vocabulary.words)
    facts = {
        f"training words, {workspace.title}": f"{words:,}",
        f"word{'s' * (known != 1)} in the vocabulary": f"{known:,}",
        "held-out tokens": f"{len(test_ids):,}",
        "of them unknown words": percent(vocabulary.unknown_share(test_ids)),
    }
    show(*(tag("div", tag("b", value), tag("small", name)) for name, value in facts.items()), kind="facts")
    whole = workspace.whole_text.word_count
    share = percent(words / whole)
    if not with_role(workspace.sources, Role.HELD_OUT):
        rest = "and keeps the rest for tuning and testing"
    elif tuned := workspace.split.dev.word_count:
        unused = percent((whole - words - tuned) / whole)
        rest = f"tunes on {percent(tuned / whole)}, leaves {unused} unused, and tests on your held-out text"
    else:
        rest = "and tests on your held-out text"
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(
            f"Only this page holds text out: it trains on {share} of the words, {rest}.", width="content"
        )
        if st.button("Download the parts", icon=":material/download:", type="tertiary"):
            _downloads()


@st.dialog("Check these figures yourself", width="large")
def _downloads() -> None:
    """A dialog, so that the files are made, and held in memory, only for those who ask."""
    workspace = current().holding_out()
    parts = workspace.split
    st.markdown("Each part has one sentence a line, in the tokens that are counted.")
    named = {
        "train": ("Training", parts.train),
        "dev": ("Development", parts.dev),
        "test": ("Test", parts.test),
    }
    with st.container(horizontal=True):
        for part, (label, text) in named.items():
            if len(text.ids):
                data = workspace.remember(("compare", "file", part), partial(_lines, text))
                _offer(workspace, part, f"{label}, {counted(text.word_count, 'word')}", data)
        if with_role(workspace.sources, Role.VOCABULARY):
            _offer(workspace, "vocabulary", "Vocabulary", "\n".join(workspace.data.vocabulary.words).encode())
    st.markdown("This gives the Kneser-Ney trigram's perplexity. Change the method and order for others.")
    st.code(_commands(workspace), language=None)


def _lines(text: EncodedText) -> bytes:
    """As `--tokenized` reads it, so that no sentence is cut differently the second time."""
    tokens = np.array([f"{word} " for word in text.words], object)
    pieces = ("".join(tokens[text.ids[batch]]).encode() for batch in batches(len(text.ids)))
    return b"".join(pieces).replace(b" \n ", b"\n")


def _offer(workspace: HeldOutWorkspace, part: str, label: str, data: bytes) -> None:
    name = file_name(workspace, f"{part}.txt")
    st.download_button(label, data, name, "text/plain", on_click="ignore", icon=":material/download:")


def _commands(workspace: HeldOutWorkspace) -> str:
    def file(part: str) -> str:
        return file_name(workspace, f"{part}.txt")

    options = f"--tokenized --min-count {workspace.min_count}"
    if len(workspace.split.dev.ids):
        options += f" --dev {file('dev')}"
    if with_role(workspace.sources, Role.VOCABULARY):
        options += f" --vocabulary {file('vocabulary')}"
    return (
        f"predictor train {file('train')} {options} --method kneser-ney --order 3 -o check.model\n"
        f"predictor perplexity check.model {file('test')}"
    )
