"""The one tokenizer, for training, scoring and typing.

>>> Tokenizer().sentences("We ate. Dr. Rao didn’t pay 3.50!")
[['we', 'ate'], ['dr', 'rao', "didn't", 'pay', '3.50']]

No rule looks across a space, so a long text can be tokenized one distinct chunk at a time.
"""

import re
import unicodedata
from dataclasses import dataclass
from itertools import groupby

import regex

BREAK = "\n"
"""Stands for a sentence's end among tokens. No word holds white space, so none can be taken for it."""

WORD_CHARACTER = r"[\p{L}\p{N}\p{M}\u200c\u200d]"
"""Valid in JavaScript too."""

_WORD = rf"[\p{{L}}\p{{N}}]{WORD_CHARACTER}*+"
_IN_ANY_CASE = (
    "mr mrs ms messrs dr prof st mt jr sr vs etc inc ltd corp dept approx capt lt sgt ave blvd viz cf pp"
)
_IF_CAPITALIZED = "Col Gen Gov Hon Rep Rev Sen Co Fig Vol Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec डॉ"
ABBREVIATION = "|".join(
    [case(word) for word in _IN_ANY_CASE.split() for case in (str.lower, str.title, str.upper)]
    + _IF_CAPITALIZED.split()
)
"""The words whose full stop ends no sentence."""
_TOKEN = regex.compile(
    rf"""
      (?=\w{{1,6}}+\.) (?P<abbreviation> {ABBREVIATION} | (?!I)\p{{Lu}}(?!\.\p{{L}}\.) ) \.(?!\.)
    | (?P<word>
          (?:https?://|www\.) \S*[\p{{L}}\p{{N}}/]                        # a URL
        | (?<![\w.+-]) \w[\w.+-]*+ @ [\w-]++ (?:\.[\w-]++)+               # an e-mail address
        | (?:\p{{L}}\.){{2,6}} (?!\p{{L}})                                # U.S., e.g.
        | {_WORD} (?: '{_WORD} | (?<=\d)[.,:](?=\d){_WORD} )*+
      )
    | (?P<stop> (?!\.[\p{{L}}\p{{N}}]) [.!?।॥؟۔。]++ ) (?P<closers> ["')\]»]*+ )
    | (?P<newline> [\n\r\x85\u2028\u2029] )
    | (?P<mark> (?=[\p{{P}}\p{{S}}]) \X )
    """,
    regex.VERBOSE,
)
_WORD_OR_LINE_END = re.compile(r"\S+|\n")
_INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u2060\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ", "'") | dict.fromkeys("“”„", '"') | dict.fromkeys(_INVISIBLE, "") | {"…": "..."}
)


def normalize(text: str) -> str:
    """Composed accents, straight quotes and no invisible characters."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_PLAIN))


@dataclass(frozen=True)
class Tokenizer:
    """`punctuation` keeps marks as tokens; `tokenized` text is split on white space and left untouched."""

    punctuation: bool = False
    tokenized: bool = False

    def forms(self, text: str) -> list[str]:
        """The tokens, cased as written, with BREAK wherever a sentence may end."""
        bare = text.strip(" ")
        if bare.isalpha() and bare.isascii():  # Most chunks need no regex.
            return [bare]
        if self.tokenized:
            return _WORD_OR_LINE_END.findall(text.replace("\ufeff", "").replace("\r", BREAK))
        forms = []
        for abbreviation, word, stop, closers, newline, mark in _TOKEN.findall(normalize(text)):
            if word or abbreviation:
                forms.append(word or abbreviation)
            elif self.punctuation and not newline:
                forms += [stop or mark, *closers]
            if stop or newline:
                forms.append(BREAK)
        return forms

    def word(self, form: str) -> str:
        """The spelling under which a token is counted."""
        return form if self.tokenized else normalize(form.replace("İ", "i").lower())

    def sentences(self, text: str) -> list[list[str]]:
        """Each sentence as a list of words."""
        runs = groupby(self.forms(text), BREAK.__eq__)
        return [[self.word(form) for form in run] for is_break, run in runs if not is_break]

    def open_sentence(self, text: str) -> list[str]:
        """The forms that follow the last sentence's end."""
        forms = self.forms(text)
        return forms[len(forms) - forms[::-1].index(BREAK) :] if BREAK in forms else forms
