"""The one error that callers need to catch, and what helps to word it."""

import sys
from numbers import Integral

_LONGEST_NAME = 200


class InputError(ValueError):
    """Something the user gave cannot be used. The message is one line that names the cause."""


def printable(name: str) -> str:
    """A file's name as it can stand in a one-line message."""
    name = name if len(name) <= _LONGEST_NAME else f"...{name[-_LONGEST_NAME:]}"
    return "".join(character if character.isprintable() else "?" for character in name)


def require_whole(name: str, value: object, least: int, most: int | None = None) -> None:
    """Refuse anything but a whole number in range."""
    if (
        not isinstance(value, int | Integral)
        or int(value) < least
        or (most is not None and int(value) > most)
    ):
        bounds = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise InputError(f"{name} must be a whole number {bounds}, not {value!r}.")
    if int(value) > sys.maxsize:
        raise InputError(f"{name} is too large. Use a smaller number.")
