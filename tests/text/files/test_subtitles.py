"""Subtitles give their spoken words."""

import pytest

from predictor.errors import InputError
from predictor.text.files import read_bytes
from predictor.text.tokenizer import Tokenizer

SRT = """\
1
00:00:01,000 --> 00:00:03,000
{\\an8}<i>We met at
the café</i>

2
00:00:03,100 --> 00:00:05,000
on Monday. [door slams]

3
00:00:06,000 --> 00:00:08,000
- Fish & chips?
- <font color="red">No.</font>

4
00:00:09,000 --> 00:00:10,000
No.
"""
VTT = """\
WEBVTT - Lunch
Language: en

STYLE
::cue { color: red }

NOTE Checked twice

opening
00:01.000 --> 00:03.000 align:start
<v Mara>We met at
the <00:02.500>café

00:03.100 --> 00:05.000
on Monday. [door slams]

00:06.000 --> 00:08.000
- Fish &amp; chips?
- <c.red>No.</c>

00:09.000 --> 00:10.000
No.
"""
ROLLING = """\
WEBVTT

00:01.000 --> 00:02.000
we met at the café

00:02.000 --> 00:03.000
we met at the café
and had some tea
"""


def sentences(text, name):
    return list(map(" ".join, Tokenizer().sentences(read_bytes(text.encode(), name).documents[0])))


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (SRT, "a.srt"),
        (VTT, "a.vtt"),
        (SRT, "a.txt"),
        (VTT, "a.txt"),
        (VTT, "a.srt"),
        (SRT.replace("\n", " \r\n"), "a.srt"),
    ],
    ids=range(6),
)
def test_sentences_run_on_from_cue_to_cue(text, name):
    assert sentences(text, name) == ["we met at the café on monday", "fish chips", "no", "no"]


@pytest.mark.parametrize(("text", "name"), [(SRT, "a.srt"), (VTT, "a.vtt")], ids=["srt", "vtt"])
@pytest.mark.parametrize("said", ["if a < b and c > d", "I <3 you and 5 > 4", "1 < 2"])
def test_angle_brackets_that_open_no_tag_lose_no_words(text, name, said):
    (document,) = read_bytes(text.replace("Monday", f"{said} <I>today</I>").encode(), name).documents
    assert f"on {said} today." in document


def test_rolling_captions_count_once_and_without_punctuation_each_is_a_sentence():
    assert sentences(ROLLING, "a.vtt") == ["we met at the café", "and had some tea"]


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("Just text.", "a.srt", "does not open with a cue's number"),
        pytest.param(SRT * 20_000, "a.srt", "over 200,000 lines", id="long"),
        ("Just text.", "a.vtt", "does not open with WEBVTT"),
        (SRT.replace("00:00:03,100", "soon"), "a.srt", "damaged number or time in 1 of its cues"),
        (VTT.replace("00:06.000", "6 s"), "a.vtt", "damaged number or time in 1 of its cues"),
    ],
)
def test_damaged_subtitles_are_refused(text, name, message):
    with pytest.raises(InputError, match=message):
        sentences(text, name)


@pytest.mark.parametrize(
    ("cues", "spoken"),
    [
        (["No.", "No."], "No. No."),
        (["Ann Lee: They count", "Ann Lee: pairs."], "They count pairs."),
        (["(door slams)", "JOHN: Hello.", "Remember: be brief."], "Hello. Remember: be brief."),
    ],
)
def test_repeats_are_kept_and_speakers_are_not(cues, spoken):
    text = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n + 1},000\n{cue}\n\n" for n, cue in enumerate(cues, 1))
    assert read_bytes(text.encode(), "film.srt").documents[0].split() == spoken.split()
