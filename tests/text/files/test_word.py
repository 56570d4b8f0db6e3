"""Word files give their visible text."""

import io
import random
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE

from predictor.errors import InputError
from predictor.text.files import ReadOptions, read_bytes

LINES = ["We met at the café.", "Fish & chips <today>.", "मैंने उसे कहा।", "It’s  late!"]


def lines_of(data, name="letter.docx", **options):
    (document,) = read_bytes(data, name, ReadOptions(**options)).documents
    return [line for line in document.split("\n") if line]


def packed(body, prologue=""):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"{prologue}<w:document><w:body>{body}</w:body></w:document>")
    return data.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


@pytest.mark.parametrize("seed", range(10))
def test_paragraphs_and_cells_come_back_in_order(seed):
    chance = random.Random(seed)
    lines = chance.choices(LINES, k=12)
    document = docx.Document()
    for line in lines:
        in_table = chance.random() < 0.3
        paragraph = (document.add_table(1, 1).cell(0, 0) if in_table else document).add_paragraph()
        cut = chance.randrange(len(line))
        paragraph.add_run(line[:cut]).bold = True
        paragraph.add_run(line[cut:])
    data = io.BytesIO()
    document.save(data)
    assert lines_of(data.getvalue()) == lines


def test_only_what_a_reader_sees_is_kept():
    box = f"<w:txbxContent><w:p>{run('Boxed')}</w:p></w:txbxContent>"
    body = (
        f"<w:p>{run('We')}<w:tab/><w:moveFrom>{run('never ')}</w:moveFrom><w:ins>{run('ate')}</w:ins>"
        f"<w:del><w:delText>left</w:delText></w:del><w:instrText>PAGE</w:instrText><w:br/>{run('Then')}"
        f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>{run('More')}</w:p>"
    )
    assert lines_of(packed(body), "standard input") == ["We ate", "Then", "Boxed", "More"]


def test_hidden_text_is_left_out():
    document = docx.Document()
    note = document.styles.add_style("Note", WD_STYLE_TYPE.PARAGRAPH)
    note.font.hidden = True
    document.styles.add_style("Long note", WD_STYLE_TYPE.PARAGRAPH).base_style = note
    document.styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).font.hidden = True
    paragraph = document.add_paragraph("We ")
    paragraph.add_run("never ").font.hidden = True
    paragraph.add_run("seldom ", "Aside")
    paragraph.add_run("ate")
    document.add_paragraph("Secret", "Long note").add_run("Shown").font.hidden = False
    data = io.BytesIO()
    document.save(data)
    assert lines_of(data.getvalue()) == ["We ate", "Shown"]


def test_a_form_field_counts_once_it_is_filled_in():
    def field(settings, text):
        return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"

    hidden_mark = "<w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>"
    fields = field("<w:showingPlcHdr/>", "Click or tap here to enter text.") + field("", "Ann")
    assert lines_of(packed(f"<w:p>{hidden_mark}{run('Dear ')}{fields}</w:p>")) == ["Dear Ann"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"Just text.", "not a Word file"),
        (packed(run("Hello"))[:-30], "damaged"),
        (packed("<w:p>"), "damaged"),
        (packed(run("&a;"), '<!DOCTYPE d [<!ENTITY a "ha">]>'), "damaged"),
        (packed("<w:p/>"), "no words"),
        (packed("<a>" * 300 + "</a>" * 300), "too much formatting"),
        (packed("<w:p/>" * 100_000), "unpacks to more than"),
        (packed(run("a " * 6000)), "over the limit of 10 kB"),
    ],
    ids=["text", "cut short", "bad markup", "entities", "empty", "deep", "bomb", "long"],
)
def test_bad_files_are_refused(data, message):
    with pytest.raises(InputError, match=message):
        lines_of(data, max_bytes=10_000)


def test_an_enormous_tag_is_refused():
    with pytest.raises(InputError, match="too much formatting"):
        lines_of(packed(f'<w:p a="{"x" * 9_000_000}"/>'))


def test_a_changed_byte_never_changes_the_text_unnoticed():
    whole = packed(f"<w:p>{run('Hello there.')}</w:p>")
    chance = random.Random(1)
    refused = 0
    for place in [*range(len(whole))] * 5:
        damaged = bytearray(whole)
        damaged[place] = chance.randrange(256)
        try:
            assert lines_of(bytes(damaged)) == ["Hello there."]
        except InputError:
            refused += 1
    assert refused > len(whole)
