"""How each language with context does on outside sentences, with no learning.

    python -m benchmarks.languages FILE...

Each FILE is named by its language's code, such as de.txt, and has one rightly spelled sentence a line.
"""

import io
from pathlib import Path

import click
import numpy as np

from benchmarks.savings import Timed
from benchmarks.timing import print_table
from predictor import Keyboard
from predictor.evaluation.keystrokes import keystroke_savings
from predictor.keyboard import LANGUAGES
from predictor.keyboard.build.recipe import shared_blend
from predictor.keyboard.learnable import prose_words
from predictor.keyboard.pack import write_pack
from predictor.text.tokenizer import normalize


def rightly_cased(keyboard: Keyboard, lines: list[str]) -> float:
    """Of the words offered while typed in lower case, the share first offered as the text has them."""
    verdicts = []
    for line in map(normalize, lines):
        for word in prose_words(line):
            typed = (line[:end].lower() for end in range(word.start(), word.end()))
            offers = (offer.word for before in typed for offer in keyboard.suggest(before))
            if first := next((each for each in offers if each.lower() == word[0].lower()), None):
                verdicts.append(first == word[0])
    return float(np.mean(verdicts))


def row(path: Path) -> list[str]:
    lines, blend, pack = path.read_text("utf-8").splitlines(), shared_blend(language=path.stem), io.BytesIO()
    keyboard = Timed(blend)
    keyboard.times = []
    write_pack(blend, pack)
    even, whole = (keystroke_savings(keyboard, typed) for typed in (lines[1::2], lines))
    doubted = sum(len(keyboard.check(line)) for line in lines) / whole.words
    shares = (even.savings, whole.savings, rightly_cased(Keyboard(blend), lines), doubted)
    times = (f"{time * 1000:.2f} ms" for time in np.percentile(keyboard.times, [50, 99]))
    return [
        LANGUAGES[path.stem],
        *(f"{share:.1%}" for share in shares),
        f"{pack.tell() / 1e6:.1f} MB",
        *times,
    ]


@click.command(help=__doc__)
@click.argument("files", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(files: tuple[Path, ...]) -> None:
    heads = ["Language", "Even lines", "All lines", "Rightly cased", "Doubted", "Pack", "Median", "p99"]
    print_table(heads, map(row, files))


if __name__ == "__main__":
    main()
