"""Sampled sentences that are long enough to show what an order can do."""

from predictor.evaluation.verbatim import RUN_WORDS, word_places
from predictor.models.base import Context, Model
from predictor.models.sampling import Sample, Sampler

_MOST_ROUNDS = 6


def is_long(model: Model, sample: Sample) -> bool:
    """Whether it has enough words to hold a recited run."""
    return len(word_places(model.vocabulary, sample.ids)) >= RUN_WORDS


def long_samples(model: Model, sampler: Sampler, count: int, opening: Context = "") -> list[Sample]:
    """The first long sentences drawn. If a few rounds give too few, short ones make up the count."""
    drawn: list[Sample] = []
    for _ in range(_MOST_ROUNDS):
        drawn += model.samples(sampler, count, opening)
        if sum(is_long(model, sample) for sample in drawn) >= count:
            break
    return sorted(drawn, key=lambda sample: not is_long(model, sample))[:count]
