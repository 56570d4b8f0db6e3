"""The unigram, bigram and trigram candidates, with the counts that make them."""

from collections.abc import Callable
from typing import Any

from predictor.keyboard.caret import read_caret
from predictor.keyboard.casing import cased
from predictor.keyboard.offensive import polite
from predictor.models.base import Model
from predictor.text.vocabulary import END, UNK

ORDERS = {"unigram": 1, "bigram": 2, "trigram": 3}
_ROWS = 6


def columns(mle: Callable[[int], Model], before: str, allow_offensive: bool) -> dict[str, Any]:
    """Each order's column, and the words of their contexts that count as <UNK>."""
    models = {name: mle(order) for name, order in ORDERS.items()}
    longest = models["trigram"]
    caret = read_caret(before, longest.tokenizer)
    context = caret.context
    recent = dict.fromkeys(context[1 - longest.order :])
    return {
        "columns": [
            _column(name, model, context, caret.prefix, allow_offensive) for name, model in models.items()
        ],
        "unknown": [word for word in recent if word not in longest.vocabulary],
    }


def _column(
    name: str, model: Model, context: list[str], prefix: str, allow_offensive: bool
) -> dict[str, Any]:
    rows = []
    for candidate in model.next_words(context, _ROWS, prefix, markers=True):
        word = model.vocabulary.display(candidate.word)
        insert = None if word in (END, UNK) else cased(word, prefix, not context, "en")
        if not allow_offensive and (masked := polite(word)) != word:  # Counted, but not volunteered.
            word, insert = masked, None
        figures = {"probability": candidate.probability, "count": candidate.count, "total": candidate.total}
        rows.append({"word": word, "insert": insert, **figures})
    history = " ".join(model.vocabulary.context_words(model.history(context)))
    where = f"after “{history}”" if history else "in training"
    return {
        "name": name.title(),
        "formula": f"P(w | {history})" if history else "P(w)",
        "rows": rows,
        "note": ""
        if rows
        else model.unseen(context) or f"No word that starts with “{prefix}” was seen {where}.",
    }
