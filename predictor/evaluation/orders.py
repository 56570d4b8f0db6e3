"""Unigram, bigram and trigram on held-out text, as one table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from predictor.errors import InputError
from predictor.evaluation.experiments import held_out_perplexity
from predictor.evaluation.zeros import ZeroReport, zero_report
from predictor.models.data import TrainingData
from predictor.models.kneser_ney import fit_kneser_ney
from predictor.models.training import prepare
from predictor.text.encoding import EncodedText, Texts, encode
from predictor.text.languages import DEFAULT
from predictor.text.splits import MIN_SENTENCES, split
from predictor.text.tokenizer import Tokenizer

if TYPE_CHECKING:
    import pandas as pd

ORDER_NAMES = ("Unigram", "Bigram", "Trigram")


def compare_orders(
    texts: Texts,
    test: Texts | None = None,
    min_count: int | None = None,
    *,
    max_words: int | None = None,
    vocabulary: Iterable[str] | None = None,
    punctuation: bool = False,
    tokenized: bool = False,
    language: str = DEFAULT,
) -> "pd.DataFrame":
    """Each order's perplexities and zeros on `test`, or else on a held-out tenth. Options are `train`'s."""
    text = encode(texts, Tokenizer(punctuation, tokenized, language))
    if test is None:
        parts = split(text)
        text, held_out = parts.train, parts.test
        problem = f"A text of under {MIN_SENTENCES} sentences has none to hold out. Give test sentences."
    else:
        held_out, problem = encode(test, text.tokenizer), "The test text has no words."
    data = prepare(text, min_count, None, max_words, vocabulary)
    if not len(held_out.ids):
        raise InputError(problem)
    return measure_orders(data, held_out)[0]


def measure_orders(data: TrainingData, held_out: EncodedText) -> "tuple[pd.DataFrame, ZeroReport]":
    """The table, and the report behind its MLE columns, which also has examples of the zeros."""
    import pandas as pd

    report, ids = zero_report(data, held_out, len(ORDER_NAMES)), data.vocabulary.encode(held_out)
    table = pd.DataFrame(
        {
            "Model": name,
            "MLE held-out": each.held_out,
            "MLE training": each.training,
            "MLE common tokens": each.common,
            "Kneser-Ney held-out": held_out_perplexity(fit_kneser_ney(data, each.order), ids),
            **{f"Zeros: {cause.lower()}": count for cause, count in each.zeros.items()},
            "Held-out tokens": report.tokens,
            "Common tokens": report.common_tokens,
            "Unknown (%)": 100 * report.unknown_tokens / report.tokens,
        }
        for name, each in zip(ORDER_NAMES, report.orders, strict=True)
    )
    return table, report
