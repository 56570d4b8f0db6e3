"""English spelling: which words are names, and which are the misspellings that web text is full of."""

import re
from collections.abc import Container, Iterable

from predictor.keyboard.contractions import CONTRACTIONS
from predictor.keyboard.data import FOLDER

_TIMES_COMMONER = 30
_REPEATS = re.compile(r"(.)(?=\1)")
_VOWELS_ALIKE = str.maketrans("eiou", "aaaa")
_LONG_WORD = 7


def usual_spellings(words: Iterable[str]) -> dict[str, str]:
    """The casing of the names among some words, and of their possessives."""
    names = {name.lower(): name for name in _listed("names.txt")}
    return names | {
        word: f"{names[word[:-2]]}'s" for word in words if word.endswith("'s") and word[:-2] in names
    }


def misspellings(frequencies: dict[str, float], trusted: Container[str]) -> set[str]:
    """The listed ones, and words that look like a far commoner word and are not trusted."""
    commonest: dict[str, float] = {}
    found = {*_listed("misspellings.txt"), *CONTRACTIONS}
    floor = min(filter(None, frequencies.values())) * _TIMES_COMMONER
    for word, frequency in sorted(frequencies.items(), key=lambda item: -item[1]):
        if word in trusted:
            for outline in _outlines(word) if frequency > floor else ():
                commonest.setdefault(outline, frequency)
        elif any(commonest.get(outline, 0) > frequency * _TIMES_COMMONER for outline in _outlines(word)):
            found.add(word)
    return found


def _listed(name: str) -> list[str]:
    """The words of a file, after its first line, which describes it."""
    return (FOLDER / name).read_text(encoding="utf-8").partition("\n")[2].split()


def _outlines(word: str) -> list[str]:
    """What the usual mistakes leave unchanged: "recieve" keeps the first, "seperate" the second."""
    single = _REPEATS.sub("", word)
    letters = single[0] + "".join(sorted(single))
    return [letters, single.translate(_VOWELS_ALIKE)] if len(word) >= _LONG_WORD else [letters]
