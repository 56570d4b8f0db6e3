"""The command line. Commands import what is slow only when they run, so that the others start quickly."""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from predictor.cli.making import export, train
from predictor.cli.output import say
from predictor.cli.predicting import generate, keystrokes, suggest
from predictor.cli.scoring import perplexity, score
from predictor.errors import InputError

_FAILED, _INTERRUPTED = 1, 130


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: the first free port from 8501.")
def app(port: int | None) -> None:
    """Open the keyboard and its charts in a browser."""
    from predictor.app.launch import launch

    launch(port)


@click.group(
    commands=[app, train, perplexity, score, suggest, generate, keystrokes, export],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="predictor")
def commands() -> None:
    """N-gram language models, and a predictive keyboard built on them.

    Start with `predictor app`. Wherever a command takes a MODEL, it may be a saved model or an ARPA file.
    """


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. A failure is one line on standard error and an exit code."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The console's encoding may lack a model's letters.
    atexit.register(gc.freeze)  # Spares the collection at exit, which only costs time.
    try:
        commands.main(arguments, "predictor", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "predictor"
        _fail(f"{error.format_message()} See `{command} --help`.", error.exit_code)
    except InputError as error:
        _fail(str(error))
    except MemoryError:
        _fail("There is not enough memory. Use less text, a lower order or a smaller model.")
    except OSError as error:
        _fail(f"{error.strerror}.")
    except click.Abort:
        sys.exit(_INTERRUPTED)


def _fail(message: str, code: int = _FAILED) -> NoReturn:
    say(f"Error: {message}")
    sys.exit(code)
