"""Which unlisted words are misspellings, and which are names and jargon."""

from collections.abc import Iterator

from predictor.arrays import Floats
from predictor.keyboard.matches import Chances
from predictor.keyboard.personal import Personal
from predictor.keyboard.sources import Source
from predictor.text.languages import language_of
from predictor.text.tokenizer import UNK

UNLISTED_FREQUENCY = 1e-12
"""Marks a word that is in a lexicon only because the user's own text has it."""
_NEW_WORD_CHANCE, _NEW_NAME_CHANCE, _CHANCE_A_LETTER = 1e-8, 5e-7, 0.6
"""The chance of meaning a given unlisted word or name, which each of its letters multiplies by the last."""
_NAME_FOR_WORD, _WORD_FOR_TWO = 1 / 20, 1 / 300
"""A name is seldom a slip for a word that is no name, or jargon for two words."""
_MOST_REMEMBERED = 10_000


class Mistakes:
    """A word is a mistake if a slip on a listed word explains it better than a new word would."""

    def __init__(self, source: Source, personal: Personal) -> None:
        self._source, self._personal = source, personal
        self._language = language_of(source.language)
        self._explained: dict[tuple[str, bool], float] = {}

    def is_listed(self, word: str) -> bool:
        """Whether a word list or the user vouches for the word, or for its main part."""
        for lexicon in (self._source.lexicon, self._source.rare_words[0]):
            if (id_ := lexicon.id(word)) is not None and lexicon.frequencies.item(
                id_
            ) > 2 * UNLISTED_FREQUENCY:
                return True
        if word in self._personal.added or word in self._language.parts_of_words:
            return True
        if self._language.is_elided(word):
            rest = word.partition("'")[2]
            return self._language.is_elided_before(rest) and self.is_listed(rest)
        return (owner := word.removesuffix(self._language.possessive)) != word and self.is_listed(owner)

    def is_mistake(self, word: str, may_be_name: bool = False) -> bool:
        """For an unlisted word. Where the list has gaps, only what passes for a name or a noun is judged."""
        if not self._source.has_dictionary and not may_be_name:
            return False
        is_name = self._personal.is_name(word) or word in self._source.spellings
        may_be_name |= is_name or self._personal.spelling(word, is_common=False) is not None
        if (word, is_name) not in self._explained:
            if len(self._explained) > _MOST_REMEMBERED:
                self._explained.clear()
            self._explained[word, is_name] = max(self._as_slips(word, is_name), default=0)
        as_new = (_NEW_NAME_CHANCE if may_be_name else _NEW_WORD_CHANCE) * _CHANCE_A_LETTER ** len(word)
        return self._explained[word, is_name] > as_new

    def _as_slips(self, word: str, is_name: bool) -> Iterator[float]:
        """Its chance as a slip for each listed word, out of context."""
        for other, chance in self._chances(self._source.lexicon.frequencies).corrections(word):
            if " " in other:
                yield chance * _WORD_FOR_TWO
            elif self.is_listed(other):
                yield chance * (_NAME_FOR_WORD if is_name and other not in self._source.spellings else 1)

    def _chances(self, scores: Floats) -> Chances:
        source = self._source
        return Chances(
            [(source.lexicon, scores)],
            source.rare_words,
            1,
            source.language,
            lambda word: self._chances(source.distribution([UNK, word])),
        )
