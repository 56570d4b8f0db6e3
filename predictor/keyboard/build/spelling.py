"""Which of the web's words are really words. The dictionaries lack many, so most need not be in one."""

import re
from collections.abc import Container, Iterator

from predictor.keyboard.build.dictionary import Entries
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.lexicon import unmarked
from predictor.keyboard.sounds import sounds_of
from predictor.text.languages import Language

# How many times commoner a word must be, for another to be taken as a way of getting it wrong.
_FOR_MARKS, _FOR_LONG_SOUNDS, _FOR_VARIANT, _FOR_SOUNDS, _FOR_SLIP, _FOR_CUT = 3, 6, 15, 30, 100, 300
# How many times commoner it must be in another language, to be taken as straying from there.
_FOR_LONG_FOREIGN, _FOR_FOREIGN, _FOR_FOREIGN_BUT_LISTED = 3, 8, 40
_EVERYDAY_FREQUENCY = 1e-3
_MIDDLING, _LONG = 5, 7
"""The shorter a word, the more often it is near another by chance."""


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
    doubtful = {w for w in unsure if is_foreign(w, _FOR_FOREIGN if len(w) < _LONG else _FOR_LONG_FOREIGN)}
    if language.dictionary:  # Without one every word is unsure, and many right ones differ only by a mark.
        bare = {word: unmarked(word) for word in frequencies}
        doubtful |= _outnumbered(unsure, frequencies, bare, _FOR_MARKS)
        doubtful |= {*_slips(unsure, frequencies), *(word for word in unsure if len(word) == 1)}
        # A letter that is doubled or not is a slip in Latin spelling, but in Hebrew it is a prefix.
        if language.sounds or language.layout:
            sounds = dict(zip(bare, sounds_of(language.code).keys(bare.values()), strict=True))
            for shortest, times in ((_MIDDLING, _FOR_SOUNDS), (_LONG, _FOR_LONG_SOUNDS)):
                doubtful |= _outnumbered(
                    {w for w in unsure if len(w) >= shortest}, frequencies, sounds, times
                )
    return words - {word for word in doubtful if word not in names}


def _is_badly_elided(word: str, language: Language) -> bool:
    return language.is_elided(word) and not language.is_elided_before(word.partition("'")[2])


def _is_variant(word: str, lemma: str, frequencies: dict[str, float]) -> bool:
    """The dictionary leads "etre" to "être", which does not make it right."""
    is_rare = frequencies.get(lemma, 0) > _FOR_VARIANT * frequencies.get(word, 0)
    return is_rare and lemma != word and unmarked(lemma) == word


def _outnumbered(
    words: set[str], frequencies: dict[str, float], keys: dict[str, str], times: int
) -> set[str]:
    """Those that share their key with a far commoner word, as "tambíen" and "kiero" do."""
    most = {keys[word]: frequencies[word] for word in sorted(keys, key=frequencies.__getitem__)}
    return {word for word in words if most[keys[word]] > times * frequencies[word]}


def _slips(words: Container[str], frequencies: dict[str, float]) -> Iterator[str]:
    """Those that are a far commoner word cut short, or with a letter lost or swapped before its ending."""
    least = _FOR_SLIP * min(filter(None, frequencies.values()))
    for word, frequency in frequencies.items():
        if frequency > least and len(word) >= _LONG:
            slips = {word[:end]: _FOR_CUT for end in range(_MIDDLING, len(word))}
            for at in range(1, len(word) - 3):
                head, one, other, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
                slips |= dict.fromkeys([head + other + tail, head + other + one + tail], _FOR_SLIP)
            yield from (s for s, times in slips.items() if s in words and frequency > times * frequencies[s])
