"""Which parts of sampled sentences are recited from the training text."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from predictor.arrays import Ints
from predictor.models.data import TrainingData
from predictor.text.vocabulary import Vocabulary

RUN_WORDS = 6


def recited(data: TrainingData, sentences: Sequence[list[int]]) -> list[list[bool]]:
    """For each token, whether it lies in a run of six words or more that stands in the training text.

    Punctuation must match but is not counted as a word, and <UNK> matches nothing.
    """
    runs = [(number, span) for number, ids in enumerate(sentences) for span in _spans(data, ids)]
    starts = _possible_starts(data, [sentences[number][span][:RUN_WORDS] for number, span in runs])

    @cache
    def stands(run: tuple[int, ...]) -> bool:
        places = starts[starts <= len(data.ids) - len(run)]
        for offset, id_ in enumerate(run):
            places = places[data.ids[offset:][places] == id_]
        return bool(len(places))

    marks = [[False] * len(ids) for ids in sentences]
    for number, span in runs:
        if stands(run := tuple(sentences[number][span])):
            marks[number][span] = [True] * len(run)
    return marks


def word_places(vocabulary: Vocabulary, ids: list[int]) -> list[int]:
    """Where a sentence has words, not punctuation."""
    return [at for at, id_ in enumerate(ids) if any(map(str.isalnum, vocabulary.word(id_)))]


def _spans(data: TrainingData, ids: list[int]) -> list[slice]:
    """Every stretch of a sentence that holds exactly six words, all of them known."""
    vocabulary = data.vocabulary
    words = word_places(vocabulary, ids)
    spans = (slice(first, last + 1) for first, last in zip(words, words[RUN_WORDS - 1 :], strict=False))
    return [span for span in spans if vocabulary.unknown not in ids[span]]


def _possible_starts(data: TrainingData, wanted: list[list[int]]) -> Ints:
    """A sieve: the places where each of six tokens is one that some wanted run has in that position."""
    if not wanted or len(data.ids) < RUN_WORDS:
        return np.zeros(0, np.intp)
    windows = sliding_window_view(data.ids, RUN_WORDS)
    passes = np.ones(len(windows), np.bool_)
    for offset, column in enumerate(np.array(wanted).T):
        passes &= np.isin(np.arange(len(data.vocabulary)), column)[windows[:, offset]]
    return np.flatnonzero(passes)
