"""What pure MLE does on held-out text: where it gives zero, why, and how it scores the rest."""

import random
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from predictor.arrays import Ints, Mask
from predictor.models.data import TrainingData
from predictor.models.mle import MLE, fit_mle
from predictor.models.results import perplexity_of
from predictor.text.encoding import EncodedText
from predictor.text.vocabulary import END, START

_EXAMPLES = 2
_LEAD_IN = 3
_SEED = 0


class Cause(StrEnum):
    """Why a token has probability 0. Where several hold, the first counts."""

    ABSENT_WORD = "Word absent from training"
    UNSEEN_CONTEXT = "Context never seen"
    UNSEEN_WORD = "Word never seen after its context"


@dataclass(frozen=True)
class Example:
    """A held-out word and its context as they were written, and C(context). `lead_in` comes before them."""

    lead_in: list[str]
    context: list[str]
    word: str
    total: int


@dataclass(frozen=True)
class OrderReport:
    """One MLE order's perplexities. `common` is over the tokens that all compared orders can score."""

    order: int
    held_out: float
    training: float
    common: float | None
    zeros: dict[Cause, int]
    examples: dict[Cause, list[Example]]

    @property
    def zero_tokens(self) -> int:
        return sum(self.zeros.values())


@dataclass(frozen=True)
class ZeroReport:
    tokens: int
    unknown_tokens: int
    common_tokens: int
    orders: list[OrderReport]


def zero_report(data: TrainingData, held_out: EncodedText, highest_order: int = 3) -> ZeroReport:
    """Compare MLE of orders 1 to `highest_order` on held-out text."""
    ids = data.vocabulary.encode(held_out)
    models = [fit_mle(data, order) for order in range(highest_order, 0, -1)][::-1]
    fractions = [model.token_counts(ids) for model in models]
    common = np.all([counts > 0 for counts, _ in fractions], axis=0)
    absent = fractions[0][0] == 0
    unknown = ids == data.vocabulary.unknown
    reports = []
    for model, (counts, totals) in zip(models, fractions, strict=True):
        probabilities = counts / np.maximum(totals, 1)
        causes = {
            Cause.ABSENT_WORD: absent,
            Cause.UNSEEN_CONTEXT: ~absent & (totals == 0),
            Cause.UNSEEN_WORD: ~absent & (totals > 0) & (counts == 0),
        }
        examples = {
            cause: [
                _example(held_out, place, model.order, int(totals[place]))
                for place in _clearest(hit, unknown, model.order)
            ]
            for cause, hit in causes.items()
        }
        reports.append(
            OrderReport(
                model.order,
                held_out=perplexity_of(probabilities),
                training=training_perplexity(model),
                common=perplexity_of(probabilities[common]) if common.any() else None,
                zeros={cause: int(hit.sum()) for cause, hit in causes.items()},
                examples=examples,
            )
        )
    return ZeroReport(len(ids), int(unknown.sum()), int(common.sum()), reports)


def training_perplexity(model: MLE) -> float:
    """Perplexity on the text that was counted, from the counts alone.

    Each n-gram of the top level is scored as often as it occurs, and so is each shorter one that opens
    a sentence.
    """
    trie, tokens = model.trie, int(model.counts[0].sum())
    log2_sum = 0.0
    for level in range(min(1, model.order - 1), model.order):
        rows = slice(trie.first_opening_row(level) if level + 1 < model.order else 0, None)
        counts = model.counts[level][rows]
        totals: Ints | int = model.counts[level - 1][trie.keys[level][rows] // trie.size] if level else tokens
        log2_sum += float((counts * np.log2(np.maximum(counts, 1) / totals)).sum())
    return float(np.exp2(-log2_sum / tokens))


def _clearest(hit: Mask, unknown: Mask, order: int) -> list[int]:
    """A few seeded places under `hit`, with no unknown word in their n-gram if there are such."""
    clear = hit & ~np.any([np.roll(unknown, back) for back in range(order)], axis=0)
    places = np.flatnonzero(clear if clear.any() else hit).tolist()
    return random.Random(_SEED).sample(places, min(_EXAMPLES, len(places)))


def _example(text: EncodedText, place: int, order: int, total: int) -> Example:
    before: list[str] = []
    while len(before) < order - 1 + _LEAD_IN and before[:1] != [START]:
        form = text.ids[place - len(before) - 1]  # Before the text's start is its last sentence's end.
        before.insert(0, text.words[form] if form else START)
    cut = max(0, len(before) - order + 1)
    return Example(before[:cut], before[cut:], text.words[text.ids[place]] if text.ids[place] else END, total)
