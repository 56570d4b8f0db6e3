"""Word frequencies from the wordfreq package.

Its files are read directly: importing it fails wherever the Shakespeare extra is installed.
"""

import gzip
import re
from itertools import islice

import msgpack

from corpora.loaders import package_folder
from predictor.errors import InputError
from predictor.keyboard.elision import WHOLE_WORDS
from predictor.keyboard.learnable import is_learnable
from predictor.text.tokenizer import normalize

_MAX_WORDS = 100_000
_COMMONEST_WHOLE_WORD = 0.004
# The lists are case-folded, which loses the Greek final sigma and the German ß.
_LOST_LETTERS = {
    "el": ("σ$", "ς"),
    "de": (
        "(strau?|gr[oöuü]|(?:[whrb]|schm|fl|sch)ei|(?:^|ver|ge)[aä]u(?=sse[nr])|drau|preu|^fu(?!ssel)"
        "|[fs]ü|sp[aä]|(?:[glh]|gen|st)ie|(?:bl|st)[oö]|^so(?=ssen?$)|m[aä](?!ss(?:e$|en|iv|ier|a[cgk])))"
        "ss(?!t[aä]dt|teig|tra|enk|chi[cl]|tell)",
        r"\1ß",
    ),
}


def word_frequencies(language: str) -> dict[str, float]:
    """A language's commonest words, with each one's share of running text."""
    folder = package_folder("wordfreq")
    if folder is None:
        raise InputError("The word lists need the package wordfreq. Install it.")
    path = min((folder / "data").glob(f"*_{language}.msgpack.gz"))  # "large" sorts before "small".
    with gzip.open(path) as file:
        unpacker = msgpack.Unpacker(file)
        unpacker.read_array_header()
        # After a header, list number i holds the words whose frequency is 10^(-i / 100).
        bands = enumerate(islice(unpacker, 1, None))
        listed = ((word, 10 ** (-i / 100)) for i, band in bands for word in band if is_learnable(word))
        frequencies = dict(islice(listed, _MAX_WORDS))
    if language in _LOST_LETTERS:
        folded, letter = _LOST_LETTERS[language]
        frequencies = {normalize(re.sub(folded, letter, word)): each for word, each in frequencies.items()}
    whole = WHOLE_WORDS.get(language, "").split()
    return frequencies | {word: _COMMONEST_WHOLE_WORD / rank for rank, word in enumerate(whole, 1)}
