"""Maximum likelihood: count and divide. No back-off and no smoothing.

>>> from predictor import train
>>> model = train("I am Sam. Sam I am. I do not like green eggs and ham.", order=2)
>>> model.count("<s> I"), model.count("<s>"), model.probability("I", "<s>")
(2, 3, 0.6666666666666666)

<UNK> comes in before any counting. The vocabulary gives every word that it lacks the one id of <UNK>, in
the training text and in each question alike. From there on it is counted like any other word.
"""

from collections.abc import Sequence
from typing import Self

import numpy as np

from predictor.arrays import Arrays, Floats, Ints
from predictor.errors import InputError
from predictor.models.base import Context, Fit, Model, by_level, levels_of
from predictor.models.counts import context_totals
from predictor.models.data import TrainingData
from predictor.models.keys import ABSENT
from predictor.models.results import Candidate, best_first
from predictor.models.trie import Step, Trie
from predictor.text.tokenizer import BREAK, START, Tokenizer
from predictor.text.vocabulary import Vocabulary


class MLE(Model):
    kind = "counts"

    def count(self, ngram: str) -> int:
        """C(w1 ... wn): how often these words stand in a row. They may open with <s> and close with </s>."""
        return self.count_ids(self._ngram_ids(ngram))

    def conditional(self, word: int, history: Sequence[int]) -> float:
        """P(w | h) = C(h w) / C(h). A history that was never seen has no distribution, and gives 0."""
        total = self.count_ids(history)
        return self.count_ids([*history, word]) / total if total else 0.0

    def count_ids(self, ngram: Sequence[int]) -> int:
        """The count of the empty n-gram, which is a unigram's history, is that of all tokens."""
        row = self.trie.row(ngram)
        return 0 if row == ABSENT else int(self._by_length[len(ngram)][row])

    def candidate(self, word: int, history: Sequence[int]) -> Candidate:
        """A next word, with the fraction that gives its probability."""
        fraction = self.count_ids([*history, word]), self.count_ids(history)
        return Candidate(self.vocabulary.word(word), self.conditional(word, history), *fraction)

    def unseen(self, context: Context) -> str | None:
        history = self.history(context)
        if self.count_ids(history):
            return None
        words = " ".join(self.vocabulary.context_words(history))
        return f"The context “{words}” was never seen in training, so there is nothing to count."

    # That is the whole model. What follows stores it, and gives the same figures for many words at once.

    def __init__(self, vocabulary: Vocabulary, tokenizer: Tokenizer, trie: Trie, counts: list[Ints]) -> None:
        super().__init__(vocabulary, tokenizer, len(counts), Fit("mle"))
        self.trie, self.counts = trie, counts
        self._by_length = [context_totals(counts, length) for length in range(self.order + 1)]

    @property
    def counted(self) -> "MLE":
        return self

    def followers(self, history: Sequence[int]) -> tuple[Ints, Ints, int]:
        """The ids seen after a history, C(h w) for each, and C(h)."""
        rows, ids = self.trie.followers(len(history), self.trie.row(history))
        return ids, self.counts[len(history)][rows], self.count_ids(history)

    def distribution(self, history: Sequence[int]) -> Floats:
        ids, counts, total = self.followers(history)
        probabilities = np.zeros(len(self.vocabulary))
        if total:
            probabilities[ids] = counts / total
        return probabilities

    def token_counts(self, ids: Ints) -> tuple[Ints, Ints]:
        """C(h w) and C(h) for each token. Near a sentence's start, h is as much history as there is."""
        if self.order == 1:
            return self.counts[0][ids], np.full(len(ids), self._by_length[0][0])
        counts, totals = np.zeros((2, len(ids)), np.int32)

        def visit(step: Step) -> None:
            first = 0 if step.level + 1 == self.order else self.trie.first_opening_row(step.level - 1)
            whole = slice(step.contexts.searchsorted(first), None)
            counts[step.places[whole]] = step.values(self.counts[step.level])[whole]
            totals[step.places[whole]] = self._by_length[step.level].take(step.contexts[whole])

        self.trie.walk(ids, visit)
        return counts, totals

    def token_probabilities(self, ids: Ints) -> Floats:
        counts, totals = self.token_counts(ids)
        return counts / np.maximum(totals, 1)

    def _seen_probabilities(self, level: int) -> Floats:
        return self.counts[level] / self._by_length[level][self.trie.context_rows(level)]

    def _candidates(self, history: list[int], low: int, high: int, k: int) -> list[Candidate]:
        ids, counts, _ = self.followers(history)
        first, last = ids.searchsorted((low, high))
        return [self.candidate(int(ids[first + at]), history) for at in best_first(counts[first:last], k)]

    def _ngram_ids(self, ngram: str) -> list[int]:
        """One id stands for both <s> and </s>, so </s> must come last."""
        if not isinstance(ngram, str):
            raise InputError('Give the n-gram as one string, such as "I want".')
        words = [self.tokenizer.word(form) for form in self.tokenizer.forms(ngram)]
        if BREAK in words[:-1]:
            raise InputError("No n-gram runs past a sentence's end. Leave out the words after it.")
        ids = [self.vocabulary.boundary if word == BREAK else self.vocabulary.id(word) for word in words]
        if ngram.lstrip().startswith(START) and words[:1] != [START]:
            ids.insert(0, self.vocabulary.boundary)
        if len(ids) > self.order:
            raise InputError(f"That is a {len(ids)}-gram, and this model is of order {self.order}.")
        return ids

    def arrays(self) -> Arrays:
        return by_level("keys", self.trie.keys) | by_level("counts", self.counts)

    @classmethod
    def from_arrays(cls, vocabulary: Vocabulary, tokenizer: Tokenizer, fit: Fit, arrays: Arrays) -> Self:
        return cls(vocabulary, tokenizer, Trie(levels_of("keys", arrays)), levels_of("counts", arrays))


def fit_mle(data: TrainingData, order: int) -> MLE:
    counts = data.counts(order)
    return MLE(data.vocabulary, data.tokenizer, counts.trie, counts.occurrences)
