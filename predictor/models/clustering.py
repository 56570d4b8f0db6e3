"""Word classes by exchange clustering (Kneser and Ney, 1993).

Each word in turn moves to the class that makes the text likeliest under a class bigram model. Up to a
constant, that log likelihood is the sum of f(N(c d)) over pairs of classes, less 2 f(N(c)) over classes,
where f(n) = n log n.
"""

from itertools import pairwise

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.models.counts import Counts
from predictor.pausing import pause_point

_PASSES = 5
_PRIOR = 0.1  # Added to every count, so that none has a log of minus infinity.
_MOST_AT_ONCE = 64
_SHARE_AT_ONCE = 1 / 1000


def cluster(counts: Counts, classes: int, passes: int = _PASSES) -> Ints:
    """The class of each id, from counts of order 2 or more.

    The words fill at most `classes` classes, numbered from 0 with none empty. <UNK> and the boundary
    follow, each in a class of its own, so class ids are laid out like a vocabulary's.
    """
    word_count = counts.trie.size - 2
    classes = min(classes, word_count)
    by_frequency = np.argsort(-counts.occurrences[0][:word_count], kind="stable")
    ranks = np.append(by_frequency.argsort(), [word_count, word_count + 1])
    firsts, seconds = np.divmod(counts.trie.keys[1], counts.trie.size)
    exchange = _Exchange(ranks[firsts], ranks[seconds], counts.occurrences[1], word_count, classes)
    batches = _batches(counts.occurrences[0][by_frequency])
    for _ in range(passes):
        for low, high in batches:
            pause_point()
            exchange.move(low, high)
    return np.unique(exchange.class_of[ranks], return_inverse=True)[1].astype(np.int32)


def _batches(frequencies: Ints) -> list[tuple[int, int]]:
    """Ranges of ranks to move at once. Rare words hardly affect each other, so many can go together."""
    shares = np.maximum(frequencies / frequencies.sum() / _SHARE_AT_ONCE, 1 / _MOST_AT_ONCE)
    starts = np.flatnonzero(np.diff(shares.cumsum().astype(np.int64), prepend=-1))
    return list(pairwise([*starts.tolist(), len(frequencies)]))


class _Neighbours:
    """The words on one side of each word, and how often each stands there."""

    def __init__(self, words: Ints, others: Ints, counts: Ints, size: int) -> None:
        order = words.argsort()
        self._words, self._others, self._counts = words[order], others[order], counts[order].astype(np.int64)
        self._starts = self._words.searchsorted(np.arange(size))

    def of(self, low: int, high: int) -> tuple[Ints, Ints, Ints]:
        rows = slice(self._starts[low], self._starts[high])
        return self._words[rows], self._others[rows], self._counts[rows]


class _Exchange:
    """Words are ranks by frequency. `_pairs[c, d]` is N(c d), kept in step with `class_of`."""

    def __init__(self, firsts: Ints, seconds: Ints, counts: Ints, word_count: int, classes: int) -> None:
        self._classes = classes
        self._after = _Neighbours(firsts, seconds, counts, word_count + 2)
        self._before = _Neighbours(seconds, firsts, counts, word_count + 2)
        # Words are dealt out like cards, so different numbers of classes also start from different places.
        self.class_of = np.append(np.arange(word_count) % classes, [classes, classes + 1])
        self._pairs = np.zeros((classes + 2, classes + 2), np.int64)
        np.add.at(self._pairs, (self.class_of[firsts], self.class_of[seconds]), counts)
        self._frequencies = np.bincount(firsts, counts, word_count + 2).astype(np.int64)
        self._totals = self._pairs.sum(axis=1)

    def move(self, low: int, high: int) -> None:
        """Take a range of words out of their classes, and put each where it adds most."""
        self._count(low, high, -1)
        gains = -2 * _gain(self._totals, self._frequencies[low:high, None])
        for side, pairs in ((self._after, self._pairs.T), (self._before, self._pairs)):
            words, others, counts = side.of(low, high)
            # How often each of the words stands beside each class.
            beside = np.bincount((words - low) * len(pairs) + self.class_of[others], counts)
            cells = np.flatnonzero(beside)
            places, neighbours = np.divmod(cells, len(pairs))
            starts = np.flatnonzero(np.diff(places, prepend=-1))
            gains[places[starts]] += np.add.reduceat(_gain(pairs[neighbours], beside[cells, None]), starts)
        self.class_of[low:high] = gains[:, : self._classes].argmax(axis=1)
        self._count(low, high, 1)

    def _count(self, low: int, high: int, sign: int) -> None:
        """Add or remove every bigram that holds one of the words, once."""
        class_of = self.class_of
        words, others, counts = self._after.of(low, high)
        np.add.at(self._pairs, (class_of[words], class_of[others]), sign * counts)
        words, others, counts = self._before.of(low, high)
        is_outside = (others < low) | (others >= high)
        np.add.at(self._pairs, (class_of[others], class_of[words]), sign * counts * is_outside)
        np.add.at(self._totals, class_of[low:high], sign * self._frequencies[low:high])


def _gain(counts: Ints, added: Ints | Floats) -> Floats:
    """f(count + added) - f(count)."""
    before = counts + _PRIOR
    after = before + added
    gain: Floats = after * np.log(after) - before * np.log(before)
    return gain
