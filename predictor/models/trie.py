"""N-grams as sorted keys.

An n-gram's key is (row of its context in the level below) x V + word, and its row is its place among
the keys. Level 0 holds every word, so a unigram's row is its id. A context's followers are a slice.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.batches import BATCH, batches, batches_from, in_parallel
from predictor.models.keys import ABSENT, KeyBatch, bigram_batches

_QUERIES_AT_ONCE = 1 << 13


@dataclass(frozen=True)
class Step:
    """Some tokens of a text: their places, their contexts' rows, and their n-grams' rows or ABSENT."""

    level: int
    places: Ints
    contexts: Ints
    rows: Ints

    def values(self, by_row: Ints | Floats) -> Floats:
        """What an array of this level holds for each n-gram, and 0 for one that is ABSENT."""
        found = by_row.take(self.rows) if len(by_row) else 0
        values: Floats = np.multiply(found, self.rows != ABSENT, dtype=np.float64)
        return values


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

    def whole_contexts(self, level: int) -> list[slice]:
        """A level's rows in batches that never part a context's followers."""
        keys = self.keys[level]
        return batches_from(keys.searchsorted(keys[::BATCH] // self.size * self.size), len(keys))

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

    def rows(self, level: int, queries: Ints) -> Ints:
        """The row of each of some sorted keys, or ABSENT."""
        keys, rows = self.keys[level], np.full(len(queries), ABSENT)
        for few in batches(len(queries) if len(keys) else 0, _QUERIES_AT_ONCE):
            first, last = keys.searchsorted(queries[few][[0, -1]])
            rows[few] = found = keys[first:last].searchsorted(queries[few]) + first
            rows[few][keys.take(found, mode="clip") != queries[few]] = ABSENT
        return rows

    def walk(self, ids: Ints, visit: Callable[[Step], None]) -> None:
        """Visit, level by level from 1, the tokens whose context is stored. Threads share out the tokens."""

        def step(level: int, batch: KeyBatch) -> None:
            rows = self.rows(level, batch.keys)
            visit(Step(level, batch.places, batch.keys // self.size, rows))
            if level + 1 < len(self.keys):
                batch.lengthen(rows, ids, self.size)

        text = bigram_batches(ids, self.size) if len(self.keys) > 1 else []
        for level in range(1, len(self.keys)):
            in_parallel(partial(step, level), text)

    def first_opening_row(self, level: int) -> int:
        """Where the n-grams that begin with <s> start. Its id is the highest, so they run to the end."""
        row = self.size - 1
        for keys in self.keys[1 : level + 1]:
            row = int(keys.searchsorted(row * self.size))
        return row
