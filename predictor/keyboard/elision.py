"""Words such as l'homme, which the word lists hold as "l" and "homme"."""

from collections.abc import Iterator
from heapq import merge

from predictor.keyboard.lexicon import unmarked
from predictor.keyboard.matches import Chances

_ELIDED = {
    "ca": "d l m n s t",
    "fr": "d j l m n s t qu jusqu lorsqu puisqu",
    "it": "d l un all dall dell nell sull quest quell anch",
}
WHOLE_WORDS = {
    "fr": "c'est j'ai qu'il n'est s'est n'a c'était d'un d'une s'il qu'on j'aime j'étais d'accord",
    "it": "c'è c'era dov'è com'è",
}
"""Common enough to be listed as they are, commonest first."""


def is_elided(word: str, language: str) -> bool:
    elided, apostrophe, _ = word.partition("'")
    return bool(apostrophe) and elided in _ELIDED.get(language, "").split()


def ranked_words(
    chances: Chances, prefix: str, forgiving: bool, language: str
) -> Iterator[tuple[str, float]]:
    """Like `chances.ranked`, with an elided word joined to the words that may follow it."""
    if not is_elided(prefix, language):
        return chances.ranked(prefix, forgiving)
    elided, _, rest = prefix.partition("'")
    whole = list(chances.ranked(prefix, forgiving=False))
    share = 0.5 if whole else 1
    joined = (
        (f"{elided}'{word}", chance * share)
        for word, chance in chances.ranked(rest, forgiving)
        if unmarked(word)[:1] in "aeiouyh" and "'" not in word and word not in ("et", "ou")
    )
    return merge([(word, chance * share) for word, chance in whole], joined, key=lambda match: -match[1])
