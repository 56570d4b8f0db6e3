"""From tokens back to something a person would read."""

from predictor.text.tokenizer import Tokenizer

_CLOSING = set(".,!?;:)]}%»।॥؟۔。-/")
_OPENING = set("([{$£€«¿¡-/")


def capitalized(word: str) -> str:
    """A first capital, with the rest as it was."""
    return word[:1].title() + word[1:]


def readable(forms: list[str], tokenizer: Tokenizer) -> list[str]:
    """A sentence's forms, each with the space that goes before it, and the first word capitalized."""
    if tokenizer.tokenized:
        return [" " * bool(place) + form for place, form in enumerate(forms)]
    pieces = []
    attach, in_quotes, started = True, False, False
    for form in forms:
        closes = form[0] in _CLOSING or (form == '"' and in_quotes)
        in_quotes ^= form == '"'
        pieces.append(("" if attach or closes else " ") + (form if started else capitalized(form)))
        attach = form in _OPENING or (form == '"' and in_quotes)
        started |= len(form) > 1 or form.isalnum()
    return pieces
