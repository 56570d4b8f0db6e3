"""Several models and a word list, mixed over one lexicon."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.network import Network
from predictor.models.backoff import BackoffModel
from predictor.models.base import Model
from predictor.text.languages import language_of
from predictor.text.tokenizer import Tokenizer

_RARE_DISCOUNT = 0.1
_CONFIDENCE_POWER, _LEAST_BACKOFF = 0.5, 1e-3
_EMPHASIS_POWER, _EMPHASIS_PRIOR = 0.6, 1e-6


@dataclass(frozen=True)
class Ingredient:
    model: Model | Network
    weight: float
    fading: float = 0
    """After n words of a sentence, the weight is divided by (n + 1) to this power."""
    is_reference: bool = False
    """Words are emphasized by how much commoner they are in the word list than in this model."""


class _FittedIngredient:
    """An ingredient fitted to a lexicon. What the lexicon lacks goes to one spare place after its end."""

    def __init__(self, ingredient: Ingredient, ids: dict[str, int]) -> None:
        self.ingredient, model, spare = ingredient, ingredient.model, len(ids)
        self._places = np.array([*(ids.get(word, spare) for word in model.vocabulary.words), spare, spare])
        self.unigrams = np.zeros(spare + 1, np.float32)
        if isinstance(model, BackoffModel):
            self.unigrams[self._places] = model.probabilities[0]

    def add_to(self, mixed: Floats, context: Sequence[str]) -> float:
        """Add the weighted distribution, and return its weight in this context."""
        model = self.ingredient.model
        weight = self.ingredient.weight / math.pow(len(context) + 1, self.ingredient.fading)
        history = model.history(context)
        if not isinstance(model, BackoffModel):
            np.add.at(
                mixed, self._places, model.distribution(history).astype(np.float32, copy=False) * weight
            )
            return weight
        # The less a model leaves to its unigrams, the better it knows this context.
        backoff, layers = model.layers(history)
        weight /= math.pow(max(backoff, _LEAST_BACKOFF), _CONFIDENCE_POWER)
        share = self.unigrams * (backoff * weight)
        for ids, values in layers:
            share[self._places.take(ids)] = values * weight
        mixed += share
        return weight


class Blend:
    """P(w | h) is a weighted mean of each model's P(w | h) and the word's frequency, whose weight is 1.

    The `rare` words go by frequency alone. Context seldom helps with them, and it is the size of the
    lexicon that makes a new context slow.
    """

    is_pure = False

    def __init__(
        self,
        language: str,
        description: str,
        words: Lexicon,
        rare: Lexicon,
        spellings: dict[str, str],
        ingredients: list[Ingredient],
    ) -> None:
        self.language, self.description, self.knows_context = language, description, bool(ingredients)
        rules, self.tokenizer = language_of(language), Tokenizer(language=language)
        self.has_dictionary, self._mended = rules.judges_slips, rules.mended
        self.lexicon, self.spellings, self.ingredients = words, spellings, ingredients
        self.rare_words = rare, rare.frequencies * (_RARE_DISCOUNT if ingredients else 1)
        ids = {word: id_ for id_, word in enumerate(words.words)}
        self._parts = [_FittedIngredient(ingredient, ids) for ingredient in ingredients]
        self._floor = np.append(words.frequencies, np.float32(0))
        self._emphasis = np.ones_like(words.frequencies)
        for part in self._parts:
            if part.ingredient.is_reference:
                ratios = (words.frequencies + _EMPHASIS_PRIOR) / (part.unigrams[:-1] + _EMPHASIS_PRIOR)
                self._emphasis = ratios**_EMPHASIS_POWER
        # The English models know "cafe" but not "café", so the second takes a share of the first's chance.
        pairs = [
            (id_, ids[plain])
            for plain, id_ in zip(*words.marked(language), strict=True)
            if rules.accents_are_optional and plain in ids and not words.words[id_].isascii()
        ]
        self._accented, self._plain = np.array(pairs, np.intp).reshape(-1, 2).T
        accented, plain = words.frequencies[self._accented], words.frequencies[self._plain]
        self._accented_share = accented / (accented + plain)
        self._opening = self._mix([])  # The commonest context by far.

    def distribution(self, context: Sequence[str]) -> Floats:
        return self._mix(context) if context else self._opening.copy()

    def _mix(self, context: Sequence[str]) -> Floats:
        context = [self._mended.get(word, word) for word in context]
        with_spare = self._floor.copy()
        total = 1 + sum([part.add_to(with_spare, context) for part in self._parts])
        mixed: Floats = with_spare[:-1]
        scale = mixed.sum() / (mixed @ self._emphasis) / total
        mixed *= self._emphasis
        mixed *= scale
        moved = mixed[self._plain] * self._accented_share
        mixed[self._accented] += moved
        mixed[self._plain] -= moved
        return mixed
