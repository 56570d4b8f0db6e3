"""Samples of a text, so that decisions about it take the same time at any size."""

_PIECES = 16
_PIECE_LENGTH = 3000


def sample(text: str) -> str:
    """Return a short text whole, or evenly spaced pieces of a long one with blank lines between them."""
    if len(text) <= _PIECES * _PIECE_LENGTH:
        return text
    starts = range(0, len(text), len(text) // _PIECES)
    return "\n\n".join(text[start : start + _PIECE_LENGTH] for start in starts)
