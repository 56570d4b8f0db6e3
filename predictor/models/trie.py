"""N-grams as sorted keys.

An n-gram's key is (row of its context in the level below) x V + word, and its row is its place among
the keys. Level 0 holds every word, so a unigram's row is its id. A context's followers are a slice.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.batches import LARGE_BATCH, batches, in_parallel

ABSENT = -1


@dataclass(frozen=True)
class Trie:
    keys: list[Ints]
    """Of 64 bits, on any platform."""

    @classmethod
    def of_words(cls, size: int) -> "Trie":
        return cls([np.arange(size, dtype=np.int64)])

    @property
    def size(self) -> int:
        """V: the words, <UNK> and the sentence boundary."""
        return len(self.keys[0])

    def context_count(self, level: int) -> int:
        return len(self.keys[level - 1]) if level else 1

    def context_rows(self, level: int, rows: slice = slice(None)) -> Ints:
        """The context of each of a level's rows."""
        return self.keys[level][rows] // self.size

    def row(self, ngram: Sequence[int]) -> int:
        """An n-gram's row in its level, or ABSENT. The empty n-gram, the unigrams' context, is row 0."""
        row = int(ngram[0]) if ngram else 0
        for level in range(1, len(ngram)):
            keys, key = self.keys[level], row * self.size + int(ngram[level])
            row = int(keys.searchsorted(key))
            if row == len(keys) or keys[row] != key:
                return ABSENT
        return row

    def followers(self, level: int, context_row: int) -> tuple[slice, Ints]:
        """The rows of `level` that extend a context, and their last words."""
        keys, base = self.keys[level], context_row * self.size
        rows = slice(keys.searchsorted(base), keys.searchsorted(base + self.size))
        return rows, keys[rows] - base

    def find(self, level: int, context_rows: Ints, words: Ints) -> Ints:
        """The row of each context and word, or ABSENT."""
        keys, rows = self.keys[level], np.full(len(words), ABSENT, np.int32)

        def find_batch(batch: slice) -> None:
            # Sorted queries walk through memory in order, which is several times faster.
            queries, positions = sorted_keys(context_rows[batch], words[batch], self.size)
            for few in batches(len(queries), 1 << 13):
                first, last = keys.searchsorted(queries[few][[0, -1]])
                found = keys[first:last].searchsorted(queries[few]) + first
                rows[batch][positions[few]] = np.where(
                    keys.take(found, mode="clip") == queries[few], found, ABSENT
                )

        if len(keys):
            in_parallel(find_batch, batches(len(words), LARGE_BATCH // 2))
        return rows

    def walk(self, ids: Ints) -> Iterator[tuple[Ints, Ints]]:
        """For each level above 0: the rows of every token's context and of the n-gram that it ends."""
        rows = ids
        for level in range(1, len(self.keys)):
            context_rows = contexts(rows, ids, level, self.size)
            rows = self.find(level, context_rows, ids)
            yield context_rows, rows

    def first_opening_row(self, level: int) -> int:
        """Where the n-grams that begin with <s> start. Its id is the highest, so they run to the end."""
        row = self.size - 1
        for keys in self.keys[1 : level + 1]:
            row = int(keys.searchsorted(row * self.size))
        return row


def contexts(rows_below: Ints, ids: Ints, level: int, size: int) -> Ints:
    """Each token's context: the n-gram that ends just before it, unless that lies in another sentence.

    A text ends with a boundary, so rolling it round gives the first sentence its <s>.
    """
    return np.roll(rows_below if level == 1 else np.where(ids == size - 1, ABSENT, rows_below), 1)


def sorted_keys(context_rows: Ints, words: Ints, size: int) -> tuple[Ints, Ints]:
    """The keys of the tokens that have a context, in order, and the position that each came from."""
    keys = np.multiply(context_rows, size, dtype=np.int64)
    keys += words
    absent = int(np.count_nonzero(context_rows == ABSENT))  # Their keys are negative, and sort first.
    bits = len(keys).bit_length()
    if int(keys.max(initial=size)).bit_length() + bits > 63:
        order = keys.argsort()[absent:]
        return keys[order], order
    # Packing the position under the key lets a plain sort do the work of the much slower argsort.
    keys <<= bits
    keys |= np.arange(len(keys), dtype=np.int32)
    keys.sort()
    positions = np.bitwise_and(keys, (1 << bits) - 1, dtype=np.int32, casting="unsafe")
    keys >>= bits
    return keys[absent:], positions[absent:]
