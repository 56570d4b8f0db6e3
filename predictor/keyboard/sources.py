"""Where a keyboard's suggestions come from, before it has learned anything."""

from collections.abc import Sequence
from typing import Protocol

from predictor.arrays import Floats
from predictor.keyboard.lexicon import Lexicon
from predictor.models.base import Model
from predictor.text.tokenizer import Tokenizer


class Source(Protocol):
    lexicon: Lexicon
    tokenizer: Tokenizer
    language: str
    spellings: dict[str, str]
    rare_words: tuple[Lexicon, Floats]
    """Further words, whose chances are the same in every context."""
    knows_context: bool
    has_dictionary: bool
    """Whether it lists nearly every word of its language."""
    is_pure: bool
    """Whether its figures are to stay as counted: it then learns nothing, and forgives no slip."""

    def distribution(self, context: Sequence[str]) -> Floats:
        """The chance of each word of the lexicon, as a new array. What is left of 1 is not a word's."""


class SingleModel:
    """One model, unmixed. An MLE model stays pure, so that its figures can be checked by hand."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.lexicon = Lexicon(model.vocabulary.words, model.distribution([])[: model.vocabulary.unknown])
        self.tokenizer = model.tokenizer
        self.language = model.tokenizer.language
        self.spellings = model.vocabulary.spellings
        self.rare_words = Lexicon.of({}), self.lexicon.frequencies[:0]
        self.knows_context = model.order > 1
        self.has_dictionary = False
        self.is_pure = model.method == "mle"

    def distribution(self, context: Sequence[str]) -> Floats:
        return self.model.distribution(self.model.history(context))[: self.model.vocabulary.unknown]
