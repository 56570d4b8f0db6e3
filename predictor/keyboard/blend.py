"""Several models and a word list, mixed over one lexicon."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.spelling import CONTRACTIONS
from predictor.models.backoff import BackoffModel
from predictor.models.base import Model
from predictor.text.tokenizer import Tokenizer


@dataclass(frozen=True)
class WordList:
    """The words that may be offered, with their frequencies and usual casing."""

    frequencies: dict[str, float]
    spellings: dict[str, str]


class Blend:
    """P(w | h) = the weighted sum of each model's P(w | h) and the word's frequency."""

    tokenizer = Tokenizer()
    forgiving = True

    def __init__(
        self,
        language: str,
        words: WordList,
        models: list[tuple[Model, float]],
        description: str,
        nbytes: int = 0,
    ) -> None:
        """The word list gets the weight that the models leave. `nbytes` is the memory of unshared models."""
        self.language, self.description, self.spellings = language, description, words.spellings
        self.lexicon = Lexicon(sorted(words.frequencies))
        ids = {word: id_ for id_, word in enumerate(self.lexicon.words)}
        self._models = [(model, weight, _places(model, ids)) for model, weight in models]
        # A row for the word list, then one for each model's unigrams; the spare last column takes
        # whatever a model predicts that is not in the lexicon.
        self._unigrams = np.zeros((len(models) + 1, len(ids) + 1), np.float32)
        self._unigrams[0, :-1] = [words.frequencies[word] for word in ids]
        for row, (model, _, places) in enumerate(self._models, 1):
            self._unigrams[row, places] = model.distribution([])
        self._list_weight = 1 - sum(weight for _, weight in models)
        self.frequencies = self._unigrams[0, :-1]
        self.nbytes = nbytes + 3 * self._unigrams.nbytes

    def distribution(self, context: Sequence[str]) -> Floats:
        if self.language == "en":
            context = [CONTRACTIONS.get(word, word) for word in context]
        mixed = self._unigrams[0] * self._list_weight
        for row, (model, weight, places) in enumerate(self._models, 1):
            history = model.history(context)
            if isinstance(model, BackoffModel):
                factor, layers = model.layers(history)
                part = self._unigrams[row] * (factor * weight)
                for ids, values in layers:
                    part[places.take(ids)] = values * weight
                mixed += part
            else:
                mixed[places] += model.distribution(history) * weight
        return mixed[:-1]


def _places(model: Model, ids: dict[str, int]) -> Ints:
    """Where each of a model's ids lies in the lexicon."""
    spare = len(ids)
    return np.array([*(ids.get(word, spare) for word in model.vocabulary.words), spare, spare])
