"""Which parts of sampled sentences are recited from the training text."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from predictor.models.data import TrainingData

RUN_WORDS = 6


def recited(data: TrainingData, sentences: Sequence[list[int]]) -> list[list[bool]]:
    """For each token, whether it lies in a run of six words or more that stands in the training text.

    Punctuation must match but is not counted as a word, and <UNK> matches nothing.
    """
    runs = [(number, span) for number, ids in enumerate(sentences) for span in _spans(data, ids)]
    starts = _starts(data, [sentences[number][span][:RUN_WORDS] for number, span in runs])
    marks = [[False] * len(ids) for ids in sentences]
    for number, span in runs:
        run = sentences[number][span]
        if any(data.ids[at : at + len(run)].tolist() == run for at in starts[tuple(run[:RUN_WORDS])]):
            marks[number][span] = [True] * len(run)
    return marks


def _spans(data: TrainingData, ids: list[int]) -> list[slice]:
    """Every stretch of a sentence that holds exactly six words, all of them known."""
    vocabulary = data.vocabulary
    words = [at for at, id_ in enumerate(ids) if any(map(str.isalnum, vocabulary.word(id_)))]
    spans = (slice(first, last + 1) for first, last in zip(words, words[RUN_WORDS - 1 :], strict=False))
    return [span for span in spans if vocabulary.unknown not in ids[span]]


def _starts(data: TrainingData, wanted: list[list[int]]) -> defaultdict[tuple[int, ...], list[int]]:
    """Where each wanted run of six tokens starts in the training text."""
    found: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
    if not wanted or len(data.ids) < RUN_WORDS:
        return found
    windows = sliding_window_view(data.ids, RUN_WORDS)
    # A sieve: keep the windows whose every token is one that some wanted run has in that place.
    passes = np.ones(len(windows), np.bool_)
    for offset, column in enumerate(np.array(wanted).T):
        passes &= np.isin(np.arange(len(data.vocabulary)), column)[windows[:, offset]]
    places = np.flatnonzero(passes)
    keys = set(map(tuple, wanted))
    for place, window in zip(places.tolist(), map(tuple, windows[places].tolist()), strict=True):
        if window in keys:
            found[window].append(place)
    return found
