"""A table of users' words as CSV that is safe to open in a spreadsheet."""

import codecs
import io

import pandas as pd
import pyarrow as pa
from pyarrow import compute, csv


def as_csv(table: pd.DataFrame) -> bytes:
    """A cell that would be a formula gets an apostrophe first. Arrow writes many times faster than pandas."""
    columns = {name: pa.array(column) for name, column in table.items()}
    for name in table.select_dtypes(exclude="number"):
        columns[name] = compute.replace_substring_regex(columns[name], r"^[-=+@\t\r]", r"'\0")
    file = io.BytesIO()
    file.write(codecs.BOM_UTF8)  # Or Excel reads it in the local code page.
    csv.write_csv(pa.table(columns), file)
    return file.getvalue()
