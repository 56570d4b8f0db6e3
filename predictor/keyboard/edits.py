"""What a taken word replaces, how it is spaced, and where a sentence is finished.

The browser must edit and speak with no server, so each rule is a regular expression that is
valid in JavaScript too.

>>> take("I don’", "don't")
('don’', "don't ")
"""

import regex

from predictor.text.tokenizer import ABBREVIATION, WORD_CHARACTER

_STOPS = ".!?।॥؟۔。"
_WORD_START = r"[\p{L}\p{N}]"
_WORD_REST = rf"{WORD_CHARACTER}*(?:['’]{_WORD_START}{WORD_CHARACTER}*)*"
_SHORTENED = rf"(?<!{WORD_CHARACTER}['’]?)(?:{ABBREVIATION}|(?!I)\p{{Lu}}|\p{{L}}\.\p{{L}})\."
_CLOSERS = r"""["'’”)\]»]*"""
_PAUSE = rf"""(?:\.\.|…|[?!]["'’”)\]»]){_CLOSERS}"""
_GOES_ON = rf"(?<={_PAUSE})[^\p{{L}}\p{{N}}\n{_STOPS}…]*\p{{Lowercase}}"

RULES = {
    # The letters that a taken word replaces, on either side of the caret.
    "wordBefore": rf"(?<!{_WORD_START}){_WORD_START}{_WORD_REST}['’]?(?![\s\S])",
    "wordAfter": rf"^{_WORD_REST}",
    # Marks that take no space before them, and one after.
    "closing": rf"[{_STOPS},;:…،؛)\]}}”]",
    # What else takes the place of a taken word's space: a space typed out of habit, or the start of "'s".
    "joining": "[ '’]",
    # The white space between two sentences.
    "sentenceEnd": rf"(?:(?<=[{_STOPS}…]{_CLOSERS})(?<!{_SHORTENED}{_CLOSERS})(?!{_GOES_ON})|(?=\n))\s+",
}
_WORD_BEFORE = regex.compile(RULES["wordBefore"])
_CLOSING = regex.compile(RULES["closing"])


def take(before: str, word: str) -> tuple[str, str]:
    """What taking `word` cuts from the end of the text before the caret, and what it puts there."""
    last_chunk = before.rpartition(" ")[2]
    if typed := _WORD_BEFORE.search(last_chunk):
        return typed[0], f"{word} "
    return "", f" {word} " if _CLOSING.match(before[-1:]) else f"{word} "
