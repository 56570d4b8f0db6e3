"""Finding the doubtful words of a finished text, and what they may be meant as."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise, takewhile
from typing import NamedTuple

from predictor.keyboard.learnable import prose_words
from predictor.keyboard.matches import Chances
from predictor.keyboard.mistakes import Mistakes
from predictor.keyboard.personal import Personal
from predictor.keyboard.sources import Source
from predictor.text.languages import language_of

_REAL_WORD_ODDS = 2
"""A listed word is doubted when another is this many times as likely, slip and all."""
_LEAST_ODDS_SO_FAR = 0.03
"""The next word is consulted only where the words before already make that possible."""
_EXPECTED = 0.02
_LONGEST_ACCIDENT = 8
"""A slip seldom makes a real word that is longer."""
_RIVALS = 3
_HOPELESS = 1e-4
_UNSEEN = 1e-9


@dataclass(frozen=True)
class Doubt:
    """`word` is `text[start:end]`, and `suggestions` are cased to take its place, best first."""

    start: int
    end: int
    word: str
    suggestions: list[str]


class Word(NamedTuple):
    """A word as it is counted, with its context's chances, and the next word or ""."""

    text: str
    may_be_name: bool
    chances: Chances
    following: str


def words_to_check(text: str) -> Iterator[tuple[int, str, str]]:
    """Where each starts, how it is written, and the word that follows it after one space."""
    for word, after in pairwise(chain(prose_words(text), [None])):
        if word and len(word[0]) > 1 and "." not in word[0]:
            yield word.start(), word[0], after[0] if after and text[word.end() : after.start()] == " " else ""


@dataclass(frozen=True)
class Checker:
    source: Source
    personal: Personal
    mistakes: Mistakes
    may_offer: Callable[[str], bool]

    def is_doubtful(self, word: Word) -> bool:
        if word.text in self.personal.added or language_of(self.source.language).is_in_another_script(
            word.text
        ):
            return False
        if not self.mistakes.is_listed(word.text):
            is_vouched_for = word.may_be_name or word.chances.of(word.text) > 0
            return not is_vouched_for or self.mistakes.is_mistake(word.text, word.may_be_name)
        is_deliberate = word.may_be_name or not word.text.isascii() or len(word.text) > _LONGEST_ACCIDENT
        return self.source.has_dictionary and not is_deliberate and self._is_wrong_word(word)

    def corrections(self, word: Word, k: int) -> list[str]:
        scores = self._rivals(word, k)
        least = max(scores.values(), default=0) * _HOPELESS
        return sorted(
            (other for other in scores if scores[other] >= least), key=scores.__getitem__, reverse=True
        )

    def _is_wrong_word(self, word: Word) -> bool:
        """Whether a real word is likely a slip for another, as in "I sore a dog"."""
        if not 0 < (own := word.chances.of(word.text)) <= _EXPECTED:
            return False
        best = max(self._rivals(word, _RIVALS, own * _LEAST_ODDS_SO_FAR).values(), default=0)
        return best > 0 and best > _REAL_WORD_ODDS * own * _next_chance(word, word.text)

    def _rivals(self, word: Word, k: int, least: float = 0) -> dict[str, float]:
        """The k likeliest corrections so far, each with its chance given the words on both sides."""
        if self.source.is_pure:
            return {}
        likely = takewhile(lambda pair: pair[1] >= least, word.chances.corrections(word.text))
        found = islice((pair for pair in likely if self.may_offer(pair[0])), k)
        return {other: chance * _next_chance(word, other) for other, chance in found}


def _next_chance(word: Word, in_its_place: str) -> float:
    if not word.following:
        return 1
    chances = word.chances
    for each in in_its_place.split(" "):
        chances = chances.after(each)
    return chances.of(word.following) + _UNSEEN
