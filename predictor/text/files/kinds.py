"""Which format a file is in, and what to do with one that cannot be read."""

import mimetypes
import re
from pathlib import PurePath

from predictor.errors import InputError
from predictor.text.files.chats import is_chat

_FORMATS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdown": "markdown",
    ".mkd": "markdown",
    ".csv": "csv",
    ".tsv": "tsv",
    ".tab": "tsv",
    ".docx": "docx",
    ".srt": "srt",
    ".vtt": "vtt",
}
_COPY = "Copy its text into a .txt file."
_BRING = "Use plain text, Markdown, .docx, CSV, TSV or subtitles."
# Suffixes, what they are, and the remedy. Others are tried as text: corpora have names like wiki.train.
_REFUSED = (
    (".pdf", "a PDF", _COPY),
    (".doc .dot", "an old Word file", "Save it as .docx."),
    (".rtf", "a Rich Text (RTF) file", "Save it as .docx or .txt."),
    (".odt .pages .wpd", "a word processor's own file", "Save it as .docx or .txt."),
    (".xls .xlsx .xlsm .ods .numbers", "a spreadsheet", "Save it as CSV."),
    (".ppt .pptx .odp", "a presentation", _COPY),
    (".epub .mobi .azw3", "an e-book", "Convert it to .txt."),
    (".html .htm .xhtml .mht .mhtml", "a web page (HTML)", _COPY),
    (".xml", "an XML file", _COPY),
    (".tex", "a LaTeX file", "Convert it to .txt or Markdown."),
    (".ass .ssa .sbv .ttml", "a subtitle file", "Save it as .srt or .vtt."),
    (".eml .mbox .msg", "an e-mail file", _COPY),
    (".json .jsonl .ndjson .ipynb", "a JSON file", "Export its text as CSV or .txt."),
    (".yaml .yml .toml .parquet .sqlite .db", "a data file", "Export its text as CSV or .txt."),
    (".py .js .css .java .cpp .exe .dll", "a program", _BRING),
    (".arpa .npz", "a model", "Load it as a model, not as text."),
    (".zip .tar .tgz .7z .rar .bz2 .xz .zst", "an archive", "Unpack it and use the files inside."),
    (".png .jpg .jpeg .gif .webp .heic .bmp .tif .tiff .svg", "an image", _BRING),
    (".mp3 .wav .m4a .ogg .flac .mp4 .mov", "a recording", "Use a transcript of it, as .txt."),
)
# Formats that would pass for plain text under another name, or under none.
_OPENINGS = {
    ".rtf": re.compile(rb"\{\\rtf1"),
    ".html": re.compile(rb"(?:\xef\xbb\xbf)?\s{0,99}<(?:!doctype html|html[ >])", re.IGNORECASE),
    ".xml": re.compile(rb"(?:\xef\xbb\xbf)?<\?xml "),
}
_SUBTITLES = re.compile(r"\s*+(?:(?P<vtt>WEBVTT\s)|(?P<srt>\d+\s+[\d:,.]{8,} *-->))")


def format_of(data: bytes, name: str) -> str:
    """Return the format that the file's name gives, or refuse the file by name."""
    suffix = PurePath(name.lower().removesuffix(".gz")).suffix
    disguised = next((kind for kind, opening in _OPENINGS.items() if opening.match(data)), "")
    if error := _refusal(name, suffix) or _refusal(name, disguised):
        raise error
    if data.startswith(b"PK\x03\x04") and b"word/document" in data:
        return "docx"
    return _FORMATS.get(suffix, "text")


def format_within(text: str, named: str) -> str:
    """Return the format that the text itself shows: a chat is named as plain text, and subtitles may be."""
    if named not in ("text", "srt", "vtt"):
        return named
    subtitles = _SUBTITLES.match(text)
    return (subtitles and subtitles.lastgroup) or ("chat" if is_chat(text) else named)


def binary_file_error(name: str, mime_type: str | None = None) -> InputError:
    """The error for a file that is not text, naming its kind where that is known."""
    refusal = _refusal(name, mimetypes.guess_extension(mime_type or "") or "")
    return refusal or InputError(f"{name} is a binary file, not text. {_BRING}")


def _refusal(name: str, suffix: str) -> InputError | None:
    for suffixes, kind, remedy in _REFUSED:
        if suffix in suffixes.split():
            return InputError(f"{name} is {kind}, which cannot be read as text. {remedy}")
    return None
