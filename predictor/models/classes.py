"""Kneser-Ney mixed with n-grams over learned word classes (Brown and others, 1992).

A class model gives P(w | h) = P(class of w | classes of h) x P(w | its class), so "denied the claims" lends
probability to "denied the offer". The mixture's weights depend on how well the word model knows h.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self
from weakref import WeakKeyDictionary

import numpy as np

from predictor.arrays import Arrays, Floats, Ints
from predictor.models.backoff import BackoffModel
from predictor.models.base import Fit, Model, by_level, levels_of
from predictor.models.clustering import cluster
from predictor.models.data import TOO_SMALL_TO_TUNE, TrainingData
from predictor.models.kneser_ney import fit_kneser_ney
from predictor.models.trie import Step
from predictor.pausing import pause_point
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary

TRUST_STEPS = 8
_CLASS_COUNTS = (80, 130, 200, 300, 450)
_WORDS_FOR_ALL_CLASSES = 2000  # A smaller vocabulary gets fewer classes, in proportion.
LONG_TEXT_TOKENS = 1_500_000  # Past this, every other clustering is left out to save memory.
_EM_ROUNDS = 30
_PRIOR_TOKENS = 20
# Classes do not depend on the order, so models fitted to the same data share them.
# They are kept by the number of tokens counted, which tells the part counted for tuning from the whole.
_CLUSTERINGS: WeakKeyDictionary[TrainingData, dict[int, dict[int, Ints]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class ClassNgrams:
    """A model of class ids. For each word id: its class, and its share of that class's occurrences."""

    model: BackoffModel
    class_of: Ints
    shares: Floats

    def distribution(self, history: Sequence[int]) -> Floats:
        classes = self.class_of[list(history)].tolist()
        return self.model.distribution(classes)[self.class_of] * self.shares

    def token_probabilities(self, ids: Ints) -> Floats:
        return self.model.token_probabilities(self.class_of[ids]) * self.shares[ids]


class ClassMixture(Model):
    """`weights` has a row for each kind of context, and a column for the word model and each class model."""

    kind = "classes"

    def __init__(self, fit: Fit, words: BackoffModel, classes: list[ClassNgrams], weights: Floats) -> None:
        super().__init__(words.vocabulary, words.tokenizer, words.order, fit)
        self.words, self.classes, self.weights = words, classes, weights

    def distribution(self, history: Sequence[int]) -> Floats:
        factor, layers = self.words.layers(history)
        weights = self.weights[_context_kind(np.array(len(layers)), np.array(factor))]
        parts = [self.words.distribution(history), *(part.distribution(history) for part in self.classes)]
        return np.asarray(weights @ np.array(parts))

    def token_probabilities(self, ids: Ints) -> Floats:
        kinds, probabilities = _evidence(self.words, self.classes, ids)
        return np.asarray((self.weights[kinds] * probabilities).sum(axis=1))

    def arrays(self) -> Arrays:
        arrays = self.words.arrays() | {"weights": self.weights.ravel()}
        arrays |= by_level("classes", [part.class_of for part in self.classes])
        arrays |= by_level("shares", [part.shares for part in self.classes])
        for number, part in enumerate(self.classes, 1):
            arrays |= {f"{number}-{name}": array for name, array in part.model.arrays().items()}
        return arrays

    @classmethod
    def from_arrays(cls, vocabulary: Vocabulary, tokenizer: Tokenizer, fit: Fit, arrays: Arrays) -> Self:
        classes = []
        pairs = zip(levels_of("classes", arrays), levels_of("shares", arrays), strict=True)
        for number, (class_of, shares) in enumerate(pairs, 1):
            own = {
                name.removeprefix(f"{number}-"): arrays[name]
                for name in arrays
                if name.startswith(f"{number}-")
            }
            model = BackoffModel.from_arrays(_class_names(len(own["keys1"])), tokenizer, fit, own)
            classes.append(ClassNgrams(model, class_of, shares))
        words = BackoffModel.from_arrays(vocabulary, tokenizer, fit, arrays)
        return cls(
            fit, words, classes, arrays["weights"].reshape(words.order * TRUST_STEPS, len(classes) + 1)
        )


