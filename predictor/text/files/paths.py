"""Reading files, folders and standard input."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from predictor.errors import InputError, printable
from predictor.text.files.reading import DEFAULTS, Reading, ReadOptions, read_bytes
from predictor.text.files.sizes import check_size, read_within

# Hidden files, Word's lock files, and what Windows and macOS leave in folders.
_SKIPPED = (".", "~$", "Thumbs.db", "desktop.ini", "__MACOSX")


def read_paths(paths: Iterable[str | Path], options: ReadOptions = DEFAULTS) -> Iterator[Reading]:
    """Read each file, each folder's files in order of name, and standard input for "-"."""
    for path in paths:
        try:
            if str(path) == "-":
                yield _read_stream(sys.stdin.buffer, "standard input", options)
                continue
            for file in _files_in(Path(path)):
                check_size(file.stat().st_size, printable(str(file)), options.max_bytes)
                with file.open("rb") as stream:
                    yield _read_stream(stream, str(file), options)
        except OSError as error:
            name = printable(str(error.filename or path))
            raise InputError(
                f"{name} cannot be opened: {error.strerror}. Check its name and permissions."
            ) from error


def _read_stream(stream: BinaryIO, name: str, options: ReadOptions) -> Reading:
    return read_bytes(read_within(stream, printable(name), options.max_bytes), name, options)


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = list(_walk(path))
    if not files:
        raise InputError(f"The folder {printable(str(path))} holds no text. Name one that has text files.")
    return files


def _walk(folder: Path) -> Iterator[Path]:
    """Yield the files that hold anything. Links to folders are not followed, as they can loop."""
    for path in sorted(folder.iterdir()):
        if path.name.startswith(_SKIPPED):
            continue
        if path.is_dir() and not path.is_symlink():
            yield from _walk(path)
        elif path.is_file() and path.stat().st_size:
            yield path
