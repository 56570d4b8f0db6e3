import csv

from predictor import train
from predictor.formats.spreadsheet import as_csv


def test_no_cell_is_a_formula_and_other_words_are_untouched():
    table = train('=SUM(A1) +1 -2 @x a=b "é,"', 2, tokenized=True).ngrams(2)
    rows = list(csv.DictReader(as_csv(table).decode("utf-8-sig").splitlines()))
    cells = {"'=SUM(A1)", "'+1", "'-2", "'@x", "a=b", '"é,"'}
    assert {row["word"] for row in rows} == cells | {"</s>"}
    assert {row["context"] for row in rows} == cells | {"<s>"}
    assert {(row["count"], row["probability"]) for row in rows} == {("1", "1")}
