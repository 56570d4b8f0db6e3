"""Which of the things that a person types are words, as against numbers, addresses and passwords."""

import re
from collections.abc import Iterator

from predictor.text.tokenizer import BREAK, Tokenizer, normalize
from predictor.text.vocabulary import START
from predictor.text.words import ACRONYM, WORD, compiled

MAX_LETTERS = 40
_WORD, _NUMBER = compiled(f"{ACRONYM}|{WORD}"), compiled(r"[\p{N}]")
# What stands between two spaces must be words with ordinary punctuation around them, and nothing else.
_EDGE = r"[^\w@#$%&*=+^~|\\/`]*+"
_PROSE = compiled(rf"{_EDGE}(?:(?:{ACRONYM}|{WORD}(?:(?:--|\.\.\.|[–—-]){WORD})*+){_EDGE})?")
_ADDRESS = compiled(r"[\p{N}@#=\\]|://|[^\W_]_[^\W_]|\w\.[a-z]")
_CHUNKS = re.compile(r"\S+|[^\S ]")


def is_learnable(word: str) -> bool:
    """A word of a likely length, with no digits."""
    is_word = word.isalpha() or (_WORD.fullmatch(word) and not _NUMBER.search(word))
    return len(word) <= MAX_LETTERS and bool(is_word)


def learnable_runs(text: str, tokenizer: Tokenizer) -> Iterator[list[str]]:
    """Unbroken runs of words as written. One that opens a sentence starts with START."""
    run = [START]
    for chunk in _CHUNKS.findall(normalize(text)):
        forms = tokenizer.forms(chunk)
        if _NUMBER.search(chunk) or not _PROSE.fullmatch(chunk):
            forms = ["", BREAK] if forms[-1:] == [BREAK] else [""]
        for form in forms:
            if is_learnable(form) and is_learnable(tokenizer.word(form)):
                run.append(form)
            else:
                yield run
                run = [START] if form == BREAK else []
    yield run


def prose_words(text: str) -> Iterator[re.Match[str]]:
    """Each word that is no part of a number or an address, where it stands in the text as written."""
    for chunk in _CHUNKS.finditer(text):
        words = list(_WORD.finditer(text, *chunk.span()))
        # An invisible character may part what is one word to the eye.
        if not _ADDRESS.search(chunk[0]) and len(words) == len(_WORD.findall(normalize(chunk[0]))):
            yield from (word for word in words if len(word[0]) <= MAX_LETTERS)
