"""A sentence's probability as a product of factors."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from predictor.errors import InputError
from predictor.jupyter import html_table
from predictor.models.arithmetic import Arithmetic, arithmetic
from predictor.text.vocabulary import END, UNK

if TYPE_CHECKING:
    from predictor.models.base import Model


@dataclass(frozen=True)
class Factor:
    """P(word | context). An `unknown` word was scored as <UNK>. Under MLE it is `count` / `total`."""

    word: str
    context: list[str]
    unknown: bool
    probability: float
    running_log10: float
    arithmetic: Arithmetic | None
    count: int | None = None
    total: int | None = None

    @property
    def name(self) -> str:
        word = f"{self.word} as {UNK}" if self.unknown and self.word != UNK else self.word
        return f"P({word} | {' '.join(self.context)})" if self.context else f"P({word})"


@dataclass(frozen=True)
class Score:
    """One factor for each word and each sentence end."""

    sentence: str
    factors: list[Factor]

    @property
    def log10_probability(self) -> float:
        """Minus infinity where a factor is zero."""
        return self.factors[-1].running_log10

    @property
    def unknown_words(self) -> list[str]:
        return sorted(factor.word for factor in self.factors if factor.unknown)

    @property
    def first_zero(self) -> Factor | None:
        return next((factor for factor in self.factors if not factor.probability), None)

    def rows(self) -> list[list[str]]:
        """The factors as a table, headings first."""
        first = self.factors[0]
        worked = ["arithmetic" if first.total is None else "count / total"] if first.arithmetic else []
        rows = [["factor", *worked, "probability", "running log10"]]
        for each in self.factors:
            sums = [str(each.arithmetic)] if worked else []
            rows.append([each.name, *sums, f"{each.probability:.4g}", f"{each.running_log10:.4f}"])
        return rows

    def conclusion(self) -> str:
        if zero := self.first_zero:
            why = ": its context was never seen" * (zero.total == 0)
            return f"Probability 0, because {zero.name} is 0{why}."
        total = self.log10_probability
        return f"log10 probability {total:.4f}, or {total / len(self.factors):.4f} a token."

    def _repr_html_(self) -> str:
        return html_table(self.rows(), f"{self.sentence}: {self.conclusion()}")


def chain_rule(model: "Model", text: str) -> Score:
    if not isinstance(text, str):
        raise InputError('Give the sentence as one string, such as "I am Sam".')
    vocabulary = model.vocabulary
    words: list[str] = []
    ids: list[int] = []
    histories: list[list[int]] = []
    for sentence in model.tokenizer.sentences(text):
        words += [*sentence, END]
        history = model.recent([vocabulary.boundary])
        for id_ in [*map(vocabulary.id, sentence), vocabulary.boundary]:
            ids.append(id_)
            histories.append(history)
            history = model.recent([*history, id_])
    if not ids:
        raise InputError("There is nothing to score: the sentence is empty, or holds only punctuation.")
    probabilities = model.token_probabilities(np.array(ids, np.int32))
    with np.errstate(divide="ignore"):
        running = np.log10(probabilities, dtype=np.float64).cumsum()

    def factor(word: str, id_: int, history: list[int], probability: float, log10: float) -> Factor:
        worked = arithmetic(model, id_, history)
        fraction = [count.times for count in worked.counts] if worked and model.method == "mle" else []
        context = vocabulary.context_words(history)
        return Factor(word, context, id_ == vocabulary.unknown, probability, log10, worked, *fraction)

    return Score(text, list(map(factor, words, ids, histories, probabilities.tolist(), running.tolist())))
