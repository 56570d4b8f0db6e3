"""One slip of a finger: a swap, a dropped or doubled letter, a neighbouring key or the wrong vowel."""

from collections.abc import Callable, Iterator

# The chance of typing given letters for a word, against 1 for typing its own.
MARK_LEFT_OUT = 0.2
MARK_ADDED = 0.01
SLIP = 0.002
FIRST_LETTER_SLIP = 0.0002

MIN_LETTERS = 3
"""With fewer, one slip could lead to almost any word."""

_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
_PLACES = {key: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
_NEIGHBOURS = {
    key: [other for other, (y, x) in _PLACES.items() if other != key and abs(y - row) <= 1 >= abs(x - column)]
    for key, (row, column) in _PLACES.items()
}
_VOWELS = "aeiou"


def slipped_from(typed: str, next_letters: Callable[[str], str]) -> Iterator[tuple[str, float]]:
    """What may have been meant, with the slip's chance; `next_letters` gives those that can follow a stem."""
    for place, letter in enumerate(typed):
        stem, rest = typed[:place], typed[place + 1 :]
        possible = next_letters(stem)
        chance = SLIP if place else FIRST_LETTER_SLIP
        if rest and rest[0] in possible:
            yield stem + rest[0] + letter + rest[1:], SLIP
        if stem.endswith(letter):
            yield stem + rest, SLIP
        for other in possible:
            yield stem + other + letter + rest, chance
            if other in _NEIGHBOURS.get(letter, ()) or (
                letter in _VOWELS and other in _VOWELS and other != letter
            ):
                yield stem + other + rest, chance
        if letter not in possible:  # No word starts this way, so the slip cannot lie further on.
            return
