"""The boxes' texts as one string that fits in a link: JSON, compressed with zlib, in URL-safe Base64."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

import msgspec

from predictor.app.state.typed import BOXES
from predictor.errors import InputError

_MOST_BYTES = 7 * sum(kind.most_characters for kind in BOXES.values())  # JSON spells a character in up to 6.
MOST_PACKED = 2 * _MOST_BYTES
_DAMAGED = "The text in this link is damaged or cut short, so it was not opened. Ask for the link again."
_TOO_LARGE = "This link holds more text than a link may carry, so the text was not opened."


def pack(texts: dict[str, str]) -> str:
    """It has no padding, which mail programs would take for punctuation after the link."""
    return (
        urlsafe_b64encode(zlib.compress(msgspec.json.encode(texts), 9)).decode().rstrip("=") if texts else ""
    )


def unpack(packed: str) -> dict[str, str]:
    if len(packed) > MOST_PACKED:
        raise InputError(_TOO_LARGE)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(urlsafe_b64decode(packed + "=="), _MOST_BYTES)
        texts = msgspec.json.decode(data, type=dict[str, str]) if inflater.eof else None
    except (ValueError, zlib.error, msgspec.DecodeError) as error:
        raise InputError(_DAMAGED) from error
    if texts is None or not texts.keys() <= BOXES.keys():
        raise InputError(_TOO_LARGE if len(data) == _MOST_BYTES else _DAMAGED)
    if any(len(text) > BOXES[name].most_characters for name, text in texts.items()):
        raise InputError(_TOO_LARGE)
    return texts
