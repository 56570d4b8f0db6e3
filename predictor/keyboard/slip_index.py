"""Finding the few words worth comparing with some letters, among many thousands."""

import numpy as np
from numpy.typing import NDArray

from predictor.arrays import Floats, Ints
from predictor.batches import batches
from predictor.keyboard.slips import Codes, encoded, slip_costs

_SHORTLIST = 64
_MOST_DIFFERENCES = 10
_COST_A_DIFFERENCE = 1.3
_LONGEST_START = 10
_BATCH = 4096
# A signature has a bit for each letter and each sound in a word's start, and one for its first sound.
_CODES = np.arange(256, dtype=np.uint64)
_BITS = np.where(_CODES > 0, 1 << np.stack([_CODES % 26, 26 + _CODES % 23, 49 + _CODES % 15]), 0)


class SlipIndex:
    def __init__(self, words: list[str], language: str) -> None:
        # In batches, since the working arrays are several times the size of the index.
        parts = [encoded(words[batch], language) for batch in batches(len(words), _BATCH) or [slice(0)]]
        self._language, self._codes = language, np.concatenate(parts, axis=2)
        self._signatures = np.concatenate(list(map(_signatures, parts)), axis=1)

    def nearest(
        self, typed: Codes, chances: Floats, passed: list[range | Ints]
    ) -> tuple[Ints, Floats, Floats]:
        """The ids of the words likeliest to be meant, less those `passed`, and `slip_costs` for each."""
        length = min(int(np.count_nonzero(typed[:, 0])), _LONGEST_START - 1)
        differences = np.bitwise_count(self._signatures[length] ^ _signatures(typed)[-1])
        for each in passed:
            differences[slice(each.start, each.stop) if isinstance(each, range) else each] = (
                _MOST_DIFFERENCES + 1
            )
        ids = np.flatnonzero(differences <= _MOST_DIFFERENCES)
        if len(ids) > _SHORTLIST:
            roughly = differences[ids] * np.float32(_COST_A_DIFFERENCE) - np.log(chances[ids] + 1e-30)
            ids = ids[roughly.argpartition(_SHORTLIST)[:_SHORTLIST]]
        return ids, *slip_costs(typed, self._codes.take(ids, axis=2), self._language)


def _signatures(codes: Codes) -> NDArray[np.uint64]:
    """Row n is for each word's first n + 1 letters and sounds."""
    letters, sounds = codes[:_LONGEST_START, 0], codes[:_LONGEST_START, 1]
    signatures: NDArray[np.uint64] = np.bitwise_or.accumulate(_BITS[0][letters] | _BITS[1][sounds])
    signatures |= _BITS[2][sounds[0]]
    return signatures
