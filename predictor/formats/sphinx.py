"""The binary trie that pocketsphinx ships its US English model in.

After a header come tables of quantised values, the unigrams, one bit-packed level for each higher order,
and the words. The trie runs backwards: an n-gram's children put one more word in front of it.
"""

import io
import math
from pathlib import Path

import numpy as np

from predictor.arrays import Floats, Ints
from predictor.errors import InputError
from predictor.formats.listing import Ngrams, backoff_model
from predictor.models.backoff import BackoffModel
from predictor.models.base import Fit
from predictor.text.tokenizer import Tokenizer

_MAGIC = b"Trie Language Model"
_LOG_BASE = 1.0001
_CODE_BITS = 16
_UNIGRAM = np.dtype([("probability", "<f4"), ("backoff", "<f4"), ("first_child", "<i4")])


def read_sphinx(path: str | Path) -> BackoffModel:
    """Open a model of order 2 or more. It has no <UNK>, so an unknown word has probability 0."""
    try:
        with Path(path).open("rb") as file:
            words, orders = _read(file)
        return backoff_model(words, orders, Tokenizer(), Fit("sphinx"), {})
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (IndexError, TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged or is not a Sphinx model. Reinstall pocketsphinx.") from error


def _read(file: io.BufferedReader) -> tuple[list[str], list[Ngrams]]:
    if file.read(len(_MAGIC)) != _MAGIC:
        raise ValueError("not a trie")
    order = file.read(1)[0]
    counts = np.fromfile(file, "<u4", order).tolist()
    file.read(4)  # Once the kind of quantisation; there is now only one.
    # Probabilities, then back-offs, for each order from 2; the highest order has no back-offs.
    tables = [_plain(np.fromfile(file, "<f4", 1 << _CODE_BITS)) for _ in range(2 * order - 3)]
    unigrams = np.fromfile(file, _UNIGRAM, counts[0] + 1)
    listed, first_children = unigrams[:-1], unigrams["first_child"]
    orders = [
        Ngrams(
            [np.arange(counts[0], dtype=np.int32)], _plain(listed["probability"]), _plain(listed["backoff"])
        )
    ]
    for level in range(1, order):
        is_last = level + 1 == order
        child_bits = [] if is_last else [_CODE_BITS, counts[level + 1].bit_length()]
        widths = [counts[0].bit_length(), _CODE_BITS, *child_bits]
        records = _Records(file, counts[level], widths)
        used = int(first_children[-1])  # The header may count more than there are.
        inherited = [np.repeat(column, np.diff(first_children)) for column in orders[-1].columns]
        if is_last:
            probabilities, backoffs = tables[-1][records.field(1, used)], np.broadcast_to(np.float32(1), used)
        else:
            backoffs = tables[2 * level - 1][records.field(1, used)]
            probabilities = tables[2 * level - 2][records.field(2, used)]
            first_children = records.field(3, used + 1)
        orders.append(Ngrams([records.field(0, used), *inherited], probabilities, backoffs))
    file.read(4)  # The length of the words, which run to the end of the file.
    words = file.read().decode().split("\0")[:-1]
    if len(words) != counts[0]:
        raise ValueError("cut short")
    return words, orders


def _plain(logs: Floats) -> Floats:
    return np.exp(logs.astype(np.float64) * math.log(_LOG_BASE)).astype(np.float32)


class _Records:
    """Records of fields up to 25 bits wide, packed with no gaps. A spare record and 8 bytes follow them."""

    def __init__(self, file: io.BufferedReader, count: int, widths: list[int]) -> None:
        self._widths, self._bits = widths, sum(widths)
        self._bytes = file.read(((count + 1) * self._bits + 7) // 8 + 8)

    def field(self, index: int, count: int) -> Ints:
        """One field of the first `count` records."""
        values = np.empty(count, np.int32)
        # Every eighth record starts at the same bit of a byte, so each of 8 strided views needs one shift.
        for first in range(min(8, count)):
            byte, bit = divmod(first * self._bits + sum(self._widths[:index]), 8)
            part = values[first::8]
            np.right_shift(np.ndarray(len(part), "<i4", self._bytes, byte, (self._bits,)), bit, out=part)
        values &= (1 << self._widths[index]) - 1
        return values
