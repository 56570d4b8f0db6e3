"""Entropy pruning (Stolcke, 1998): drop the n-grams that say little more than backing off would."""

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.batches import batches
from predictor.formats.listing import without_first_word
from predictor.models.backoff import BackoffModel
from predictor.models.trie import Trie


def pruned(model: BackoffModel, least_worth: float) -> BackoffModel:
    """Back-off weights stay as they were, since the blend reads them as a measure of confidence."""
    trie, size = model.trie, model.trie.size
    keep = [np.ones(size, np.bool_), *(worth >= least_worth for worth in _worths(model))]
    for level in range(model.order - 1, 1, -1):
        keep[level - 1][trie.keys[level][keep[level]] // size] = True  # What stays needs its context.
    keys: list[Ints] = [trie.keys[0]]
    for level in range(1, model.order):
        contexts, words = np.divmod(trie.keys[level][keep[level]], size)
        keys.append((keep[level - 1].cumsum(dtype=np.int64) - 1)[contexts] * size + words)
    probabilities, backoffs = (
        [values[kept] for values, kept in zip(levels, keep, strict=False)]
        for levels in (model.probabilities, model.backoffs)
    )
    return BackoffModel(model.vocabulary, model.tokenizer, model.fit, Trie(keys), probabilities, backoffs)


def _worths(model: BackoffModel) -> list[Floats]:
    """P(h w) x |log(P(w | h) / what backing off gives)|, for each n-gram of each level above the unigrams."""
    worths: list[Floats] = []
    joint = model.probabilities[0]
    for level in range(1, model.order):
        keys, own, contexts = (
            model.trie.keys[level],
            model.probabilities[level],
            model.trie.context_rows(level),
        )
        lower = model.up_to(level)
        shorter = np.concatenate([without_first_word(lower, keys[rows]) for rows in batches(len(keys))])
        joint = joint[contexts] * own
        with np.errstate(divide="ignore", invalid="ignore"):
            worths.append(joint * np.abs(np.log(own / (model.backoffs[level - 1][contexts] * shorter))))
    return worths
