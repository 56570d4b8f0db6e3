"""From text to a model, by the name of its method."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

from predictor.errors import InputError, require_whole
from predictor.models.add_k import fit_add_k, fit_add_one
from predictor.models.base import Model
from predictor.models.classes import fit_classes
from predictor.models.data import TrainingData
from predictor.models.interpolated import fit_interpolated
from predictor.models.kneser_ney import fit_kneser_ney
from predictor.models.mle import fit_mle
from predictor.text.encoding import EncodedText, Texts, encode
from predictor.text.languages import DEFAULT
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import build_vocabulary, starting_threshold

MAX_ORDER = 5
METHODS: dict[str, Callable[..., Model]] = {
    "mle": fit_mle,
    "add-one": fit_add_one,
    "add-k": fit_add_k,
    "interpolated": fit_interpolated,
    "kneser-ney": fit_kneser_ney,
    "classes": fit_classes,
}


def train(
    texts: Texts,
    order: int = 3,
    method: str = "mle",
    min_count: int | None = None,
    *,
    dev: Texts | None = None,
    max_words: int | None = None,
    vocabulary: Iterable[str] | None = None,
    punctuation: bool = False,
    tokenized: bool = False,
    language: str = DEFAULT,
    **constants: Any,
) -> Model:
    """Train on a string or an iterable of strings.

    Words under `min_count`, past `max_words` or outside `vocabulary` become UNK; with none of the three
    given, `min_count` is 2, or 1 for a small text. `constants` are the method's own, such as `k` for add-k.
    """
    check_method(method, order, constants)
    tokenizer = Tokenizer(punctuation, tokenized, language)
    data = prepare(encode(texts, tokenizer), min_count, dev, max_words, vocabulary)
    return fit_model(data, order, method, **constants)


def fit_model(data: TrainingData, order: int, method: str, **constants: Any) -> Model:
    """A model that can also show the counts behind it."""
    model = METHODS[method](data, order, **constants)
    return model if model.counted else model.with_counts(fit_mle(data, order))


def prepare(
    text: EncodedText,
    min_count: int | None,
    dev: Texts | None,
    max_words: int | None,
    allowed: Iterable[str] | None,
) -> TrainingData:
    """Choose the vocabulary, and put the training and development text in its ids."""
    if min_count is None:
        min_count = starting_threshold(text.word_count, max_words is not None or allowed is not None)
    vocabulary = build_vocabulary(text, min_count, max_words, allowed)
    dev_text = None if dev is None else encode(dev, text.tokenizer)
    if dev_text is not None and not len(dev_text.ids):
        raise InputError("The development text has no words.")
    return TrainingData.of(text, vocabulary, dev_text)


def check_method(method: str, order: int, constants: Iterable[str] = ()) -> None:
    """Refuse a bad choice before any text is read."""
    require_whole("order", order, 1, MAX_ORDER)
    if method not in METHODS:
        raise InputError(f"There is no method {method!r}. Choose from {', '.join(METHODS)}.")
    accepted = list(inspect.signature(METHODS[method]).parameters)[2:]
    for name in constants:
        if name not in accepted:
            raise InputError(f"The method {method} has no setting named {name}.")
