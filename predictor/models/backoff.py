"""The form that smoothed n-gram models share with ARPA files.

P(w | h) is stored if "h w" is; otherwise it is backoff(h) x P(w | h without its first word).
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Self

import numpy as np

from predictor.arrays import Arrays, Floats, Ints
from predictor.batches import batches, in_parallel
from predictor.models.base import Fit, Model, by_level, levels_of
from predictor.models.data import TrainingData
from predictor.models.keys import ABSENT
from predictor.models.trie import Step, Trie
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
        probabilities = self.probabilities[0].astype(np.float64).take(ids)

        def visit(step: Step) -> None:
            found, lacking = step.values(self.probabilities[step.level]), np.flatnonzero(step.rows == ABSENT)
            shorter = probabilities.take(step.places.take(lacking))
            found[lacking] = self.backoffs[step.level - 1].take(step.contexts.take(lacking)) * shorter
            probabilities[step.places] = found

        self.trie.walk(ids, visit)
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
    probabilities: list[Floats] = [np.full(1, 1 / counts.trie.size, np.float32)]
    backoffs: list[Floats] = []

    def add_leftovers(level: int, own: Floats, leftover: Floats, rows: slice) -> None:
        shorter = probabilities[level].take(counts.suffixes[level][rows])
        own[rows] += leftover.take(counts.trie.context_rows(level, rows)) * shorter

    for level, (own, leftover) in enumerate(shares):
        own, leftover = own.astype(np.float32, copy=False), leftover.astype(np.float32, copy=False)
        in_parallel(partial(add_leftovers, level, own, leftover), batches(len(own)))
        probabilities.append(own)
        backoffs.append(leftover)
    return BackoffModel(data.vocabulary, data.tokenizer, fit, counts.trie, probabilities[1:], backoffs[1:])
