"""What a saved model must satisfy, so that no later query can fail. Each check is one pass over its data.

A fault raises ValueError, or the error that a missing or mistyped part causes by itself.
"""

import math
import operator
import re
from typing import Any

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.formats.listing import MAX_LISTED_ORDER, UNKNOWN_NAMES
from predictor.models.backoff import BackoffModel
from predictor.models.base import FORMAT_VERSION, Model
from predictor.models.classes import ClassMixture
from predictor.models.counts import context_totals
from predictor.models.mle import MLE
from predictor.models.trie import Trie
from predictor.storage import Header
from predictor.text.languages import CODES

_NAME = re.compile(r"[a-z][a-z-]{0,29}")
_ROUNDED_ONE = 1.001


def check_header(header: Header) -> None:
    words, fit, settings = header["words"], header["fit"], header["tokenizer"].items()
    _require(header["version"] in range(1, FORMAT_VERSION + 1) and isinstance(words, list) and len(words) > 0)
    _require(all(map(operator.lt, words, words[1:])) and not any(name in words for name in UNKNOWN_NAMES))
    for forms in (words, list(header["spellings"].values())):
        _check_forms(forms)
    _require(all(each in CODES if name == "language" else isinstance(each, bool) for name, each in settings))
    _require(all(_NAME.fullmatch(name) for name in (fit["method"], *fit["constants"])))
    _require(all(map(_is_numbers, fit["constants"].values())))
    _require(isinstance(fit["notes"], list) and all(note.isprintable() for note in fit["notes"]))


def check_model(model: Model) -> None:
    _require(1 <= model.order <= MAX_LISTED_ORDER)
    if isinstance(model, MLE):
        _check_counts(model)
    elif isinstance(model, BackoffModel):
        _check_backoff(model)
    elif isinstance(model, ClassMixture):
        _check_mixture(model)


def _require(holds: bool | np.bool_) -> None:
    if not holds:
        raise ValueError("not as Model.write left it")


def _check_forms(forms: list[str]) -> None:
    """Each is text that can be printed, is not empty, and holds nothing that separates words in a file."""
    joined = "".join(forms).encode()
    _require(all(forms) and not any(separator in joined for separator in b" \t\r\n"))


def _is_numbers(value: Any, depth: int = 2) -> bool:
    if isinstance(value, list):
        return depth > 0 and all(_is_numbers(each, depth - 1) for each in value)
    return isinstance(value, int | float) and abs(value) < 1e100


def _check_trie(trie: Trie, size: int, order: int) -> None:
    _require(len(trie.keys) == order and np.array_equal(trie.keys[0], np.arange(size)))
    contexts = 1
    for keys in trie.keys:
        _require(keys.dtype == np.int64 and (keys[1:] > keys[:-1]).all())
        _require(not len(keys) or (keys[0] >= 0 and keys[-1] < contexts * size))
        contexts = len(keys)


def _check_values(values: Floats | Ints, kind: str, length: int, most: float) -> None:
    _require(values.dtype.kind == kind and values.size == length)
    _require(values.min(initial=0) >= 0 and values.max(initial=0) <= most)  # NaN fails both.


def _check_counts(model: MLE) -> None:
    size = len(model.vocabulary)
    _check_trie(model.trie, size, model.order)
    for level, (keys, counts) in enumerate(zip(model.trie.keys, model.counts, strict=True)):
        _check_values(counts, "i", len(keys), np.iinfo(np.int32).max)
        _require(counts.all() if level else counts[-1] > 0)
        totals = context_totals(model.counts, level)
        followers = np.bincount(keys // size, counts, len(totals))
        _require(((followers == totals) | (followers == 0)).all())


def _check_backoff(model: BackoffModel) -> None:
    _check_trie(model.trie, len(model.vocabulary), model.order)
    for keys, probabilities in zip(model.trie.keys, model.probabilities, strict=True):
        _check_values(probabilities, "f", len(keys), _ROUNDED_ONE)
    for keys, backoffs in zip(model.trie.keys[:-1], model.backoffs, strict=True):
        _check_values(backoffs, "f", len(keys), math.inf)
    precision = model.probabilities[0].dtype
    _require(all(values.dtype == precision for values in model.probabilities + model.backoffs))
    # Even the largest back-offs together must not overflow when a distribution is added up.
    largest = math.prod(float(backoffs.max(initial=1)) for backoffs in model.backoffs)
    _require(largest * model.trie.size < float(np.finfo(precision).max) / 2)


def _check_mixture(model: ClassMixture) -> None:
    size = len(model.vocabulary)
    _check_backoff(model.words)
    _check_values(model.weights, "f", model.weights.size, _ROUNDED_ONE)
    for part in model.classes:
        boundary = part.model.vocabulary.boundary
        _require(part.model.order == model.order)
        _check_backoff(part.model)
        _check_values(part.shares, "f", size, _ROUNDED_ONE)
        _check_values(part.class_of, "i", size, boundary)
        _require(part.class_of[-1] == boundary)
