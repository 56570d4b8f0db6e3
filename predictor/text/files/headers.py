"""Telling a table's header from the titles above it and the data below. A row that might be data is data."""

import re
from collections import Counter
from itertools import zip_longest

MAX_TITLE_ROWS = 20
TEXT_LABEL = re.compile(
    r"(?:\w+[ _])?(?:text|message|sentence|body|content|comment|review|tweet|utterance|phrase)s?", re.I
)
NUMBER = re.compile(r"\W{0,2}\d[\d\W_TZ]*")  # Dates and times too.
_WORD = re.compile(r"[^\W\d]{2}")  # Which "-" and "n/a" lack.


def find_header(rows: list[list[str]], lines: list[int], wanted: str | None) -> tuple[list[str] | None, int]:
    """Return the header, if there is one, and the index of the first row of data."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = Counter(reversed(filled)).most_common(1)[0][0]
    # A title fills fewer cells than the table does. A header may leave its first cell empty.
    widths = [cells + (not row[0]) for cells, row in zip(filled, rows, strict=True)]
    top = next(index for index, width in enumerate(widths) if width >= usual)
    # In a narrow table a title looks like any row, so a telling label counts for more.
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        if names_text(row, wanted) and widths[index] >= min(usual, 2) and not _has_category(row, rows):
            noted = all(above[0].startswith("#") or ": " in above[0] for above in rows[:index])
            set_apart = (
                noted or lines[index] > lines[index - 1] + 1 or _labels_numbers(row, rows[index + 1 :])
            )
            if index <= top or filled[index] > max(filled[:index]) or (set_apart and _are_labels(row)):
                return row, index + 1
    return (rows[top], top + 1) if _labels_numbers(rows[top], rows[top + 1 :]) else (None, 0)


def names_text(row: list[str], wanted: str | None) -> bool:
    """Whether a cell is the wanted label, or a usual one for text. "Great review" may well be data."""
    asked = wanted.casefold() if wanted and not wanted.isdigit() else None
    cells = map(str.strip, row)
    return any(cell.casefold() == asked or (" " not in cell and TEXT_LABEL.fullmatch(cell)) for cell in cells)


def _has_category(row: list[str], rows: list[list[str]]) -> bool:
    """Whether a seeming label, as in "Call me,message", comes back beside other text."""
    places = [place for place, cell in enumerate(row) if TEXT_LABEL.fullmatch(cell)]
    return any(other != row and other[at : at + 1] == [row[at]] for at in places for other in rows)


def _are_labels(row: list[str]) -> bool:
    longest = 3 if len(row) > 1 else 1
    return all(
        len(cell.split(maxsplit=longest)) <= longest
        and not cell.endswith((".", "!", "?"))
        and not NUMBER.fullmatch(cell)
        for cell in row
    )


def _labels_numbers(row: list[str], below: list[list[str]]) -> bool:
    """Whether the row has words, and no numbers, above the columns that hold only numbers."""
    tops = zip(row, zip_longest(*below, fillvalue=""), strict=False)
    cells = [
        cell for cell, column in tops if any(column) and all(map(NUMBER.fullmatch, filter(None, column)))
    ]
    return any(map(_WORD.search, cells)) and not any(map(NUMBER.fullmatch, cells))
