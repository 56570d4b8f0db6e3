"""Finding a table's header and its column of text."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from predictor.errors import InputError
from predictor.text.files.rows import MAX_TITLE_ROWS, ONE_COLUMN, SAMPLE_ROWS, find_separator, read_rows

_TEXT_LABEL = re.compile(
    r"(?:\w+[ _])?(?:text|message|sentence|body|content|comment|review|tweet|utterance|phrase)s?", re.I
)
_NUMBER = re.compile(r"\W{0,2}\d[\d\W_TZ]*")  # Dates and times too.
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
    separator = find_separator(text)
    rows = read_rows(text, name, separator)
    first = list(islice(rows, SAMPLE_ROWS))
    if not first:
        raise InputError(f"{name} has only empty rows. Choose a file with text in it.")
    if any(len(row) > _MAX_COLUMNS for _, row in first):
        raise InputError(f"{name} has more than {_MAX_COLUMNS:,} columns. Save its text column alone.")
    sample = [[cell.strip() for cell in row] for _, row in first]
    header, start = _find_header(sample, wanted)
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
    return TextColumn(cells, labels[index], labels)


def _find_header(rows: list[list[str]], wanted: str | None) -> tuple[list[str] | None, int]:
    """Return the header, if there is one, and the index of the first row of data."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = Counter(reversed(filled)).most_common(1)[0][0]
    # A title fills fewer cells than the table does. A header may leave its first cell empty.
    top = next(index for index, row in enumerate(rows) if filled[index] + (not row[0]) >= usual)
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        named = any(_TEXT_LABEL.fullmatch(cell) or cell == wanted for cell in row)
        after_title = index > top and filled[index] > max(filled[:index])
        under_title = index == top + 1 and usual == 1 and any(len(cell.split()) == 1 for cell in row)
        if named and ((index < top and filled[index] > 1) or after_title or under_title):
            top = index
            break
    return (rows[top], top + 1) if _is_header(rows[top], rows[top + 1 :], wanted) else (None, top)


def _is_header(row: list[str], below: list[list[str]], wanted: str | None) -> bool:
    columns = list(zip_longest(*below, fillvalue=""))
    over_numbers = [
        cell for cell, column in zip(row, columns, strict=False) if cell and _mostly_numbers(column)
    ]
    if over_numbers and all(_NUMBER.fullmatch(cell) for cell in over_numbers):
        return False
    if over_numbers or any(_TEXT_LABEL.fullmatch(cell) or cell == wanted for cell in row):
        return True
    repeated = any(cell and cell in column for cell, column in zip(row, columns, strict=False))
    longest = 3 if len(row) > 1 else 1
    short = all(len(cell.split()) <= longest and not cell.endswith((".", "!", "?")) for cell in row)
    return bool(below) and short and not repeated


def _mostly_numbers(column: tuple[str, ...]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in column) > 0.8 * sum(map(bool, column))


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
    columns = list(zip_longest(*rows, fillvalue=""))[: len(labels)]
    prose = {index: _prose(column) for index, column in enumerate(columns)}
    most = max(prose.values(), default=0)
    leading = [index for index, amount in prose.items() if amount and amount * _CLEAR_LEAD > most]
    labelled = [index for index in leading if _TEXT_LABEL.fullmatch(labels[index])]
    for candidates in (leading, labelled, range(len(labels))):
        if len(candidates) == 1:
            return candidates[0]
    raise _ask(f"It is not clear which column of {name} holds the text.", labels)


def _prose(column: tuple[str, ...]) -> float:
    """The words in a column's distinct cells. A cell's first two count for little, as names have them too."""
    lengths = (sum(bool(_LETTER.search(word)) for word in cell[:2000].split()) for cell in set(column))
    return sum(max(length - 2, length / 10) for length in lengths)


def _ask(problem: str, labels: list[str]) -> ColumnNeededError:
    listed = ", ".join(repr(label[:40]) for label in labels[:12]) + (", ..." if len(labels) > 12 else "")
    return ColumnNeededError(f"{problem} Choose a column: {listed}.", labels)
