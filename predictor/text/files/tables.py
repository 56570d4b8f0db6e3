"""Finding a table's column of text."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from predictor.errors import InputError
from predictor.text.files.headers import TEXT_LABEL, find_header
from predictor.text.files.rows import ONE_COLUMN, SAMPLE_ROWS, find_separator, read_rows

_LETTER = re.compile(r"[^\W\d_]")
_MAX_COLUMNS = 16_384  # A spreadsheet's own limit.
_CLEAR_LEAD = 3


class ColumnNeededError(InputError):
    """The text column is not obvious, so the user must choose among `columns`."""

    def __init__(self, message: str, columns: list[str]) -> None:
        super().__init__(message)
        self.columns = columns


@dataclass(frozen=True)
class TextColumn:
    """One column's cells, its label, and the labels of all the columns."""

    cells: list[str]
    label: str
    labels: list[str]


def text_column(text: str, name: str, wanted: str | None) -> TextColumn:
    """Return the column that is wanted, by label or by number, or else the one that plainly holds text."""
    separator = find_separator(text, wanted)
    rows = read_rows(text, name, separator)
    first = list(islice(rows, SAMPLE_ROWS))
    if not first:
        raise InputError(f"{name} has only empty rows. Choose a file with text in it.")
    if any(len(row) > _MAX_COLUMNS for _, row in first):
        raise InputError(f"{name} has more than {_MAX_COLUMNS:,} columns. Save its text column alone.")
    sample = [[cell.strip() for cell in row] for _, row in first]
    header, start = find_header(sample, [line for line, _ in first], wanted)
    if start == len(sample):
        raise InputError(f"{name} has a header but no rows of text. Choose a file with text in it.")
    labels = _labels(header or [""] * Counter(map(len, sample[start:])).most_common(1)[0][0])
    index = _obvious(labels, sample[start:], name) if wanted is None else _named(labels, wanted, name)
    cells = []
    for line, row in chain(first[start:], rows):
        if len(row) > len(labels) and "".join(row[len(labels) :]).strip():
            # In the last column, a separator that lacks its quotation marks can only be part of the text.
            if index != len(labels) - 1 or separator == ONE_COLUMN:
                raise InputError(
                    f"{name} has {len(row)} cells at line {line:,}, but {len(labels)} columns. "
                    f"Put quotation marks around text that contains {separator!r}."
                )
            cells.append(f"{separator} ".join(row[index:]).strip())
        elif index < len(row) and row != header and (cell := row[index].strip()):
            cells.append(cell)
    if not cells:
        raise _ask(f"The column {labels[index][:40]!r} of {name} is empty.", labels)
    return TextColumn(cells, labels[index], labels)


def all_cells(text: str, name: str) -> str:
    """Every cell of every row, a line each."""
    return "\n".join(cell for _, row in read_rows(text, name, find_separator(text, None)) for cell in row)


def _labels(header: list[str]) -> list[str]:
    """A distinct one-line label for each column."""
    labels = [" ".join(cell.split()) or f"column {number}" for number, cell in enumerate(header, 1)]
    counts = Counter(labels)
    return [f"{label} ({number})" if counts[label] > 1 else label for number, label in enumerate(labels, 1)]


def _named(labels: list[str], wanted: str, name: str) -> int:
    numbers = [str(number) for number in range(1, len(labels) + 1)]
    folded = [label.casefold() for label in labels]
    for spellings, spelling in ((labels, wanted), (folded, wanted.strip().casefold()), (numbers, wanted)):
        if spelling in spellings:
            return spellings.index(spelling)
    raise _ask(f"{name} has no column {wanted!r}.", labels)


def _obvious(labels: list[str], rows: list[list[str]], name: str) -> int:
    """The one column that has far more prose than the rest, or that has its share and is labelled as text."""
    prose = [_prose(column) for column in zip_longest(*rows, fillvalue="")][: len(labels)]
    most = max(prose)
    leading = [index for index, amount in enumerate(prose) if amount * _CLEAR_LEAD > most]
    labelled = [index for index, label in enumerate(labels) if TEXT_LABEL.fullmatch(label)]
    both = [index for index in labelled if index in leading or not most]
    for candidates in (both, leading, range(len(labels))):
        if len(candidates) == 1:
            return candidates[0]
    raise _ask(f"It is not clear which column of {name} holds the text.", labels)


def _prose(column: tuple[str, ...]) -> int:
    """The words in a column's distinct cells, apart from each one's first two: a name has that many."""
    lengths = (sum(bool(_LETTER.search(word)) for word in cell[:2000].split()) for cell in set(column))
    return sum(max(length - 2, 0) for length in lengths)


def _ask(problem: str, labels: list[str]) -> ColumnNeededError:
    listed = ", ".join(repr(label[:40]) for label in labels[:12]) + (", ..." if len(labels) > 12 else "")
    return ColumnNeededError(f"{problem} Choose a column: {listed}.", labels)
