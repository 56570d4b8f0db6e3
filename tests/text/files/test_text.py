"""Plain text: encodings, line ends, gzip, paths and refusals."""

import bz2
import gzip
import io
import random
import sys
import zipfile
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from predictor.errors import InputError
from predictor.text.files import ENCODINGS, ReadOptions, read_bytes, read_paths, read_text, unpack

WESTERN = "We met at the café.\nI don’t know what “crème brûlée” costs.\n"
RUSSIAN = "Мы встретились вчера вечером.\nЯ не знаю, сколько это стоит.\n"
HINDI = "मैंने उसे होमवर्क करने के लिए कहा।\n"
ARABIC = "ذهبت إلى السوق في الصباح.\nأريد أن أشرب القهوة مع صديقي.\n"
POLISH = "Spotkaliśmy się wczoraj wieczorem.\nNie wiem, ile kosztuje ta książka.\n"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def text_of(data, name="notes.txt", **options):
    (document,) = read_bytes(data, name, ReadOptions(**options)).documents
    return document


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(WESTERN, name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")],
        (WESTERN, "cp1252"),
        ("I don’t know", "cp1252"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        (ARABIC, "cp1256"),
        (POLISH, "cp1250"),
        (HINDI, "utf-8"),
        (HINDI, "utf-16"),
    ],
)
def test_the_encoding_is_detected_and_can_be_chosen_again(text, encoding):
    reading = read_bytes(text.encode(encoding), "notes.txt")
    assert reading.documents == [text]
    assert reading.encoding in ENCODINGS
    assert text_of(text.encode(encoding), encoding=reading.encoding) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("place", [99_999, 199_999, 3_000_000])
def test_an_accent_that_comes_late_is_read(encoding, place):
    text = ("I want to eat lunch.\n" * 150_000)[: place - WESTERN.index("é")] + WESTERN
    assert text_of(text.encode(encoding))[-len(WESTERN) :] == WESTERN


def test_a_chosen_encoding_overrides_detection():
    assert text_of(WESTERN.encode("mac-roman"), encoding="mac-roman") == WESTERN


def test_a_wrong_encoding_is_an_error_with_its_place():
    with pytest.raises(InputError, match="not valid utf-8 at byte 18"):
        text_of(WESTERN.encode("cp1252"), encoding="utf-8")


@pytest.mark.parametrize("encoding", ["nonsense", "zlib", "rot13", "a\0b", "../x"])
def test_an_unknown_encoding_is_refused(encoding):
    with pytest.raises(InputError, match="not a text encoding"):
        text_of(b"hello", encoding=encoding)


