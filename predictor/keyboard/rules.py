"""What the browser must know of words, marks and sentences to edit, speak and learn with no server.

Each rule is a regular expression for JavaScript, and web/editing/rules.js applies them.
"""

from predictor.text.tokenizer import ABBREVIATION
from predictor.text.words import LETTER_OR_DIGIT, WORD, WORD_CHARACTER, WORD_REST

_END = r"(?![\s\S])"
_STOPS = ".!?।॥؟۔。"
_CLOSING = rf"{_STOPS},;:…،؛)\]}}”"
_SHORTENED = rf"(?<!{WORD_CHARACTER}['’]?)(?:{ABBREVIATION}|(?!I)\p{{Lu}}|\p{{L}}\.\p{{L}})\."
_CLOSERS = r"""["'’”)\]»]*"""
_PAUSE = rf"""(?:\.\.|…|[?!]["'’”)\]»]){_CLOSERS}"""
_GOES_ON = rf"(?<={_PAUSE})[^\p{{L}}\p{{N}}\n{_STOPS}…]*\p{{Lowercase}}"
_STOPPED = rf"(?<=[{_STOPS}…]{_CLOSERS})(?<!{_SHORTENED}{_CLOSERS})(?!{_GOES_ON})"
_OPENS_QUOTE = rf"(?<!{WORD_CHARACTER}|[{_CLOSING}])"

RULES = {
    # The word's letters on either side of the caret, and what can stand inside a word.
    "wordBefore": rf"(?<!{LETTER_OR_DIGIT}){WORD}['’]?{_END}",
    "wordAfter": rf"^{WORD_REST}",
    "letters": rf"^(?:{WORD_CHARACTER}|['’])*{_END}",
    # What stays when the word before it is corrected: the "'s" of "frend's", but not the "'t" of "don't".
    "ending": rf"['’](?![tT]{_END})[\s\S]*",
    # Marks that take no space before them, and one after.
    "closing": rf"^[{_CLOSING}]",
    # What else takes no space before it. An apostrophe does only if it cannot be opening a quotation.
    "joining": rf"^(?:[-/]|['’](?:(?:[sdmtSDMT]|ll|re|ve|LL|RE|VE)(?!{WORD_CHARACTER})|(?=[\s{_CLOSING}])))",
    # After a word, this may yet turn out to be its ending or the start of a quotation.
    "undecided": rf"^['’]\p{{L}}{{0,2}}{_END}",
    # Text after which a word needs no space.
    "opening": rf"""(?:^|[\s(\[{{«¿¡/@#—–-]|{_OPENS_QUOTE}["'“„‘‚»]){_END}""",
    # A word and its closing mark, as against the start of an address.
    "runOn": rf"""(?:^|\s)[^\s@/.]*[\p{{L}}\p{{M}}]{{2}}(?<![wW]{{3}})[{_CLOSING}"]+{_END}""",
    # Text that ends inside a quotation, which the next quote therefore closes.
    "inDoubleQuotes": rf"""{_OPENS_QUOTE}(?:["“„]|[«»](?=\S))[^"“”„«»\n]+{_END}""",
    "inSingleQuotes": rf"{_OPENS_QUOTE}['‘‚]\p{{L}}(?:[^'’‘\n]|['’]{LETTER_OR_DIGIT}){{0,150}}{_END}",
    # The white space between two sentences.
    "sentenceEnd": rf"(?=\s)(?:{_STOPPED}|(?=\n))\s+",
    # Speech cannot wait to see whether "plan B." goes on, and a pause after an initial does no harm.
    "spokenEnd": rf"(?=\s)(?:{_STOPPED}|(?<=(?:^|\s)\p{{Ll}}+ \p{{Lu}}\.)|(?=\n))\s+",
}
