"""The command line. Commands import what is slow only when they run, so that the others start quickly."""

import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

# Before numpy loads. No product here is large enough to share out, and idle BLAS threads spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from predictor.cli.checking import check
from predictor.cli.making import export, train
from predictor.cli.output import say
from predictor.cli.predicting import generate, keystrokes, suggest
from predictor.cli.scoring import perplexity, score
from predictor.errors import InputError

_FAILED, _INTERRUPTED, _TERMINATED = 1, 130, 143


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="Default: the first free port from 8501.")
def app(port: int | None) -> None:
    """Open the keyboard and its charts in a browser."""
    from predictor.app.host.launch import launch

    launch(port)


@click.group(
    commands=[app, train, perplexity, score, suggest, check, generate, keystrokes, export],
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(package_name="predictor")
def commands() -> None:
    """N-gram language models, and a predictive keyboard built on them.

    Start with `predictor app`. Wherever a command takes a MODEL, it may be a saved model or an ARPA file.
    """


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command. A failure is one line on standard error and an exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8. A terminal keeps its encoding, which may lack a model's letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # An exit unwinds the stack, which removes a half-written file. The default action does not.
    usual_handler = signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED))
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
    finally:
        signal.signal(signal.SIGTERM, usual_handler)


def _fail(message: str, code: int = _FAILED) -> NoReturn:
    say(f"Error: {message}")
    sys.exit(code)
