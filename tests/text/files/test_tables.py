"""CSV and TSV give their text column, however a spreadsheet saved them."""

import csv
import io
import random

import pytest

from predictor import train
from predictor.errors import InputError
from predictor.text.files import ColumnNeededError, ReadOptions, read_bytes

TEXTS = [
    "I want to eat lunch.",
    "Well, that was good; we will come back",
    'She said "no thanks" and left.',
    "The café shuts at 5,30 today",
    "Is it far?\nWe could walk there.",
    "see you at six",
]


def read(text, name="table.csv", **options):
    return read_bytes(text.encode(), name, ReadOptions(**options))


def cells(text, name="table.csv", **options):
    return read(text, name, **options).documents[0].split("\n\n")


@pytest.mark.parametrize("seed", range(200))
def test_any_layout_gives_the_same_cells(seed):
    chance = random.Random(seed)
    texts = chance.sample(TEXTS, len(TEXTS)) * chance.choice([1, 100])
    label = chance.choice(["text", "Said", "review_body"])
    others = {
        "id": ["1", "2", "3"],
        "name": ["Ann Lee", "Bo"],
        "day": ["2024-01-02"],
        "cost": ["1,5", "2,25"],
    }
    header = [label, *chance.sample(list(others), chance.randint(1, 4))]
    if set(header) == {"Said", "name"}:  # With no usual label and no numbers, this might be a row of data.
        header.append("id")
    chance.shuffle(header)
    rows = [[chance.choice(others.get(column, [text])) for column in header] for text in texts]
    for empty in ([], [""] * len(header)):
        rows.insert(chance.randrange(len(rows)), empty)
    padded_title = ["Survey results"] + [""] * (len(header) - 1)
    titles = chance.choice([[], [["Survey results"]], [padded_title, []]])
    file = io.StringIO()
    csv.writer(
        file, delimiter=chance.choice(",;\t|"), quoting=chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    ).writerows([*titles, header, *rows])
    reading = read(file.getvalue())
    assert (reading.column, reading.columns) == (label, header)
    assert reading.documents == ["\n\n".join(texts)]


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        ("1,I want to eat\n2,See you soon", ["I want to eat", "See you soon"]),
        ("ham\tI want to eat\nspam\tWin a prize now", ["I want to eat", "Win a prize now"]),
        ("```csv\n# Source: Shop\nHello\n# Tip: smile\n```", ["Hello", "# Tip: smile"]),
        ("sep=;\nid;text\n1;Hello", ["Hello"]),
        ("id, text\n1, Hello there\n2, Bye", ["Hello there", "Bye"]),
        (",text\n0,Hello\n1,Bye", ["Hello", "Bye"]),
        ("text\nHi, Ann\nWell, yes\nNo, thanks", ["Hi, Ann", "Well, yes", "No, thanks"]),
        ("how are you\nfine, thanks", ["how are you", "fine, thanks"]),
        ("Exported 2020\nBy the shop\n\nmessage\nHello there\nBye now", ["Hello there", "Bye now"]),
        ("# Day: 1\n# Shop: A\nmessage\nHello there\nBye now", ["Hello there", "Bye now"]),
        ("Exported,2020\nid,text\n1,Hello\n2,Bye", ["Hello", "Bye"]),
        ("id,text\n1,Hello\nid,text\n2,Bye", ["Hello", "Bye"]),
        ("id,text\n1,Well, yes\n2,Bye\n3", ["Well, yes", "Bye"]),
        ('id\ttext\n1\t"Hi" she said\n2\t"Bye', ['"Hi" she said', '"Bye']),
        ("id,text\n1,<b>Good</b> &amp; cheap<br />a <unk> <3", ["Good & cheap", "a <unk> <3"]),
        ("Time,What did you think of it?\n9:00,It was very good", ["It was very good"]),
    ],
)
def test_examples(table, expected):
    assert cells(table) == expected


@pytest.mark.parametrize(
    ("first", "category"),
    [(",need", "social"), ("", "social"), (",", "social"), (",message", "message"), (",n/a", "2")],
)
def test_a_first_row_that_might_be_data_is_data(first, category):
    table = f"I need water{first}\nPlease open the window,{category}\nHow are you today,{category}\n"
    assert cells(table) == ["I need water", "Please open the window", "How are you today"]


@pytest.mark.parametrize(
    "lines",
    [["Hello", "Thank you"], ["Hello", "Text", "Call me"], ["Yes, please", "No, I do not want any of it"]],
)
def test_a_list_of_phrases_loses_none(lines):
    assert cells("\n".join(lines)) == lines


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("words.txt", "I, am, Sam"),
        ("words.txt", "I;am;Sam"),
        ("words.txt", "['I', 'am', 'Sam']"),
        ("words.csv", "I\nam\nSam\n"),
        ("words.csv", '"I",\n"am",\n"Sam",\n'),
        ("words.csv", "I,am,Sam"),
        ("words.tsv", "I\tam\nSam"),
    ],
)
def test_a_vocabulary_loses_no_word(name, listed):
    (document,) = read(listed, name, word_list=True).documents
    for vocabulary in (document.split(), listed):
        assert train("I am Sam, not Ann", vocabulary=vocabulary).vocabulary.words == ["am", "i", "sam"]


def test_a_vocabulary_may_list_marks_numbers_and_addresses():
    listed = ',\n"\n1,000\nU.S.\nwww.example.org/a,b'
    assert read(listed, "words.txt", word_list=True).documents == [listed]


def test_a_cell_may_hold_a_whole_document():
    assert cells("id,text\n1," + "word " * 99_999 + "end")[0].count(" ") == 99_999


def test_two_columns_of_prose_need_a_choice():
    table = "id,question,answer\n1,Where is the station?,It is down the road.\n"
    with pytest.raises(ColumnNeededError, match="'question', 'answer'") as asked:
        read(table)
    assert asked.value.columns == ["id", "question", "answer"]
    for column in ("answer", "ANSWER", "3"):
        assert cells(table, column=column) == ["It is down the road."]


@pytest.mark.parametrize(
    ("table", "column", "message"),
    [
        ("id,name\n1,Ann Lee\n2,Bo", None, "not clear"),
        ("name,text,id\nAnn Lee,,1\nBo,,2", None, "'text' of table.csv is empty"),
        ("id,text\n1,Hello", "body", "no column 'body'"),
    ],
)
def test_other_reasons_to_ask(table, column, message):
    with pytest.raises(ColumnNeededError, match=message):
        read(table, column=column)


def test_every_offered_label_can_be_chosen():
    table = ",note,note,text\n1,a b c,d e f,g h i\n"
    labels = read(table, column="1").columns
    assert [cells(table, column=label) for label in labels] == [["1"], ["a b c"], ["d e f"], ["g h i"]]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ('id,text\n1,Hello\n2,"Never closed\n3,Lost', "unmatched quotation mark in the row at line 3"),
        ("text,id\nHello,1\nWell, yes,2\nBye,3", "3 cells at line 3, but 2 columns"),
        ("id,text\n", "header but no rows"),
        (",,\n,,\n", "no words"),
        ('""\n', "only empty rows"),
        ("a," * 20_000, "more than 16,384 columns"),
    ],
    ids=["quotation", "ragged", "header", "commas", "empty", "wide"],
)
def test_damaged_tables_are_refused(table, message):
    with pytest.raises(InputError, match=message):
        read(table)
