"""How a person's own words change a source's probabilities."""

from collections.abc import Sequence

import numpy as np

from predictor.arrays import Floats
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.personal import ORDER, Personal
from predictor.keyboard.sources import Source
from predictor.text.vocabulary import START

TIMES_TO_TRUST = 2
"""A word that no list knows may be a typo until it has been typed this often."""

_PRIOR, _POWER = 0.2, 0.6
_ADDED_COUNT = 3
# For runs of 1, 2 and 3 words: the most weight they can get, and the count at which they get half of it.
_MOST_WEIGHT = (0.1, 0.3, 0.5)
_HALF_AT = (300, 8, 3)


class Adaptation:
    """A snapshot of one Personal. Words that the source lacks take ids after the source's own."""

    def __init__(self, source: Source, personal: Personal) -> None:
        self.revision = personal.revision
        self._personal = personal
        counts = dict(personal.followers[""])
        for word, spelling in personal.choices.items():
            if spelling:
                counts[word] = counts.get(word, 0) + _ADDED_COUNT
        self._ids = {word: id_ for word in counts if (id_ := source.lexicon.id(word)) is not None}
        known = len(source.lexicon.words)
        self.new_words = Lexicon(
            sorted(w for w, n in counts.items() if n >= TIMES_TO_TRUST and w not in self._ids)
        )
        self._ids |= {word: known + place for place, word in enumerate(self.new_words.words)}

        self._total = sum(counts.values())
        if self._total:
            # Each word is scaled by ((times typed + prior) / (times expected + prior)) ^ power.
            typed = np.zeros(known + len(self.new_words.words), np.float32)
            typed[list(self._ids.values())] = [counts[word] for word in self._ids]
            self._scale = ((typed[:known] + _PRIOR) / (source.frequencies * self._total + _PRIOR)) ** _POWER
            self._typed_ids = np.flatnonzero(typed)
            self._typed_shares = typed[self._typed_ids] / self._total

    def apply(self, probabilities: Floats, context: Sequence[str]) -> Floats:
        """Scale the source's probabilities, then mix in the person's words, pairs and triples."""
        if not self._total:
            return probabilities
        history = [START, *context][1 - ORDER :]
        weight = _weight(0, self._total)
        layers = [(self._typed_ids, self._typed_shares, weight)]
        for length in range(1, len(history) + 1):
            if followers := self._personal.followers.get(" ".join(history[-length:])):
                total = sum(followers.values())
                ids = np.array([self._ids.get(word, -1) for word in followers])
                shares = np.fromiter(followers.values(), np.float32) / total
                layers.append((ids[ids >= 0], shares[ids >= 0], _weight(length, total)))

        adapted = np.zeros(len(probabilities) + len(self.new_words.words), probabilities.dtype)
        scaled = np.multiply(probabilities, self._scale, out=adapted[: len(probabilities)])
        left = float(np.prod([1 - weight for *_, weight in layers]))
        scaled *= left * probabilities.sum() / (scaled.sum() or 1)
        for ids, shares, weight in layers:
            left /= 1 - weight
            adapted[ids] += left * weight * shares
        return adapted


def _weight(level: int, count: int) -> float:
    return _MOST_WEIGHT[level] * count / (count + _HALF_AT[level])
