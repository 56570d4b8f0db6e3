"""Training, development and test parts: 80/10/10, seeded, by document."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints, Mask
from predictor.text.encoding import EncodedText

MIN_SENTENCES = 10
"""Below this there is too little to hold out."""

_MIN_DOCUMENTS = 20
_BLOCKS = 50
_SEED = 0


@dataclass(frozen=True)
class Split:
    """`dev` and `test` are empty where the text is too small to spare them."""

    train: EncodedText
    dev: EncodedText
    test: EncodedText


def split(text: EncodedText) -> Split:
    """Cut a text into its three parts."""
    tenth = tenths(text.ids == 0, text.document_ends)
    return Split(text.select(tenth < 8), text.select(tenth == 8), text.select(tenth == 9))


def tenths(is_end: Mask, document_ends: Ints | None = None) -> Ints:
    """For each token, the tenth (0 to 9) that its document or block of sentences was dealt to."""
    sentence_ends = np.flatnonzero(is_end) + 1
    if len(sentence_ends) < MIN_SENTENCES:
        return np.zeros(len(is_end), np.int8)
    if document_ends is not None and _deal_evenly(document_ends):
        ends = document_ends
    else:
        blocks = np.array_split(sentence_ends, min(_BLOCKS, len(sentence_ends)))
        ends = np.array([block[-1] for block in blocks])
    places = np.random.RandomState(_SEED).permutation(len(ends))  # This generator's stream never changes.
    return np.repeat((places * 10 // len(ends)).astype(np.int8), np.diff(ends, prepend=0))


def _deal_evenly(document_ends: Ints) -> bool:
    """Whether there are enough documents, and none so large that it would swamp its part."""
    if len(document_ends) < _MIN_DOCUMENTS:
        return False
    return bool(np.diff(document_ends, prepend=0).max() <= document_ends[-1] / 5)
