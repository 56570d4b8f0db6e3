"""The keys of a text's n-grams, kept in order from one level to the next, for counting and for scoring.

In that order, each batch of them touches one small stretch of a trie, and batches can be worked on at once.
"""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.batches import BATCH, batches, batches_from, in_parallel, sort_in_parallel

ABSENT = -1


@dataclass
class KeyBatch:
    """Sorted keys of one level, repeats included, and the place in the text of each one's last token."""

    keys: Ints
    places: Ints

    def lengthen(self, rows: Ints, ids: Ints, size: int) -> None:
        """Go up a level, given each key's row. An n-gram that is ABSENT, or ends its sentence, drops out."""
        going_on = np.flatnonzero((rows != ABSENT) & (last_words(self.keys, size) != size - 1))
        places = self.places.take(going_on) + 1
        keys, order = sorted_keys(rows.take(going_on), ids.take(places), size)
        self.keys, self.places = self.keys[: len(keys)], self.places[: len(keys)]
        self.keys[:], self.places[:] = keys, places.take(order)


def bigram_batches(ids: Ints, size: int) -> list[KeyBatch]:
    """Equal keys share a batch. A text ends with a boundary, so rolling it round gives the first <s>."""
    keys, places = sorted_keys(np.roll(ids, 1), ids, size)
    parts = batches_from(keys.searchsorted(keys[::BATCH]), len(keys))
    return [KeyBatch(keys[part], places[part]) for part in parts]


def last_words(keys: Ints, size: int) -> Ints:
    """`keys % size`, which numpy does several times slower than it divides."""
    return keys - keys // size * size


def sorted_keys(context_rows: Ints, words: Ints, size: int) -> tuple[Ints, Ints]:
    """The keys of the tokens that have a context, in order, and the position that each came from."""
    absent = int(np.count_nonzero(context_rows == ABSENT))  # Their keys are negative, and sort first.
    bits = len(words).bit_length()
    if ((int(context_rows.max(initial=0)) + 1) * size).bit_length() + bits > 63:
        keys = context_rows.astype(np.int64) * size + words
        order = keys.argsort()[absent:]
        return keys[order], order
    # Packing the position under the key lets a plain sort do the work of the much slower argsort.
    keys, positions = np.empty(len(words), np.int64), np.empty(len(words), np.int32)

    def pack(part: slice) -> None:
        packed = np.multiply(context_rows[part], size, out=keys[part], dtype=np.int64)
        packed += words[part]
        packed <<= bits
        packed |= np.arange(part.start, part.stop)

    def unpack(part: slice) -> None:
        positions[part] = keys[part] & ((1 << bits) - 1)
        keys[part] >>= bits

    parts = batches(len(keys), 4 * BATCH)
    in_parallel(pack, parts)
    sort_in_parallel(keys)
    in_parallel(unpack, parts)
    return keys[absent:], positions[absent:]
