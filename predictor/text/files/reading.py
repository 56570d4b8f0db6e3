"""Reading one file, or one pasted text."""

import re
from dataclasses import dataclass, field

from predictor.errors import InputError
from predictor.text.files.decoding import decode
from predictor.text.files.kinds import format_of
from predictor.text.files.scripts import check_spaced
from predictor.text.files.sizes import MB, check_size, unpack
from predictor.text.files.tables import text_column
from predictor.text.files.tags import without_formatting
from predictor.text.files.wrapping import find_margin, is_ragged_prose, unwrap

_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_WORD_CHARACTER = re.compile(r"[^\W_]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")
_LONGEST_NAME = 200


@dataclass(frozen=True)
class ReadOptions:
    """How to read. None means to decide from the file."""

    encoding: str | None = None
    unwrap: bool | None = None
    column: str | None = None
    tokenized: bool = False
    max_bytes: int = 1000 * MB


@dataclass(frozen=True)
class Reading:
    """What was read and what was decided. The format is "text", "markdown", "csv", "tsv" or "docx"."""

    name: str
    documents: list[str] = field(repr=False)
    format: str
    encoding: str | None
    unwrapped: bool
    column: str | None
    columns: list[str]


DEFAULTS = ReadOptions()


def read_bytes(data: bytes, name: str, options: ReadOptions = DEFAULTS) -> Reading:
    """Read a file's contents, gzipped or not, in the format that its name gives."""
    shown = printable(name)
    data = unpack(data, shown, options.max_bytes)
    if not data:
        raise InputError(f"{shown} is empty. Choose a file with text in it.")
    file_format = format_of(data, shown)
    encoding, column, wrapped = None, None, options.unwrap
    # The Word and Markdown readers are imported on demand, so that plain text does not wait for them.
    if file_format == "docx":
        from predictor.text.files.word import word_text

        text = word_text(data, shown, options.max_bytes)
    else:
        text, encoding = decode(data, shown, options.encoding)
    text = _plain_lines(text, shown)
    if file_format == "markdown":
        from predictor.text.files.markdown import markdown_text

        source, text = text, markdown_text(text, shown)
        # Removing markup shortens some lines, so the margin shows only in the source.
        if wrapped is None and (find_margin(source) or is_ragged_prose(text)):
            wrapped = True
    elif file_format in ("csv", "tsv"):
        column = text_column(text, shown, options.column)
        text = "\n\n".join(column.cells)  # Unwrapping never crosses a blank line.
        text = text if options.tokenized else without_formatting(text)
    text, unwrapped = _document(text, shown, wrapped, options.tokenized)
    label, labels = (column.label, column.labels) if column else (None, [])
    return Reading(name, [text], file_format, encoding, unwrapped, label, labels)


def read_text(text: str, name: str, options: ReadOptions = DEFAULTS) -> Reading:
    """Read pasted text as a plain text file would be read."""
    shown = printable(name)
    # A browser can send half of a surrogate pair, which could never be saved.
    data = text.encode(errors="replace")
    check_size(len(data), shown, options.max_bytes)
    text, unwrapped = _document(_plain_lines(data.decode(), shown), shown, options.unwrap, options.tokenized)
    return Reading(name, [text], "text", None, unwrapped, None, [])


def printable(name: str) -> str:
    """A file's name as it can stand in a one-line message."""
    name = name if len(name) <= _LONGEST_NAME else f"...{name[-_LONGEST_NAME:]}"
    return "".join(character if character.isprintable() else "?" for character in name)


def _plain_lines(text: str, name: str) -> str:
    """The text with one kind of line end, and without the marks that some programs put around it."""
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if (zero := text.find("\0")) >= 0:
        line = text.count("\n", 0, zero) + 1
        raise InputError(
            f"{name} has a NUL byte in line {line:,}, so it is binary, damaged or in another encoding. "
            "Save it again as UTF-8 text."
        )
    if "\x1b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in _LINE_ENDS:
        if line_end in text:
            text = text.replace(line_end, "\n")
    return text


def _document(text: str, name: str, wrapped: bool | None, tokenized: bool) -> tuple[str, bool]:
    """Check that the text is usable, and return it with the decision on unwrapping."""
    if not text or text.isspace() or not (tokenized or _WORD_CHARACTER.search(text)):
        raise InputError(f"{name} holds no words. Use text with at least one sentence.")
    if tokenized:
        return text, False
    check_spaced(text, name)
    return unwrap(text, wrapped)
