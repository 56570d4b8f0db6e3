"""From n-grams listed in any order, as other toolkits store them, to a BackoffModel."""

from dataclasses import dataclass

import numpy as np

from predictor.arrays import Floats, Ints, Mask
from predictor.models.backoff import BackoffModel
from predictor.models.base import Fit
from predictor.models.keys import ABSENT, sorted_keys
from predictor.models.trie import Trie
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import END, START, UNK, Vocabulary

UNKNOWN_NAMES = ("<unk>", UNK)
MARKERS = (START, END, *UNKNOWN_NAMES)
MAX_LISTED_ORDER = 20
_SPARE_ROWS = 100_000


@dataclass(frozen=True)
class Ngrams:
    """One order's n-grams: a column for each position, holding places in the list of words."""

    columns: list[Ints]
    probabilities: Floats
    backoffs: Floats


class BadNgramError(ValueError):
    """What is wrong with the n-gram at `place` in the list of its `order`."""

    def __init__(self, order: int, place: int, reason: str) -> None:
        self.order, self.place, self.reason = order, place, reason

    @classmethod
    def repeated(cls, order: int, place: int) -> "BadNgramError":
        return cls(order, place, f"this {order}-gram is listed twice")


def backoff_model(
    words: list[str], orders: list[Ngrams], tokenizer: Tokenizer, fit: Fit, spellings: dict[str, str]
) -> BackoffModel:
    """`words` are distinct and name the unigrams, markers included. `orders` is emptied to save memory."""
    vocabulary = Vocabulary(sorted(word for word in words if word not in MARKERS), spellings)
    size = len(vocabulary)
    context_ids, predicted_ids = _ids(words, vocabulary)
    unigrams = orders.pop(0)
    trie = Trie.of_words(size)
    probabilities = [_scatter(unigrams.probabilities, predicted_ids, size, 0)]
    backoffs = [_scatter(unigrams.backoffs, context_ids, size, 1)]

    # Column 0 of each longer n-gram holds the row of as much of it as the trie has so far.
    inner_ids = np.where(context_ids == vocabulary.boundary, ABSENT, context_ids)
    for ngrams in orders:
        tables = [context_ids, *[inner_ids] * (len(ngrams.columns) - 2), predicted_ids]
        ngrams.columns[:] = [table[column] for table, column in zip(tables, ngrams.columns, strict=True)]
        for position in range(1, len(tables)):  # No text reaches an n-gram with a marker out of place.
            ngrams.columns[0][ngrams.columns[position] == ABSENT] = ABSENT
            ngrams.columns[position][ngrams.columns[position] == ABSENT] = 0

    # Restoring contexts could otherwise swell a small file twentyfold.
    most_rows = size + 3 * sum(len(ngrams.probabilities) for ngrams in orders) + _SPARE_ROWS
    while orders:
        _add_level(trie, probabilities, backoffs, orders.pop(0))
        if not _advance(trie, orders):
            lower = BackoffModel(
                vocabulary, tokenizer, fit, Trie(trie.keys[:-1]), probabilities[:-1], backoffs
            )
            _add_missing_contexts(trie, probabilities, backoffs, orders, lower)
            if sum(map(len, trie.keys)) > most_rows:
                order = len(trie.keys) + max(n for n, each in enumerate(orders, 1) if len(each.probabilities))
                raise BadNgramError(order, 0, f"far too many {order}-grams lack their shorter contexts")
            _advance(trie, orders)
    return BackoffModel(vocabulary, tokenizer, fit, trie, probabilities, backoffs[:-1])


