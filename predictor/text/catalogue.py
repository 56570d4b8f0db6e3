"""The catalogue's corpora, tokenized."""

from functools import partial
from typing import IO

import corpora
from predictor.cache import cached
from predictor.errors import InputError
from predictor.storage import read_archive, write_archive
from predictor.text.encoding import EncodedText, encode
from predictor.text.tokenizer import Tokenizer


def corpus_named(name: str) -> corpora.Corpus:
    installed = corpora.installed()
    if name not in installed:
        raise InputError(f"The corpus {name!r} is not installed. Choose from {', '.join(installed)}.")
    return installed[name]


def corpus(name: str) -> list[str]:
    """The documents of a built-in corpus, such as "shakespeare"."""
    return corpus_named(name).load()


def corpus_text(name: str, punctuation: bool = False) -> EncodedText:
    """A whole corpus; `splits.split` gives its parts."""
    tokenizer = Tokenizer(punctuation, language=corpus_named(name).language)

    def write(file: IO[bytes]) -> None:
        text = encode(corpus(name), tokenizer)
        write_archive(file, {"forms": text.forms}, {"ids": text.ids, "document_ends": text.document_ends})

    key = f"text-{name}{'-punctuation' * punctuation}"
    header, arrays = cached(key, write, partial(read_archive, name=key))
    return EncodedText(tokenizer, header["forms"], arrays["ids"], arrays["document_ends"])
