"""Reading one file, or one pasted text."""

import re
from dataclasses import dataclass, field

from predictor.errors import InputError, printable
from predictor.text.files.chats import read_chat
from predictor.text.files.decoding import decode
from predictor.text.files.kinds import format_of, format_within
from predictor.text.files.scripts import check_spaced
from predictor.text.files.sizes import MB, check_size, unpack
from predictor.text.files.tables import all_cells, text_column
from predictor.text.files.tags import without_formatting
from predictor.text.files.wrapping import find_margin, is_punctuated, is_ragged_prose, unwrap
from predictor.text.vocabulary import listed_words

_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_WORD_CHARACTER = re.compile(r"[^\W_]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*[mK]")


@dataclass(frozen=True)
class ReadOptions:
    """How to read. None means to decide from the file."""

    encoding: str | None = None
    unwrap: bool | None = None
    column: str | None = None
    tokenized: bool = False
    max_bytes: int = 1000 * MB
    sender: str | None = None
    """Whose messages to keep from a chat. None keeps everyone's."""
    word_list: bool = False
    """Read a vocabulary: every word of the file, one a line."""
    ruled_out: tuple[str, ...] = ()
    """Encodings that the file is known not to have."""


@dataclass(frozen=True)
class Reading:
    """What was read and what was decided."""

    name: str
    documents: list[str] = field(repr=False)
    format: str
    """One of text, markdown, docx, csv, tsv, chat, srt and vtt."""
    encoding: str | None
    unwrapped: bool
    column: str | None
    columns: list[str]
    sender: str | None
    senders: list[str]


DEFAULTS = ReadOptions()


def read_bytes(data: bytes, name: str, options: ReadOptions = DEFAULTS) -> Reading:
    """Read a file's contents, gzipped or not, in the format that its name gives."""
    shown = printable(name)
    data = unpack(data, shown, options.max_bytes)
    if not data:
        raise InputError(f"{shown} is empty. Choose a file with text in it.")
    file_format = format_of(data, shown)
    # Some readers are imported on demand, so that plain text does not wait for them.
    if file_format == "docx":
        from predictor.text.files.word import word_text

        text, encoding = word_text(data, shown, options.max_bytes), None
    else:
        text, encoding = decode(data, shown, options.encoding, options.ruled_out)
    return _reading(text, name, file_format, encoding, options)


def read_text(text: str, name: str, options: ReadOptions = DEFAULTS) -> Reading:
    """Read pasted text as a plain text file would be read."""
    # A browser can send half of a surrogate pair, which could never be saved.
    data = text.encode(errors="replace")
    check_size(len(data), printable(name), options.max_bytes)
    return _reading(data.decode(), name, "text", None, options)


def _reading(text: str, name: str, file_format: str, encoding: str | None, options: ReadOptions) -> Reading:
    """Take the prose out of its format."""
    shown, is_raw = printable(name), not (options.tokenized or options.word_list)
    text, wrapped = _plain_lines(text, shown), options.unwrap
    column = chat = None
    if is_raw:
        file_format = format_within(text, file_format)
    if file_format == "markdown":
        from predictor.text.files.markdown import markdown_text

        source, text = text, markdown_text(text, shown)
        # Removing markup shortens some lines, so the margin shows only in the source.
        if wrapped is None and (find_margin(source) or is_ragged_prose(text)):
            wrapped = True
    elif file_format in ("srt", "vtt"):
        from predictor.text.files.subtitles import subtitle_text

        text = subtitle_text(text, shown, file_format)
        wrapped = is_punctuated(text) if wrapped is None else wrapped
    elif file_format == "chat":
        chat = read_chat(text, shown, options.sender)
        text, wrapped = chat.text, bool(wrapped)
    elif file_format in ("csv", "tsv") and options.word_list and not options.column:
        text = all_cells(text, shown)
    elif file_format in ("csv", "tsv"):
        column = text_column(text, shown, options.column)
        text = "\n\n".join(column.cells)  # Unwrapping never crosses a blank line.
        text = without_formatting(text) if is_raw else text
    if options.word_list:
        text = "\n".join(listed_words(text))
    text, unwrapped = _document(text, shown, wrapped, is_raw)
    label, labels = (column.label, column.labels) if column else (None, [])
    sender, senders = (chat.sender, chat.senders) if chat else (None, [])
    return Reading(name, [text], file_format, encoding, unwrapped, label, labels, sender, senders)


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


def _document(text: str, name: str, wrapped: bool | None, is_raw: bool) -> tuple[str, bool]:
    """Check that the text is usable, and return it with the decision on unwrapping."""
    if not text or text.isspace() or (is_raw and not _WORD_CHARACTER.search(text)):
        raise InputError(f"There are no words in {name}. Use text with at least one sentence.")
    if not is_raw:
        return text, False
    check_spaced(text, name)
    return unwrap(text, wrapped)
