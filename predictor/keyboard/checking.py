"""Finding the doubtful words of a finished text, and what they may be meant as."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from predictor.keyboard.matches import Chances

_REAL_WORD_ODDS = 2
"""A listed word is doubted when another is this many times as likely, slip and all."""
_LEAST_ODDS_SO_FAR = 0.03
"""The next word is consulted only where the words before already make that possible."""
_EXPECTED = 0.02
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


def rivals(
    chances: Chances, word: str, following: str | None, may_offer: Callable[[str], bool], k: int
) -> list[tuple[str, float]]:
    """The k likeliest corrections, each with its chance given the words on both sides."""
    found = islice(((other, chance) for other, chance in chances.corrections(word) if may_offer(other)), k)
    scored = [(other, chance * _next_chance(chances, other, following)) for other, chance in found]
    least = max((chance for _, chance in scored), default=0) * _HOPELESS
    return sorted((pair for pair in scored if pair[1] >= least), key=lambda pair: -pair[1])


def is_wrong_word(
    chances: Chances, word: str, following: str | None, may_offer: Callable[[str], bool]
) -> bool:
    """Whether a real word is very likely a slip for another, as in "I sore a dog"."""
    own = chances.of(word)
    if own > _EXPECTED or next(chances.corrections(word), ("", 0))[1] < own * _LEAST_ODDS_SO_FAR:
        return False
    best = max((chance for _, chance in rivals(chances, word, following, may_offer, _RIVALS)), default=0)
    return best > _REAL_WORD_ODDS * own * _next_chance(chances, word, following)


def _next_chance(chances: Chances, words: str, following: str | None) -> float:
    if following is None:
        return 1
    for word in words.split(" "):
        chances = chances.after(word)
    return chances.of(following) + _UNSEEN
