"""The words that the letters typed may be the start of, each with its chance."""

from collections.abc import Iterator, Sequence

import numpy as np

from predictor.arrays import Floats
from predictor.keyboard.lexicon import Lexicon
from predictor.models.results import descending
from predictor.text.vocabulary import prefix_range


def ranked_matches(
    lexicons: Sequence[Lexicon], probabilities: Floats, prefix: str, forgiving: bool
) -> Iterator[tuple[str, float]]:
    """P(word | context, letters) by Bayes' rule, best first. `probabilities` runs through each lexicon."""
    # Each piece: a word list, the ids of some of its words, and their scores.
    pieces = []
    for lexicon, own in _by_lexicon(lexicons, probabilities):
        low, high = prefix_range(lexicon.words, prefix)
        pieces.append((lexicon.words, range(low, high), own[low:high]))
        if forgiving and prefix:
            ids, chances = lexicon.near(prefix)
            if len(ids):
                pieces.append((lexicon.words, ids, own[ids] * chances))
    scores = np.concatenate([scores for *_, scores in pieces])
    total = float(scores.sum()) if prefix else 1.0
    for place, score in descending(scores):
        for words, ids, _ in pieces:
            if place < len(ids):
                yield words[ids[place]], min(score / total, 1.0)
                break
            place -= len(ids)


def letter_chances(lexicons: Sequence[Lexicon], probabilities: Floats, prefix: str) -> dict[str, float]:
    """The chance of each next letter, best first, with " " for the word's end."""
    masses: dict[str, float] = {}
    for lexicon, own in _by_lexicon(lexicons, probabilities):
        if branches := dict(lexicon.branches(prefix)):
            sums = np.add.reduceat(own[: prefix_range(lexicon.words, prefix)[1]], list(branches.values()))
            for letter, mass in zip(branches, sums.tolist(), strict=True):
                masses[letter or " "] = masses.get(letter or " ", 0) + mass
    total = sum(masses.values())
    return {
        letter: mass / total for letter, mass in sorted(masses.items(), key=lambda item: -item[1]) if mass
    }


def _by_lexicon(lexicons: Sequence[Lexicon], probabilities: Floats) -> Iterator[tuple[Lexicon, Floats]]:
    for lexicon in lexicons:
        if size := len(lexicon.words):
            yield lexicon, probabilities[:size]
            probabilities = probabilities[size:]
