"""Writing a back-off model as ARPA."""

from functools import partial
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from predictor.arrays import Floats, Ints
from predictor.arrow import numbers, strings
from predictor.batches import batches, in_parallel
from predictor.errors import InputError
from predictor.formats.arpa_comments import comments
from predictor.formats.arpa_lines import LOG_ZERO
from predictor.formats.listing import word_columns
from predictor.models.backoff import BackoffModel
from predictor.models.base import Model
from predictor.models.mle import MLE
from predictor.text.vocabulary import END, START

_BATCHES_AT_ONCE = 8
_NOTHING, _SPACE, _TAB, _NEW_LINE = strings(["", " ", "\t", "\n"])


def why_not_arpa(model: Model) -> str | None:
    """Why a model cannot be written as ARPA, or None where it can."""
    if not isinstance(model, BackoffModel):
        reason = (
            "ARPA always backs off, and MLE never does"
            if isinstance(model, MLE)
            else "ARPA holds one table of word n-grams, and this mixes several models"
        )
        return (
            f"A model trained with {model.method} cannot be written as ARPA: {reason}. "
            "Train with kneser-ney, interpolated or add-k."
        )
    for marker in (START, END):
        if marker in model.vocabulary:
            return (
                f"This model has {marker} as an ordinary word, which ARPA would take for a marker. "
                "Train it again."
            )
    return None


def write_arpa(model: Model, file: IO[bytes]) -> None:
    """Write a model, or refuse it with `why_not_arpa` before anything is written."""
    if reason := why_not_arpa(model):
        raise InputError(reason)
    assert isinstance(model, BackoffModel)
    # The boundary's one row becomes two unigrams. KenLM refuses a unigram model, but not one with no bigrams.
    counts = [model.trie.size + 1, *([len(keys) for keys in model.trie.keys[1:]] or [0])]
    header = [*comments(model), "\\data\\\n", *(f"ngram {n}={count}\n" for n, count in enumerate(counts, 1))]
    file.write("".join(header).encode())
    names = strings([*model.vocabulary.words, "<unk>", END, START])
    for level, count in enumerate(counts):
        file.write(b"\n\\%d-grams:\n" % (level + 1))
        if level == 0:
            file.write(_unigram_lines(model, names))
        else:
            rows = batches(count)
            for some in batches(len(rows), _BATCHES_AT_ONCE):
                file.writelines(in_parallel(partial(_ngram_lines, model, names, level), rows[some]))
    file.write(b"\n\\end\\\n")


def _unigram_lines(model: BackoffModel, names: pa.Array) -> pa.Buffer:
    backoffs = np.insert(model.backoffs[0], -1, 1) if model.backoffs else None
    return _lines(names, [np.arange(len(names))], np.append(model.probabilities[0], 0), backoffs)


def _ngram_lines(model: BackoffModel, names: pa.Array, level: int, rows: slice) -> pa.Buffer:
    columns = word_columns(model.trie, level, model.trie.keys[level][rows])
    columns[0] += columns[0] == model.vocabulary.boundary  # In front it is <s>, the name after </s>.
    backoffs = model.backoffs[level][rows] if level < len(model.backoffs) else None
    return _lines(names, columns, model.probabilities[level][rows], backoffs)


def _lines(names: pa.Array, columns: list[Ints], probabilities: Floats, backoffs: Floats | None) -> pa.Buffer:
    # Rounding may lift a probability past 1, which KenLM refuses.
    parts = [_logs(np.minimum(probabilities, 1))]
    for position, column in enumerate(columns):
        parts += [_SPACE if position else _TAB, names.take(numbers(column))]
    if backoffs is not None:
        parts += [_TAB, _logs(backoffs)]
    lines = pc.binary_join_element_wise(*parts, _NEW_LINE, _NOTHING)
    _, offsets, text = lines.buffers()
    return text[: int(np.frombuffer(offsets, np.int64)[len(lines)])]


def _logs(values: Floats) -> pa.Array:
    """Base 10, in the fewest digits that give back the same single-precision number."""
    with np.errstate(divide="ignore"):
        logs = np.maximum(np.log10(values, dtype=np.float64), LOG_ZERO).astype(np.float32)
    return numbers(logs).cast(pa.large_string()).view(pa.large_binary())
