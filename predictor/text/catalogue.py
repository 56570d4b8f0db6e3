"""The catalogue's corpora, tokenized."""

import corpora
from predictor.arrays import Arrays
from predictor.cache import cached
from predictor.errors import InputError
from predictor.storage import Header
from predictor.text.encoding import EncodedText, encode
from predictor.text.tokenizer import Tokenizer


def corpus_text(name: str, punctuation: bool = False) -> EncodedText:
    """A whole corpus; `splits.split` gives its parts."""
    installed = corpora.installed()
    if name not in installed:
        raise InputError(f"The corpus {name!r} is not installed. Choose from {', '.join(installed)}.")
    tokenizer = Tokenizer(punctuation)

    def build() -> tuple[Header, Arrays]:
        text = encode(installed[name].load(), tokenizer)
        return {"forms": text.forms}, {"ids": text.ids, "document_ends": text.document_ends}

    header, arrays = cached(f"text-{name}{'-punctuation' * punctuation}", build)
    return EncodedText(tokenizer, header["forms"], arrays["ids"], arrays["document_ends"])
