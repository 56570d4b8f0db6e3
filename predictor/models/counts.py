"""One count of a text's n-grams, which serves every order and method."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.batches import LARGE_BATCH, batches, in_parallel
from predictor.models.trie import Trie, contexts


@dataclass(frozen=True)
class Counts:
    """For each level and row of the trie: how often the n-gram occurs, and the row of its suffix.

    The suffix is the n-gram without its first word, one level down; a unigram's is row 0.
    """

    trie: Trie
    occurrences: list[Ints]
    suffixes: list[Ints]

    @property
    def order(self) -> int:
        return len(self.occurrences)

    def up_to(self, order: int) -> "Counts":
        """The lower levels, sharing their arrays."""
        return Counts(Trie(self.trie.keys[:order]), self.occurrences[:order], self.suffixes[:order])


def context_totals(occurrences: list[Ints], level: int) -> Ints:
    """C(h) for each context of a level.

    Every word is followed by something and every sentence has one <s> for its </s>,
    so C(h) is just how often h occurs.
    """
    return occurrences[level - 1] if level else occurrences[0].sum(keepdims=True, dtype=np.int64)


def count_ngrams(ids: Ints, size: int, order: int) -> Counts:
    """Count a text of whole sentences, each followed by the boundary id, `size` - 1."""
    unigrams = np.zeros(size, np.int64)
    np.add.at(unigrams, ids, 1)
    counts = Counts(Trie.of_words(size), [unigrams.astype(np.int32)], [np.zeros(size, np.int32)])
    rows = ids  # The row of the n-gram that ends at each token, in the level last counted.
    for level in range(1, order):
        _add_level(counts, _sorted_pairs(contexts(rows, ids, level, size), rows))
        if level + 1 < order:
            rows = counts.trie.find(level, contexts(rows, ids, level, size), ids)
    return counts


def _sorted_pairs(context_rows: Ints, suffix_rows: Ints) -> Ints:
    """Each token's n-gram as one number: its context's row, then its suffix's. These sort as keys do."""
    pairs = np.left_shift(context_rows, 32, dtype=np.int64)
    pairs |= suffix_rows
    pairs.sort()
    return pairs[pairs.searchsorted(0) :]  # An ABSENT row makes a pair negative.


def _add_level(counts: Counts, pairs: Ints) -> None:
    """Each run of equal pairs is one n-gram."""
    is_last = np.ones(len(pairs), np.bool_)
    np.not_equal(pairs[:-1], pairs[1:], out=is_last[:-1])
    pieces = batches(len(pairs), LARGE_BATCH // 4)
    starts = np.cumsum([0, *(np.count_nonzero(is_last[piece]) for piece in pieces)])
    keys = np.empty(starts[-1], np.int64)
    ends, suffixes = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32)
    keys_below, size = counts.trie.keys[-1], counts.trie.size

    def fill(number: int) -> None:
        rows = slice(starts[number], starts[number + 1])
        lasts = np.flatnonzero(is_last[pieces[number]]) + pieces[number].start
        found = pairs.take(lasts)
        ends[rows], suffixes[rows] = lasts + 1, found & 0xFFFFFFFF
        keys[rows] = (found >> 32) * size + keys_below.take(suffixes[rows]) % size

    in_parallel(fill, range(len(pieces)))
    for rows in reversed(batches(len(ends))):  # From where each run ends to its length, in place.
        ends[rows] = np.diff(ends[rows], prepend=ends[rows.start - 1] if rows.start else 0)
    counts.trie.keys.append(keys)
    counts.occurrences.append(ends)
    counts.suffixes.append(suffixes)
