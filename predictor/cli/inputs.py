"""Text and models named on the command line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import click

import corpora
from predictor.cli.output import progress, say
from predictor.errors import InputError
from predictor.formats.saved import load
from predictor.models.base import Model
from predictor.plurals import counted
from predictor.text.catalogue import corpus_text
from predictor.text.files import ColumnNeededError, Reading, ReadOptions, read_paths
from predictor.text.splits import Split, split

if TYPE_CHECKING:
    from predictor.keyboard import Keyboard

_Command = TypeVar("_Command", bound=Callable[..., Any])

CORPUS = click.Choice(list(corpora.CATALOGUE))
tokenized_option = click.option(
    "--tokenized", is_flag=True, help="Text is one sentence a line, to be split on white space and no more."
)


def reading_options(command: _Command) -> _Command:
    """Overrides for what the file reader decides. They are named as the fields of ReadOptions."""
    for option in (
        click.option("--sender", metavar="NAME", help="Keep one person's messages from a chat export."),
        click.option(
            "--column", metavar="NAME", help="The text column of a CSV or TSV file, by name or number."
        ),
        click.option(
            "--unwrap/--no-unwrap",
            default=None,
            help="Whether to join hard-wrapped lines. Default: detected.",
        ),
        click.option("--encoding", metavar="NAME", help="The files' encoding. Default: detected."),
    ):
        command = option(command)
    return command


@contextmanager
def documents(paths: Iterable[str], options: ReadOptions) -> Iterator[Iterator[str]]:
    with readings(paths, options) as files:
        yield (document for file in files for document in file.documents)


@contextmanager
def readings(paths: Iterable[str], options: ReadOptions) -> Iterator[Iterator[Reading]]:
    """The files, read one at a time. Afterwards, says what was decided about them."""
    names: defaultdict[str, list[str]] = defaultdict(list)

    def read() -> Iterator[Reading]:
        for reading in read_paths(paths, options):
            names[_decisions(reading)].append(reading.name)
            yield reading

    try:
        with progress("Reading"):
            yield read()
    except ColumnNeededError as error:
        raise InputError(f"{str(error).removesuffix('.')} (with --column).") from error
    for decisions, (first, *others) in names.items():
        more = f" and {counted(len(others), 'more file')}" if others else ""
        say(f"Read {first}{more}: {decisions}.")


def _decisions(reading: Reading) -> str:
    column = reading.column and f"column “{reading.column}”"
    whose = f"“{reading.sender}”" if reading.sender else counted(len(reading.senders), "sender")
    messages = f"messages from {whose}" if reading.senders else None
    lines = "wrapped lines joined" if reading.unwrapped else "lines kept"
    return ", ".join(filter(None, [reading.format, reading.encoding, column, messages, lines]))


def require_one_source(files: tuple[str, ...], corpus: str | None) -> None:
    if bool(files) == bool(corpus):
        raise click.UsageError("Give a FILE or --corpus, not both." if files else "Give a FILE or --corpus.")


def corpus_parts(name: str, punctuation: bool) -> Split:
    with progress("Reading the corpus"):
        return split(corpus_text(name, punctuation))


def open_model(path: str, tokenized: bool = False) -> Model:
    with progress("Opening the model"):
        model = load(path, tokenized)
    if model.method == "arpa":  # Any other model's notes were shown when it was trained.
        say_notes(model)
    return model


def open_keyboard(
    path: str | None, corpus: str | None, language: str | None, tokenized: bool = False
) -> tuple["Keyboard", Model | None]:
    """On a model, or else on the blend."""
    from predictor.keyboard import Keyboard

    if path is None:
        if tokenized:
            raise click.UsageError("--tokenized needs a MODEL: the blend reads ordinary text.")
        with progress("Preparing the blend"):
            return Keyboard.default(corpus=corpus or corpora.DEFAULT, language=language), None
    if corpus or language:
        raise click.UsageError("--corpus and --language choose the blend, so they do not go with a MODEL.")
    model = open_model(path, tokenized)
    return Keyboard(model), model


def say_notes(model: Model) -> None:
    for note in model.fit.notes:
        say(f"Note: {note}")
