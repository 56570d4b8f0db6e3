"""Sentences drawn one word at a time."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats
from predictor.errors import InputError
from predictor.text.display import readable
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import UNK, Vocabulary

Distribution = Callable[[list[int]], Floats]
"""The chance of every id after a sentence's first ids, as a new array."""

MAX_SAMPLED_WORDS = 50
_ATTEMPTS = 200
_BLOCK = 256


@dataclass(frozen=True)
class Sample:
    """A sentence's ids, opening included, and each as shown with the space before it."""

    ids: list[int]
    pieces: list[str]
    finished: bool
    """False where the length cap cut it short."""

    @property
    def text(self) -> str:
        return "".join(self.pieces)


class Sampler:
    """Temperature T raises each probability to the power 1/T: below 1 is tamer, above 1 wilder."""

    def __init__(self, seed: int | None, temperature: float = 1.0, unknown: bool = True) -> None:
        if not 0 < temperature < math.inf:
            raise InputError(f"temperature must be a number above 0, not {temperature!r}.")
        self._temperature, self._unknown = temperature, unknown
        self._random = random.Random(int(seed) if isinstance(seed, np.integer) else seed)

    def sentence(
        self, opening: list[str], after: Distribution, vocabulary: Vocabulary, tokenizer: Tokenizer
    ) -> Sample:
        opening_ids = [vocabulary.id(tokenizer.word(form)) for form in opening]
        for _ in range(_ATTEMPTS):
            drawn = self._continue([vocabulary.boundary, *opening_ids], after, vocabulary)
            if drawn is not None and (drawn or opening):
                forms = opening + [vocabulary.display(vocabulary.word(id_)) for id_ in drawn]
                return Sample(opening_ids + drawn, readable(forms, tokenizer), len(drawn) < MAX_SAMPLED_WORDS)
        if self._unknown:
            raise InputError("The model ends every sentence before its first word. Raise the temperature.")
        raise InputError(
            f"Every sentence drawn from this opening needs {UNK}. Allow it, or change the opening."
        )

    def _continue(self, opening: list[int], after: Distribution, vocabulary: Vocabulary) -> list[int] | None:
        """The ids up to </s> or the length cap; None at a dead end."""
        drawn: list[int] = []
        while len(drawn) < MAX_SAMPLED_WORDS:
            weights = after(opening + drawn)
            if not self._unknown:
                weights[vocabulary.unknown] = 0
            if self._temperature != 1 and (highest := weights.max()):
                weights = (weights / highest) ** (1 / self._temperature)
            id_ = self._draw(weights)
            if id_ is None:
                return None
            if id_ == vocabulary.boundary:
                break
            drawn.append(id_)
        return drawn

    def _draw(self, weights: Floats) -> int | None:
        """Pick a block of words, then a word in it. One long running total is six times slower."""
        whole = len(weights) // _BLOCK * _BLOCK
        sums = weights[:whole].reshape(-1, _BLOCK) @ np.ones(_BLOCK, weights.dtype)
        blocks = np.concatenate([sums, weights[whole:].sum(keepdims=True)])
        if not blocks.any():
            return None
        first = self._pick(blocks) * _BLOCK
        return first + self._pick(weights[first : first + _BLOCK])

    def _pick(self, weights: Floats) -> int:
        running = weights.cumsum(dtype=np.float64)
        return int((running / running[-1]).searchsorted(self._random.random(), "right"))
