"""One count of a text's n-grams, which serves every order and method."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.batches import in_parallel
from predictor.models.keys import KeyBatch, bigram_batches
from predictor.models.trie import Trie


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
    text = bigram_batches(ids, size) if order > 1 else []
    rows = ids
    for level in range(1, order):
        rows = _add_level(counts, ids, text, rows, is_last=level + 1 == order)
    return counts


def _add_level(counts: Counts, ids: Ints, text: list[KeyBatch], rows_below: Ints, is_last: bool) -> Ints:
    """Each run of equal keys is one n-gram. Takes and gives the row of the n-gram that ends at each token."""
    opens_run = in_parallel(lambda batch: np.diff(batch.keys, prepend=-1) != 0, text)
    starts = np.cumsum([0, *map(np.count_nonzero, opens_run)])
    keys = np.empty(starts[-1], np.int64)
    occurrences, suffixes = np.empty(len(keys), np.int32), np.empty(len(keys), np.int32)
    rows_here = np.empty(0 if is_last else len(ids), np.int32)

    def fill(number: int) -> None:
        batch, own = text[number], slice(starts[number], starts[number + 1])
        firsts = np.flatnonzero(opens_run[number])
        keys[own], occurrences[own] = batch.keys.take(firsts), np.diff(firsts, append=len(batch.keys))
        suffixes[own] = rows_below.take(batch.places.take(firsts))
        if not is_last:
            rows_here[batch.places] = rows = opens_run[number].cumsum(dtype=np.int32) + (int(own.start) - 1)
            batch.lengthen(rows, ids, counts.trie.size)

    in_parallel(fill, range(len(text)))
    counts.trie.keys.append(keys)
    counts.occurrences.append(occurrences)
    counts.suffixes.append(suffixes)
    return rows_here
