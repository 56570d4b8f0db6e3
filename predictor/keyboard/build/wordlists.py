"""Word frequencies from the wordfreq package.

Its files are read directly: importing it fails wherever the Shakespeare extra is installed.
"""

import gzip
from itertools import islice

import msgpack

from corpora.loaders import package_folder
from predictor.errors import InputError
from predictor.keyboard.learnable import is_learnable
from predictor.text.tokenizer import normalize

_MAX_WORDS = 100_000


def word_frequencies(language: str) -> dict[str, float]:
    """A language's commonest words, case-folded, with each one's share of running text; commonest first."""
    folder = package_folder("wordfreq")
    if folder is None:
        raise InputError("The word lists need the package wordfreq. Install it.")
    path = min((folder / "data").glob(f"*_{language}.msgpack.gz"))  # "large" sorts before "small".
    frequencies: dict[str, float] = {}
    with gzip.open(path) as file:
        unpacker = msgpack.Unpacker(file)
        unpacker.read_array_header()
        # After a header, list number i holds the words whose frequency is 10^(-i / 100).
        bands = enumerate(islice(unpacker, 1, None))
        listed = ((word, 10 ** (-i / 100)) for i, band in bands for word in band if is_learnable(word))
        for word, frequency in islice(listed, _MAX_WORDS):
            frequencies.setdefault(normalize(word), frequency)
    return frequencies
