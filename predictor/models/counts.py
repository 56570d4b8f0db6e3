"""One count of a text's n-grams, which serves every order and method."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints, Mask
from predictor.models.trie import ABSENT, Trie, contexts, sorted_keys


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
    return occurrences[level - 1] if level else occurrences[0].sum(keepdims=True)


def count_ngrams(ids: Ints, size: int, order: int) -> Counts:
    """Count a text of whole sentences, each followed by the boundary id, `size` - 1."""
    unigrams = np.zeros(size, np.int64)
    np.add.at(unigrams, ids, 1)
    counts = Counts(Trie([np.arange(size)]), [unigrams.astype(np.int32)], [np.zeros(size, np.int32)])
    rows = ids  # The row of the n-gram that ends at each token, in the level last counted.
    for level in range(1, order):
        keys, positions = sorted_keys(contexts(rows, ids, level, size), ids, size)
        is_first = _starts_run(keys)
        firsts = np.flatnonzero(is_first)
        counts.trie.keys.append(keys[firsts])
        counts.occurrences.append(np.diff(firsts, append=len(keys)).astype(np.int32))
        counts.suffixes.append(rows[positions[firsts]])
        if level + 1 < order:
            rows = np.full(len(ids), ABSENT, np.int32)
            rows[positions] = np.cumsum(is_first, dtype=np.int32) - 1
    return counts


def _starts_run(values: Ints) -> Mask:
    """Whether each value differs from the one before."""
    is_first = np.ones(len(values), np.bool_)
    np.not_equal(values[1:], values[:-1], out=is_first[1:])
    return is_first
