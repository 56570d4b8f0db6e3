"""How often the next word is a model's first guess, or among its first five."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Ints
from predictor.models.base import Model

SAMPLE_WORDS = 2_000
_SEED = 0


@dataclass(frozen=True)
class Accuracy:
    """Shares of the `words` that were guessed."""

    top_1: float
    top_5: float
    words: int


def accuracy(model: Model, ids: Ints, sample: int = SAMPLE_WORDS) -> Accuracy:
    """Guess a seeded sample of a text's words, the same for every model, as `next_words` ranks them.

    Only words are guessed, so an unknown word is always a miss and a sentence's end is never asked.
    """
    boundary, unknown = model.vocabulary.boundary, model.vocabulary.unknown
    places = np.random.RandomState(_SEED).permutation(np.flatnonzero(ids != boundary))[:sample]
    ranks = []
    for place in places[ids[places] != unknown].tolist():
        history = [boundary, *ids[max(0, place - model.order) : place].tolist()]
        opening = len(history) - 1 - history[::-1].index(boundary)
        scores, id_ = model.distribution(model.recent(history[opening:]))[:unknown], ids[place]
        if scores[id_]:
            ahead = np.count_nonzero(scores[:id_] >= scores[id_]) + np.count_nonzero(
                scores[id_:] > scores[id_]
            )
            ranks.append(int(ahead) + 1)
    top_1, top_5 = (sum(rank <= k for rank in ranks) / len(places) for k in (1, 5))
    return Accuracy(top_1, top_5, len(places))
