"""The one tokenizer, for training, scoring and typing.

>>> Tokenizer().sentences("We ate. Dr. Rao didn’t pay 3.50!")
[['we', 'ate'], ['dr', 'rao', "didn't", 'pay', '3.50']]
>>> Tokenizer().sentences("<s> I was thinking... maybe <unk> </s>")
[['i', 'was', 'thinking', 'maybe', '<UNK>']]

Only a PAUSE depends on what lies past a space, so a long text can be tokenized one distinct chunk at a time.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, groupby, pairwise

from predictor.text.languages import DEFAULT, language_of, replaced
from predictor.text.words import ACRONYM, LETTER_OR_DIGIT, MARK, WORD, compiled

START, END, UNK = "<s>", "</s>", "<UNK>"

BREAK = "\n"
"""Stands for a sentence's end among tokens. No word holds white space, so none can be taken for it."""

PAUSE = "\t"
"""Follows an ellipsis, or the ? or ! that closes a quotation. It is a BREAK unless the sentence `goes_on`."""

_MEANINGS = {END: BREAK, "<unk>": UNK}

STOPS = ".!?‽‼⁇⁈⁉।॥؟۔。"
_ORDINAL = r"(?<![.,:])\d\d?(?:\.\d\d?)?(?!\.\d)"
"""A day, or a day and its month. A longer number is more likely to end its sentence."""


def abbreviation(language: str) -> str:
    """A pattern for the words whose full stop ends no sentence."""
    rules = language_of(language)
    cased = ((w, w.capitalize(), w.upper()) if w.islower() else (w,) for w in rules.abbreviations.split())
    return "|".join([*map(re.escape, chain(*cased)), *[_ORDINAL] * rules.ordinals]) or "(?!)"


@cache
def _token(language: str) -> re.Pattern[str]:
    return compiled(
        rf"""(?x)
      (?=[^\s.]{{1,6}}+\.) (?!{ACRONYM})
      (?P<abbreviation> {abbreviation(language)} | (?!I)[\p{{Lu}}] ) \.(?!\.)
    | (?P<word>
          (?:https?://|www\.) [^\s<>]*(?:{LETTER_OR_DIGIT}|/)             # a URL
        | (?<![\w\p{{M}}.+-]) \w[\w\p{{M}}.+-]*+ @ [\w-]++ (?:\.[\w-]++)+ # an e-mail address
        | {ACRONYM} (?!\p{{L}})                                           # U.S., e.g.
        | (?: {WORD} (?: (?<=\d)[.,:](?=\d) )?+ )++                       # a word, or 3.50
      )
    | (?P<marker> < (?: /?[sS] | unk | UNK ) > )
    | (?P<stop> (?!\.{LETTER_OR_DIGIT}) [{STOPS}{language_of(language).stops}]++ ) (?P<closers> ["')\]»«]*+ )
    | (?P<newline> [\n\r\x85\u2028\u2029] )
    | (?P<mark>
          [\U0001f1e6-\U0001f1ff]{{1,2}}                                  # a flag
        | (?: _ | [^\w\s\p{{M}}\p{{Cc}}\p{{Cf}}\p{{Co}}\p{{Cs}}] )        # punctuation or a symbol,
          (?: \u200d[\u2190-\u2bff\U0001f000-\U0001faff] | {MARK}         # with all that joins it
            | [\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f] )*+
      )
    """
    )


_WORD_OR_LINE_END = re.compile(r"\S+|\n")
_MOST_MARKS = 30  # As in Unicode's stream-safe format (UAX #15).
_PILED_MARKS = rf"[\p{{M}}]{{{_MOST_MARKS + 1},}}"
_INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u2060\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ׳", "'") | dict.fromkeys("“”„״", '"') | dict.fromkeys(_INVISIBLE, "") | {"…": "..."}
)


def normalize(text: str) -> str:
    """Composed accents, straight quotes and no invisible characters."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", without_piled_marks(text.translate(_PLAIN)))


def without_piled_marks(text: str) -> str:
    """Normalizing takes time in the square of a run of combining marks, so only the run's start is kept."""
    return compiled(_PILED_MARKS).sub(lambda run: run[0][:_MOST_MARKS], text)


def goes_on(token: str) -> bool:
    """Whether this token carries a sentence on after a PAUSE."""
    return token[:1].islower()


@dataclass(frozen=True)
class Tokenizer:
    """`punctuation` keeps marks as tokens; `tokenized` text is split on white space, and that is all.

    Either way <s> leaves no token, since every sentence has one already, and </s> ends the sentence.
    `language` decides the abbreviations, and any casing of its own.
    """

    punctuation: bool = False
    tokenized: bool = False
    language: str = DEFAULT

    def __post_init__(self) -> None:
        language_of(self.language)  # Refuses one that there is no file for.

    @cached_property
    def _small_letters(self) -> dict[str, str]:
        return language_of(self.language).small_letters

    def tokens(self, text: str) -> list[str]:
        """Like `forms`, but each PAUSE is left undecided, so a text's tokens are those of its chunks."""
        bare = text.strip(" " if self.punctuation or self.tokenized else " ,")
        if bare.isalpha() and bare.isascii():  # Most chunks need no regex.
            return [bare]
        if self.tokenized:
            tokens = _WORD_OR_LINE_END.findall(text.replace("\ufeff", "").replace("\r", BREAK))
            return self._read_markers(tokens) if "<" in text else tokens
        tokens = []
        found = _token(self.language).findall(normalize(text))
        for shortened, word, marker, stop, closers, newline, mark in found:
            if word or shortened:
                tokens.append(word or shortened)
            elif marker:
                tokens += self._read_markers([marker.lower()])
            elif self.punctuation and not newline:
                tokens += [stop or mark, *closers]
            if stop or newline:
                is_pause = stop.endswith("..") or (closers and stop[-1] in "?!")
                tokens.append(PAUSE if is_pause else BREAK)
        return tokens

    def forms(self, text: str) -> list[str]:
        """The tokens, cased as written, with BREAK wherever a sentence ends."""
        tokens = self.tokens(text)
        if PAUSE not in tokens:
            return tokens
        pairs = pairwise([*tokens, BREAK])
        return [
            BREAK if token == PAUSE else token
            for token, after in pairs
            if token != PAUSE or not goes_on(after)
        ]

    def word(self, form: str) -> str:
        """The spelling under which a token is counted."""
        if self._small_letters and not self.tokenized:
            form = replaced(form, self._small_letters)
        word = form if self.tokenized else normalize(form.replace("İ", "i").lower())
        return UNK if word == "<unk>" else word

    def sentences(self, text: str) -> list[list[str]]:
        """Each sentence as a list of words."""
        runs = groupby(self.forms(text), BREAK.__eq__)
        return [[self.word(form) for form in run] for is_break, run in runs if not is_break]

    def open_sentence(self, text: str | Sequence[str]) -> list[str]:
        """The forms that follow the last sentence's end, in a text or in a list of its words."""
        forms = self.forms(text) if isinstance(text, str) else self._read_markers(text)
        return forms[len(forms) - forms[::-1].index(BREAK) :] if BREAK in forms else forms

    def _read_markers(self, forms: Sequence[str]) -> list[str]:
        return [_MEANINGS.get(form, form) for form in forms if form != START]


class LiteralTokenizer(Tokenizer):
    """For a saved model that counted <s> or </s> as a word: text must still reach that word."""

    def _read_markers(self, forms: Sequence[str]) -> list[str]:
        return list(forms)
