"""The words that the letters typed may be the start of, each with its chance."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.lexicon import Lexicon, unmarked
from predictor.keyboard.slips import LONGEST, encoded
from predictor.models.results import descending
from predictor.text.vocabulary import prefix_range


class _Piece(NamedTuple):
    """Some words of a list, by id, and their scores."""

    words: list[str]
    ids: range | Ints
    scores: Floats


_SURE_BY_LENGTH = (0, 0, 0.004, 0.02)
"""Letters that start words with this chance in all are taken as meant, and so is a single letter."""
_RARE_WORDS_BELOW = 3e-5
"""A slip on the way to a rare word is worth looking for only when little else fits."""
_MOST_COST, _MOST_COST_A_LETTER = 9, 3
_LEAST_SPLIT_FREQUENCY = 1e-5
_SPACE_LEFT_OUT, _LEAST_SPLIT_SHARE = 0.003, 0.05


@dataclass(frozen=True)
class Chances:
    """A score for each word of some lexicons, the source's first. Over `total`, it is P(word | context)."""

    scores: list[tuple[Lexicon, Floats]]
    rare_words: tuple[Lexicon, Floats]
    total: float
    language: str
    after: Callable[[str], "Chances"]
    """The chances one word further on."""

    def of(self, word: str) -> float:
        """P(word | context)."""
        found = ((scores, lexicon.id(word)) for lexicon, scores in [*self.scores, self.rare_words])
        return sum(float(scores[id_]) for scores, id_ in found if id_ is not None) / self.total

    def ranked(self, prefix: str, forgiving: bool) -> Iterator[tuple[str, float]]:
        """P(word | context, letters) by Bayes' rule, best first."""
        pieces = []
        for lexicon, scores in self._worth_searching(prefix):
            low, high = prefix_range(lexicon.words, prefix)
            pieces.append(_Piece(lexicon.words, range(low, high), scores[low:high]))
            if forgiving and prefix and len((remarked := lexicon.remarked(prefix, self.language))[0]):
                pieces.append(_Piece(lexicon.words, remarked[0], scores[remarked[0]] * remarked[1]))
        if forgiving and len(prefix) > 1:
            # The user's own words do not vouch for the letters: one of them may be a mistake.
            found = sum(float(each.scores.sum()) for each in pieces if each.words is pieces[0].words)
            if found < self.total * _SURE_BY_LENGTH[min(len(prefix), len(_SURE_BY_LENGTH) - 1)]:
                pieces += self._slipped(prefix, pieces, found, is_finished=False)
        total = sum(float(each.scores.sum()) for each in pieces) if prefix else self.total
        return ((word, min(score / total, 1.0)) for word, score in _best_first(pieces))

    def corrections(self, word: str) -> Iterator[tuple[str, float]]:
        """P(other | context) x P(word | other), for what else a finished word may be meant as; best first."""
        places = (
            (lexicon.words, lexicon.id(word), scores) for lexicon, scores in self._worth_searching(word)
        )
        itself = [
            _Piece(words, range(id_, id_ + 1), scores) for words, id_, scores in places if id_ is not None
        ]
        pieces = self._slipped(word, itself, self.of(word) * self.total, is_finished=True)
        return ((other, score / self.total) for other, score in _best_first(pieces)) if pieces else iter(())

    def _slipped(self, typed: str, counted: list[_Piece], found: float, is_finished: bool) -> list[_Piece]:
        """P(word | context) x P(letters | word) for the words not yet counted, which scored `found`."""
        if not 0 < len(bare := unmarked(typed)) <= LONGEST:
            return []
        codes, pieces = encoded([bare], self.language), []
        for lexicon, scores in self._worth_searching(typed):
            if lexicon is not self.rare_words[0] or found < _RARE_WORDS_BELOW:
                passed = [each.ids for each in counted if each.words is lexicon.words]
                ids, whole, start = lexicon.slips(self.language).nearest(codes, scores, passed)
                costs = whole if is_finished else np.minimum(whole, start)
                is_plausible = costs < _MOST_COST + _MOST_COST_A_LETTER * len(bare)
                pieces.append(_Piece(lexicon.words, ids, scores[ids] * np.exp(-costs) * is_plausible))
                found += float(pieces[-1].scores.sum())
        return pieces + self._split(typed, found)

    def _split(self, typed: str, found: float) -> list[_Piece]:
        """The likeliest two words that the letters are, with the space left out."""
        lexicon, scores = self.scores[0]
        cuts = ((lexicon.id(typed[:cut]), lexicon.id(typed[cut:])) for cut in range(1, len(typed) - 1))
        pairs = [(first, second) for first, second in cuts if first is not None and second is not None]
        pairs = [pair for pair in pairs if min(lexicon.frequencies[list(pair)]) > _LEAST_SPLIT_FREQUENCY]
        if not pairs:
            return []
        first, second = max(pairs, key=lambda pair: scores[pair[0]] * lexicon.frequencies[pair[1]])
        most = scores[first : first + 1] * _SPACE_LEFT_OUT
        # Another context is dear, so it is worked out only if the pair stands a chance.
        if most[0] * math.sqrt(lexicon.frequencies[second]) < found * _LEAST_SPLIT_SHARE:
            return []
        one, other = lexicon.words[first], lexicon.words[second]
        return [_Piece([f"{one} {other}"], range(1), most * self.after(one).of(other))]

    def next_letters(self, prefix: str) -> dict[str, float]:
        """The chance of each next letter, best first, with " " for the word's end."""
        masses: dict[str, float] = {}
        for lexicon, scores in self._worth_searching(prefix):
            if branches := dict(lexicon.branches(prefix)):
                sums = np.add.reduceat(
                    scores[: prefix_range(lexicon.words, prefix)[1]], list(branches.values())
                )
                for letter, mass in zip(branches, sums.tolist(), strict=True):
                    masses[letter or " "] = masses.get(letter or " ", 0) + mass
        total = sum(masses.values())
        return {
            letter: mass / total for letter, mass in sorted(masses.items(), key=lambda item: -item[1]) if mass
        }

    def _worth_searching(self, prefix: str) -> list[tuple[Lexicon, Floats]]:
        """Rare words have no hope against all the others that start with one letter."""
        first, *others = [*self.scores, self.rare_words] if len(prefix) > 1 else self.scores
        return [first, *(each for each in others if each[0].words)]


def _best_first(pieces: list[_Piece]) -> Iterator[tuple[str, float]]:
    for place, score in descending(np.concatenate([each.scores for each in pieces])):
        for words, ids, _ in pieces:
            if place < len(ids):
                yield words[ids[place]], score
                break
            place -= len(ids)
