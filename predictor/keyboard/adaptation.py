"""How a person's own words change a source's probabilities."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import repeat

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.matches import Chances
from predictor.keyboard.personal import ORDER, Personal
from predictor.keyboard.sources import Source
from predictor.keyboard.spelling import CONTRACTIONS
from predictor.text.vocabulary import START

_ADDED_COUNT = 3
_LISTED_BUT_RARE = 0.3
_RECENCY = 0.99
# (prior, power) for all that was typed, and for what was typed lately.
_LASTING, _LATELY = (0.7, 0.76), (0.28, 1.1)
_RARE = 1e-5
# (weight, padding) for single rare words, pairs and triples: each adds weight x count / (total + padding).
# A source that knows nothing of context has far more to gain from them.
_PHRASES = {True: ((0.2, 300), (0.7, 300), (0.12, 3)), False: ((0.5, 300), (1.0, 10), (1.5, 2))}


class Adaptation:
    """A snapshot of one Personal."""

    def __init__(self, source: Source, personal: Personal) -> None:
        self._source, self._personal = source, personal
        counts = Counter(personal.followers[""])
        for word in personal.removed:
            del counts[word]
        if source.language == "en":
            for hasty in CONTRACTIONS.keys() & counts.keys():
                counts[CONTRACTIONS[hasty]] += counts.pop(hasty)
        counts.update(dict.fromkeys(personal.added, _ADDED_COUNT))
        self._ids = {word: id_ for word in counts if (id_ := source.lexicon.id(word)) is not None}
        # How often each word was typed beyond the first time, which may have been a slip.
        repeats: dict[str, float] = {word: count - 1 for word, count in counts.items() if count > 1}
        unlisted = counts.keys() - self._ids.keys() - repeats.keys()
        repeats |= {word: _LISTED_BUT_RARE for word in unlisted if source.rare_words[0].id(word) is not None}
        self._new_words = Lexicon(sorted(repeats.keys() - self._ids.keys()))
        self._total = counts.total()
        if not self._total:
            return

        lately: dict[str, float] = {}
        for age, word in enumerate(reversed(personal.recent)):
            lately[word] = lately.get(word, 0) + _RECENCY**age
        self._scale = self._surprise(counts, *_LASTING) * self._surprise(lately, *_LATELY)
        self._growth = self._scale - 1
        # Scaling cannot lift a word that starts near zero, so rare words get chances of their own.
        frequencies = source.frequencies
        rare = {w: n for w, n in repeats.items() if w not in self._ids or frequencies[self._ids[w]] < _RARE}
        # New words take the ids after the source's; the id after those is for words not to be offered.
        self._ids |= {word: len(self._scale) + place for place, word in enumerate(self._new_words.words)}
        self._spare = len(self._scale) + len(self._new_words.words)
        self._rare = self._layer(rare, self._total, 0)

    def chances(self, context: Sequence[str]) -> Chances:
        """The source's probabilities, scaled, with the person's own words, pairs and triples added."""
        probabilities, lexicon = self._source.distribution(context), self._source.lexicon
        if not self._total:
            return Chances([(lexicon, probabilities)], self._source.rare_words, 1.0)
        scores, known = np.empty(self._spare + 1, np.float32), len(probabilities)
        np.multiply(probabilities, self._scale, out=scores[:known])
        scores[known:] = 0
        # What is not a word, such as a sentence's end, keeps its chance.
        total = 1 + float(probabilities @ self._growth)

        layers = [self._rare]
        history = [START, *context][1 - ORDER :]
        for length in range(1, len(history) + 1):
            if followers := self._personal.followers.get(" ".join(history[-length:])):
                layers.append(self._layer(followers, sum(followers.values()), length))
        for ids, added, mass in layers:
            np.add.at(scores, ids, added)
            total += mass
        return Chances(
            [(lexicon, scores[:known]), (self._new_words, scores[known:-1])], self._source.rare_words, total
        )

    def _surprise(self, counts: Mapping[str, float], prior: float, power: float) -> Floats:
        """((times typed + prior) / (times expected + prior)) ^ power, for every word of the source.

        Rarer words come in bursts, so their prior is smaller and one use says more.
        """
        frequencies = self._source.frequencies.astype(np.float32)
        priors = prior * (frequencies * 1e4 + 1e-4) ** 0.68
        typed = priors.copy()
        listed = counts.keys() & self._ids.keys()
        typed[[self._ids[word] for word in listed]] += [counts[word] for word in listed]
        scale: Floats = (typed / (frequencies * sum(counts.values()) + priors)) ** power
        return scale

    def _layer(self, counts: Mapping[str, float], total: int, level: int) -> tuple[Ints, Floats, float]:
        """Ids, what to add at each, and the sum of that."""
        weight, padding = _PHRASES[self._source.knows_context][level]
        ids = np.fromiter(map(self._ids.get, counts, repeat(self._spare)), np.intp, len(counts))
        each = weight / (total + padding)
        return ids, np.fromiter(counts.values(), np.float32, len(counts)) * each, sum(counts.values()) * each
