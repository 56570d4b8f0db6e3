"""From bytes to text."""

import encodings

from predictor.errors import InputError
from predictor.text.files.kinds import binary_file_error

# With rarer encodings in the running, short Windows-1252 files are misread: don’t becomes donít.
_DETECTED = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "ascii",
    *(f"windows-{page}" for page in range(1250, 1258)),
    "iso-8859-2",
    "koi8-r",
    "cp874",
    "cp932",
    "cp949",
    "big5",
    "euc-jp",
    "gb18030",
)
ENCODINGS = (*_DETECTED, "iso-8859-5", "iso-8859-7", "iso-8859-15", "mac-roman", "cp437", "cp850", "cp866")
"""Encodings to offer as choices. Any other that Python knows is accepted too."""
_OPENING_BYTES = 200_000


def decode(data: bytes, name: str, encoding: str | None) -> tuple[str, str]:
    """Return the text and its encoding, which is detected unless it is given."""
    encoding = encoding or _detect(data, name)
    try:
        # Not codecs.lookup: other packages register codecs there that answer to any name.
        if encodings.search_function(encoding.lower()) is None:
            raise LookupError(encoding)
        return data.decode(encoding), encoding
    except UnicodeDecodeError as error:
        raise InputError(
            f"{name} is not valid {encoding} at byte {error.start + 1:,}. "
            "Choose another encoding, or save the file as UTF-8."
        ) from error
    except (LookupError, ValueError) as error:
        raise InputError(f"{encoding!r} is not a text encoding. Try utf-8 or windows-1252.") from error


def _detect(data: bytes, name: str) -> str:
    import chardet

    # The opening is evidence enough, unless the first accent comes late. Decoding checks every byte.
    late = data[: _OPENING_BYTES // 2].isascii() and not data.isascii()
    examined = len(data) if late else _OPENING_BYTES
    found = chardet.detect(data, max_bytes=examined, include_encodings=_DETECTED)
    if found["encoding"] is None:
        raise binary_file_error(name, found["mime_type"])
    return found["encoding"].lower()
