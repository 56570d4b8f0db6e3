"""Several models and a word list, mixed over one lexicon."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.network import Network
from predictor.keyboard.spelling import CONTRACTIONS
from predictor.keyboard.wordlists import WordList
from predictor.models.backoff import BackoffModel
from predictor.models.base import Model
from predictor.text.tokenizer import Tokenizer

Predictor = Model | Network
_RARE_DISCOUNT = 0.4


@dataclass(frozen=True)
class _Part:
    """`places` gives each of a model's ids a place in the lexicon, or the spare place after its end."""

    model: Predictor
    weight: float
    places: Ints
    unigrams: Floats | None
    """For a back-off model, its unigram probabilities in their places."""

    def add_to(self, mixed: Floats, context: Sequence[str]) -> None:
        history = self.model.history(context)
        if isinstance(self.model, BackoffModel) and self.unigrams is not None:
            # Only the context's followers need moving to their places.
            factor, layers = self.model.layers(history, self.weight)
            share = self.unigrams * factor
            for ids, values in layers:
                share[self.places.take(ids)] = values
            mixed += share
        else:
            chances = self.model.distribution(history).astype(np.float32, copy=False)
            np.add.at(mixed, self.places, chances * self.weight)


class Blend:
    """P(w | h) is the weighted sum of each model's P(w | h). Word frequency gets the weight that is left.

    The `rare` words go by frequency alone. Context seldom helps with them, and it is the size of the
    lexicon that makes a new context slow.
    """

    tokenizer = Tokenizer()
    forgiving = True

    def __init__(
        self,
        language: str,
        words: WordList,
        rare: WordList,
        weights: dict[Predictor, float],
        description: str,
    ) -> None:
        self.language, self.description = language, description
        self.lexicon, self.spellings, self.frequencies = (
            Lexicon(words.words),
            words.spellings,
            words.frequencies,
        )
        self.rare_words = Lexicon(rare.words), rare.frequencies * (_RARE_DISCOUNT if weights else 1)
        ids = {word: id_ for id_, word in enumerate(words.words)}
        self._parts = [_part(model, weight, ids) for model, weight in weights.items()]
        self.knows_context = bool(weights)
        self._floor = np.append(words.frequencies, np.float32(0)) * (1 - sum(weights.values()))
        # The English models know "cafe" but not "café", so the second takes a share of the first's chance.
        pairs = [
            (id_, ids[plain])
            for plain, id_ in zip(*self.lexicon.marked, strict=True)
            if language == "en" and plain in ids and not words.words[id_].isascii()
        ]
        self._accented, self._plain = np.array(pairs, np.intp).reshape(-1, 2).T
        accented, plain = self.frequencies[self._accented], self.frequencies[self._plain]
        self._accented_share = accented / (accented + plain)

    def distribution(self, context: Sequence[str]) -> Floats:
        if self.language == "en":
            context = [CONTRACTIONS.get(word, word) for word in context]
        mixed: Floats = self._floor.copy()
        for part in self._parts:
            part.add_to(mixed, context)
        moved = mixed[self._plain] * self._accented_share
        mixed[self._accented] += moved
        mixed[self._plain] -= moved
        return mixed[:-1]


def _part(model: Predictor, weight: float, ids: dict[str, int]) -> _Part:
    spare = len(ids)
    places = np.array([*(ids.get(word, spare) for word in model.vocabulary.words), spare, spare])
    unigrams = None
    if isinstance(model, BackoffModel):
        unigrams = np.zeros(spare + 1, np.float32)
        unigrams[places] = model.probabilities[0]
    return _Part(model, weight, places, unigrams)
