"""Which unlisted words are misspellings, and which are names and jargon."""

from collections.abc import Iterator

from predictor.arrays import Floats
from predictor.keyboard.elision import is_elided
from predictor.keyboard.matches import Chances
from predictor.keyboard.personal import Personal
from predictor.keyboard.sources import Source
from predictor.text.tokenizer import UNK

UNLISTED_FREQUENCY = 1e-12
"""Marks a word that is in a lexicon only because the user's own text has it."""
_NEW_WORD_CHANCE, _NEW_NAME_CHANCE, _CHANCE_A_LETTER = 1e-8, 5e-7, 0.6
"""The chance of meaning a given unlisted word or name, which each of its letters multiplies by the last."""
_FAR_FETCHED = 300
"""A name is this much less likely a slip for a word that is no name, and jargon for two words."""
_MOST_REMEMBERED = 10_000


class Mistakes:
    """A word is a mistake if a slip on a listed word explains it better than a new word would."""

    def __init__(self, source: Source, personal: Personal) -> None:
        self._source, self._personal = source, personal
        self._verdicts: dict[tuple[str, bool], bool] = {}

    def is_listed(self, word: str) -> bool:
        """Whether a word list or the user vouches for the word, or for its main part."""
        for lexicon in (self._source.lexicon, self._source.rare_words[0]):
            if (id_ := lexicon.id(word)) is not None and lexicon.frequencies.item(
                id_
            ) > 2 * UNLISTED_FREQUENCY:
                return True
        if is_elided(word, self._source.language):
            return self.is_listed(word.partition("'")[2])
        return word in self._personal.added or (word.endswith("'s") and self.is_listed(word[:-2]))

    def is_mistake(self, word: str, is_name: bool) -> bool:
        """`is_name` says that it is written with a capital inside a sentence."""
        if self._source.is_pure or self.is_listed(word):
            return False
        if (word, is_name) not in self._verdicts:
            if len(self._verdicts) > _MOST_REMEMBERED:
                self._verdicts.clear()
            as_new = (_NEW_NAME_CHANCE if is_name else _NEW_WORD_CHANCE) * _CHANCE_A_LETTER ** len(word)
            self._verdicts[word, is_name] = any(chance > as_new for chance in self._as_slips(word, is_name))
        return self._verdicts[word, is_name]

    def _as_slips(self, word: str, is_name: bool) -> Iterator[float]:
        """Its chance as a slip for each listed word, out of context."""
        for other, chance in self._chances(self._source.lexicon.frequencies).corrections(word):
            if " " in other or (is_name and other not in self._source.spellings):
                chance /= _FAR_FETCHED
            if " " in other or self.is_listed(other):
                yield chance

    def _chances(self, scores: Floats) -> Chances:
        source = self._source
        return Chances(
            [(source.lexicon, scores)],
            source.rare_words,
            1,
            source.language,
            lambda word: self._chances(source.distribution([UNK, word])),
        )
