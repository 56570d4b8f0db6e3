"""Results go to standard output; everything else goes to standard error."""

import json
import math
import os
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from predictor.errors import InputError

_TICK_SECONDS = 0.3
_BAR_WIDTH = 20
_CONTROLS = dict.fromkeys(
    [*range(32), *range(127, 160)], "?"
)  # In a file's words, they would drive the terminal.

json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")


def show(line: str = "") -> None:
    click.echo(line.translate(_CONTROLS))


def say(line: str) -> None:
    click.echo(line.translate(_CONTROLS), err=True)


def show_json(result: object) -> None:
    click.echo(json.dumps(result, indent=2, allow_nan=False))


def show_json_list(items: Iterable[str]) -> None:
    """Like `show_json` for a list that is not empty, with each item shown as it comes."""
    for place, item in enumerate(items):
        click.echo(f"{',' if place else '['}\n  {json.dumps(item)}", nl=False)
    click.echo("\n]")


def show_table(rows: Sequence[Sequence[str]]) -> None:
    """The first column to the left, and figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *figures in rows:
        show("  ".join([first.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]).rstrip())


def finite(value: float) -> float | None:
    """JSON has no infinity."""
    return value if math.isfinite(value) else None


@contextmanager
def progress(activity: str, done: float = 0) -> Iterator[None]:
    """On a terminal, a bar for the share of a command's stages that is `done`, and a clock for this one."""
    started, finished = time.monotonic(), threading.Event()
    bar = ("#" * round(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "-")

    def tick() -> None:
        line = ""
        while not finished.wait(_TICK_SECONDS):
            line = f"[{bar}] {activity}... {time.monotonic() - started:.0f} s"
            click.echo(f"\r{line}", nl=False, err=True)
        if line:
            click.echo(f"\r{' ' * len(line)}\r", nl=False, err=True)

    if not sys.stderr.isatty():
        yield
        return
    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        finished.set()
        ticker.join()


def check_output(path: str, inputs: Iterable[str]) -> None:
    """Refuse, before any long work, a path that cannot be written or would replace what is being read."""
    target = Path(os.path.realpath(path))
    try:
        if target.is_dir() or path.endswith(("/", os.sep)):
            raise InputError(f"Cannot write {path}: it is a folder. Name a file.")
        if target.is_file() and any(target.is_relative_to(os.path.realpath(name)) for name in inputs):
            raise InputError(f"Cannot write {path}: it is also an input. Choose another name.")
        if target.is_file() or not Path(path).exists():
            tempfile.TemporaryFile(dir=target.parent).close()
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
