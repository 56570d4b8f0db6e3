"""Maximum likelihood: P(w | h) = C(h w) / C(h). No back-off and no smoothing.

Trained on the lines "a b" and "a c": P(a | <s>) = 2/2, P(b | a) = 1/2 and P(c | b) = 0/1.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np

from predictor.arrays import Arrays, Floats, Ints
from predictor.models.base import Context, Fit, Model, by_level, levels_of
from predictor.models.counts import context_totals
from predictor.models.data import TrainingData
from predictor.models.results import Candidate, best_first
from predictor.models.trie import ABSENT, Trie
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary


class MLE(Model):
    kind = "counts"

    def __init__(self, vocabulary: Vocabulary, tokenizer: Tokenizer, trie: Trie, counts: list[Ints]) -> None:
        super().__init__(vocabulary, tokenizer, len(counts), Fit("mle"))
        self.trie, self.counts = trie, counts
        self._totals = [context_totals(counts, level) for level in range(self.order)]

    def followers(self, history: Sequence[int]) -> tuple[Ints, Ints, int]:
        """The ids seen after a history, C(h w) for each, and C(h)."""
        level, row = len(history), self.trie.row(history)
        rows, ids = self.trie.followers(level, row)
        return ids, self.counts[level][rows], 0 if row == ABSENT else int(self._totals[level][row])

    def distribution(self, history: Sequence[int]) -> Floats:
        ids, counts, total = self.followers(history)
        probabilities = np.zeros(len(self.vocabulary))
        if total:
            probabilities[ids] = counts / total
        return probabilities

    def token_counts(self, ids: Ints) -> tuple[Ints, Ints]:
        """C(h w) and C(h) for each token. Near a sentence's start, h is as much history as there is."""
        counts, totals = self.counts[0][ids], np.full(len(ids), self._totals[0][0])
        has_history = np.ones(len(ids), np.bool_)
        for level, (context_rows, rows) in enumerate(self.trie.walk(ids), 1):
            np.copyto(counts, counts_at(self.counts[level], rows), where=has_history)
            np.copyto(totals, counts_at(self._totals[level], context_rows), where=has_history)
            has_history &= np.roll(ids != self.vocabulary.boundary, level)
        return counts, totals

    def token_probabilities(self, ids: Ints) -> Floats:
        counts, totals = self.token_counts(ids)
        return counts / np.maximum(totals, 1)

    def _candidates(self, history: list[int], low: int, high: int, k: int) -> list[Candidate]:
        ids, counts, total = self.followers(history)
        first, last = ids.searchsorted((low, high))
        best = [first + place for place in best_first(counts[first:last], k)]
        return [
            Candidate(self.vocabulary.word(ids[at]), int(counts[at]) / total, int(counts[at]), total)
            for at in best
        ]

    def unseen(self, context: Context) -> str | None:
        history = self.history(context)
        if self.followers(history)[2]:
            return None
        words = " ".join(self.vocabulary.context_words(history))
        return f"The context “{words}” was never seen in training, so there is nothing to count."

    def arrays(self) -> Arrays:
        return by_level("keys", self.trie.keys) | by_level("counts", self.counts)

    @classmethod
    def from_arrays(cls, vocabulary: Vocabulary, tokenizer: Tokenizer, fit: Fit, arrays: Arrays) -> Self:
        return cls(vocabulary, tokenizer, Trie(levels_of("keys", arrays)), levels_of("counts", arrays))


def counts_at(counts: Ints, rows: Ints) -> Ints:
    """The count in each row, and 0 where the row is ABSENT."""
    return np.where(rows == ABSENT, 0, counts[rows]) if len(counts) else np.zeros_like(rows)


def fit_mle(data: TrainingData, order: int) -> MLE:
    counts = data.counts(order)
    return MLE(data.vocabulary, data.tokenizer, counts.trie, counts.occurrences)
