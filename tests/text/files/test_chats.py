"""Chat exports give their messages alone."""

import pytest

from predictor.errors import InputError
from predictor.text.files import ReadOptions, read_bytes, read_text

IOS = """\
[03.02.24, 09:15:00] Lunch club: \u200eMessages and calls are end-to-end encrypted.
[03.02.24, 09:15:02] Mara: Lunch today?
\u200e[03.02.24, 09:15:40] Mara: \u200eimage omitted
[03.02.24, 09:16:10] ~\u202fTom B.: Yes: at 12:30
or later \u200e<This message was edited>
[03.02.24, 09:17:00] Mara: \u200eThis message was deleted.
\u200e[03.02.24, 09:17:20] Mara: menu.pdf • \u200e2 pages \u200edocument omitted
[03.02.24, 09:17:30] Mara: Fine <3
"""
ANDROID = """\
2/3/24, 9:15\u202fAM - Messages and calls are end-to-end encrypted.
2/3/24, 9:15\u202fAM - Mara changed the group name to "Lunch: club"
2/3/24, 9:15\u202fAM - Mara: Lunch today?
2/3/24, 9:15\u202fAM - Mara: <Media omitted>
2/3/24, 9:16\u202fAM - Tom B.: IMG-20240203-WA0001.jpg (file attached)
Yes: at 12:30
or later <This message was edited>
2/3/24, 9:17\u202fAM - Mara: You deleted this message
2/3/24, 9:17\u202fAM - Mara: Fine <3
"""


@pytest.mark.parametrize(
    "export", [IOS, ANDROID, ANDROID.replace("\n", " \r\n")], ids=["iOS", "Android", "resaved"]
)
def test_only_the_messages_are_read_from_everyone_or_from_one_sender(export):
    reading = read_bytes(export.encode(), "_chat.txt")
    assert (reading.format, reading.sender, reading.senders) == ("chat", None, ["Mara", "Tom B."])
    assert reading.documents == ["Lunch today?\n\nYes: at 12:30\nor later\n\nFine <3"]
    own = read_text(export, "pasted", ReadOptions(sender="mara"))
    assert (own.sender, own.documents) == ("Mara", ["Lunch today?\n\nFine <3"])


@pytest.mark.parametrize(
    "heading",
    [
        "[2024-02-03 09:15:02]",
        "[2/3/24, 9:15:02 PM]",
        "[09:15, 03/02/2024]",
        "03/02/2024 à 09:15 -",
        "3/2/24, 9:15 p. m. -",
        "3.2.2024 klo 9.15 -",
        "2024. 2. 3. 오전 9:15 -",
    ],
)
def test_dates_in_any_form(heading):
    assert read_text(f"{heading} +44 7700 900000: Lunch today?", "chat").documents == ["Lunch today?"]


@pytest.mark.parametrize(
    ("text", "tokenized"),
    [
        ("03.02.24, 09:15 - Went to the shop\n03.02.24, 10:00 - Came home", False),
        ("Mara: Lunch today?\nTom: Yes", False),
        (ANDROID, True),
    ],
    ids=["diary", "script", "tokenized"],
)
def test_other_text_is_left_as_it_is(text, tokenized):
    reading = read_text(text, "notes", ReadOptions(tokenized=tokenized))
    assert (reading.format, reading.documents) == ("text", [text])


@pytest.mark.parametrize(
    ("message", "kept"),
    [
        ("POLL:\nLunch?\nOPTION: Soup (2 votes)\nOPTION: Fish pie (1 vote)", "Lunch?\nSoup\nFish pie"),
        ("\u200ePOLL:\nLunch?\n\u200eOPTION: Soup (\u200e0 votes)", "Lunch?\nSoup"),
        ("location: https://maps.google.com/?q=51.5,-0.1\nHere", "Here"),
        ("location: the park", "location: the park"),
        ("POLL: who is in?", "POLL: who is in?"),
        ("OPTION: we walk\nAnn won (12 votes)", "OPTION: we walk\nAnn won (12 votes)"),
    ],
)
def test_the_apps_words_in_polls_and_locations_are_left_out(message, kept):
    assert read_text(f"2/3/24, 9:15 AM - Mara: {message}\n", "chat").documents == [kept]


def test_an_unknown_sender_gets_the_choices():
    with pytest.raises(InputError, match=r"no messages from 'Ann'. Choose a sender: 'Mara', 'Tom B.'"):
        read_text(IOS, "chat", ReadOptions(sender="Ann"))


def test_a_sender_may_have_quotes_in_their_name():
    text = '2/3/24, 9:15 AM - Mara: Lunch?\n2/3/24, 9:16 AM - Tom "TJ" Smith: Yes please\n'
    assert read_bytes(text.encode(), "chat.txt").documents == ["Lunch?\n\nYes please"]


def test_a_diary_with_one_colon_loses_no_entry():
    entries = ["Monday: we went to the lake", "We stayed at home", "It rained"]
    text = "".join(f"2024-02-0{day} 09:15 - {entry}\n" for day, entry in enumerate(entries, 1))
    assert read_bytes(text.encode(), "diary.txt").documents == [text]
