"""Telling a table's header from the titles above it and the data below."""

import re
from collections import Counter
from itertools import zip_longest

from predictor.text.files.rows import MAX_TITLE_ROWS

TEXT_LABEL = re.compile(
    r"(?:\w+[ _])?(?:text|message|sentence|body|content|comment|review|tweet|utterance|phrase)s?", re.I
)
_NUMBER = re.compile(r"\W{0,2}\d[\d\W_TZ]*")  # Dates and times too.


def find_header(rows: list[list[str]], lines: list[int], wanted: str | None) -> tuple[list[str] | None, int]:
    """Return the header, if there is one, and the index of the first row of data."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = Counter(reversed(filled)).most_common(1)[0][0]
    # A title fills fewer cells than the table does. A header may leave its first cell empty.
    top = next(index for index, row in enumerate(rows) if filled[index] + (not row[0]) >= usual)
    # In a narrow table a title looks like any row, so a telling label counts for more.
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        if _names_text(row, wanted) and filled[index] >= min(usual, 2):
            noted = all(above[0].startswith("#") or ": " in above[0] for above in rows[1:index])
            set_apart = noted or lines[index] > lines[index - 1] + 1
            if index <= top or filled[index] > max(filled[:index]) or (set_apart and _are_labels(row)):
                return row, index + 1
    return (rows[top], top + 1) if _is_header(rows[top], rows[top + 1 :]) else (None, top)


def _names_text(row: list[str], wanted: str | None) -> bool:
    """Whether a cell is the wanted label, or a usual one for text. "Great review" may well be data."""
    asked = wanted.casefold() if wanted and not wanted.isdigit() else None
    return any(cell.casefold() == asked or (" " not in cell and TEXT_LABEL.fullmatch(cell)) for cell in row)


def _are_labels(row: list[str]) -> bool:
    longest = 3 if len(row) > 1 else 1
    return all(
        len(cell.split(maxsplit=longest)) <= longest
        and not cell.endswith((".", "!", "?"))
        and not _NUMBER.fullmatch(cell)
        for cell in row
    )


def _is_header(row: list[str], below: list[list[str]]) -> bool:
    """Whether the row differs in kind from those below it."""
    tops = list(zip(row, zip_longest(*below, fillvalue=""), strict=False))
    over_numbers = [cell for cell, column in tops if cell and _mostly_numbers(column)]
    if over_numbers:
        return not all(_NUMBER.fullmatch(cell) for cell in over_numbers)
    repeated = any(cell and cell in column for cell, column in tops)
    return _are_labels(row) and not repeated and (bool(below) or len(row) > 1)


def _mostly_numbers(column: tuple[str, ...]) -> bool:
    return sum(bool(_NUMBER.fullmatch(cell)) for cell in column) > 0.8 * sum(map(bool, column))
