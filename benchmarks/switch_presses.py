"""Switch presses and scan steps for each character, with and without prediction.

python -m benchmarks.switch_presses FILE, where FILE has one sentence a line. The text is prepared as for
keystroke savings. The user makes no mistake, and takes a word as soon as it is offered.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path

import click
from playwright.sync_api import sync_playwright

from benchmarks.serving import serving
from predictor import Keyboard
from predictor.evaluation.keystrokes import plain_sentences

Place = tuple[int, int]
"""A row and a column, from 0. Their sum is the steps that the highlight takes to get there."""

PRESSES_TO_SELECT = 2  # One for the row and one for the key.
ROWS = "rows => rows.map((row) => [...row.children].map((key) => key.textContent.toLowerCase()))"


def key_places() -> dict[str, Place]:
    """Where each key is, read from the page itself."""
    with serving() as server, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{server.url}/write")
        page.get_by_role("button", name="On-screen keys").click(timeout=120_000)
        rows = page.locator("#keys .scan-row").evaluate_all(ROWS)
    return {key: (row, column) for row, keys in enumerate(rows) for column, key in enumerate(keys)}


def predicted(keyboard: Keyboard, places: dict[str, Place], before: str, word: str) -> Iterator[Place]:
    """The selections that write a word when the strip is scanned first."""
    for length, key in enumerate([*word, "space"]):
        offered = [offer.word.lower() for offer in keyboard.suggest(before + word[:length])]
        if word in offered and key != "space":
            yield 0, offered.index(word)
            return
        row, column = places[key]
        yield row + 1, column


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    places, keyboard = key_places(), Keyboard.default()
    sentences = plain_sentences(file.read_text("utf-8").splitlines())
    words = [
        (" ".join([*sentence[:index], ""]), word)
        for sentence in sentences
        if set("".join(sentence)) <= places.keys()
        for index, word in enumerate(sentence)
    ]
    spelled = [places[key] for _, word in words for key in [*word, "space"]]
    helped = [place for before, word in words for place in predicted(keyboard, places, before, word)]
    print("For each character      One switch: presses  scan steps   Two switches: presses")
    for name, selections in (("Without prediction", spelled), ("With prediction", helped)):
        presses = PRESSES_TO_SELECT * len(selections) / len(spelled)
        steps = sum(map(sum, selections)) / len(spelled)
        print(f"{name:<22}{presses:>21.2f}{steps:>12.2f}{presses + steps:>24.2f}")


if __name__ == "__main__":
    main()
