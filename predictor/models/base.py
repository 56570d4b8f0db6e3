"""The interface of every model.

A kind of model supplies the four abstract methods: two give probabilities, and two save and open it.
Ranking, scoring, perplexity and sampling are written once, on those.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, ClassVar, Self, TypeVar

import numpy as np

from predictor.arrays import Arrays, Floats, Ints
from predictor.errors import InputError, require_whole
from predictor.models.results import Candidate, Candidates, Perplexity, best_first, perplexity_of
from predictor.models.sampling import Sample, Sampler
from predictor.models.scores import Score, chain_rule
from predictor.storage import replacing, write_archive
from predictor.text.encoding import Texts, encode
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import END, START, UNK, Vocabulary, prefix_range

if TYPE_CHECKING:
    import pandas as pd

    from predictor.models.mle import MLE

FORMAT, FORMAT_VERSION = "predictor-model", 2
_BATCH_TOKENS = 8_000_000  # Bounds the memory. More at once are scored faster.

Token = TypeVar("Token")
Context = str | Sequence[str]
"""Text from a sentence's start, or its words."""


@dataclass(frozen=True)
class Fit:
    """How a model was made: its method, the constants given or tuned, and anything a user should know."""

    method: str
    constants: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


class Model(ABC):
    """An n-gram language model. It never changes, so threads may share it."""

    kind: ClassVar[str]
    """Names the layout of its arrays in a saved file."""

    def __init__(self, vocabulary: Vocabulary, tokenizer: Tokenizer, order: int, fit: Fit) -> None:
        self.vocabulary, self.tokenizer, self.order, self.fit = vocabulary, tokenizer, order, fit
        self._counted: MLE | None = None

    @abstractmethod
    def distribution(self, history: Sequence[int]) -> Floats:
        """P(w | history) for every id, as a new array; all zeros where there is no distribution."""

    @abstractmethod
    def token_probabilities(self, ids: Ints) -> Floats:
        """The probability of each token in a text of whole sentences."""

    @abstractmethod
    def arrays(self) -> Arrays:
        """What a saved file holds."""

    @classmethod
    @abstractmethod
    def from_arrays(cls, vocabulary: Vocabulary, tokenizer: Tokenizer, fit: Fit, arrays: Arrays) -> Self:
        """The reverse of `arrays`."""

    @property
    def method(self) -> str:
        return self.fit.method

    def __repr__(self) -> str:
        return f"<{self.method} model of order {self.order}, {len(self.vocabulary.words):,} words>"

    @property
    def counted(self) -> "MLE | None":
        """The MLE model of the same text and order. A smoothed model's file does not hold it."""
        return self._counted

    def with_counts(self, counted: "MLE") -> Self:
        """The last step of training."""
        self._counted = counted
        return self

    def count(self, ngram: str) -> int:
        """C(w1 ... wn), before any smoothing."""
        return self._require_counts().count(ngram)

    def ngrams(self, n: int) -> "pd.DataFrame":
        """A row for each seen n-gram, commonest first: context, word, count and probability."""
        from predictor.models.ngrams import ngram_table

        require_whole("n", n, 1, self.order)
        return ngram_table(self._require_counts(), n, self._seen_probabilities(n - 1))

    def _seen_probabilities(self, level: int) -> Floats:
        """P(w | h) for each n-gram in a level of the counts."""
        raise InputError(f"A {self.method} model mixes several tables of n-grams. List another method's.")

    def _require_counts(self) -> "MLE":
        if self.counted is None:
            raise InputError("A smoothed model's file holds no counts. Train it again, or open an mle model.")
        return self.counted

    def history(self, context: Context) -> list[int]:
        """The ids that this order conditions on."""
        forms = self.tokenizer.open_sentence(context)
        ids = [self.vocabulary.id(self.tokenizer.word(form)) for form in self.recent(forms)]
        return self.recent([self.vocabulary.boundary, *ids])

    def recent(self, tokens: Sequence[Token]) -> list[Token]:
        """The Markov assumption: only the last n - 1 tokens matter."""
        return list(tokens[max(0, len(tokens) - self.order + 1) :])

    def probability(self, word: str, context: str = "") -> float:
        """P(word | context). The word may be END or UNK; START is never predicted."""
        word = self.tokenizer.word(word)
        if word == START and word not in self.vocabulary:
            return 0.0
        id_ = self.vocabulary.boundary if word == END else self.vocabulary.id(word)
        return self.conditional(id_, self.history(context))

    def conditional(self, word: int, history: Sequence[int]) -> float:
        """P(w | h), in ids."""
        return float(self.distribution(history)[word])

    def next_words(
        self, context: Context = "", k: int = 5, prefix: str = "", markers: bool = False
    ) -> Candidates:
        """The k likeliest words that start with `prefix`; with `markers`, END and UNK compete too."""
        require_whole("k", k, 0)
        history = self.history(context)
        low, high = prefix_range(self.vocabulary.words, self.tokenizer.word(prefix))
        if markers and not prefix:
            high = len(self.vocabulary)
        return Candidates(self._candidates(history, low, high, k))

    def _candidates(self, history: list[int], low: int, high: int, k: int) -> list[Candidate]:
        scores = self.distribution(history)[low:high]
        return [Candidate(self.vocabulary.word(low + at), float(scores[at])) for at in best_first(scores, k)]

    def unseen(self, context: Context) -> str | None:
        """Why a context has no distribution, or None where it has one."""
        return None

    def score(self, text: str) -> Score:
        """A sentence's probability by the chain rule, summed in logs. Several sentences get their product."""
        return chain_rule(self, text)

    def perplexity(self, texts: Texts) -> Perplexity:
        """Perplexity over the words and sentence ends of `texts`."""
        ids = self.vocabulary.encode(encode(texts, self.tokenizer))
        if not len(ids):
            raise InputError("There is nothing to score: the text is empty, or holds only punctuation.")
        sentence_ends = np.flatnonzero(ids == self.vocabulary.boundary) + 1
        cuts = sentence_ends[sentence_ends.searchsorted(range(_BATCH_TOKENS, len(ids), _BATCH_TOKENS))]
        parts = filter(len, np.split(ids, cuts))
        probabilities = np.concatenate(list(map(self.token_probabilities, parts)))
        zeros = int(np.count_nonzero(probabilities == 0))
        unknown = int(np.count_nonzero(ids == self.vocabulary.unknown))
        cause = None
        if unknown and zeros and not self.distribution([])[self.vocabulary.unknown]:
            cause = (
                f"Words that the training text lacks ({unknown:,} here) have probability 0, because the "
                f"model gives {UNK} none. Train with a higher min_count or a smoothed method."
            )
        elif zeros:
            cause = (
                f"Tokens never seen after their context in training ({zeros:,} here) have probability 0. "
                "Use a lower order or a smoothed method."
            )
        return Perplexity(perplexity_of(probabilities), len(ids), zeros, unknown, cause)

    def generate(
        self,
        count: int = 1,
        seed: int | None = None,
        start: str = "",
        temperature: float = 1.0,
        unknown: bool = True,
    ) -> list[str]:
        """Sampled sentences that open with `start`; `unknown=False` never samples UNK."""
        return [sample.text for sample in self.samples(Sampler(seed, temperature, unknown), count, start)]

    def samples(self, sampler: Sampler, count: int, start: Context = "") -> Iterator[Sample]:
        """Sentences that open with `start`, each drawn only when it is asked for."""
        require_whole("count", count, 0)
        if reason := self.unseen(start):
            raise InputError(reason)
        opening = self.tokenizer.open_sentence(start)
        if isinstance(start, str) and len(self.tokenizer.sentences(start)) > bool(opening):
            raise InputError("The opening must be the start of one sentence. Leave out any that have ended.")

        def after(ids: list[int]) -> Floats:
            return self.distribution(self.recent(ids))

        return (sampler.sentence(opening, after, self.vocabulary, self.tokenizer) for _ in range(count))

    def save(self, path: str | Path) -> None:
        """Write the model to a file that `load` opens."""
        with replacing(path) as file:
            self.write(file)

    def write(self, file: IO[bytes]) -> None:
        header = {
            "format": FORMAT,
            "version": FORMAT_VERSION,
            "kind": self.kind,
            "fit": asdict(self.fit),
            "tokenizer": asdict(self.tokenizer),
            "words": self.vocabulary.words,
            "spellings": self.vocabulary.spellings,
        }
        write_archive(file, header, self.arrays())


def by_level(name: str, levels: Sequence[Ints | Floats]) -> Arrays:
    """Name one array for each order: keys1, keys2, ..."""
    return {f"{name}{order}": array for order, array in enumerate(levels, 1)}


def levels_of(name: str, arrays: Arrays) -> list[Any]:
    """The reverse of `by_level`."""
    return [arrays[f"{name}{order}"] for order in range(1, len(arrays) + 1) if f"{name}{order}" in arrays]
