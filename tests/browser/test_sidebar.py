import gzip
import io

import pytest
from playwright.sync_api import expect
from sidebar_steps import box, choose, confirm, open_panel, paste, sidebar, strip, upload

from predictor import load, train

SMALL = "The quagga sleeps. The quagga eats. The yak eats."


@pytest.fixture
def page(visit):
    page = visit("/?corpus=restaurant")
    expect(strip(page).get_by_role("button")).to_have_count(5)
    return page


def test_three_pasted_sentences_drive_every_page(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    paste(page, SMALL)
    expect(panel).to_contain_text("1 document · 3 sentences · 9 words · 5 different words")
    expect(panel).to_contain_text("<s> the quagga sleeps </s>")
    expect(strip(page)).not_to_contain_text("quagga")
    confirm(page)
    expect(strip(page)).to_contain_text("quagga")
    expect(box(page)).to_have_value("The qua")
    main = page.get_by_test_id("stMain")
    for title, shown in {"Generate": "quagga", "Compare": "too short", "Explore": "yak"}.items():
        page.get_by_role("link", name=title, exact=True).click()
        expect(main).to_contain_text(shown, ignore_case=True)


def test_the_encoding_and_the_line_ends_can_be_overridden(page):
    panel = open_panel(page)
    upload(page, "note.txt", "Le café est très\nbon ici".encode())
    expect(panel).to_contain_text("<s> le café est très </s>")
    panel.get_by_text("Read it differently").click()
    choose(page, "Line ends", "Wrapped lines are joined")
    expect(panel).to_contain_text("<s> le café est très bon ici </s>")
    choose(page, "Encoding", "ascii")
    expect(panel.get_by_role("alert")).to_contain_text("not valid ascii")
    expect(panel.get_by_role("button", name="Use this")).to_have_count(0)


def test_a_column_is_asked_for_where_it_is_not_obvious(page):
    panel = open_panel(page)
    upload(
        page,
        "t.csv",
        b"ours,theirs\nhello there my friend,good day to you\nhow are you now,fine thank you sir",
    )
    choose(page, "Which column", "theirs")
    expect(panel).to_contain_text("<s> good day to you </s>")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("*a* :smile: www.example.org <b>.pdf", b"%PDF", "is a PDF"),
        ("empty.txt", b"", "is empty"),
        ("huge.txt.gz", gzip.compress(b"a " * 6_000_000), "limit of 10 MB"),
    ],
    ids=["markup", "empty", "huge"],
)
def test_a_bad_file_is_named_and_changes_nothing(page, name, data, cause):
    box(page).fill("The qua")
    panel = open_panel(page)
    upload(page, "good.txt", SMALL.encode())
    confirm(page)
    upload(page, name, data)
    expect(panel.get_by_role("alert")).to_contain_text(cause)
    expect(panel.get_by_role("alert")).to_contain_text(name)
    expect(panel.get_by_role("link")).to_have_count(0)
    box(page).press("g")
    expect(box(page)).to_have_value("The quag")
    expect(strip(page)).to_contain_text("quagga")


def test_an_unreadable_file_does_not_hold_up_the_others(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    upload(page, "marks.txt", b"... !!!")
    upload(page, "good.txt", SMALL.encode())
    expect(panel).to_contain_text("Left out (see below): marks.txt")
    confirm(page)
    expect(strip(page)).to_contain_text("quagga")
    page.reload()
    expect(page.get_by_text("does not survive a reload")).to_be_visible()


def test_a_threshold_that_no_word_reaches_keeps_the_model(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    paste(page, SMALL)
    confirm(page)
    panel.get_by_role("slider").press("End")
    expect(page.get_by_role("alert").filter(has_text="previous model")).to_be_visible()
    box(page).press("g")
    expect(strip(page)).to_contain_text("quagga")


def test_removing_everything_returns_to_the_catalogue(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    paste(page, SMALL)
    confirm(page)
    expect(strip(page)).to_contain_text("quagga")
    panel.get_by_role("button", name="Remove everything").click()
    expect(strip(page)).not_to_contain_text("quagga")
    expect(panel).to_contain_text("university students")


def test_an_uploaded_model_joins_the_blend(page):
    file = io.BytesIO()
    train(SMALL, min_count=1).write(file)
    box(page).fill("The qua")
    open_panel(page).get_by_role("tab", name="More").click()
    upload(page, "broken.model", file.getvalue()[:-40], "Saved or ARPA model")
    expect(sidebar(page).get_by_role("alert")).to_contain_text("damaged")
    upload(page, "mine.model", file.getvalue(), "Saved or ARPA model")
    confirm(page)
    expect(strip(page)).to_contain_text("quagga")


def test_the_model_downloads_in_both_formats(page, tmp_path):
    panel = open_panel(page, "Download the model")
    build = panel.get_by_role("button", name="Build the file")
    panel.get_by_text("ARPA", exact=True).click()
    expect(panel).to_contain_text("ARPA cannot express MLE")
    expect(build).to_be_disabled()
    choose(page, "Method", "Kneser-Ney")
    probabilities = []
    for form in ("Saved model", "ARPA"):
        panel.get_by_text(form, exact=True).click()
        expect(panel.get_by_test_id("stDownloadButton")).to_have_count(0)
        build.click()
        expect(panel.get_by_test_id("stDownloadButton")).to_be_visible()
        box(page).press_sequentially("still typing ", delay=30)
        with page.expect_download() as download:
            panel.get_by_test_id("stDownloadButton").get_by_role("button").click()
        download.value.save_as(tmp_path / "file")
        probabilities.append(load(tmp_path / "file").probability("to", "I want"))
    assert probabilities[0] == pytest.approx(probabilities[1], rel=1e-4)
    assert probabilities[0] > 0.2
