"""The words that a model knows, and how each is usually written."""

import operator
import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain, count, repeat

import numpy as np

from predictor.arrays import Ints
from predictor.errors import InputError, require_whole
from predictor.text.encoding import EncodedText
from predictor.text.tokenizer import BREAK, Tokenizer
from predictor.text.tokenizer import END as END
from predictor.text.tokenizer import START as START
from predictor.text.tokenizer import UNK as UNK

MAX_WORD_LENGTH = 100
SMALL_TEXT_WORDS = 10_000
# Commas, semicolons and quotes part the entries, unless they stand alone or within a number.
_ENTRY = re.compile(r'(?:[^\s,;"]++|(?<=\d),(?=\d))++|(?<!\S)[,;"](?!\S)')


def find_word(words: list[str], word: str) -> int | None:
    """A word's place in a sorted list."""
    place = bisect_left(words, word)
    return place if place < len(words) and words[place] == word else None


def prefix_range(words: list[str], prefix: str) -> tuple[int, int]:
    """Where the words that start with `prefix` lie in a sorted list."""
    low = bisect_left(words, prefix)
    return low, bisect_left(words, prefix + "\U0010ffff", low)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Ids run through the words in alphabetical order, then `unknown`, then `boundary`.

    One id serves both ends of a sentence: predicted it is </s>, and in a context it is <s>.
    """

    words: list[str]
    spellings: dict[str, str]
    """The usual casing of the words that are not usually in lower case."""

    def __len__(self) -> int:
        return len(self.words) + 2

    def __contains__(self, word: str) -> bool:
        return self.id(word) != self.unknown

    @property
    def unknown(self) -> int:
        return len(self.words)

    @property
    def boundary(self) -> int:
        return len(self.words) + 1

    def id(self, word: str) -> int:
        """A word's id. No string gives `boundary`, so text never becomes a marker."""
        place = find_word(self.words, word)
        return self.unknown if place is None else place

    def word(self, id_: int) -> str:
        """The word or marker that an id predicts."""
        return self.words[id_] if id_ < self.unknown else (UNK, END)[id_ - self.unknown]

    def context_words(self, ids: Iterable[int]) -> list[str]:
        """The words and markers that ids stand for in a context."""
        return [START if id_ == self.boundary else self.word(id_) for id_ in ids]

    def display(self, word: str) -> str:
        """A word in its usual casing."""
        return self.spellings.get(word, word)

    def unknown_share(self, ids: Ints) -> float:
        return float(np.mean(ids == self.unknown))

    def encode(self, text: EncodedText) -> Ints:
        """A text in this vocabulary's ids."""
        ids = dict(zip(self.words, count(), strict=False)) | {BREAK: self.boundary}
        return np.fromiter(map(ids.get, text.words, repeat(self.unknown)), np.int32)[text.ids]


def listed_words(text: str) -> list[str]:
    """The entries of a word list, whether it is written in lines, with commas or as CSV."""
    pieces = text.split()
    # Where few pieces hold such marks, they are part of a word, as they may be of a URL.
    has_separators = sum(not _ENTRY.fullmatch(piece) for piece in pieces) > len(pieces) / 4
    return _ENTRY.findall(text) if has_separators else pieces


def starting_threshold(word_count: int, is_limited: bool = False) -> int:
    """The default `min_count`. It drops no word from a small text, or from a vocabulary limited otherwise."""
    return 1 if is_limited or word_count < SMALL_TEXT_WORDS else 2


def build_vocabulary(
    text: EncodedText, min_count: int = 1, max_words: int | None = None, allowed: Iterable[str] | None = None
) -> Vocabulary:
    """The words of a text that pass every test given; ties for the last place break alphabetically."""
    require_whole("min_count", min_count, 1)
    if not len(text.ids) or not (text.tokenizer.tokenized or any(form[0].isalnum() for form in text.forms)):
        raise InputError("The text has no words: it is empty, or holds only punctuation.")
    totals = text.word_totals()
    for word in (BREAK, UNK):
        totals.pop(word, None)
    if not totals:
        raise InputError(f"The text has no words but {UNK}.")
    words = [word for word in totals if len(word) <= MAX_WORD_LENGTH]
    if not words:
        raise InputError(
            f"Every word of the text is over {MAX_WORD_LENGTH} characters long. Put spaces between its words."
        )
    if allowed is not None:
        words = list(_as_counted(allowed, text.tokenizer).intersection(words))
        if not words:
            raise InputError("No word of the given vocabulary is in the text. Choose another list.")
    words = sorted(word for word in words if totals[word] >= min_count)
    if max_words is not None:
        require_whole("max_words", max_words, 1)
        words = sorted(sorted(words, key=totals.__getitem__, reverse=True)[:max_words])
    if not words:
        listed = "" if allowed is None else " of the given vocabulary"
        raise InputError(f"No word{listed} reaches min_count={min_count}, so all would be {UNK}. Lower it.")
    spellings = {} if text.tokenizer.tokenized else _usual_spellings(text)
    return Vocabulary(words, {word: spellings[word] for word in sorted(spellings.keys() & words)})


def _as_counted(allowed: Iterable[str], tokenizer: Tokenizer) -> set[str]:
    """Each entry whole, and the words that the tokenizer finds in it, as in 'Sam' or well-known."""
    entries = listed_words(allowed) if isinstance(allowed, str) else [entry.strip() for entry in allowed]
    inner = map(replace(tokenizer, punctuation=False).tokens, entries)
    return set(map(tokenizer.word, chain(entries, *inner)))


def _usual_spellings(text: EncodedText) -> dict[str, str]:
    """Each word's commonest form in mid-sentence, since a sentence's first capital says nothing."""
    opening = np.bincount(text.ids[np.roll(text.ids == 0, 1)], minlength=len(text.forms))
    inside = text.form_counts - opening
    is_lower = np.fromiter(map(operator.eq, text.forms, text.words), np.bool_)
    ranked = np.lexsort((is_lower, opening, inside))
    best = {text.words[form]: form for form in ranked[text.form_counts[ranked] > 0].tolist()}
    return {
        word: text.forms[form]
        for word, form in best.items()
        if not is_lower[form] and (inside[form] or _is_more_than_capitalized(text.forms[form], word))
    }


def _is_more_than_capitalized(form: str, word: str) -> bool:
    return form[1:] != word[1:] or form.partition("'")[0] == "I"
