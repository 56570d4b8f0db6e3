"""Which of the things that a person types are words, as against numbers, addresses and passwords."""

from collections.abc import Iterator

import regex

from predictor.text.tokenizer import BREAK, Tokenizer, normalize
from predictor.text.vocabulary import START

MAX_LETTERS = 40
_LETTERS = r"\p{L}[\p{L}\p{M}\u200c\u200d]*+"
_WORD = regex.compile(rf"{_LETTERS}(?:'{_LETTERS})*+|(?:\p{{L}}\.){{2,6}}")
# What stands between two spaces must be words with ordinary punctuation around them, and nothing else.
_EDGE = r"""[^\p{L}\p{N}@#$%&*_=+^~|\\/`]*+"""
_PROSE = regex.compile(
    rf"{_EDGE}(?:(?:(?:\p{{L}}\.){{2,6}}|{_LETTERS}(?:(?:['–—-]|--|\.\.\.){_LETTERS})*+){_EDGE})?"
)
_CHUNKS = regex.compile(r"[^\s]+|[^\S ]")
_TOKENIZER = Tokenizer()


def is_learnable(word: str) -> bool:
    """Letters and inner apostrophes only."""
    return len(word) <= MAX_LETTERS and _WORD.fullmatch(word) is not None


def learnable_runs(text: str) -> Iterator[list[str]]:
    """Unbroken runs of words as written. One that opens a sentence starts with START."""
    run = [START]
    for chunk in _CHUNKS.findall(normalize(text)):
        forms = _TOKENIZER.forms(chunk)
        if not _PROSE.fullmatch(chunk):
            forms = ["", BREAK] if forms[-1:] == [BREAK] else [""]
        for form in forms:
            if is_learnable(form) and is_learnable(_TOKENIZER.word(form)):
                run.append(form)
            else:
                yield run
                run = [START] if form == BREAK else []
    yield run
