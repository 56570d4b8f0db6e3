"""How a suggestion is written, given where it goes and what has been typed."""

from predictor.text.display import capitalized


def cased(spelling: str, typed: str, opens_sentence: bool, language: str) -> str:
    """`spelling` is the word's usual form, such as "here", "Monday" or "iPhone"."""
    # Turkish keeps the dot on a capital i.
    dotted = spelling.replace("i", "İ") if language == "tr" else spelling
    if typed.isupper() and sum(map(str.isupper, typed)) > 1:
        return dotted.upper()
    if typed[1:] != typed[1:].lower() and spelling.lower().startswith(typed.lower()):
        return typed + spelling[len(typed) :]
    if typed[:1].isupper() or (opens_sentence and spelling.partition(" ")[0].islower()):
        return capitalized(dotted[:1] + spelling[1:])
    return spelling


def for_lowering(text: str, language: str) -> str:
    """The text made ready for the usual lower-casing, which is wrong about the Turkish I."""
    return text.replace("I", "ı") if language == "tr" else text