def _ids(words: list[str], vocabulary: Vocabulary) -> tuple[Ints, Ints]:
    """Each listed word's id as the start of a context and as a predicted word, or ABSENT."""
    ids = {word: id_ for id_, word in enumerate(vocabulary.words)}
    # lmplz lists its own unused <unk> first, then a text's <UNK> as an ordinary word.
    ids |= dict.fromkeys([word for word in words if word in UNKNOWN_NAMES][-1:], vocabulary.unknown)
    plain = np.array([ids.get(word, ABSENT) for word in words], np.int32)
    context_ids, predicted_ids = plain, plain.copy()
    for marker, table in ((START, context_ids), (END, predicted_ids)):
        if marker in words:
            table[words.index(marker)] = vocabulary.boundary
    return context_ids, predicted_ids


def _scatter(values: Floats, ids: Ints, size: int, default: float) -> Floats:
    by_id = np.full(size, default, values.dtype)
    by_id[ids[ids != ABSENT]] = values[ids != ABSENT]
    return by_id


def _add_level(trie: Trie, probabilities: list[Floats], backoffs: list[Floats], ngrams: Ngrams) -> None:
    keys, places = sorted_keys(ngrams.columns[0], ngrams.columns[1], trie.size)
    if len(repeats := np.flatnonzero(keys[1:] == keys[:-1])):
        raise BadNgramError.repeated(len(trie.keys) + 1, int(places[repeats[0] : repeats[0] + 2].max()))
    trie.keys.append(keys)
    probabilities.append(ngrams.probabilities[places])
    backoffs.append(ngrams.backoffs[places])


def _next_rows(trie: Trie, ngrams: Ngrams) -> tuple[Ints, Mask]:
    """The newest level's row for the start of each n-gram, and which of them the level lacks."""
    keys, places = sorted_keys(ngrams.columns[0], ngrams.columns[1], trie.size)
    rows = np.full(len(ngrams.columns[0]), ABSENT, np.int32)
    rows[places] = trie.rows(len(trie.keys) - 1, keys)
    return rows, (rows == ABSENT) & (ngrams.columns[0] != ABSENT)


def _advance(trie: Trie, orders: list[Ngrams]) -> bool:
    """Fold one more word of each n-gram into its row, provided that the newest level has them all."""
    found = [_next_rows(trie, ngrams) for ngrams in orders]
    if any(missing.any() for _, missing in found):
        return False
    for ngrams, (rows, _) in zip(orders, found, strict=True):
        ngrams.columns[:2] = [rows]
    return True


def _add_missing_contexts(
    trie: Trie, probabilities: list[Floats], backoffs: list[Floats], orders: list[Ngrams], lower: BackoffModel
) -> None:
    """Pruning may keep "a b c" and drop "a b". Put it back, with the probability that backing off gives."""
    wanted = []
    for ngrams in orders:
        missing = _next_rows(trie, ngrams)[1]
        wanted.append(ngrams.columns[0][missing].astype(np.int64) * trie.size + ngrams.columns[1][missing])
    keys = np.unique(np.concatenate(wanted))
    backed_off = np.minimum(backoffs[-2][keys // trie.size] * without_first_word(lower, keys), 1)
    places = trie.keys[-1].searchsorted(keys)
    probabilities[-1] = np.insert(probabilities[-1], places, backed_off)
    backoffs[-1] = np.insert(backoffs[-1], places, 1)
    trie.keys[-1] = np.insert(trie.keys[-1], places, keys)


def without_first_word(lower: BackoffModel, keys: Ints) -> Floats:
    """P(w | h without its first word), for some keys of the level above a model's last."""
    shortened = np.stack(word_columns(lower.trie, lower.order, keys)[1:], axis=1)
    text = np.append(shortened, lower.vocabulary.boundary)
    return lower.token_probabilities(text)[:-1].reshape(shortened.shape)[:, -1]


def word_columns(trie: Trie, level: int, keys: Ints) -> list[Ints]:
    """The ids of the n-grams that some keys of a level stand for, a column for each position."""
    columns = [keys % trie.size]
    for keys_below in reversed(trie.keys[:level]):
        keys = keys_below[keys // trie.size]
        columns.append(keys % trie.size)
    return columns[::-1]
