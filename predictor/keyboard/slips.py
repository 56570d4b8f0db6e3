"""The error model: P(letters typed | word meant) = exp(-cost).

The cost is two weighted edit distances added up: one between the letters, which covers slips of the finger,
and one between the sounds, which is small for spelling by ear. "enuf" is three letters from "enough", and no
sounds. Each distance is taken to the whole word and to the nearest start of it, since it may be unfinished.
"""

from functools import cache
from itertools import permutations
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from predictor.arrays import Floats
from predictor.keyboard.sounds import sounds_of
from predictor.text.languages import language_of

Codes = NDArray[np.uint8]
"""Axis 0 is the place in a word, with 0 past its end, and axis 1 is the letters and then the sounds."""


class Edits(NamedTuple):
    """What each edit costs. A triple is for a vowel, a weak sound and the rest. Next-door keys are alike."""

    omitted: tuple[float, float, float]
    added: tuple[float, float, float]
    vowel_for_vowel: float
    alike: float
    changed: float
    swapped: float


class Costs(NamedTuple):
    """In nats. tools/fit_slips.py fits these."""

    letters: Edits
    sounds: Edits
    any_slip: float
    brevity: float
    """This is divided by the number of letters typed: a few are more likely a start than a slip."""
    first_sound: float
    unfinished: float
    by_finger: float


COSTS = Costs(
    letters=Edits(
        omitted=(0.2, 1.0, 1.0),
        added=(3.2, 3.6, 3.4),
        vowel_for_vowel=3.4,
        alike=3.6,
        changed=11.6,
        swapped=0.7,
    ),
    sounds=Edits(
        omitted=(2.0, 0.6, 3.0),
        added=(5.8, 2.6, 9.1),
        vowel_for_vowel=0.8,
        alike=1.7,
        changed=4.9,
        swapped=2.1,
    ),
    any_slip=1.4,
    brevity=1.1,
    first_sound=1.0,
    unfinished=6.1,
    by_finger=4.3,
)
LONGEST = 24
"""Letters past this many are not compared."""
_BY_EAR = 5.0
"""About the most that the letters cost where the sounds agree. Any more, and "I sore" loses "saw"."""
_MOST_OMITTED = 4
_NEVER = 1e4
_VOWELS = "aeiou"
_SOUNDS_AFTER = np.array([[0], [256]])


def neighbours(language: str) -> list[str]:
    """Each pair of letters from a to z whose keys touch."""
    keys = {
        key: complex(column + row / 2, row)
        for row, keys in enumerate(language_of(language).layout.split())
        for column, key in enumerate(keys)
        if key in ascii_lowercase
    }
    return [one + other for one, other in permutations(keys, 2) if abs(keys[one] - keys[other]) < 1.2]


def encoded(words: list[str], language: str) -> Codes:
    """A byte for each letter and each sound. Two letters of one alphabet beyond ASCII seldom share one."""
    points = np.array([words, sounds_of(language).keys(words)], f"U{LONGEST}").view(np.uint32)
    points = points.reshape(2, len(words), LONGEST).transpose(2, 0, 1)
    return np.where(points < 128, points, points | 128).astype(np.uint8, order="C")


def slip_costs(typed: Codes, words: Codes, language: str) -> tuple[Floats, Floats]:
    """For each word, the cost of typing this for all of it, and for a start of it."""
    omitted, added, changed, swapped = _tables(language, COSTS)
    letters, sounds = (typed[:, :, 0] > 0).sum(axis=0).tolist()
    length = max(letters, sounds)
    # The sounds' codes follow the letters' in the tables.
    typed, words = typed[:length] + _SOUNDS_AFTER, words[: length + _MOST_OMITTED + 1] + _SOUNDS_AFTER
    # row[j] is the cost of typing the symbols so far for a word's first j, less that of omitting all j.
    # So omitting a symbol is free, and is a running minimum.
    omissions = omitted.take(words)
    changes = changed.take(typed[:, None] % 256 * 512 + words) - omissions
    is_same = typed[:, None] == words
    swaps = np.where(is_same[1:, :-1] & is_same[:-1, 1:], swapped - omissions[1:] - omissions[:-1], _NEVER)
    earlier = row = np.zeros((len(words) + 1, *words.shape[1:]), np.float32)
    for place, addition in enumerate(added.take(typed)):
        following = row + addition
        np.minimum(following[1:], row[:-1] + changes[place], out=following[1:])
        if place:
            np.minimum(following[2:], earlier[:-2] + swaps[place - 1], out=following[2:])
        for step in (1, 2):  # Up to three omissions in a row, which is far quicker than any number.
            following[step:] = np.minimum(following[step:], following[:-step])
        earlier, row = row, following
    costs = np.minimum.accumulate(row)[1:] + omissions.cumsum(axis=0)
    # Past a word's end nothing costs anything, so the last row is for the whole of any word that fits.
    first = np.where(is_same[0, 0, 1], 0, COSTS.first_sound).astype(np.float32)
    whole = _added_up(costs[-1], first) + _NEVER * (words[-1, 0] > 0)
    fixed = COSTS.any_slip + COSTS.brevity / letters
    return whole + fixed, _added_up(costs.min(axis=0), first) + (fixed + COSTS.unfinished)


def _added_up(distances: Floats, first_sound: Floats) -> Floats:
    """Spelling by ear may get any letters wrong, and a finger any sound, so each can be let off."""
    letters, sounds = distances[0], distances[1] + first_sound
    either = np.minimum(_BY_EAR + 2 * sounds + letters / 8, COSTS.by_finger + 2 * letters)
    total: Floats = np.minimum(letters + sounds, either)
    return total


@cache
def _tables(language: str, costs: Costs) -> tuple[Floats, Floats, Floats, Floats]:
    """For letters and sounds: the cost of omitting and adding each code, of each change, and of a swap."""
    sounds, vowels = sounds_of(language), list(_VOWELS.encode())
    kinds = np.full(256, 2)
    kinds[list(sounds.weak.encode())], kinds[vowels] = 1, 0
    both = costs.letters, costs.sounds
    omitted = np.array([each.omitted for each in both], np.float32)[:, kinds]
    added = np.array([each.added for each in both], np.float32)[:, kinds]
    changed = np.empty((2, 256, 256), np.float32)
    for table, edits, groups in zip(changed, both, (neighbours(language), sounds.alike), strict=True):
        table[:] = edits.changed
        for group, cost in [*((group, edits.alike) for group in groups), (_VOWELS, edits.vowel_for_vowel)]:
            table[np.ix_(*[list(group.encode())] * 2)] = cost
        np.fill_diagonal(table, 0)
    # Past the end of what was typed nothing happens, and past a word's end nothing can be matched.
    added[:, 0], omitted[:, 0], changed[:, 0], changed[:, :, 0] = 0, 0, _NEVER, _NEVER
    return omitted, added, np.hstack(list(changed)), np.array([[each.swapped] for each in both], np.float32)
