"""What the text before the caret says about the word being typed."""

from dataclasses import dataclass

from predictor.keyboard.rules import editing_rules
from predictor.text.tokenizer import Tokenizer
from predictor.text.words import compiled

WINDOW = 400
_CONTEXT_WORDS = 8
_WORD_BEFORE, _IN_SINGLE_QUOTES = (
    compiled(editing_rules()[name]) for name in ("wordBefore", "inSingleQuotes")
)
_SPEECH = compiled(r""":\s(?:["“„«»”]|«\s)\Z""")


@dataclass(frozen=True)
class Caret:
    """`prefix` is the letters typed of this word, and `head` the end of the text before them."""

    head: str
    prefix: str
    tokenizer: Tokenizer

    @property
    def joined(self) -> str:
        """What stands between the last space and the prefix, less opening quotes and brackets."""
        return _last_chunk(self.head).lstrip("\"'“‘([„«»¿¡")

    @property
    def opens_speech(self) -> bool:
        """Whether a colon and a quotation mark lead here."""
        return _SPEECH.search(self.head[-5:]) is not None

    @property
    def context(self) -> list[str]:
        """The last few words of the sentence so far."""
        chunks = [chunk for chunk in self.head.split(" ") if chunk][-2 * _CONTEXT_WORDS :]
        forms = self.tokenizer.open_sentence(" ".join(chunks))[-_CONTEXT_WORDS:]
        return [self.tokenizer.word(form) for form in forms]


def read_caret(before: str, tokenizer: Tokenizer) -> Caret:
    """Only the end of the text is read, so its length does not matter."""
    prefix = _last_chunk(before[-WINDOW:])
    if not tokenizer.tokenized:
        prefix = match[0] if (match := _WORD_BEFORE.search(prefix)) else ""
    if prefix.endswith(("'", "’")) and _IN_SINGLE_QUOTES.search(before[-WINDOW:-1]):
        prefix = ""  # That was a closing quote.
    end = len(before) - len(prefix)
    head = before[max(0, end - WINDOW) : end]
    if head.isspace():
        head = before[:end].rstrip(" ")[-WINDOW:] + " "
    return Caret(head, prefix, tokenizer)


def _last_chunk(text: str) -> str:
    """What follows the last white space."""
    return text.rsplit(maxsplit=1)[-1] if text[-1:].strip() else ""
