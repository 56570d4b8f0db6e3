"""How a person's own words change a source's probabilities."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.matches import Chances
from predictor.keyboard.personal import ORDER, Personal
from predictor.keyboard.sources import Source
from predictor.text.languages import language_of
from predictor.text.vocabulary import START


class _Boost(NamedTuple):
    """A word's chance is scaled by ((times typed + prior) / (times expected + prior)) ^ power."""

    prior: float
    power: float


class _Bonus(NamedTuple):
    """What the user typed gains weight x count / (total + padding)."""

    weight: float
    padding: int


# All of these were tuned for keystroke savings: see "Learning" in docs/blend.md.
_BOOST_FOR_ALL_TIME, _BOOST_FOR_RECENT = _Boost(0.7, 0.76), _Boost(0.28, 1.1)
_DECAY_A_WORD = 0.99
_PRIOR_FREQUENCY, _LEAST_PRIOR_RATIO, _PRIOR_POWER = 1e-4, 1e-4, 0.68
"""A word of this frequency has a boost's own prior. Rarer words come in bursts, so theirs is less."""
# For single rare words, pairs and triples. A source that knows nothing of context has far more to gain.
_BONUSES_WITH_CONTEXT = _Bonus(0.2, 300), _Bonus(0.7, 300), _Bonus(0.12, 3)
_BONUSES_WITHOUT_CONTEXT = _Bonus(0.5, 300), _Bonus(1.0, 10), _Bonus(1.5, 2)
_RARE_FREQUENCY = 1e-5
_ADDED_WORD_COUNT = 3
_LISTED_WORD_REPEATS = 0.3
"""What one use counts for where a word list vouches for the word."""


class Adaptation:
    """A snapshot of one Personal."""

    def __init__(self, source: Source, personal: Personal) -> None:
        self._source, self._personal = source, personal
        counts = Counter(personal.followers[""])
        for word in personal.removed:
            del counts[word]
        mended = language_of(source.language).mended
        for hasty in mended.keys() & counts.keys():
            counts[mended[hasty]] += counts.pop(hasty)
        counts.update(dict.fromkeys(personal.added, _ADDED_WORD_COUNT))
        self._ids = {word: id_ for word in counts if (id_ := source.lexicon.id(word)) is not None}
        # How often each word was typed beyond the first time, which may have been a slip.
        repeats: dict[str, float] = {word: count - 1 for word, count in counts.items() if count > 1}
        unlisted = counts.keys() - self._ids.keys() - repeats.keys()
        repeats |= {
            word: _LISTED_WORD_REPEATS for word in unlisted if source.rare_words[0].id(word) is not None
        }
        self._new_words = Lexicon.of({word: n for word, n in repeats.items() if word not in self._ids})
        self._total = counts.total()
        if not self._total:
            return

        recent: dict[str, float] = {}
        for age, word in enumerate(reversed(personal.recent)):
            recent[word] = recent.get(word, 0) + _DECAY_A_WORD**age
        self._scale = self._boosts(counts, _BOOST_FOR_ALL_TIME) * self._boosts(recent, _BOOST_FOR_RECENT)
        self._growth = self._scale - 1
        # Scaling cannot lift a word that starts near zero, so rare words get chances of their own.
        frequencies = source.lexicon.frequencies
        common = {word for word, id_ in self._ids.items() if frequencies[id_] >= _RARE_FREQUENCY}
        rare = {word: n for word, n in repeats.items() if word not in common}
        # New words take the ids after the source's; the id after those is for words not to be offered.
        self._ids |= {word: len(self._scale) + place for place, word in enumerate(self._new_words.words)}
        self._spare = len(self._scale) + len(self._new_words.words)
        self._rare = self._bonuses(rare, self._total, 0)

    def chances(self, context: Sequence[str]) -> Chances:
        """The source's probabilities, scaled, with the person's own words, pairs and triples added."""
        probabilities, lexicon = self._source.distribution(context), self._source.lexicon
        rest = self._source.language, lambda word: self.chances([*context, word])
        if not self._total:
            return Chances([(lexicon, probabilities)], self._source.rare_words, 1.0, *rest)
        scores, known = np.empty(self._spare + 1, np.float32), len(probabilities)
        np.multiply(probabilities, self._scale, out=scores[:known])
        scores[known:] = 0
        # What is not a word, such as a sentence's end, keeps its chance.
        total = 1 + float(probabilities @ self._growth)

        bonuses = [self._rare]
        history = [START, *context][1 - ORDER :]
        for length in range(1, len(history) + 1):
            if followers := self._personal.followers.get(" ".join(history[-length:])):
                bonuses.append(self._bonuses(followers, sum(followers.values()), length))
        for ids, added, mass in bonuses:
            np.add.at(scores, ids, added)
            total += mass
        return Chances(
            [(lexicon, scores[:known]), (self._new_words, scores[known:-1])],
            self._source.rare_words,
            total,
            *rest,
        )

    def _boosts(self, counts: Mapping[str, float], boost: _Boost) -> Floats:
        """The factor for every word of the source."""
        frequencies = self._source.lexicon.frequencies.astype(np.float32)
        priors = boost.prior * (frequencies / _PRIOR_FREQUENCY + _LEAST_PRIOR_RATIO) ** _PRIOR_POWER
        typed = priors.copy()
        listed = counts.keys() & self._ids.keys()
        typed[[self._ids[word] for word in listed]] += [counts[word] for word in listed]
        scale: Floats = (typed / (frequencies * sum(counts.values()) + priors)) ** boost.power
        return scale

    def _bonuses(self, counts: Mapping[str, float], total: int, level: int) -> tuple[Ints, Floats, float]:
        """Ids, what to add at each, and the sum of that."""
        bonuses = _BONUSES_WITH_CONTEXT if self._source.knows_context else _BONUSES_WITHOUT_CONTEXT
        weight, padding = bonuses[level]
        ids = np.fromiter(map(self._ids.get, counts, repeat(self._spare)), np.intp, len(counts))
        each = weight / (total + padding)
        return ids, np.fromiter(counts.values(), np.float32, len(counts)) * each, sum(counts.values()) * each