@seeded
@given(
    lines=st.lists(st.sampled_from((WESTERN + RUSSIAN + HINDI + ARABIC).splitlines()), min_size=1),
    line_end=st.sampled_from(["\n", "\r\n", "\r", "\r\r\n", "\x85", "\u2028"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32"]),
    pack=st.sampled_from([bytes, gzip.compress]),
)
def test_however_it_is_saved_the_text_is_the_same(lines, line_end, encoding, pack):
    assert text_of(pack(line_end.join(lines).encode(encoding))) == "\n".join(lines)


@settings(seeded, max_examples=400)
@given(
    data=st.binary() | st.text('ab1 ,;\t"\n\r#*`<>[]()|&-.é').map(str.encode),
    opening=st.sampled_from([b"", b"\xff\xfe", b"\x1f\x8b", b"PK\x03\x04", b"id,text\n", b"WEBVTT\n"]),
    suffix=st.sampled_from(["txt", "md", "csv", "tsv", "docx", "srt", "vtt"]),
)
def test_any_bytes_give_a_document_or_a_one_line_error(data, opening, suffix):
    try:
        document = text_of(opening + data, f"odd\nname.{suffix}")
    except InputError as error:
        assert f"odd?name.{suffix}" in str(error)
        assert len(str(error).splitlines()) == 1
    else:
        assert document.strip()
        assert "\r" not in document


def test_terminal_colours_are_removed():
    assert read_text("It \x1b[1;32mworks\x1b[0m now.", "log").documents == ["It works now."]


def test_pasted_text_is_checked_like_a_file():
    assert read_text("\ufeffOne \ud83d.\r\nTwo.", "pasted").documents == ["One ?.\nTwo."]
    with pytest.raises(InputError, match="limit of 10 bytes"):
        read_text("é" * 6, "pasted", ReadOptions(max_bytes=10))


def zipped():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("a.txt", "hello")
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.txt", b"", "is empty"),
        ("a.txt.gz", gzip.compress(b""), "is empty"),
        ("a.txt", b" \n...\n", "no words"),
        ("a.txt", random.Random(1).randbytes(5000), "binary"),
        ("a.txt", b"This line is fine.\nThis one has a \0 in the middle of it.", "NUL byte in line 2"),
        ("a.md", b"[a" * 2_600_000, "Markdown marks"),
        ("a.PDF", b"anything", "a PDF.*Copy its text"),
        ("a.txt", b"%PDF-1.7\n", "a PDF"),
        ("a.txt", rb"{\rtf1\ansi Hello}", "Rich Text"),
        ("page", b"<!DOCTYPE html><p>Hello", "web page"),
        ("a.xlsx", zipped(), "spreadsheet.*CSV"),
        ("a.txt", zipped(), "archive.*Unpack"),
        ("a.txt", bz2.compress(b"Hello"), "packed with bzip2"),
        ("a.json.gz", gzip.compress(b"{}"), "JSON"),
        ("a.txt.gz", gzip.compress(WESTERN.encode())[:-12], "damaged"),
        ("a.txt.gz", gzip.compress(b"")[:10] + b"\xff" * 20, "damaged"),
        ("a.txt", "我今天早上去了市场，买了很多新鲜的水果。".encode(), "Chinese.*segmenting"),
        ("a.txt", "私は毎朝コーヒーを飲みます。".encode(), "Japanese.*segmenting"),
        ("a.txt", "วันนี้ฉันไปตลาดเพื่อซื้อผลไม้".encode(), "Thai.*segmenting"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_refused_by_name(name, data, message):
    with pytest.raises(InputError, match=f"^{name} .*{message}|{message} in {name}"):
        text_of(data, name)


@pytest.mark.parametrize(
    "text",
    [
        "我 今天 早上 去 了 市场 。",
        "วันนี้ ฉัน ไป ตลาด",
        "오늘 아침에 시장에 갔습니다.",
        "The sign at the station said 请勿在此吸烟 in red.",
    ],
)
def test_spaced_text_is_accepted_in_any_script(text):
    assert text_of(text.encode()) == text


def test_the_limit_counts_unpacked_bytes():
    packed = gzip.compress(b"a" * 1000)
    assert unpack(packed, "a.gz", 1000) == b"a" * 1000
    with pytest.raises(InputError, match="unpacks to more than its limit of 999 bytes"):
        unpack(packed, "a.gz", 999)


def test_a_file_that_unpacks_to_gigabytes_is_refused_early():
    with pytest.raises(InputError, match="unpacks to more than its limit of 100 MB"):
        text_of(gzip.compress(b"a" * 10_000_000, 9) * 80, "bomb.gz")


def test_one_very_long_line_is_read_whole():
    line = "so it goes " * 500_000
    assert len(text_of(line.encode())) == len(line)


def test_folders_are_read_in_order_without_hidden_or_empty_files(tmp_path):
    for name in ("b.txt", "a/z.md", "c.train", ".secret", ".git/config", "~$lock.docx"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    (tmp_path / "empty.txt").touch()
    assert [reading.documents[0] for reading in read_paths([tmp_path])] == ["a/z.md", "b.txt", "c.train"]


def test_standard_input_is_read_within_the_limit(monkeypatch):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(gzip.compress(WESTERN.encode()))))
    (reading,) = read_paths(["-"])
    assert (reading.name, reading.documents) == ("standard input", [WESTERN])
    sys.stdin.buffer.seek(0)
    with pytest.raises(InputError, match="standard input is over the limit"):
        list(read_paths(["-"], ReadOptions(max_bytes=5)))


def test_missing_files_and_empty_folders_are_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.txt cannot be opened"):
        list(read_paths([tmp_path / "gone.txt"]))
    with pytest.raises(InputError, match="holds no text"):
        list(read_paths([tmp_path]))
