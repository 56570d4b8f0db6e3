"""Which of the web's words are really words. The dictionaries lack many, so most need not be in one."""

import re
from collections.abc import Container, Iterator

from predictor.keyboard.build.dictionary import Entries
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.lexicon import unmarked
from predictor.keyboard.sounds import sounds_of
from predictor.text.languages import Language

# How many times commoner a word must be, for another to be taken as a way of getting it wrong.
_FOR_MARKS, _FOR_VARIANT, _FOR_SOUNDS, _FOR_SLIP = 3, 15, 30, 100
# How many times commoner it must be in another language, to be taken as straying from there.
_FOR_FOREIGN, _FOR_FOREIGN_BUT_LISTED = 8, 40
_EVERYDAY_FREQUENCY = 1e-3
_SHORTEST_BY_EAR, _SHORTEST_SLIP = 5, 7
"""Shorter words are too often near another by chance."""


def rightly_spelled(
    frequencies: dict[str, float],
    language: Language,
    entries: Entries,
    edited: Container[str],
    names: Container[str],
) -> set[str]:
    """The words that a dictionary, an edited text or our own lists vouch for, and others that look right."""
    ours = {*language.words.lower().split(), *language.mended.values(), *language.written}
    ours |= {word for word in language.abbreviations.lower().split() if len(word) > 1}
    wrong = {*language.misspellings.split(), *language.mended, *language.parts_of_words}
    wrong |= {word for word in frequencies if word not in edited and _is_badly_elided(word, language)}
    abroad = (pair for code in language.intruders.split() for pair in word_frequencies(code).items())
    foreign = dict(sorted(abroad, key=lambda pair: pair[1]))  # Each word where it is commonest.

    def is_foreign(word: str, times: float) -> bool:
        return foreign.get(word, 0) > times * frequencies.get(word, 0)

    def is_vouched_for(word: str) -> bool:
        if word in wrong:
            return False
        if word in ours or word in edited or (word in names and language.dictionary_is_full):
            return True
        if foreign.get(word, 0) > _EVERYDAY_FREQUENCY and is_foreign(word, _FOR_FOREIGN_BUT_LISTED):
            return False
        if forms := entries.get(word.casefold()):
            return not all(_is_variant(word, lemma.lower(), frequencies) for lemma in forms.values())
        stem = re.sub(language.affixes, "", word, count=1)
        return stem != word and is_vouched_for(stem)

    words = set(filter(language.can_spell, frequencies)) - wrong
    vouched = set(filter(is_vouched_for, words))
    if language.dictionary_is_full:
        return vouched
    unsure = words - vouched
    doubtful = {word for word in unsure if is_foreign(word, _FOR_FOREIGN)}
    if language.dictionary:  # Without one, every word is unsure, and many differ only by a mark.
        doubtful |= {word for word in unsure if len(word) == 1}
        doubtful |= {*_by_ear(unsure, frequencies, language), *_by_finger(unsure, frequencies)}
    return words - {word for word in doubtful if word not in names}


def _is_badly_elided(word: str, language: Language) -> bool:
    return language.is_elided(word) and not language.is_elided_before(word.partition("'")[2])


def _is_variant(word: str, lemma: str, frequencies: dict[str, float]) -> bool:
    """The dictionary leads "etre" to "être", which does not make it right."""
    is_rare = frequencies.get(lemma, 0) > _FOR_VARIANT * frequencies.get(word, 0)
    return is_rare and lemma != word and unmarked(lemma) == word


def _by_ear(words: Container[str], frequencies: dict[str, float], language: Language) -> Iterator[str]:
    """Those that are a commoner word but for its marks ("tambíen"), or that sound like one ("kiero")."""
    rarest_first = sorted(frequencies, key=frequencies.__getitem__)
    bare = list(map(unmarked, rarest_first))
    tests = [(bare, _FOR_MARKS, 1)]
    if language.sounds:
        tests.append((sounds_of(language.code).keys(bare), _FOR_SOUNDS, _SHORTEST_BY_EAR))
    for keys, times, shortest in tests:
        most = {key: frequencies[word] for word, key in zip(rarest_first, keys, strict=True)}
        for word, key in zip(rarest_first, keys, strict=True):
            if word in words and len(word) >= shortest and most[key] > times * frequencies[word]:
                yield word


def _by_finger(words: Container[str], frequencies: dict[str, float]) -> Iterator[str]:
    """Those that are a far commoner word with a letter lost or swapped, short of where its endings differ."""
    least = _FOR_SLIP * min(filter(None, frequencies.values()))
    for word, frequency in frequencies.items():
        if frequency > least and len(word) >= _SHORTEST_SLIP:
            for at in range(1, len(word) - 3):
                for slip in (
                    word[:at] + word[at + 1 :],
                    word[:at] + word[at + 1] + word[at] + word[at + 2 :],
                ):
                    if slip in words and frequency > _FOR_SLIP * frequencies[slip]:
                        yield slip
