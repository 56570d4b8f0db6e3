"""English spelling: which words are names, and which of the web's words are really words."""

from collections.abc import Container, Iterable

from simplemma.strategies import DefaultDictionaryFactory

from predictor.keyboard.contractions import CONTRACTIONS
from predictor.keyboard.data import FOLDER

_SHORTEST_NEGATED = 5
"""The dictionary lacks many words in un-. A shorter stem would let in "untill"."""


def usual_spellings(words: Iterable[str]) -> dict[str, str]:
    """The casing of the names among some words, and of their possessives."""
    names = {name.lower(): name for name in _listed("names.txt")}
    return names | {
        word: f"{names[word[:-2]]}'s" for word in words if word.endswith("'s") and word[:-2] in names
    }


def rightly_spelled(words: Iterable[str], edited: Container[str]) -> list[str]:
    """The words that a dictionary, an edited text or one of our lists vouches for."""
    dictionary = DefaultDictionaryFactory(cache_max_size=0).get_dictionary("en")  # Or it stays in memory.
    ours = {*_listed("informal.txt"), *map(str.lower, _listed("names.txt")), *CONTRACTIONS.values()}
    wrong = {*_listed("misspellings.txt"), *CONTRACTIONS}

    def is_right(word: str) -> bool:
        if word in wrong:
            return False
        if word in ours or word in edited or word in dictionary or word.capitalize() in dictionary:
            return True
        if word.endswith("'s"):
            return is_right(word[:-2])
        return word.startswith("un") and len(word[2:]) >= _SHORTEST_NEGATED and is_right(word[2:])

    return list(filter(is_right, words))


def _listed(name: str) -> list[str]:
    """The words of a file, after its first line, which describes it."""
    return (FOLDER / name).read_text(encoding="utf-8").partition("\n")[2].split()
