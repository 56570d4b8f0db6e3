"""The form that smoothed n-gram models share with ARPA files.

P(w | h) is stored if "h w" is; otherwise it is backoff(h) x P(w | h without its first word).
"""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np

from predictor.arrays import Arrays, Floats, Ints
from predictor.batches import batches
from predictor.models.base import Fit, Model, by_level, levels_of
from predictor.models.data import TrainingData
from predictor.models.trie import ABSENT, Trie
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary


class BackoffModel(Model):
    """`probabilities` has an array for each level of the trie, `backoffs` for each but the last.

    Both are plain probabilities, not logs. The boundary's unigram row holds P(</s>) and backoff(<s>).
    """

    kind = "backoff"

    def __init__(
        self,
        vocabulary: Vocabulary,
        tokenizer: Tokenizer,
        fit: Fit,
        trie: Trie,
        probabilities: list[Floats],
        backoffs: list[Floats],
    ) -> None:
        super().__init__(vocabulary, tokenizer, len(probabilities), fit)
        self.trie, self.probabilities, self.backoffs = trie, probabilities, backoffs

    def up_to(self, order: int) -> "BackoffModel":
        """The lower levels, sharing their arrays."""
        lower = Trie(self.trie.keys[:order]), self.probabilities[:order], self.backoffs[: order - 1]
        return BackoffModel(self.vocabulary, self.tokenizer, self.fit, *lower)

    def layers(self, history: Sequence[int]) -> tuple[float, list[tuple[Ints, Floats]]]:
        """A distribution in sparse form: a factor for the unigrams, then ids and values to lay over them."""
        factor = 1.0
        layers = []
        for level in range(len(history), 0, -1):
            row = self.trie.row(history[-level:])
            if row != ABSENT:
                rows, ids = self.trie.followers(level, row)
                layers.append((ids, self.probabilities[level][rows] * factor))
                factor *= float(self.backoffs[level - 1][row])
        return factor, layers[::-1]

    def distribution(self, history: Sequence[int]) -> Floats:
        factor, layers = self.layers(history)
        probabilities = self.probabilities[0] * factor
        for ids, values in layers:
            probabilities[ids] = values
        return probabilities

    def token_probabilities(self, ids: Ints) -> Floats:
        probabilities = self.probabilities[0].take(ids).astype(np.float64)
        for level, (context_rows, rows) in enumerate(self.trie.walk(ids), 1):
            # Only tokens whose n-gram is not stored back off.
            backing_off = np.flatnonzero((rows == ABSENT) & (context_rows != ABSENT))
            probabilities[backing_off] *= self.backoffs[level - 1].take(context_rows.take(backing_off))
            stored = np.flatnonzero(rows != ABSENT)
            probabilities[stored] = self.probabilities[level].take(rows.take(stored))
        return probabilities

    def _seen_probabilities(self, level: int) -> Floats:
        return self.probabilities[level]

    def arrays(self) -> Arrays:
        return (
            by_level("keys", self.trie.keys)
            | by_level("probabilities", self.probabilities)
            | by_level("backoffs", self.backoffs)
        )

    @classmethod
    def from_arrays(cls, vocabulary: Vocabulary, tokenizer: Tokenizer, fit: Fit, arrays: Arrays) -> Self:
        keys, probabilities = levels_of("keys", arrays), levels_of("probabilities", arrays)
        return cls(vocabulary, tokenizer, fit, Trie(keys), probabilities, levels_of("backoffs", arrays))


def interpolate(
    data: TrainingData, order: int, fit: Fit, shares: Iterable[tuple[Floats, Floats]]
) -> BackoffModel:
    """P(w | h) = own(h w) + leftover(h) x P(w | shorter h), down to a uniform distribution.

    `shares` gives, level by level, `own` for each n-gram and `leftover` for each context.
    """
    counts = data.counts(order)
    size = counts.trie.size
    probabilities: list[Floats] = [np.full(1, 1 / size, np.float32)]
    backoffs: list[Floats] = []
    for keys, suffixes, (own, leftover) in zip(counts.trie.keys, counts.suffixes, shares, strict=True):
        own, leftover = own.astype(np.float32, copy=False), leftover.astype(np.float32, copy=False)
        for rows in batches(len(keys)):
            own[rows] += leftover.take(keys[rows] // size) * probabilities[-1].take(suffixes[rows])
        probabilities.append(own)
        backoffs.append(leftover)
    return BackoffModel(data.vocabulary, data.tokenizer, fit, counts.trie, probabilities[1:], backoffs[1:])
