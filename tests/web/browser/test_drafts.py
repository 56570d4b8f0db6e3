"""Drafts and abbreviations."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, both_hosts
from tests.web.browser.test_personal import FULL_STORE, new_tab, upload, words


@pytest.fixture
def app(server, new_page):
    return KeyboardPage.open(new_page(), server.url)


def draft(app, title):
    return app.page.locator("#draft-list li:not(.gone) .entry", has_text=title)


def put_back(app, title):
    return app.page.get_by_role("button", name=f"Put back {title}")


@both_hosts
def test_drafts_are_kept_apart_and_each_teaches_once(app):
    app.type("Dear Ann. I am").use("Drafts", "New").has_text("")
    app.type("Dear Bob. Hi").reload().use("Drafts")
    draft(app, "Dear Ann").click()
    app.has_text("Dear Ann. I am")
    app.page.keyboard.press("Control+z")
    app.type(" here. ").has_text("Dear Ann. I am here. ")
    assert words(app.counts()) == {"dear": 2, "ann": 1, "bob": 1, "i": 1, "am": 1, "here": 1}
    app.use("Drafts", "New", "Drafts", "New", "Drafts")
    expect(draft(app, "")).to_have_count(2)


def test_deleted_drafts_come_back_even_after_a_reload(app):
    app.type("First").use("Drafts", "New").type("Second").use("Drafts")
    app.button("Delete Second").dblclick()
    app.use("Delete First").has_text("")
    expect(put_back(app, "First")).to_be_visible()
    app.reload().has_text("")
    put_back(app.use("Drafts"), "First").click()
    put_back(app, "Second").click()
    draft(app, "Second").click()
    app.has_text("Second")
    expect(draft(app.reload().use("Drafts"), "")).to_have_count(2)


def test_another_tabs_draft_is_neither_opened_nor_deleted_until_it_is_put_away(app, server):
    other = new_tab(app.type("Mine"), server).use("Drafts", "Delete Mine")
    expect(other.notice).to_contain_text("open in another tab")
    draft(other.use("OK"), "Mine").click()
    expect(other.notice).to_contain_text("open in another tab")
    app.use("Drafts", "New").type("More")
    draft(other, "Mine").click()
    other.has_text("Mine")


def test_a_text_that_cannot_be_stored_is_not_put_away_and_can_be_downloaded(app):
    app.page.evaluate(FULL_STORE)
    app.put("Dear ../Zoë,\n<b>hi</b>").use("Drafts", "New")
    expect(app.notice).to_contain_text("stays open")
    with app.page.expect_download() as download:
        app.use("Download")
    assert download.value.suggested_filename == "Dear Zoë.txt"
    assert download.value.path().read_text("utf-8") == "Dear ../Zoë,\n<b>hi</b>"


def abbreviate(app, short, long):
    app.use("My words", "Abbreviations").page.get_by_label("Short form").fill(short)
    app.page.get_by_label("Stands for").fill(long)
    return app.use("Add abbreviation")


def close_both(app):
    for _ in range(2):
        app.page.keyboard.press("Escape")
    return app


@both_hosts
def test_an_abbreviation_is_offered_never_forced_and_not_learned(app):
    close_both(abbreviate(app, "addr", "12 Quuxblat Road, Leeds."))
    app.type("addr is addr").box.press("Tab")
    app.has_text("addr is 12 Quuxblat Road, Leeds. ")
    assert "quuxblat" not in app.type("Ok. ").counts()
    assert "12 Quuxblat Road, Leeds." not in app.put("mail.addr").offered()
    app.put("my addr").box.press("Alt+2")
    app.has_text("my address ")


def test_abbreviations_travel_with_the_words(app, server, new_page):
    app.put("brb be right back").use("My words", "Abbreviations", "Use my last line", "Add abbreviation")
    exported = close_both(app).exported()
    assert json.loads(exported)["abbreviations"] == {"brb": "be right back"}
    other = KeyboardPage.open(new_page(), server.url).use("My words")
    upload(other, exported.encode())
    expect(other.notice).to_contain_text("Imported")
    assert other.use("Done").put("Brb").offered()[0] == "Be right back"
    other.use("My words", "Abbreviations", "Remove brb")
    assert "Be right back" not in close_both(other).put("").put("Brb").offered()


@pytest.mark.parametrize(("short", "message"), [("", "Fill in both"), ("b r b", "one short word")])
def test_a_short_form_that_could_never_match_is_refused(app, short, message):
    expect(abbreviate(app, short, "be right back").notice).to_contain_text(message)


def test_a_cleared_text_can_be_put_back_after_its_undo_has_gone(app):
    app.type("Kept by undo").use("Clear", "Undo", "Drafts", "New").type("A letter").use("Clear").reload()
    expect(app.use("Drafts").page.locator("#draft-list .gone")).to_have_count(1)
    put_back(app, "A letter").click()
    draft(app, "A letter").click()
    app.has_text("A letter")


def test_a_double_click_in_a_dialog_selects_nothing_beneath_it(app):
    text = "Some words here to fill a line. " * 90
    app.put(text).use("Phrases", "Keep this sentence")
    app.button("Some words here to fill a line.").dblclick()
    app.page.keyboard.type("Ok")
    app.has_text(f"{text}Some words here to fill a line. Ok")
