"""What every method is fitted to."""

from dataclasses import dataclass, field

from predictor.arrays import Ints
from predictor.models.counts import Counts, count_ngrams
from predictor.text.encoding import EncodedText
from predictor.text.splits import tenths
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary

TOO_SMALL_TO_TUNE = "There is too little text to hold any back for tuning, so fixed values are used."


@dataclass(eq=False)
class TrainingData:
    """Training and development text in one vocabulary's ids. Models fitted to it share one count."""

    vocabulary: Vocabulary
    tokenizer: Tokenizer
    ids: Ints
    dev_ids: Ints | None = None
    _counts: Counts | None = field(default=None, repr=False)

    @classmethod
    def of(cls, text: EncodedText, vocabulary: Vocabulary, dev: EncodedText | None = None) -> "TrainingData":
        dev_ids = vocabulary.encode(dev) if dev is not None and len(dev.ids) else None
        return cls(vocabulary, text.tokenizer, vocabulary.encode(text), dev_ids)

    def counts(self, order: int) -> Counts:
        """The n-gram counts. Ask for the highest order first, and the text is counted only once."""
        counts = self._counts
        if counts is None or counts.order < order:
            counts = self._counts = count_ngrams(self.ids, len(self.vocabulary), order)
        return counts.up_to(order)

    def forget_counts_above(self, order: int) -> None:
        self._counts = self._counts and self._counts.up_to(order)

    def for_tuning(self) -> "tuple[TrainingData, Ints] | None":
        """Text to count and text to tune on: the development text, or else a tenth held back."""
        if self.dev_ids is not None:
            return self, self.dev_ids
        held_back = tenths(self.ids == self.vocabulary.boundary) == 9
        if not held_back.any():
            return None
        return TrainingData(self.vocabulary, self.tokenizer, self.ids[~held_back]), self.ids[held_back]
