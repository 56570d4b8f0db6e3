"""The places in a text that make up a count, found by reading the text and not its counts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.models.data import TrainingData
from predictor.text.encoding import EncodedText
from predictor.text.vocabulary import END, START, Vocabulary

REACH = 15
"""The tokens shown on each side of an n-gram, however long its sentence is."""
CUT = "…"


@dataclass(frozen=True)
class Excerpt:
    """One occurrence in its sentence, as written. Sentences count from 1, and CUT stands for the rest."""

    sentence: int
    before: list[str]
    marked: list[str]
    after: list[str]


def token_ids(vocabulary: Vocabulary, ngram: Sequence[str]) -> list[int]:
    return [vocabulary.boundary if word in (START, END) else vocabulary.id(word) for word in ngram]


def places(data: TrainingData, ngram: Sequence[str]) -> Ints:
    """Where each occurrence starts in `data.ids`. Occurrences may overlap.

    A sentence's <s> has the place of the </s> before it, or -1. Every token follows the empty n-gram.
    """
    if not ngram:
        return np.arange(len(data.ids))
    if START in ngram[1:] or END in ngram[:-1]:
        return np.arange(0)
    first, *rest = token_ids(data.vocabulary, ngram)
    found = np.flatnonzero(data.ids == first)
    if ngram[0] == START:
        found = np.append(-1, found[:-1])
    for offset, id_ in enumerate(rest, 1):
        found = found[data.ids[found + offset] == id_]
    return found


def excerpts(text: EncodedText, ngram: Sequence[str], starts: Ints) -> list[Excerpt]:
    """The surroundings of some of an n-gram's places."""
    edges = np.append(-1, np.flatnonzero(text.ids == 0))
    numbers = edges.searchsorted(starts, "right" if START in ngram else "left")

    def excerpt(start: int, number: int) -> Excerpt:
        opening, closing = edges[number - 1 : number + 1].tolist()
        end = start + (len(ngram) or 1)
        low, high = max(opening, start - REACH), min(closing + 1, end + REACH)
        markers = {opening: START, closing: END}
        forms = [markers.get(at) or text.forms[text.ids[at]] for at in range(low, high)]
        before, after = [CUT] * (low > opening), [CUT] * (high <= closing)
        return Excerpt(
            number, before + forms[: start - low], forms[start - low : end - low], forms[end - low :] + after
        )

    return list(map(excerpt, starts.tolist(), numbers.tolist()))
