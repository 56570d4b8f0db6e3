"""How often a history of any length occurs, and what follows it. No Markov assumption is made here."""

from dataclasses import dataclass

import numpy as np

from predictor.evaluation.occurrences import token_ids
from predictor.models.data import TrainingData
from predictor.models.results import Candidate, best_first


@dataclass(frozen=True)
class History:
    """Some words, how often they occur in a row, and their commonest followers."""

    words: list[str]
    count: int
    followers: list[Candidate]


def growing_histories(data: TrainingData, words: list[str], k: int = 5) -> list[History]:
    """The last word, then the last two, and so on, wherever they stand. The first of all may be <s>."""
    vocabulary = data.vocabulary
    ids = token_ids(vocabulary, words)
    histories = []
    ends = np.flatnonzero(data.ids == ids[-1])  # Where the history so far ends in the training text.
    for length in range(1, len(ids) + 1):
        # A place before the text's start wraps round to its final boundary, which is its first <s>.
        ends = ends[data.ids[ends - length + 1] == ids[-length]]
        counts = np.bincount(data.ids.take(ends + 1, mode="wrap"))
        followers = [
            Candidate(vocabulary.word(id_), int(counts[id_]) / len(ends), int(counts[id_]), len(ends))
            for id_ in best_first(counts, k)
        ]
        histories.append(History(vocabulary.context_words(ids[-length:]), len(ends), followers))
    return histories


def dwindling_steps(data: TrainingData, words: list[str]) -> int:
    """How often one more word of history lowers the count. Reaching zero at last counts twice."""
    counts = [history.count for history in growing_histories(data, words, k=1)]
    return len(set(counts)) - 1 + (counts[0] > counts[-1] == 0)
