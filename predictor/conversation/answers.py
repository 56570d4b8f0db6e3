"""What to show for the text before the caret."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from predictor.conversation.ahead import likely_edits
from predictor.conversation.columns import columns
from predictor.conversation.messages import Request
from predictor.keyboard import Keyboard
from predictor.models.base import Model

_DECIMALS = 4

Strip = list[tuple[str, float]]


def answer(mle: Callable[[int], Model], keyboard: Keyboard, request: Request) -> dict[str, Any]:
    """The strip, ghost text, key tints and columns."""
    keyboard.allow_offensive, keyboard.hide_passed = request.allow_offensive, request.hide_passed
    before = request.before
    strip = _strip(keyboard, before, request.count)
    letters = keyboard.next_letters(before) if request.letters else {}
    ghost = keyboard.continuation(before) if request.ghost else ""
    counted = columns(mle, before, request.allow_offensive) if request.columns else {}
    notes = {column["name"]: column["note"] for column in counted.get("columns", ())}
    return {
        "before": before,
        "strip": strip,
        "note": "" if strip else notes.get(request.source) or "No word to suggest here.",
        "ahead": [],
        "ghost": ghost,
        "letters": {key: round(chance, _DECIMALS) for key, chance in letters.items()},
        **counted,
    }


def strips_ahead(keyboard: Keyboard, request: Request, most: int) -> list[tuple[str, str, Strip]]:
    """What may next be cut from the text's end and added there, each with the strip that would follow."""
    before, count = request.before, request.count
    words = [word for word, _ in _strip(keyboard, before, count)]
    edits = list(islice(likely_edits(before, words, keyboard.next_letters(before)), most))
    # The keyboard remembers one context, so edits that stay inside this word go first.
    edits.sort(key=lambda edit: edit[1].endswith(" "))
    return [(drop, add, _strip(keyboard, before.removesuffix(drop) + add, count)) for drop, add in edits]


def _strip(keyboard: Keyboard, before: str, count: int) -> Strip:
    return [(offer.word, round(offer.probability, _DECIMALS)) for offer in keyboard.suggest(before, count)]
