"""From files to documents: strings in which a new line always ends a sentence."""

from predictor.text.files.decoding import ENCODINGS
from predictor.text.files.paths import read_paths
from predictor.text.files.reading import Reading, ReadOptions, read_bytes, read_text
from predictor.text.files.sizes import unpack
from predictor.text.files.tables import ColumnNeededError

__all__ = [
    "ENCODINGS",
    "ColumnNeededError",
    "ReadOptions",
    "Reading",
    "read_bytes",
    "read_paths",
    "read_text",
    "unpack",
]
