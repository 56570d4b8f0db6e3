"""The unigram, bigram and trigram candidates, with the counts that make them."""

from collections.abc import Callable
from typing import Any

from predictor.keyboard.caret import read_caret
from predictor.keyboard.casing import cased
from predictor.keyboard.offensive import polite
from predictor.models.base import Model
from predictor.text.vocabulary import END, START, UNK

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
    rows, language = [], model.tokenizer.language
    for candidate in model.next_words(context, _ROWS, prefix, markers=True):
        word = model.vocabulary.display(candidate.word)
        insert = None if word in (END, UNK) else cased(word, prefix, not context, language)
        if (
            not allow_offensive and (masked := polite(word, language)) != word
        ):  # Counted, but not volunteered.
            word, insert = masked, None
        figures = {"probability": candidate.probability, "count": candidate.count, "total": candidate.total}
        rows.append({"word": word, "insert": insert, **figures})
    history = model.vocabulary.context_words(model.history(context))
    shown = ["[rare word]" if word == UNK else model.vocabulary.display(word) for word in history]
    where = _in_plain_words(shown)
    if any(row["insert"] for row in rows):
        note = ""
    elif rows:
        note = f"No word that can be offered was seen {where}."
    elif not model.unseen(context):
        note = f"No word that starts with “{prefix}” was seen{f' {where}' * bool(history)}."
    else:
        words = " ".join(shown).replace(START, "[start]")
        note = f"“{words}” was never seen in the text, so there is nothing to count."
    formula = f"P(w | {' '.join(history)})" if history else "P(w)"
    return {"name": name, "where": where, "formula": formula, "rows": rows, "note": note}


def _in_plain_words(history: list[str]) -> str:
    match history:
        case []:
            return "with no context"
        case [first, *rest] if first == START:
            return f"after an opening “{' '.join(rest)}”" if rest else "at a sentence’s start"
    return f"after “{' '.join(history)}”"
