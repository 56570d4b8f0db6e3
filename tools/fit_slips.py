"""Fit the error model's costs, and print them for predictor/keyboard/slips.py.

    python -m tools.fit_slips MISSPELLINGS PROSE

Only odd rows and lines are read. The costs put the word meant among the five as often as they can: for each
misspelling, and for each rightly typed word at the letter where it is first offered if no slip is forgiven,
so that corrections do not crowd out completions. They also put it first after a made-up slip of the finger.
"""

from collections.abc import Iterator
from itertools import islice, product, starmap
from pathlib import Path
from random import Random

import click
import numpy as np

from benchmarks.spelling import read_slips
from predictor import Keyboard
from predictor.evaluation.keystrokes import plain_sentences
from predictor.keyboard import slips
from predictor.keyboard.adaptation import Adaptation
from predictor.keyboard.matches import Chances

STEPS = (1.5, 0.8, 0.4)
RIGHT_WEIGHT, FINGER_WEIGHT = 0.8, 0.3
OFFERED = 5
LEAST_COST = 0.2


def costs_of(values: list[float]) -> slips.Costs:
    letters, sounds = (
        slips.Edits((a, b, c), (d, e, f), *rest) for a, b, c, d, e, f, *rest in (values[:10], values[10:20])
    )
    return slips.Costs(letters, sounds, *values[20:])


def rightly_typed(adaptation: Adaptation, prose: Path) -> Iterator[tuple[Chances, str, str]]:
    for words in plain_sentences(prose.read_text("utf-8").splitlines()[::2]):
        for place, word in enumerate(words):
            chances = adaptation.chances(words[:place])
            for length in range(len(word)):
                if word in dict(islice(chances.ranked(word[:length], False), OFFERED)):
                    yield from [(chances, word[:length], word)] * (length > 1)
                    break


def fumbled(adaptation: Adaptation, prose: Path) -> Iterator[tuple[Chances, str, str]]:
    """A word of each line with one slip of the finger, which handwriting lacks."""
    random = Random(0)
    for words in plain_sentences(prose.read_text("utf-8").splitlines()[::2]):
        if len(word := words[place := random.randrange(len(words))]) > 2:
            at = random.randrange(len(word) - 1)
            one, other = word[at], word[at + 1]
            keys = [pair[0] for pair in slips.neighbours("en") if pair[1] == one]
            slip = random.choice([other + one, other, one + one + other, random.choice(keys or [""]) + other])
            yield adaptation.chances(words[:place]), word[:at] + slip + word[at + 2 :], word


def margin(chances: Chances, typed: str, wanted: str, offered: int = OFFERED) -> float:
    """Near 1 if the word is safely among those offered, and near 0 if it is far from them."""
    ranked = dict(islice(chances.ranked(typed, True), 4 * OFFERED))
    own, others = ranked.pop(wanted, 0), [*ranked.values(), *[1e-30] * OFFERED]
    return own**2 / (own**2 + others[offered - 1] ** 2)


@click.command(help=__doc__)
@click.argument("misspellings", type=click.Path(exists=True, path_type=Path))
@click.argument("prose", type=click.Path(exists=True, path_type=Path))
def main(misspellings: Path, prose: Path) -> None:
    keyboard = Keyboard.default()
    adaptation = Adaptation(keyboard.source, keyboard.personal)
    wrong = [
        (adaptation.chances(slip.before.lower().split()), slip.typed.lower(), slip.wanted.lower())
        for slip in read_slips(misspellings)[::2]
    ]
    wrong += [(chances, typed[:-2], word) for chances, typed, word in wrong if len(typed) > 6]  # Unfinished.
    fingers = list(fumbled(adaptation, prose))
    right = list(rightly_typed(adaptation, prose))

    def loss(values: list[float]) -> float:
        slips.COSTS = costs_of(values)
        first = sum(margin(*each, offered=1) for each in fingers)
        return (
            -sum(starmap(margin, wrong)) - FINGER_WEIGHT * first - RIGHT_WEIGHT * sum(starmap(margin, right))
        )

    letters, sounds, *rest = slips.COSTS
    best = np.hstack([*letters, *sounds, *rest]).tolist()
    least = loss(best)
    for step, place in product(STEPS, range(len(best))):
        for change in (step, -step):
            trial = [*best[:place], max(round(best[place] + change, 1), LEAST_COST), *best[place + 1 :]]
            if (found := loss(trial)) < least:
                best, least = trial, found
                break
    print(f"{costs_of(best)}  # Loss {least:.0f}")


if __name__ == "__main__":
    main()
