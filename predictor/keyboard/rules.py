"""What the browser must know of words, marks and sentences to edit, speak and learn with no server.

Each rule is a regular expression for JavaScript, and web/editing/rules.js applies them.
"""

from predictor.text.languages import DEFAULT, language_of
from predictor.text.tokenizer import STOPS, abbreviation
from predictor.text.words import INNER_MARK, LETTER_OR_DIGIT, WORD, WORD_CHARACTER, WORD_REST

_END = r"(?![\s\S])"
_CLOSING = rf"{STOPS},;:…،؛)\]}}"
_CLOSERS = r"""["'’‘”“)\]»«]*"""
_PAUSE = rf"""(?:\.\.|…|[?!]["'’”“)\]»«]){_CLOSERS}"""
_CLITIC = rf"(?:[sdmtSDMT]|ll|re|ve|LL|RE|VE)(?!{WORD_CHARACTER})"
_RUN_ON = rf"""(?:^|\s)[^\s@/.]*[\p{{L}}\p{{M}}]{{2}}(?<![wW]{{3}})[{_CLOSING}”"]+{_END}"""
_INITIALS = r"(?!I)\p{Lu}|\p{L}\.\p{L}"
_OPENS_QUOTE = rf"(?<!{WORD_CHARACTER}|[{_CLOSING}”])"


def editing_rules(language: str = DEFAULT) -> dict[str, str]:
    own = language_of(language)
    opener, stops = own.quotes[:1], STOPS + own.stops
    shortened = rf"(?<!{WORD_CHARACTER}['’]?)(?:{abbreviation(language)}|{_INITIALS})\."
    goes_on = rf"(?<={_PAUSE})[^\p{{L}}\p{{N}}\n{stops}…]*\p{{Lowercase}}"
    stopped = rf"(?<=[{stops}…]{_CLOSERS})(?<!{shortened}{_CLOSERS})(?!{goes_on})"

    def unspaced(marks: str) -> str:
        """Any of some marks that this language writes against its word."""
        return "[" + "".join(mark for mark in marks if mark not in own.spaced_marks) + "]"

    closing, double_quote = unspaced(_CLOSING + "”" * (opener != "”")), unspaced('"“”«»')
    opening_quote = unspaced("\"'“„‘‚«»" + "”" * (opener == "”"))
    ending = "" if own.apostrophe_joins else _CLITIC
    spaced_opener = f"|{opener}{_END}" if opener and opener in own.spaced_marks else ""
    return {
        # The word's letters on either side of the caret, and what can stand inside a word.
        "wordBefore": rf"(?<!{LETTER_OR_DIGIT}){WORD}{INNER_MARK}?{_END}",
        "wordAfter": rf"^{WORD_REST}",
        "letters": rf"^(?:{WORD_CHARACTER}|['’׳״·])*{_END}",
        # What stays when the word before it is corrected: the "'s" of "frend's", but not the "'t" of "don't".
        "ending": rf"['’](?![tT]{_END})[\s\S]*",
        # Marks that take no space before them, and one after.
        "closing": f"^{closing}",
        # What else takes no space before it. An apostrophe does only if it cannot be opening a quotation.
        "joining": rf"^(?:[-/]|['’](?:{ending}|(?=[\s{_CLOSING}”])))",
        # After a word, this may yet turn out to be its ending or the start of a quotation.
        "undecided": rf"^['’]\p{{L}}{{0,2}}{_END}",
        # Text after which a word needs no space.
        "opening": rf"""(?:^|[\s(\[{{¿¡/@#—–-]|{_OPENS_QUOTE}{opening_quote}){_END}""",
        # A word and its closing mark, as against the start of an address; or a spaced quote.
        "runOn": _RUN_ON + spaced_opener,
        # A quote that may open or close.
        "doubleQuote": f"^{double_quote}",
        # Text that ends inside a quotation, which the next quote therefore closes.
        "inDoubleQuotes": rf"""{_OPENS_QUOTE}(?:["“„]|[«»”](?=\S))[^"“”„«»\n]+{_END}""",
        "inSingleQuotes": rf"{_OPENS_QUOTE}['‘‚]\p{{L}}(?:[^'’‘\n]|['’]{LETTER_OR_DIGIT}){{0,150}}{_END}",
        # The white space between two sentences.
        "sentenceEnd": rf"(?=\s)(?:{stopped}|(?=\n))\s+",
        # Speech cannot wait to see whether "plan B." goes on, and a pause after an initial does no harm.
        "spokenEnd": rf"(?=\s)(?:{stopped}|(?<=(?:^|\s)\p{{Ll}}+ \p{{Lu}}\.)|(?=\n))\s+",
    }
