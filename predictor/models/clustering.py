"""Word classes by exchange clustering (Kneser and Ney, 1993).

Each word in turn moves to the class that makes the text likeliest under a class bigram model. Up to a
constant, that log likelihood is the sum of f(N(c d)) over pairs of classes, less 2 f(N(c)) over classes,
where f(n) = n log n.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.batches import batches_from
from predictor.models.counts import Counts
from predictor.pausing import pause_point

_PASSES = 5
_PRIOR = 0.1  # Added to every count, so that none has a log of minus infinity.
_MOST_AT_ONCE = 64
_SHARE_AT_ONCE = 1 / 1000
_LEAST_TOKENS_AT_ONCE = 10
_SLOPE_POINT = 0.4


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
    bigrams = ranks[firsts], ranks[seconds], counts.occurrences[1]
    exchange = _Exchange(*bigrams, word_count, classes)
    neighbours = _neighbours(*bigrams, _ranges(counts.occurrences[0][by_frequency]))
    for near in neighbours * passes:
        pause_point()
        exchange.move(near)
    return np.unique(exchange.class_of[ranks], return_inverse=True)[1].astype(np.int32)


def _ranges(frequencies: Ints) -> list[slice]:
    """Ranks to move at once. Rare words hardly affect each other, so many can go together."""
    tokens_at_once = max(frequencies.sum() * _SHARE_AT_ONCE, _LEAST_TOKENS_AT_ONCE)
    shares = np.maximum(frequencies / tokens_at_once, 1 / _MOST_AT_ONCE)
    return batches_from(np.flatnonzero(np.diff(shares.cumsum().astype(np.int64), prepend=-1)), len(shares))


@dataclass(frozen=True)
class _Neighbours:
    """A range of words, and an entry for each word that stands beside one of them, on either side."""

    ranks: slice
    words: Ints
    others: Ints
    sides: Ints
    """0 where the other word follows, and 1 where it goes before."""
    counts: Ints

    @cached_property
    def counts_outside(self) -> Ints:
        """A bigram of two words in the range has two entries. Its count is 0 here."""
        return np.where((self.others < self.ranks.start) | (self.others >= self.ranks.stop), self.counts, 0)


def _neighbours(firsts: Ints, seconds: Ints, counts: Ints, ranges: list[slice]) -> list[_Neighbours]:
    words = np.append(firsts, seconds)
    order = words.argsort()
    columns = words[order], np.append(seconds, firsts)[order], order // len(firsts), np.tile(counts, 2)[order]
    parts = (slice(*columns[0].searchsorted([each.start, each.stop])) for each in ranges)
    return [_Neighbours(each, *(c[part] for c in columns)) for each, part in zip(ranges, parts, strict=True)]


class _Exchange:
    """Words are ranks by frequency. `_pairs[1, c, d]` and `_pairs[0, d, c]` are both N(c d)."""

    def __init__(self, firsts: Ints, seconds: Ints, counts: Ints, word_count: int, classes: int) -> None:
        self._size = classes + 2
        # Words are dealt out like cards, so different numbers of classes also start from different places.
        self.class_of = np.append(np.arange(word_count) % classes, [classes, classes + 1])
        pairs = np.zeros((self._size, self._size), np.int32)
        np.add.at(pairs, (self.class_of[firsts], self.class_of[seconds]), counts)
        self._pairs = np.array([pairs.T, pairs], order="C")
        self._frequencies = np.bincount(firsts, counts, word_count + 2)
        self._totals = pairs.sum(axis=1, dtype=np.float64)

    def move(self, near: _Neighbours) -> None:
        """Take a range of words out of their classes, and put each where it adds most."""
        size, frequencies = self._size, self._frequencies[near.ranks]
        self._count(near, -1)
        # How often each of the words has each class on each side. Equal cells of two words share their logs.
        rows = near.sides * size + self.class_of[near.others]
        beside = np.bincount((near.words - near.ranks.start) * 2 * size + rows, near.counts)
        cells = np.flatnonzero(beside > 0)
        times, words = beside[cells], cells // (2 * size)
        kinds, kind_of = np.unique(
            times.astype(np.int64) * 2 * size + cells % (2 * size), return_inverse=True
        )
        weights = np.zeros((len(frequencies), len(kinds)), np.float32)
        weights[words, kind_of] = times
        added, rows = np.divmod(kinds, 2 * size)
        # As one product, this would wake BLAS's threads, which spin and gain nothing.
        gains = np.vecmat(weights, _slope(self._pairs.reshape(-1, size).take(rows, axis=0), added))
        gains -= 2 * frequencies[:, None] * _slope(self._totals, frequencies)
        self.class_of[near.ranks] = gains[:, :-2].argmax(axis=1)
        self._count(near, 1)

    def _count(self, near: _Neighbours, sign: int) -> None:
        """Add or remove every bigram that holds one of the words."""
        size, pairs = self._size, self._pairs.reshape(-1)
        own, other = self.class_of[near.words], self.class_of[near.others]
        np.add.at(pairs, (near.sides * size + other) * size + own, sign * near.counts)
        np.add.at(pairs, ((1 - near.sides) * size + own) * size + other, sign * near.counts_outside)
        np.add.at(self._totals, self.class_of[near.ranks], sign * self._frequencies[near.ranks])


def _slope(counts: Ints | Floats, added: Ints | Floats) -> Floats:
    """(f(count + added) - f(count)) / added, less 1, with a row for each of `added`.

    That is log(count + c x added), where c runs from 1/e at a count of 0 to 1/2 at a large one.
    One value between them serves, and takes one log where the difference takes two, in doubles.
    """
    sums = np.add(counts, (_PRIOR + _SLOPE_POINT * added).astype(np.float32)[:, None], dtype=np.float32)
    slopes: Floats = np.log(sums, out=sums)
    return slopes
