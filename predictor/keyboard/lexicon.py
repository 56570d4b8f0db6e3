"""The words that a keyboard may offer, and those that some typed letters may stand for."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.keyboard.slips import MARK_ADDED, MARK_LEFT_OUT, MIN_LETTERS, slipped_from
from predictor.text.tokenizer import without_piled_marks
from predictor.text.vocabulary import find_word, prefix_range

# Marks that people leave out: apostrophes, accents, Hebrew and Arabic points, and the Devanagari nukta.
_OPTIONAL_MARKS = re.compile("['\u0300-\u036f\u05b0-\u05c7\u064b-\u065f\u093c]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "œ": "oe", "æ": "ae", "ँ": "ं"})
_INDEXED_STEM = 3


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

    def near(self, prefix: str) -> tuple[Ints, Floats]:
        """Other words that `prefix` may be meant to start, and the chance of typing it for each."""
        bare = unmarked(prefix)
        marked_keys, marked_ids = self.marked
        found = [(marked_ids[slice(*prefix_range(marked_keys, bare))], MARK_LEFT_OUT)]
        if bare != prefix:
            # A mark that was typed is less likely a mistake than one that was not.
            found = [(found[0][0], MARK_ADDED), (np.arange(*prefix_range(self.words, bare)), MARK_ADDED)]
        if len(prefix) >= MIN_LETTERS:
            for meant, chance in slipped_from(prefix, self._next_letters):
                start = meant[: _INDEXED_STEM + 1]
                if start[-1] in self._next_letters(start[:-1]):
                    low, high = prefix_range(self.words, meant)
                    if low < high:
                        found.append((np.arange(low, high), chance))
        ids, chances = found[0][0], np.full(len(found[0][0]), found[0][1])
        if len(found) > 1:
            ids, firsts = np.unique(np.concatenate([ids for ids, _ in found]), return_index=True)
            chances = np.repeat([chance for _, chance in found], [len(ids) for ids, _ in found])[firsts]
        low, high = prefix_range(self.words, prefix)
        outside = (ids < low) | (ids >= high)
        return ids[outside], chances[outside]

    def _next_letters(self, stem: str) -> str:
        if len(stem) <= _INDEXED_STEM:
            return self._short_stems.get(stem, "")
        return "".join(letter for letter, _ in self.branches(stem))

    @cached_property
    def _short_stems(self) -> dict[str, str]:
        """The letters that can follow each short stem. Most possible slips are ruled out here."""
        letters: dict[str, str] = {}
        starts = {word[: _INDEXED_STEM + 1] for word in self.words}
        for start in sorted({each[:end] for each in starts for end in range(1, len(each) + 1)}):
            letters[start[:-1]] = letters.get(start[:-1], "") + start[-1]
        return letters

    @cached_property
    def marked(self) -> tuple[list[str], Ints]:
        """The words that have marks, in order of their unmarked spelling: that spelling, and their ids."""
        pairs = sorted(
            (unmarked(word), id_) for id_, word in enumerate(self.words) if "'" in word or not word.isascii()
        )
        return [key for key, _ in pairs], np.array([id_ for _, id_ in pairs], np.int32)
