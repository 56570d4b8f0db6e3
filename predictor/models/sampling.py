"""Sentences drawn from a model, one word at a time."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from predictor.arrays import Floats
from predictor.errors import InputError, require_whole
from predictor.text.display import readable
from predictor.text.vocabulary import UNK

if TYPE_CHECKING:
    from predictor.models.base import Context, Model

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

    def __init__(
        self, model: Model, seed: int | None, temperature: float = 1.0, unknown: bool = True
    ) -> None:
        if not 0 < temperature < math.inf:
            raise InputError(f"temperature must be a number above 0, not {temperature!r}.")
        self._model, self._temperature, self._unknown = model, temperature, unknown
        self._random = random.Random(int(seed) if isinstance(seed, np.integer) else seed)

    def samples(self, count: int, start: Context = "") -> list[Sample]:
        return list(self.stream(count, start))

    def stream(self, count: int, start: Context = "") -> Iterator[Sample]:
        """Like `samples`, each drawn only when it is asked for."""
        require_whole("count", count, 0)
        if reason := self._model.unseen(start):
            raise InputError(reason)
        opening = self._model.tokenizer.open_sentence(start)
        if isinstance(start, str) and len(self._model.tokenizer.sentences(start)) > bool(opening):
            raise InputError("The opening must be the start of one sentence. Leave out any that have ended.")
        return (self._sample(opening) for _ in range(count))

    def _sample(self, opening: list[str]) -> Sample:
        vocabulary, tokenizer = self._model.vocabulary, self._model.tokenizer
        opening_ids = [vocabulary.id(tokenizer.word(form)) for form in opening]
        for _ in range(_ATTEMPTS):
            drawn = self._continue([vocabulary.boundary, *opening_ids])
            if drawn is not None and (drawn or opening):
                forms = opening + [vocabulary.display(vocabulary.word(id_)) for id_ in drawn]
                return Sample(opening_ids + drawn, readable(forms, tokenizer), len(drawn) < MAX_SAMPLED_WORDS)
        if self._unknown:
            raise InputError("The model ends every sentence before its first word. Raise the temperature.")
        raise InputError(
            f"Every sentence drawn from this opening needs {UNK}. Allow it, or change the opening."
        )

    def _continue(self, opening: list[int]) -> list[int] | None:
        """The ids up to </s> or the length cap; None at a dead end."""
        model, vocabulary = self._model, self._model.vocabulary
        drawn: list[int] = []
        while len(drawn) < MAX_SAMPLED_WORDS:
            weights = model.distribution(model.recent(opening + drawn))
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
        """Pick a block of words, then a word in it: far less adding up than one long running total."""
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