def usual_class_counts(tokens: int) -> tuple[int, ...]:
    """How many classes each clustering has."""
    return _CLASS_COUNTS[:: 2 if tokens > LONG_TEXT_TOKENS else 1]


def fit_classes(data: TrainingData, order: int) -> ClassMixture:
    pause_point()
    scale = min(1, len(data.vocabulary.words) / _WORDS_FOR_ALL_CLASSES)
    class_counts = sorted({max(1, round(count * scale)) for count in usual_class_counts(len(data.ids))})
    clusterings = _CLUSTERINGS.setdefault(data, {})

    def fit(counted: TrainingData) -> tuple[BackoffModel, list[ClassNgrams]]:
        return _fit_parts(counted, order, class_counts, clusterings.setdefault(len(counted.ids), {}))

    tuning = data.for_tuning()
    words, classes = fit(tuning[0] if tuning else data)
    notes = [] if tuning else [TOO_SMALL_TO_TUNE]
    weights: Floats = np.full((order * TRUST_STEPS, len(classes) + 1), 1 / (len(classes) + 1))
    if tuning:
        weights = _em(weights, *_evidence(words, classes, tuning[1]))
        if tuning[0] is not data:
            del words, classes, tuning  # They would double the peak memory.
            words, classes = fit(data)
    fitted = Fit("classes", {"classes": class_counts}, words.fit.notes + notes)
    return ClassMixture(fitted, words, classes, weights)


def _fit_parts(
    data: TrainingData, order: int, class_counts: list[int], clusterings: dict[int, Ints]
) -> tuple[BackoffModel, list[ClassNgrams]]:
    counts = data.counts(max(order, 2))
    occurrences = np.maximum(counts.occurrences[0], 1)  # <UNK>, or a word held back, may never occur.
    classes = []
    for class_count in class_counts:
        pause_point()
        if class_count not in clusterings:
            clusterings[class_count] = cluster(counts, class_count)
        class_of = clusterings[class_count]
        totals = np.bincount(class_of, occurrences)
        model = fit_kneser_ney(
            TrainingData(_class_names(len(totals)), data.tokenizer, class_of[data.ids]), order
        )
        classes.append(ClassNgrams(model, class_of, (occurrences / totals[class_of]).astype(np.float32)))
    return fit_kneser_ney(data, order), classes


def _class_names(size: int) -> Vocabulary:
    return Vocabulary([f"{number:03}" for number in range(size - 2)], {})


def _context_kind(length: Ints, leftover: Floats) -> Ints:
    """From the words of a context that training saw, and how many times it halves the unigrams' share."""
    halvings = -np.log2(np.clip(leftover, 2.0 ** (1 - TRUST_STEPS), 1))
    return length * TRUST_STEPS + halvings.astype(np.int64)


def _evidence(words: BackoffModel, classes: list[ClassNgrams], ids: Ints) -> tuple[Ints, Floats]:
    """For each token: its kind of context, and a row of the probabilities that the models give it."""
    lengths, leftovers = np.zeros(len(ids), np.int64), np.ones(len(ids))

    def visit(step: Step) -> None:
        lengths[step.places] = step.level
        leftovers[step.places] *= words.backoffs[step.level - 1][step.contexts]

    words.trie.walk(ids, visit)
    probabilities = [words.token_probabilities(ids), *(part.token_probabilities(ids) for part in classes)]
    return _context_kind(lengths, leftovers), np.stack(probabilities, axis=1)


def _em(weights: Floats, kinds: Ints, probabilities: Floats) -> Floats:
    """Each round gives a model the share of tokens that it is expected to explain.

    A kind of context with few tokens stays near the shares over all kinds, and no weight reaches 0.
    """
    for _ in range(_EM_ROUNDS):
        pause_point()
        credit = weights[kinds] * probabilities
        credit /= credit.sum(axis=1, keepdims=True)
        explained = np.stack([np.bincount(kinds, column, len(weights)) for column in credit.T], axis=1)
        overall = explained.sum(axis=0) + 1
        explained += _PRIOR_TOKENS * overall / overall.sum()
        weights = explained / explained.sum(axis=1, keepdims=True)
    return weights
