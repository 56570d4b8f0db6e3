"""What reading a visitor's uploads finds, and so which of them can be used."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from predictor.app.state.sources import Role, Source, with_role
from predictor.app.state.store import STORE
from predictor.app.state.visitors import Visitor
from predictor.app.state.workspace import Workspace
from predictor.errors import InputError
from predictor.plurals import counted
from predictor.text.encoding import EncodedText
from predictor.text.files import ColumnNeededError, Reading

_PREVIEW_SENTENCES, _PREVIEW_CHARACTERS = 3, 100


@dataclass(frozen=True)
class Finding:
    problem: str | None = None
    facts: str = ""
    preview: list[str] = field(default_factory=list)
    reading: Reading | None = None
    """What was decided in reading a text, without its documents."""
    columns: list[str] = field(default_factory=list)
    digest: int = 0
    """Equal for two texts of the same sentences, however they were saved."""


def examine(source: Source, punctuation: bool = False) -> Finding:
    def build() -> Finding:
        try:
            return _examine(source, Workspace(punctuation=punctuation, sources=(source,)))
        except ColumnNeededError as error:
            return Finding(f"{source.name} has several columns. Choose one.", columns=error.columns)
        except InputError as error:
            return Finding(str(error))

    return STORE.get(((source,), ("finding", punctuation)), build)


def sort_out(visitor: Visitor) -> dict[Source, str]:
    """Drop the uploads that newer ones replace, and say why any of the rest cannot be used."""
    for model in with_role(visitor.sources, Role.MODEL):
        if problem := examine(model).problem:  # No override can mend it.
            visitor.refusals.append(problem)
            visitor.remove(model)
    for role in (Role.HELD_OUT, Role.VOCABULARY, Role.MODEL):
        listed = with_role(visitor.sources, role)
        readable = [source for source in listed if not examine(source).problem]
        visitor.remove(*set(listed) - {*listed[-1:], *readable[-1:]})
    problems: dict[Source, str] = {}
    first_with: dict[int, Source] = {}
    for source in visitor.sources:
        finding = examine(source)
        if finding.problem:
            problems[source] = finding.problem
        elif source.role is Role.TEXT and (twin := first_with.setdefault(finding.digest, source)) != source:
            problems[source] = f"{source.name} has the same text as {twin.name}, which is counted once."
    texts = tuple(source for source in with_role(visitor.sources, Role.TEXT) if source not in problems)
    if texts:
        try:
            Workspace(sources=texts).uploaded_text(Role.TEXT)
        except InputError as error:  # Together they pass a limit.
            problems |= dict.fromkeys(texts, str(error))
    return problems


def trained_twin(source: Source, workspace: Workspace) -> Source | None:
    """The training text in use that a held-out text repeats."""
    texts = with_role(workspace.sources, Role.TEXT) if source.role is Role.HELD_OUT else ()
    return next((text for text in texts if examine(text).digest == examine(source).digest), None)


def _examine(source: Source, alone: Workspace) -> Finding:
    if model := alone.uploaded_model:
        facts = f"Order {model.order} · {counted(len(model.vocabulary.words), 'word')}"
        return Finding(facts=facts, preview=model.fit.notes)
    reading = source.read()
    finding = Finding(reading=replace(reading, documents=[]), columns=reading.columns)
    if source.role is Role.VOCABULARY:
        words = "\n".join(reading.documents).split()
        return replace(finding, facts=counted(len(words), "word"), preview=[_shortened(words)])
    try:
        text = alone.uploaded_text(source.role)
    except InputError as error:  # The reading is kept, since its overrides may help.
        return replace(finding, problem=str(error))
    counts = {"sentence": text.sentence_count, "word": text.word_count}
    counts["different word"] = len(set(text.words)) - 1  # Less the mark for a sentence's end.
    return replace(
        finding,
        facts=" · ".join(counted(count, noun) for noun, count in counts.items()),
        preview=_first_sentences(text),
        digest=hash((tuple(text.forms), text.ids.tobytes())),
    )


def _first_sentences(text: EncodedText) -> list[str]:
    ends = np.flatnonzero(text.ids == 0)[:_PREVIEW_SENTENCES].tolist()
    sentences = (text.ids[start + 1 : end][:_PREVIEW_CHARACTERS] for start, end in pairwise([-1, *ends]))
    return [f"<s> {_shortened([text.words[id_] for id_ in ids])} </s>" for ids in sentences]


def _shortened(words: list[str]) -> str:
    line = " ".join(words[:_PREVIEW_CHARACTERS])
    return line[:_PREVIEW_CHARACTERS] + "…" * (len(line) > _PREVIEW_CHARACTERS)
