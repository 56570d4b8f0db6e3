r"""What a word is: a letter or digit, then more of those, combining marks and inner marks.

Patterns are written with Unicode's categories, as JavaScript takes them, so the browser shares them.

>>> compiled(WORD).findall("Don't say ‘नमस्ते’ 2x")
["Don't", 'say', 'नमस्ते', '2x']
"""

import re
import unicodedata
from functools import cache

LETTER_OR_DIGIT = r"[\p{L}\p{N}]"
MARK = r"[\p{M}\u200c\u200d]"
WORD_CHARACTER = rf"(?:{LETTER_OR_DIGIT}|{MARK})"
INNER_MARK = "(?:['’׳״]|·(?<=[lL]·))"
"""As in Unicode's word rules (UAX #29): "don't", the Hebrew "ד״ר" and the Catalan "col·legi"."""
_JOINER = rf"""(?:{INNER_MARK}|"(?<=[א-ת]")(?=[א-ת]))"""
WORD_REST = rf"{LETTER_OR_DIGIT}*(?:(?:{MARK}|{_JOINER}{LETTER_OR_DIGIT}){LETTER_OR_DIGIT}*)*"
WORD = LETTER_OR_DIGIT + WORD_REST
ACRONYM = r"(?:\p{L}\.){2,6}"

# Letters are too many to list, so they lean on \w. Python also needs telling never to give back part of
# a word, or it would keep a note for every mark in it.
_IN_PYTHON = {WORD_REST: f"{WORD_REST}+", LETTER_OR_DIGIT: r"[^\W_]", r"\p{L}": r"[^\W\d_]"}
_CATEGORY = re.compile(r"\\p\{(\w\w?)\}")
_PLANES = range(0x20000)  # Past these there are only letters, and the marks below.
_LATER = {"M": r"\U000e0100-\U000e01ef"}


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    r"""A pattern for `re`. Write \p{L} outside brackets, and any other category inside them."""
    for shared, own in _IN_PYTHON.items():
        pattern = pattern.replace(shared, own)
    return re.compile(_CATEGORY.sub(lambda name: _ranges(name[1]), pattern))


@cache
def _ranges(category: str) -> str:
    name = category.ljust(2, ".")
    runs = re.finditer(f"{name}(?:{name})*", _categories())
    ranges = (f"{re.escape(chr(run.start() // 2))}-{re.escape(chr(run.end() // 2 - 1))}" for run in runs)
    return "".join(ranges) + _LATER.get(category, "")


@cache
def _categories() -> str:
    """Two letters for each character in turn, such as "Lu" for a capital."""
    return "".join(map(unicodedata.category, map(chr, _PLANES)))
