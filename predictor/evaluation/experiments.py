"""What happens to held-out perplexity as the training text grows, or the vocabulary shrinks."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.models.base import Model
from predictor.models.data import TrainingData
from predictor.models.kneser_ney import fit_kneser_ney
from predictor.models.mle import fit_mle
from predictor.models.results import perplexity_of
from predictor.text.encoding import EncodedText
from predictor.text.splits import Split
from predictor.text.vocabulary import Vocabulary

_HALVINGS = 6
_THRESHOLDS = (1, 2, 5, 20, 50)
_SEED = 0


def held_out_perplexity(model: Model, ids: Ints) -> float:
    """Perplexity on a text that is already in the model's ids."""
    return perplexity_of(model.token_probabilities(ids))


def sample_lines(text: EncodedText, words: int) -> list[str]:
    """A seeded sample of sentences, just enough of them to hold so many words."""
    ends = np.flatnonzero(text.ids == 0)
    lengths = np.diff(ends, prepend=-1) - 1
    shuffled = np.random.RandomState(_SEED).permutation(len(ends))
    chosen = shuffled[: np.searchsorted(lengths[shuffled].cumsum(), words) + 1]
    return [" ".join(text.forms[id_] for id_ in text.ids[ends[at] - lengths[at] : ends[at]]) for at in chosen]


@dataclass(frozen=True)
class CurvePoint:
    """Kneser-Ney's perplexity, and the share of tokens that MLE gives zero, after so many training words."""

    words: int
    order: int
    perplexity: float
    zero_share: float


def curve_sizes(data: TrainingData) -> list[int]:
    """Numbers of sentences that double up to the whole training text."""
    sentences = int(np.count_nonzero(data.ids == data.vocabulary.boundary))
    return sorted({sentences >> halvings for halvings in range(_HALVINGS + 1)} - {0})


def curve_points(
    data: TrainingData, test_ids: Ints, sentences: int, highest_order: int = 3
) -> list[CurvePoint]:
    """Train each order on a seeded sample of sentences, which holds every smaller sample.

    The vocabulary stays that of the whole training text, so the perplexities can be compared.
    """
    lengths = np.diff(np.flatnonzero(data.ids == data.vocabulary.boundary), prepend=-1)
    if sentences < len(lengths):
        chosen = np.random.RandomState(_SEED).permutation(len(lengths)) < sentences
        data = TrainingData(data.vocabulary, data.tokenizer, data.ids[np.repeat(chosen, lengths)])
    return [
        CurvePoint(
            len(data.ids) - sentences,
            order,
            held_out_perplexity(fit_kneser_ney(data, order), test_ids),
            float(np.mean(fit_mle(data, order).token_probabilities(test_ids) == 0)),
        )
        for order in range(highest_order, 0, -1)
    ][::-1]


@dataclass(frozen=True)
class ThresholdPoint:
    """Kneser-Ney's perplexity under one threshold.

    `spelled_out` shares <UNK>'s probability evenly among the training and held-out words that it stands
    for. That puts every threshold on one vocabulary.
    """

    min_count: int
    vocabulary_words: int
    unknown_share: float
    perplexity: float
    spelled_out: float


def thresholds(data: TrainingData, current: int) -> list[int]:
    """A spread of thresholds, the current one among them, that each leave at least one word."""
    commonest = data.counts(1).occurrences[0][: data.vocabulary.unknown].max()
    return sorted(each for each in {*_THRESHOLDS, current} if each <= commonest)


class ThresholdExperiment:
    """Cuts down the vocabulary of threshold 1, which is far quicker than building each from the text."""

    def __init__(self, full: TrainingData, parts: Split) -> None:
        self._full, vocabulary = full, full.vocabulary
        self._word_counts = np.bincount(full.ids)[: vocabulary.unknown]
        self._test_ids = vocabulary.encode(parts.test)
        unknown = ((parts.train, full.ids), (parts.test, self._test_ids))
        self._never_known = len(
            {
                text.words[form]
                for text, ids in unknown
                for form in text.ids[ids == vocabulary.unknown].tolist()
            }
        )

    def point(self, min_count: int, order: int = 3) -> ThresholdPoint:
        full = self._full
        kept = np.flatnonzero(self._word_counts >= min_count)
        vocabulary = Vocabulary([full.vocabulary.words[id_] for id_ in kept.tolist()], {})
        new_ids = np.full(len(full.vocabulary), vocabulary.unknown, np.int32)
        new_ids[kept], new_ids[full.vocabulary.boundary] = np.arange(len(kept)), vocabulary.boundary
        model = fit_kneser_ney(TrainingData(vocabulary, full.tokenizer, new_ids[full.ids]), order)
        test_ids = new_ids[self._test_ids]
        perplexity = held_out_perplexity(model, test_ids)
        unknown_share = vocabulary.unknown_share(test_ids)
        stands_for = len(self._word_counts) - len(kept) + self._never_known
        return ThresholdPoint(
            min_count, len(kept), unknown_share, perplexity, perplexity * stands_for**unknown_share
        )
