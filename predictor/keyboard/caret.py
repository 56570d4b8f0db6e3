"""What the text before the caret says about the word being typed."""

from dataclasses import dataclass

import regex

from predictor.keyboard.edits import RULES
from predictor.text.tokenizer import WORD_CHARACTER, Tokenizer

_WINDOW = 400
_CONTEXT_WORDS = 8
# Both match backwards from the end.
_LAST_WORD = regex.compile(rf"(?r)(?:[\p{{L}}\p{{N}}]{WORD_CHARACTER}*['’ʼ]?)*")
_LAST_CHUNK = regex.compile(r"(?r)\S*")
_IN_SINGLE_QUOTES = regex.compile(RULES["inSingleQuotes"])


@dataclass(frozen=True)
class Caret:
    """`prefix` is the letters typed of this word, and `head` the end of the text before them."""

    head: str
    prefix: str
    tokenizer: Tokenizer

    @property
    def joined(self) -> str:
        """What stands between the last space and the prefix, less opening quotes and brackets."""
        return self.head.rsplit(maxsplit=1)[-1].lstrip("\"'“‘([") if self.head[-1:].strip() else ""

    @property
    def context(self) -> list[str]:
        """The last few words of the sentence so far."""
        chunks = [chunk for chunk in self.head.split(" ") if chunk][-2 * _CONTEXT_WORDS :]
        forms = self.tokenizer.open_sentence(" ".join(chunks))[-_CONTEXT_WORDS:]
        return [self.tokenizer.word(form) for form in forms]


def read_caret(before: str, tokenizer: Tokenizer) -> Caret:
    """Only the end of the text is read, so its length does not matter."""
    match = (_LAST_CHUNK if tokenizer.tokenized else _LAST_WORD).match(before[-_WINDOW:])
    prefix = match[0] if match else ""
    if prefix.endswith(("'", "’")) and _IN_SINGLE_QUOTES.search(before[-_WINDOW:-1]):
        prefix = ""  # That was a closing quote.
    end = len(before) - len(prefix)
    head = before[max(0, end - _WINDOW) : end]
    if head.isspace():
        head = before[:end].rstrip(" ")[-_WINDOW:] + " "
    return Caret(head, prefix, tokenizer)
