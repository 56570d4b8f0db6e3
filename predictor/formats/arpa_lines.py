"""The lines of one ARPA section: a log probability, the n-gram's words, and perhaps a log back-off."""

from bisect import bisect_left
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from predictor.arrays import Floats, Ints, Mask
from predictor.arrow import numbers, pieces, strings
from predictor.formats.listing import BadNgramError, Ngrams

LOG_ZERO = -99
"""The format has no minus infinity, and writes this for a probability of 0."""

_MOST_LOG_PROBABILITY = 1e-4  # Some toolkits round a probability of 1 upwards.
_MOST_LOG_BACKOFF = 10
_BLOCK_BYTES = 4_000_000


def read_unigrams(data: bytes, start: int, end: int) -> tuple[list[str], Ngrams]:
    """The words and their values. Here and below, `start` is at the new line that ends the heading."""
    places: dict[str, int] = {}
    values = []
    for block in _blocks(data, start, end, 1):
        for word in block.words().to_pylist():
            place = len(places)
            try:
                if places.setdefault(word.decode(), place) != place:
                    raise BadNgramError.repeated(1, place)
            except UnicodeDecodeError as error:
                raise BadNgramError(1, place, "the word is not in UTF-8") from error
        values.append(block.values())
    return list(places), Ngrams([np.arange(len(places))], *_joined(values))


def read_ngrams(data: bytes, start: int, end: int, order: int, words: list[str]) -> Ngrams:
    listed = strings(words)
    ids: list[Ints] = [np.empty((0, order), np.int32)]
    values = []
    for block in _blocks(data, start, end, order):
        ids.append(block.ids(listed))
        values.append(block.values())
    columns = [np.concatenate([part[:, position] for part in ids]) for position in range(order)]
    return Ngrams(columns, *_joined(values))


def _joined(values: list[Floats]) -> tuple[Floats, Floats]:
    probabilities, backoffs = np.concatenate([np.empty((2, 0)), *values], axis=1)
    return probabilities, backoffs


def _blocks(data: bytes, start: int, end: int, order: int) -> Iterator["_Block"]:
    """Runs of whole lines, each with a new line at both ends."""
    place = 0
    while start + 1 < end:
        last = data.rfind(b"\n", start, min(start + _BLOCK_BYTES, end))
        if last == start:
            raise BadNgramError(order, place, "the line is far too long")
        block = _Block(memoryview(data)[start : last + 1], order, place)
        if len(block):
            yield block
        start, place = last, place + len(block)


class _Block:
    """Lines cut into fields at white space. Blank lines count for nothing."""

    def __init__(self, text: memoryview, order: int, first_place: int) -> None:
        self._order, self._first_place = order, first_place
        codes = np.frombuffer(text, np.uint8)
        is_line_end = codes == ord("\n")
        is_blank = is_line_end | (codes == ord(" ")) | (codes == ord("\t")) | (codes == ord("\r"))
        # Pieces alternate between a gap and a field, so field f is piece 2f + 1.
        cuts = np.flatnonzero(np.diff(is_blank, prepend=False))
        self._pieces = pieces(text, cuts)
        fields_before = cuts[1::2].searchsorted(np.flatnonzero(is_line_end))
        widths = np.diff(fields_before)
        self._firsts, widths = fields_before[:-1][widths > 0], widths[widths > 0]
        self._has_backoff = widths == order + 2
        self._require(
            self._has_backoff | (widths == order + 1),
            f"expected a log probability, a {order}-gram and perhaps a back-off",
        )

    def __len__(self) -> int:
        return len(self._firsts)

    def words(self) -> pa.Array:
        """Every line's words, one line after another."""
        return self._fields((self._firsts[:, None] + np.arange(1, self._order + 1)).ravel())

    def ids(self, listed: pa.Array) -> Ints:
        """A row for each line: the places of its words among the unigrams."""
        ids = pc.index_in(self.words(), value_set=listed)
        if ids.null_count:
            line = pc.indices_nonzero(ids.is_null())[0].as_py() // self._order
            raise self._error(line, "one of the words is not among the 1-grams")
        return np.asarray(np.from_dlpack(ids), np.int32).reshape(-1, self._order)

    def values(self) -> Floats:
        """Two rows, of plain probabilities and back-offs."""
        logs = np.zeros((2, len(self)))
        logs[0] = self._numbers(np.arange(len(self)), 0)
        logs[1, self._has_backoff] = self._numbers(np.flatnonzero(self._has_backoff), self._order + 1)
        self._require(logs[0] <= _MOST_LOG_PROBABILITY, "the log probability must be 0 or less")
        self._require(logs[1] <= _MOST_LOG_BACKOFF, f"the log back-off must be {_MOST_LOG_BACKOFF} or less")
        np.minimum(logs[0], 0, out=logs[0])
        return np.where(logs > LOG_ZERO, 10**logs, 0)

    def _fields(self, places: Ints) -> pa.Array:
        return self._pieces.take(numbers(2 * places + 1))

    def _numbers(self, lines: Ints, field: int) -> Floats:
        fields = self._fields(self._firsts[lines] + field)
        if (parsed := _parsed(fields)) is None:
            bad = bisect_left(range(len(lines)), True, key=lambda at: _parsed(fields[: at + 1]) is None)
            raise self._error(
                lines[bad], f"expected a number {'after' if field else 'before'} the {self._order}-gram"
            )
        return parsed

    def _require(self, is_good: Mask, reason: str) -> None:
        if not is_good.all():
            raise self._error(int(is_good.argmin()), reason)

    def _error(self, line: int, reason: str) -> BadNgramError:
        return BadNgramError(self._order, self._first_place + int(line), reason)


def _parsed(fields: pa.Array) -> Floats | None:
    try:
        return np.asarray(np.from_dlpack(fields.cast(pa.float64())), np.float64)
    except pa.ArrowInvalid:
        return None
