"""From CSV or TSV text to rows of cells, whatever separates them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from predictor.errors import InputError
from predictor.text.files.headers import MAX_TITLE_ROWS, NUMBER, names_text

SAMPLE_ROWS = 500
ONE_COLUMN = "\0"  # A separator that no text holds.
_SEPARATORS = ("\t", ";", ",", "|")
_EXCEL_HINT = re.compile(r'"?sep=([\t;,|])"?[\t;,]*\n', re.IGNORECASE)
_FENCE = re.compile(r"```\w*")
_EXPORT_DETAIL = re.compile(r"# [\w ]{1,30}: ")  # As in "# Exported: 2024-02-03".
_SAMPLE_LENGTH = 500_000

# A cell may hold a whole document. The file's size is limited before it gets here.
csv.field_size_limit(2**31 - 1)


def find_separator(text: str, wanted: str | None) -> str:
    """Return the separator that cuts the text most like a table, or ONE_COLUMN."""
    if hint := _EXCEL_HINT.match(text):
        return hint[1]
    scores = {separator: _regularity(text[:_SAMPLE_LENGTH], separator, wanted) for separator in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] > 0.5 else ONE_COLUMN


def read_rows(text: str, name: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row of the table that is not empty, with the number of its first line."""
    quoting = _quoting(text, separator)
    reader = csv.reader(
        _lines(text), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True
    )
    line, started, has_hint = 1, False, _EXCEL_HINT.match(text)
    try:
        for row in reader:
            cells = "".join(row).strip()
            is_preamble = not started and (_EXPORT_DETAIL.match(cells) or (line == 1 and has_hint))
            if cells and not (is_preamble or _FENCE.fullmatch(cells)):
                started = True
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"{name} has an unmatched quotation mark in the row at line {line:,}. "
            "Correct it, or save the file again from a spreadsheet."
        ) from error


def _lines(text: str) -> Iterator[str]:
    """The lines with their ends, without the fourfold copy that io.StringIO makes."""
    return (line[0] for line in re.finditer(r".+\n?|\n", text))


def _quoting(text: str, separator: str) -> Literal[0, 3]:
    """Tab-separated and one-column files are often written with quotation marks as ordinary text."""
    if separator in ("\t", ONE_COLUMN) and '"' in text:
        try:
            deque(csv.reader(_lines(text), delimiter=separator, strict=True), maxlen=0)
        except csv.Error:
            return csv.QUOTE_NONE
    return csv.QUOTE_MINIMAL


def _regularity(text: str, separator: str, wanted: str | None) -> float:
    """How much like a table the separator makes the text, from 0 to 1."""
    reader = csv.reader(_lines(text), delimiter=separator)
    rows = [row for row in islice(reader, SAMPLE_ROWS) if "".join(row).strip()]
    cut = [row for row in rows if len(row) > 1]
    if not cut:
        return 0
    titles = min(rows.index(cut[0]), MAX_TITLE_ROWS) if len(cut) > 1 else 0
    alike = Counter(map(len, cut)).most_common(1)[0][1]
    if separator != "\t" and sum(row[1].startswith(" ") for row in cut) > len(cut) / 2:
        # With a space after it, this is punctuation, unless a regular table has labels or numbers.
        numbered = any(all(map(NUMBER.fullmatch, column[1:])) for column in zip(*cut, strict=False))
        is_table = len(cut) > 1 and not titles and (numbered or names_text(cut[0], wanted))
        return 0.6 if is_table and alike >= 0.9 * len(rows) else 0
    # Titles above the table only break ties: to the wrong separator, the header looks like one.
    return (alike + len(cut)) / 2 / (len(rows) - titles) - titles / 100
