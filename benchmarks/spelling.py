"""How often the word meant is among five, beside Aspell and Hunspell; and how often Check cries wolf.

    python -m benchmarks.spelling MISSPELLINGS PROSE

MISSPELLINGS has a header, and the columns before, typed and wanted. The error model was fitted on its odd
rows. It needs Debian's `aspell-en` and `hunspell-en-gb`.
"""

import subprocess
from collections.abc import Iterable
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.timing import print_table, seconds
from predictor import Keyboard
from predictor.keyboard.learnable import prose_words

_PEERS = {"Aspell": ["aspell", "-a", "-l", "en"], "Hunspell": ["hunspell", "-a", "-d", "en_GB"]}


class Slip(NamedTuple):
    before: str
    typed: str
    wanted: str

    @property
    def text(self) -> str:
        return f"{self.before} {self.typed}".lstrip()

    def is_among(self, words: Iterable[str]) -> bool:
        return self.wanted.lower() in map(str.lower, words)


def read_slips(path: Path) -> list[Slip]:
    return [Slip(*line.split("\t")) for line in path.read_text("utf-8").splitlines()[1:]]


def corrections(peer: str, words: list[str]) -> list[list[str] | None]:
    """A peer's first five for each word, or None where it accepts the word."""
    lines = "".join(f"^{word}\n" for word in words)
    output = subprocess.run(_PEERS[peer], input=lines, text=True, capture_output=True, check=True).stdout
    answers = [answer.partition("\n")[0] for answer in output.partition("\n")[2].split("\n\n")[:-1]]
    return [each.partition(": ")[2].split(", ")[:5] if each[0] in "&#" else None for each in answers]


def share(hits: list[bool]) -> str:
    return f"{sum(hits) / len(hits):.1%}"


@click.command(help=__doc__)
@click.argument("misspellings", type=click.Path(exists=True, path_type=Path))
@click.argument("prose", type=click.Path(exists=True, path_type=Path))
def main(misspellings: Path, prose: Path) -> None:
    keyboard, slips = Keyboard.default(), read_slips(misspellings)
    peers = {peer: corrections(peer, [slip.typed for slip in slips]) for peer in _PEERS}
    ours: list[list[str] | None] = [[each.word for each in keyboard.suggest(slip.text)] for slip in slips]
    rejected = [answer is not None for answer in peers["Aspell"]]
    rows = []
    for name, answers in {"Ours": ours, **peers}.items():
        hits = [slip.is_among(answer or ()) for slip, answer in zip(slips, answers, strict=True)]
        rows.append([name, share(hits[1::2]), share(hits), share(list(compress(hits, rejected)))])
    print_table(["", "Even rows", "All rows", f"The {sum(rejected)} that Aspell rejects"], rows)

    caught = [any(doubt.end == len(slip.text) for doubt in keyboard.check(slip.text)) for slip in slips]
    print(
        f"Check doubts {share(caught)} of the slips, and {share(list(compress(caught, rejected)))} of those."
    )
    text = prose.read_text("utf-8")
    doubted: set[int] = set()
    taken = seconds(lambda: doubted.update(doubt.start for doubt in keyboard.check(text)))
    words = list(prose_words(text))
    verdicts = corrections("Aspell", [word[0] for word in words])
    alarms = [word.start() in doubted for word, wrong in zip(words, verdicts, strict=True) if wrong is None]
    print(f"It doubts {sum(alarms) / len(alarms):.2%} of the {len(alarms):,} words that Aspell accepts.")
    print(f"It reads {len(words) / taken:,.0f} words a second.")


if __name__ == "__main__":
    main()
