"""Word frequencies from the wordfreq package.

Its files are read directly: importing it fails wherever the Shakespeare extra is installed.
"""

import gzip
from dataclasses import dataclass
from itertools import compress, islice

import msgpack
import numpy as np
import regex

from corpora.loaders import package_folder
from predictor.arrays import Floats, Mask
from predictor.errors import InputError
from predictor.keyboard.elision import WHOLE_WORDS
from predictor.keyboard.learnable import is_learnable
from predictor.models.base import Model
from predictor.text.tokenizer import normalize

LANGUAGES = {
    "en": "English", "ar": "Arabic", "bn": "Bengali", "bg": "Bulgarian", "ca": "Catalan", "cs": "Czech",
    "da": "Danish", "nl": "Dutch", "fil": "Filipino", "fi": "Finnish", "fr": "French", "de": "German",
    "el": "Greek", "he": "Hebrew", "hi": "Hindi", "hu": "Hungarian", "is": "Icelandic", "id": "Indonesian",
    "it": "Italian", "ko": "Korean", "lv": "Latvian", "lt": "Lithuanian", "mk": "Macedonian", "ms": "Malay",
    "nb": "Norwegian", "fa": "Persian", "pl": "Polish", "pt": "Portuguese", "ro": "Romanian", "ru": "Russian",
    "sh": "Serbo-Croatian", "sk": "Slovak", "sl": "Slovenian", "es": "Spanish", "sv": "Swedish",
    "ta": "Tamil", "tr": "Turkish", "uk": "Ukrainian", "ur": "Urdu", "vi": "Vietnamese",
}  # fmt: skip

_MAX_WORDS = 100_000
_COMMONEST_WHOLE_WORD = 0.004
_LEAST_FREQUENCY = 1e-9
# The lists are case-folded, which loses the Greek final sigma and the German ß.
_UNFOLDING = {
    "el": ("σ$", "ς"),
    "de": (
        "(?<=strau?|gr[oöuü]|(?:[whrb]|schm|fl|sch)ei|(?:^|ver|ge)[aä]u(?=sse[nr])|drau|preu|^fu(?!ssel)"
        "|[fs]ü|sp[aä]|(?:[glh]|gen|st)ie|(?:bl|st)[oö]|^so(?=ssen?$)|m[aä](?!ss(?:e$|en|iv|ier|a[cgk])))"
        "ss(?!t[aä]dt|teig|tra|enk|chi[cl]|tell)",
        "ß",
    ),
}


@dataclass(frozen=True)
class WordList:
    """The words that may be offered, in order, with each one's frequency and the usual casing of some."""

    words: list[str]
    frequencies: Floats
    spellings: dict[str, str]

    def where(self, keep: Mask) -> "WordList":
        return WordList(list(compress(self.words, keep.tolist())), self.frequencies[keep], self.spellings)

    @classmethod
    def of(cls, frequencies: dict[str, float], spellings: dict[str, str]) -> "WordList":
        words = sorted(frequencies)
        shares = np.maximum(np.array([frequencies[word] for word in words], np.float32), _LEAST_FREQUENCY)
        return cls(words, shares, spellings)

    def including(self, model: Model, trust_lower_case: bool) -> "WordList":
        """This list with a model's words, cased as the model has them. Lower case may be mere haste."""
        vocabulary = model.vocabulary
        added = {word: 0.0 for word in vocabulary.words if is_learnable(word) and word == word.lower()}
        spellings = {w: form for w, form in self.spellings.items() if not (trust_lower_case and w in added)}
        listed = dict(zip(self.words, self.frequencies.tolist(), strict=True))
        return WordList.of(added | listed, spellings | vocabulary.spellings)


def word_frequencies(language: str) -> dict[str, float]:
    """A language's commonest words, with each one's share of running text."""
    folder = package_folder("wordfreq")
    if language not in LANGUAGES or folder is None:
        raise InputError(f"There is no word list for {language!r}. Choose from {', '.join(LANGUAGES)}.")
    path = min((folder / "data").glob(f"*_{language}.msgpack.gz"))  # "large" sorts before "small".
    with gzip.open(path) as file:
        unpacker = msgpack.Unpacker(file)
        unpacker.read_array_header()
        # After a header, list number i holds the words whose frequency is 10^(-i / 100).
        bands = enumerate(islice(unpacker, 1, None))
        listed = ((word, 10 ** (-i / 100)) for i, band in bands for word in band if is_learnable(word))
        frequencies = dict(islice(listed, _MAX_WORDS))
    if language in _UNFOLDING:
        folded, letter = _UNFOLDING[language]
        frequencies = {normalize(regex.sub(folded, letter, word)): each for word, each in frequencies.items()}
    whole = WHOLE_WORDS.get(language, "").split()
    return frequencies | {word: _COMMONEST_WHOLE_WORD / rank for rank, word in enumerate(whole, 1)}
