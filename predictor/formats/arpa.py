r"""Reading ARPA, the text format that n-gram toolkits share.

Any text, then \data\ and a count for each order, then a section for each order, then \end\.
"""

import codecs
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from predictor.errors import InputError
from predictor.formats.arpa_comments import read_comments
from predictor.formats.arpa_lines import read_ngrams, read_unigrams
from predictor.formats.listing import (
    MARKERS,
    MAX_LISTED_ORDER,
    UNKNOWN_NAMES,
    BadNgramError,
    Ngrams,
    backoff_model,
)
from predictor.models.backoff import BackoffModel
from predictor.models.base import Fit
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import END

_HEADING = re.compile(rb"(\\(?:data\\|\d{1,9}-grams:|end\\))[ \t\r]*+$", re.MULTILINE)
_COUNT = re.compile(rb"ngram\s++(\d{1,9})\s*+=\s*+(\d{1,18})\s*+")
_IRSTLM = re.compile(r"\s*+([iq]ARPA)\b")
_FILLED_LINE = re.compile(rb"[^ \t\r\n].*")


def read_arpa(data: bytes, name: str, tokenized: bool = False) -> BackoffModel:
    """The model in an ARPA file's contents."""
    file = _ArpaFile(data, name)
    if dialect := _IRSTLM.match(file.preamble):
        raise InputError(
            f"{name} is in IRSTLM's own {dialect[1]} format, whose numbers are not ARPA's. "
            "Convert it with IRSTLM's compile-lm."
        )
    tokenizer, spellings = read_comments(file.preamble, name)
    if tokenized:
        tokenizer = replace(tokenizer, tokenized=True)
    try:
        words, orders = file.ngrams()
        if set(words) <= set(MARKERS):
            raise InputError(f"{name} lists no words. Choose another model.")
        # An empty top order adds nothing. KenLM needs one in a unigram model.
        while not len(orders[-1].probabilities) and (orders[-2].backoffs == 1).all():
            orders.pop()
        words, capitals = _as_tokenized(words, tokenizer)
        known = set(words)
        spellings = capitals | {word: form for word, form in spellings.items() if word in known}
        fit = Fit("arpa", {}, file.notes + _notes(words, tokenizer))
        return backoff_model(words, orders, tokenizer, fit, spellings)
    except BadNgramError as error:
        raise file.error(file.offset_of(error.order, error.place), error.reason) from error


def not_a_model(name: str) -> InputError:
    return InputError(
        f"{name} is neither a saved model nor an ARPA file. To make a model from text, train on it."
    )


def _as_tokenized(words: list[str], tokenizer: Tokenizer) -> tuple[list[str], dict[str, str]]:
    """Spell each word as the tokenizer would, unless that spelling is taken; also give the old spellings."""
    taken, spellings, respelled = {"", *words, *MARKERS}, {}, []
    for form in words:
        word = tokenizer.word(form)
        if word in taken:
            word = form
        else:
            taken.add(word)
            spellings[word] = form
        respelled.append(word)
    # Speech recognisers' models are often all in capitals, which says nothing about usual casing.
    has_lower_case = any(form != form.upper() for form in words if form not in MARKERS)
    return respelled, spellings if has_lower_case else {}


def _notes(words: list[str], tokenizer: Tokenizer) -> list[str]:
    notes = []
    if not any(name in words for name in UNKNOWN_NAMES):
        notes.append("The ARPA file has no <unk>, so a word that it lacks has probability 0.")
    if END not in words:
        notes.append(f"The ARPA file has no {END}, so every sentence has probability 0.")
    if any(tokenizer.word(word) != word for word in words if word not in MARKERS):
        notes.append(
            "The ARPA file lists some words in more than one casing, and ordinary text is read in lower "
            "case. Give it tokenized text to tell them apart."
        )
    return notes


class _ArpaFile:
    """Finds the sections, and names the line of any fault."""

    def __init__(self, data: bytes, name: str) -> None:
        data = data.removeprefix(codecs.BOM_UTF8)
        self._data, self._name = data if b"\n" in data else data.replace(b"\r", b"\n"), name
        self.notes: list[str] = []
        self._headings = self._find_headings()
        for heading, line_start, line_end in self._headings:
            if heading == b"\\data\\":
                self.preamble = self._data[:line_start].decode(errors="replace")
                self._starts = [line_end]  # Of the counts, then of each order's section.
                return
        raise not_a_model(name)

    def ngrams(self) -> tuple[list[str], list[Ngrams]]:
        """The words, and each order's n-grams."""
        heading, end, next_start = self._next_heading()
        counts = self._counts(end)
        orders: list[Ngrams] = []
        for order, count in enumerate(counts, 1):
            self._expect(heading, end, f"\\{order}-grams:")
            self._starts.append(start := next_start)
            heading, end, next_start = self._next_heading()
            if order == 1:
                words, ngrams = read_unigrams(self._data, start, end)
            else:
                ngrams = read_ngrams(self._data, start, end, order, words)
            found = len(ngrams.probabilities)
            mismatch = f"header promises {count:,} {order}-grams, but there are {found:,}"
            if found > count:
                raise self.error(self.offset_of(order, count), f"the {mismatch}")
            if found < count:  # Kaldi's recipes cut lines and leave the header. A file cut short has no end.
                self.notes.append(f"The ARPA file's {mismatch}.")
            orders.append(ngrams)
        self._expect(heading, end, "\\end\\")
        return words, orders

    def offset_of(self, order: int, place: int) -> int:
        lines = _FILLED_LINE.finditer(self._data, self._starts[order])
        return next(islice(lines, place, None)).start()

    def error(self, offset: int, reason: str) -> InputError:
        line = self._data.count(b"\n", 0, offset) + 1
        return InputError(f"{self._name}, line {line}: {reason}. Mend the ARPA file or get a fresh copy.")

    def _find_headings(self) -> Iterator[tuple[bytes, int, int]]:
        """Each heading, and where its line starts and ends."""
        for match in _HEADING.finditer(self._data):
            line_start = self._data.rfind(b"\n", 0, match.start()) + 1
            if not self._data[line_start : match.start()].strip(b" \t\r"):
                yield match[1], line_start, match.end()

    def _next_heading(self) -> tuple[bytes, int, int]:
        if found := next(self._headings, None):
            return found
        raise self.error(len(self._data) - 1, "the file is cut short, with no \\end\\")

    def _expect(self, heading: bytes, offset: int, expected: str) -> None:
        if heading.decode() != expected:
            raise self.error(offset, f"the header calls for {expected} here, not {heading.decode()}")

    def _counts(self, end: int) -> list[int]:
        counts: list[int] = []
        for line in _FILLED_LINE.finditer(self._data, self._starts[0], end):
            match = _COUNT.fullmatch(line[0])
            if not match or int(match[1]) != len(counts) + 1:
                raise self.error(line.start(), f'expected "ngram {len(counts) + 1}=" and a count')
            if len(counts) == MAX_LISTED_ORDER:
                raise self.error(line.start(), f"orders above {MAX_LISTED_ORDER} cannot be read")
            counts.append(int(match[2]))
        if not counts:
            raise self.error(end, 'expected "ngram 1=" and a count')
        return counts
