"""The words that the letters typed may be the start of, each with its chance."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.lexicon import Lexicon
from predictor.models.results import descending
from predictor.text.vocabulary import prefix_range


@dataclass(frozen=True)
class Chances:
    """A score for each word of some lexicons. Over `total`, it is P(word | context)."""

    scores: list[tuple[Lexicon, Floats]]
    rare_words: tuple[Lexicon, Floats]
    total: float

    def ranked(self, prefix: str, forgiving: bool) -> Iterator[tuple[str, float]]:
        """P(word | context, letters) by Bayes' rule, best first."""
        # Each piece: a word list, the ids of some of its words, and their scores.
        pieces: list[tuple[list[str], range | Ints, Floats]] = []
        for lexicon, scores in self._worth_searching(prefix):
            low, high = prefix_range(lexicon.words, prefix)
            pieces.append((lexicon.words, range(low, high), scores[low:high]))
            # A slip on the way to a rare word is worth looking for only when little else fits.
            if forgiving and prefix and (lexicon is not self.rare_words[0] or len(pieces[0][1]) == 0):
                ids, chances = lexicon.near(prefix)
                if len(ids):
                    pieces.append((lexicon.words, ids, scores[ids] * chances))
        matched = np.concatenate([scores for *_, scores in pieces])
        total = float(matched.sum()) if prefix else self.total
        for place, score in descending(matched):
            for words, members, _ in pieces:
                if place < len(members):
                    yield words[members[place]], min(score / total, 1.0)
                    break
                place -= len(members)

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
