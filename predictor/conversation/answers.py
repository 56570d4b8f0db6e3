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


def answer(mle: Callable[[int], Model], keyboard: Keyboard, request: Request, allowed: int) -> dict[str, Any]:
    """The strip, ghost text, key tints and columns, and up to `allowed` strips that may be wanted next."""
    keyboard.allow_offensive, keyboard.hide_passed = request.allow_offensive, request.hide_passed
    before = request.before

    def strip_for(text: str) -> list[tuple[str, float]]:
        offers = keyboard.suggest(text, request.count)
        return [(offer.word, round(offer.probability, _DECIMALS)) for offer in offers]

    strip = strip_for(before)
    letters = keyboard.next_letters(before) if allowed or request.letters else {}
    ghost = keyboard.continuation(before) if request.ghost else ""
    edits = list(islice(likely_edits(before, [word for word, _ in strip], letters), allowed))
    # The keyboard remembers one context, so edits that stay inside this word go first.
    edits.sort(key=lambda edit: edit[1].endswith(" "))
    ahead = [(drop, add, strip_for(before.removesuffix(drop) + add)) for drop, add in edits]
    counted = columns(mle, before, request.allow_offensive) if request.columns else {}
    notes = {column["name"]: column["note"] for column in counted.get("columns", ())}
    return {
        "before": before,
        "strip": strip,
        "note": "" if strip else notes.get(request.source) or "No word to suggest here.",
        "ahead": ahead,
        "ghost": ghost,
        "letters": {key: round(chance, _DECIMALS) for key, chance in letters.items() if request.letters},
        **counted,
    }
