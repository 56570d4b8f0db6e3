"""The Generate page: sentences sampled from each order, and from a second corpus beside the first."""

from collections.abc import Callable
from itertools import groupby

import streamlit as st
from markupsafe import Markup

import corpora
from predictor.app.pages.markup import heading, show, tag, word
from predictor.app.pages.methods import UPLOADED, Method, by_hand, method_picker, models
from predictor.app.state import links, typed
from predictor.app.state.workspace import Workspace, current
from predictor.charts.wording import order_name
from predictor.errors import InputError
from predictor.evaluation.samples import is_long, long_samples
from predictor.evaluation.verbatim import recited
from predictor.keyboard.offensive import polite
from predictor.models.base import Model
from predictor.models.sampling import MAX_SAMPLED_WORDS, Sample, Sampler
from predictor.plurals import counted
from predictor.text.vocabulary import UNK

_ORDERS = (1, 2, 3, 4)
_SAMPLES = 8
_LAST_SEED = 999_999
_ALONE = "none"


def page() -> None:
    workspace = current()
    heading("Generate", "Each model draws one word at a time. The more it remembers, the more it recites.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = f"Optional, such as “{workspace.examples[0]}”" if workspace.examples else "Optional"
        opening = st.text_input(**typed.line("opening"), placeholder=hint, width=260)
        name = method_picker(workspace)
        other = None if name == UPLOADED else _other_corpus(workspace)
        seed = st.number_input("Seed", 0, _LAST_SEED, key=links.number("seed", 0, _LAST_SEED, 1), width=130)
        st.button("More", icon=":material/refresh:", on_click=_next_seed)
    with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
        temperature = st.slider(
            "Temperature",
            0.1,
            2.0,
            step=0.1,
            format="%.1f",
            key=links.number("temperature", 0.1, 2.0, 1.0),
            help="1 uses the model's own probabilities. Lower is tamer; higher is wilder.",
            width=260,
        )
        unknown = st.toggle(
            "Allow `<UNK>`",
            key=links.switch("unknown", True),
            help="It stands for any word under the threshold.",
        )
        method = by_hand(name, max(_ORDERS))
    st.caption(typed.PRIVATE)

    def sampler(order: int) -> Sampler:
        """On one stream of random numbers, every order would open with the same words."""
        return Sampler(10 * seed + order, temperature, unknown)

    if other and other.title == workspace.title:
        st.caption(f"{other.title} is the sidebar's corpus too. Choose another to set beside it.")
        other = None
    _results([workspace, other] if other else [workspace], method, opening, sampler)
    st.caption(f"A sentence is cut short (…) after {MAX_SAMPLED_WORDS} words, and profanity is masked (•••).")


def _results(
    workspaces: list[Workspace], method: Method, opening: str, sampler: Callable[[int], Sampler]
) -> None:
    is_pair = len(workspaces) > 1
    chosen = [models(each, method, _ORDERS) for each in workspaces]
    tokenizer = chosen[0][0].tokenizer
    forms = tokenizer.open_sentence(opening)
    if len(tokenizer.sentences(opening)) > bool(forms):
        rest = "goes on from the words after it" if forms else "is a new sentence"
        show(f"No model looks back past a sentence's end, so each sample {rest}.")
    for each, (model, *_) in zip(workspaces, chosen, strict=True):
        _name_unknown(model, forms, f" of {each.title}" * is_pair)
    _legend(workspaces[0], method.name)
    # One corpus has its orders in a row. Two have a row for each order.
    panels = [pair for models_ in zip(*chosen, strict=True) for pair in zip(workspaces, models_, strict=True)]
    across = len(workspaces) if is_pair else len(panels)
    columns = (column for _ in panels[::across] for column in st.columns(across, border=True))
    for column, (each, model) in zip(columns, panels, strict=True):
        with column:
            st.subheader(order_name(model.order) + f": {each.title}" * is_pair, anchor=False)
            _samples(each, model, sampler(model.order), forms, _SAMPLES // len(workspaces))


def _other_corpus(workspace: Workspace) -> Workspace | None:
    """A built-in corpus to set beside the sidebar's, under the same settings.

    The sidebar's own stays on offer. Taking it out of the address would be a second step, and trap Back.
    """
    titles = {_ALONE: "No other corpus"} | {name: each.title for name, each in corpora.listed().items()}
    key = links.choice("beside", titles, _ALONE)
    name = st.selectbox("Beside", list(titles), format_func=titles.__getitem__, key=key, width=180)
    return None if name == _ALONE else Workspace(name, workspace.min_count, workspace.punctuation)


def _legend(workspace: Workspace, method: str) -> None:
    marking = (
        ["The uploaded model's training text is not here, so recited runs cannot be marked."]
        if method == UPLOADED
        else [tag("mark", "Marked"), " words are recited: six or more sampled in a row stand in the text."]
    )
    show(*marking, f" Sentences under six words are skipped{', except from Scratch' * workspace.is_scratch}.")


def _next_seed() -> None:
    st.session_state["seed"] = (st.session_state["seed"] + 1) % (_LAST_SEED + 1)


def _name_unknown(model: Model, forms: list[str], whose: str) -> None:
    words = (form for form in forms if form != UNK)
    if unknown := [form for form in words if model.tokenizer.word(form) not in model.vocabulary]:
        marked = Markup(", ").join(word(form, unknown=True) for form in dict.fromkeys(unknown))
        show(f"Not in the vocabulary{whose}, so read as <UNK>: ", marked)


def _samples(workspace: Workspace, model: Model, sampler: Sampler, forms: list[str], count: int) -> None:
    try:
        if workspace.is_scratch:  # Skipping would hide most of what a toy corpus says.
            samples = list(model.samples(sampler, count, forms))
        else:
            samples = long_samples(model, sampler, count, forms)
    except InputError as error:
        remedy = "A lower order or a smoothed method can go on from it." if model.unseen(forms) else ""
        show(tag("p", str(error)), tag("small", remedy))
        return
    notes = [f"{counted(model.order - 1, 'word')} of context" if model.order > 1 else "No context"]
    drawn = [sample.ids[len(forms) :] for sample in samples]
    if model is workspace.uploaded_model:
        marks = [[False] * len(ids) for ids in drawn]
    else:
        marks = recited(workspace.data, drawn)
        notes.append(f"{sum(map(sum, marks))} of {counted(sum(map(len, marks)), 'sampled token')} recited")
    if not (workspace.is_scratch or all(is_long(model, sample) for sample in samples)):
        notes.append("Too few reached six words, so shorter ones are shown.")
    given = [False] * len(forms)
    items = (_sentence(model, sample, given + marked) for sample, marked in zip(samples, marks, strict=True))
    show(tag("p", *(tag("small", note) for note in notes)), tag("ul", *items), kind="samples")


def _sentence(model: Model, sample: Sample, marks: list[bool]) -> Markup:
    parts: list[str] = []
    for is_recited, run in groupby(zip(marks, sample.ids, sample.pieces, strict=True), lambda each: each[0]):
        pieces: list[str] = []
        for _, id_, piece in run:
            form = piece.lstrip()
            pieces += [
                piece.removesuffix(form),
                word(form, True)
                if id_ == model.vocabulary.unknown
                else polite(form, model.tokenizer.language),
            ]
        parts += [pieces[0], tag("mark", *pieces[1:])] if is_recited else pieces
    return tag("li", *parts, "" if sample.finished else " …", dir="auto")
