"""Write in other languages: the picker, the keys, and what was stored in one that is no longer offered."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage


def test_the_picker_says_which_languages_predict(server, new_page):
    picker = KeyboardPage.open(new_page(), server.url).page.get_by_label("Language")
    predicting = picker.locator("optgroup[label^=Predicts] option").all_text_contents()
    assert predicting == ["English", "French", "German", "Hindi", "Italian", "Portuguese", "Spanish"]
    expect(picker.locator("optgroup[label*='learns context from you'] option[value=ru]")).to_have_count(1)


def test_keys_marks_and_sentences_follow_the_chosen_language(server, new_page):
    app = KeyboardPage.open(new_page(), server.url, keys=True, language="fr")
    first_row = app.page.locator("#keys .scan-row").first
    expect(first_row).to_have_text("AZERTYUIOP")
    app.type("Comment ça ").suggestion("va").click()
    app.type("? ").has_text("Comment ça va ? ")
    app.page.get_by_label("Language").select_option("de")
    expect(first_row).to_have_text("QWERTZUIOP")
    app.type("Bis evtl. ")
    expect(first_row).to_have_text("qwertzuiop")
    app.page.get_by_label("Language").select_option("es")
    app.type("bald. ").button("¿").click()
    expect(first_row).to_have_text("QWERTYUIOP")
    app.page.get_by_label("Language").select_option("fr")
    for text, row in ("Il dit « ", "azertyuiop"), ("Oui. « ", "AZERTYUIOP"), ("« Oui ! » ", "AZERTYUIOP"):
        app.put(text)
        expect(first_row).to_have_text(row)


@pytest.mark.parametrize(("language", "key", "text"), [("tr", "İ", "İ"), ("vi", "◌\u0301", "\u0301")])
def test_a_key_types_what_it_shows(server, new_page, language, key, text):
    app = KeyboardPage.open(new_page(), server.url, keys=True, language=language)
    app.button(key).click()
    app.has_text(text)


@pytest.mark.parametrize("part", ["#strip button", "#keys button"])
def test_hebrew_runs_from_the_right(server, new_page, part):
    buttons = KeyboardPage.open(new_page(), server.url, keys=True, language="he").page.locator(part)
    assert buttons.nth(0).bounding_box()["x"] > buttons.nth(1).bounding_box()["x"]


def test_what_was_stored_in_korean_stays_and_blocks_nothing(server, new_page):
    korean = {"version": 1, "counts": {"감사합니다": 3}, "choices": {}}
    stored = {
        "predictor.words": {"version": 1, "languages": {"ko": korean}, "phrases": []},
        "predictor.waiting.0": {"version": 1, "kind": "learn", "text": "안녕하세요.", "language": "ko"},
    }
    page = new_page()
    for name, value in stored.items():
        page.add_init_script(f"localStorage[{name!r}] = {json.dumps(value)!r}")
    app = KeyboardPage.open(page, server.url, language="ko")
    expect(app.notice).to_contain_text("no longer offered")
    assert app.type("I met Zorblat. Thank ").offered()[0] == "you"
    page.wait_for_function("Object.keys(localStorage).filter((key) => key.includes('waiting')).length === 1")
    languages = json.loads(app.exported())["languages"]
    assert (languages["ko"], languages["en"]["counts"]["zorblat"]) == (korean, 1)
