"""The words that a keyboard may offer, and those that some typed letters may stand for."""

import re
import threading
import unicodedata
from collections.abc import Iterator, Mapping

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.slip_index import SlipIndex
from predictor.text.languages import language_of, replaced
from predictor.text.tokenizer import without_piled_marks
from predictor.text.vocabulary import find_word, prefix_range

# What people leave out: marks inside words, accents, Hebrew and Arabic points, and the Devanagari nukta.
_OPTIONAL_MARKS = re.compile("['\"·\u0300-\u036f\u05b0-\u05c7\u064b-\u065f\u093c]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "ँ": "ं"})
# The chance of typing a word's letters with other marks, against 1 for its own.
_MARK_LEFT_OUT, _MARK_ADDED = 0.2, 0.01
_INDEXING = threading.Lock()


def unmarked(word: str) -> str:
    """A word as it is typed in a hurry: "café" as "cafe", "don't" as "dont"."""
    if word.isascii():
        return word.replace("'", "")
    decomposed = unicodedata.normalize("NFD", without_piled_marks(word.casefold()))
    return _OPTIONAL_MARKS.sub("", decomposed).translate(_PLAIN_LETTERS)


class Lexicon:
    """A word's id is its place in `words`, so the words that start with a prefix are a range of ids."""

    def __init__(self, words: list[str], frequencies: Floats) -> None:
        self.words, self.frequencies = words, frequencies
        self._indexes: dict[str, SlipIndex] = {}
        self._marked: dict[str, tuple[list[str], Ints]] = {}

    @classmethod
    def of(cls, frequencies: Mapping[str, float]) -> "Lexicon":
        words = sorted(frequencies)
        return cls(words, np.array([frequencies[word] for word in words], np.float32))

    def to_dict(self) -> dict[str, float]:
        return dict(zip(self.words, self.frequencies.tolist(), strict=True))

    def id(self, word: str) -> int | None:
        return find_word(self.words, word)

    def branches(self, prefix: str) -> Iterator[tuple[str, int]]:
        """Each letter that can follow a prefix ("" for a whole word), and the first id that has it."""
        low, high = prefix_range(self.words, prefix)
        while low < high:
            letter = self.words[low][len(prefix) : len(prefix) + 1]
            yield letter, low
            low = prefix_range(self.words, prefix + letter)[1] if letter else low + 1

    def remarked(self, prefix: str, language: str) -> tuple[Ints, float]:
        """Other words that start like `prefix` but for their marks, and the chance of typing it for them."""
        bare = unmarked(prefix)
        keys, marked_ids = self.marked(language)
        ids = marked_ids[slice(*prefix_range(keys, bare))]
        if language_of(language).plain_spellings:
            ids = np.unique(ids)  # A word may start so in both of its spellings.
        if bare == prefix and not len(ids):
            return ids, 0
        if bare != prefix:
            ids = np.union1d(ids, np.arange(*prefix_range(self.words, bare)))
        low, high = prefix_range(self.words, prefix)
        return ids[(ids < low) | (ids >= high)], _MARK_LEFT_OUT if bare == prefix else _MARK_ADDED

    def slips(self, language: str) -> SlipIndex:
        """It is made when first wanted, and once, though a whole class starts typing together."""
        if language not in self._indexes:
            with _INDEXING:
                if language not in self._indexes:
                    self._indexes[language] = SlipIndex(list(map(unmarked, self.words)), language)
        return self._indexes[language]

    def marked(self, language: str) -> tuple[list[str], Ints]:
        """The hasty spellings of words with marks ("schon" and "schoen") in order, and their ids."""
        if language not in self._marked:
            marked = [(word, id_) for id_, word in enumerate(self.words) if "'" in word or not word.isascii()]
            if plain := language_of(language).plain_spellings:
                marked += [(other, id_) for word, id_ in marked if (other := replaced(word, plain)) != word]
            pairs = sorted((unmarked(word), id_) for word, id_ in marked)
            self._marked[language] = [key for key, _ in pairs], np.array([id_ for _, id_ in pairs], np.int32)
        return self._marked[language]
