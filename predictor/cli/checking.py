"""The command that lists doubtful words."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from predictor.cli import inputs
from predictor.cli.output import json_option, say, show, show_json
from predictor.plurals import counted
from predictor.text.files import ReadOptions

if TYPE_CHECKING:
    from predictor.keyboard import Keyboard


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("-k", type=click.IntRange(0), default=5, help="How many corrections to give.")
@click.option("--language", metavar="CODE", default="en", help="The text's language, such as fr or hi.")
@inputs.reading_options
@json_option
def check(files: tuple[str, ...], k: int, language: str, as_json: bool, **reading: Any) -> None:
    """List the words that may be misspelled, with corrections. No file is changed."""
    options = ReadOptions(**reading)
    # Joining wrapped lines would change their numbers.
    with inputs.readings(files, replace(options, unwrap=bool(options.unwrap))) as readings:
        texts = [(each.name, "\n".join(each.documents)) for each in readings]
    keyboard, _ = inputs.open_keyboard(None, None, language)
    found = []
    for doubt in _doubts(keyboard, texts, k):
        found.append(doubt)
        if not as_json:
            arrow = f" → {', '.join(doubt['suggestions'])}" if doubt["suggestions"] else ""
            show(f"{doubt['file']}:{doubt['line']}:{doubt['column']}: {doubt['word']}{arrow}")
    if as_json:
        show_json(found)
    say(f"{counted(len(found), 'doubtful word')}.")


def _doubts(keyboard: "Keyboard", texts: list[tuple[str, str]], k: int) -> Iterator[dict[str, Any]]:
    for name, text in texts:
        for number, line in enumerate(text.split("\n"), 1):
            for doubt in keyboard.check(line, k):
                place = {"file": name, "line": number, "column": doubt.start + 1}
                yield place | {"word": doubt.word, "suggestions": doubt.suggestions}
