"""How much the server takes on. Whoever runs it can set each figure, in megabytes, in the environment."""

import os

from predictor.errors import InputError
from predictor.text.files.sizes import MB

TEXT = "PREDICTOR_TEXT_MB"
MODEL_FILE = "PREDICTOR_MODEL_FILE_MB"
ALL_UPLOADS = "PREDICTOR_ALL_UPLOADS_MB"
BUILT = "PREDICTOR_BUILT_MB"
_DEFAULTS = {TEXT: 10, MODEL_FILE: 50, ALL_UPLOADS: 100, BUILT: 100}


def megabytes(limit: str) -> int:
    """One of the limits above."""
    setting = os.environ.get(limit) or str(_DEFAULTS[limit])
    if not setting.isdecimal() or not int(setting):
        raise InputError(f"{limit} is {setting!r}. Set it to a whole number of megabytes, 1 or more.")
    return int(setting)


def in_bytes(limit: str) -> int:
    return megabytes(limit) * MB


def largest_file_megabytes() -> int:
    return max(megabytes(TEXT), megabytes(MODEL_FILE))


def check_all() -> None:
    """Refuse a bad setting at the start, and not when it is first needed."""
    for limit in _DEFAULTS:
        megabytes(limit)
