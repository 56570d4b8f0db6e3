"""Writing and speaking by pointer and by dwell; phrases, settings and phones."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.type_page import Line, TypePage

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def open_with(server, new_page):
    return lambda **settings: TypePage.open(new_page(), server.url, **settings)


def dwell_on(app, button):
    app.page.mouse.move(0, 400)
    app.page.evaluate(
        "() => { window.clicked = new Promise((done) => addEventListener('click', () => done())) }"
    )
    button.hover()
    app.page.evaluate("clicked")


@pytest.mark.parametrize("by", ["pointer", "dwell"])
def test_a_sentence_is_written_and_spoken_without_a_keyboard(open_with, by):
    app = open_with(dwell=by == "dwell", dwellSeconds=0.2)
    press = (lambda button: dwell_on(app, button)) if by == "dwell" else (lambda button: button.click())
    for name in ["On-screen keys", *"Thx", "Backspace", *"ank", "Space"]:
        press(app.button(name))
    press(app.settled().suggestion("you"))
    press(app.button("."))
    press(app.button("Speak"))
    assert app.page.evaluate("spoken") == [{"text": "Thank you.", "voice": "Device", "rate": 1}]


def test_keys_are_big_tinted_and_still(open_with):
    app = open_with(keys=True)
    keys = app.page.locator("#keys button")
    places = "keys => keys.map((key) => key.getBoundingClientRect().toJSON())"
    at_first = keys.evaluate_all(places)
    assert min(min(place["width"], place["height"]) for place in at_first) >= 44
    app.type("I have a q")
    tints = keys.evaluate_all(
        "keys => keys.map((k) => [+k.style.getPropertyValue('--chance'), k.textContent])"
    )
    assert max(tints)[1] == "u"
    assert keys.evaluate_all(places) == at_first


def test_editing_keys(open_with):
    app = open_with(keys=True, layout="alphabetical").put("so don't 👨‍👩‍👧")
    expect(app.page.locator("#keys button").first).to_have_text("a")
    for name, text in [("Backspace", "so don't "), ("Delete word", "so "), ("Undo", "so don't ")]:
        app.button(name).click()
        app.has_text(text)
    app.put("ab")
    for name in ("Caret back", "Shift", "X", "7"):
        app.button(name).click()
    app.has_text("aX7b")


def test_the_keys_follow_the_language(open_with):
    app = open_with(keys=True, language="ru")
    for name in "Да":
        app.button(name).click()
    app.has_text("Да")
    expect(app.button("q")).to_have_count(0)


def test_each_word_is_spoken_as_it_is_typed_or_taken(open_with):
    app = open_with(speak="word")
    app.type("I don't, thank ").box.press("Tab")
    assert app.type(". ").spoken() == ["I", "don't", "thank", "you"]


def test_each_sentence_is_spoken_once_in_the_chosen_voice(open_with):
    app = open_with(speak="sentence", voice="Cloud", rate=1.5)
    app.type("Dr. Rao paid 3.50 for it. Really?! Yes\n")
    assert app.spoken() == ["Dr. Rao paid 3.50 for it.", "Really?", "Yes"]
    assert app.page.evaluate("[spoken[0].voice, spoken[0].rate]") == ["Cloud", 1.5]


def test_a_sentence_corrected_on_the_way_is_still_spoken_and_learned(open_with):
    app = open_with(speak="sentence").type("I lke cats")
    for key in [*["ArrowLeft"] * 7, "i", "End", ".", " "]:
        app.box.press(key)
    assert app.spoken() == ["I like cats."]
    assert app.counts()["like cats"] == 1


def test_having_no_voice_is_said(open_with):
    app = open_with().type("Hello")
    app.page.evaluate("speechSynthesis.getVoices = () => []")
    app.button("Speak").click()
    expect(app.notice).to_contain_text("no voice")


def test_a_phrase_comes_back_in_two_selections(open_with):
    app = open_with().type("Hello. Please open the <b>window</b>.")
    for name in ("Phrases", "Keep this sentence", "Clear"):
        app.button(name).click()
    expect(app.button("Please open the <b>window</b>.")).to_be_visible()
    app.reload().button("Phrases").click()
    app.button("Please open the <b>window</b>.").click()
    app.has_text("Please open the <b>window</b>. ")


def test_settings_hold_after_a_reload_and_bad_ones_fall_back(open_with):
    app = open_with(count=400, layout="dvorak", language=7)
    app.button("Settings").click()
    app.page.get_by_label("Dwell time (seconds)", exact=True).fill("2.5")
    app.button("Less: Number of suggestions").click()
    app.button("Done").click()
    expect(app.reload().words).to_have_count(4)
    expect(app.page.locator("#dwell-time")).to_have_value("2.5")


def test_dwell_can_be_paused_and_resumed_by_dwell(open_with):
    app = open_with(dwell=True, dwellSeconds=0.2, keys=True)
    dwell_on(app, app.button("Pause dwell"))
    app.button("Q").hover()
    expect(app.page.locator(".dwelling")).to_have_count(0)
    dwell_on(app, app.button("Resume dwell"))
    dwell_on(app, app.button("W"))
    app.has_text("W")


def test_a_reply_does_not_change_the_word_being_dwelt_on(server, new_page):
    page = new_page()
    line = Line(page)
    app = TypePage.open(page, server.url, dwell=True, dwellSeconds=5)
    seen = app.offered()[1]
    line.hold()
    page.keyboard.insert_text("thank ")
    app.words.nth(1).hover()
    line.release()
    app.has_text(f"thank {seen} ")


def test_a_phone_keeps_its_keyboard_and_never_scrolls_sideways(server, new_page):
    app = TypePage.open(new_page(**PHONE), server.url).type("thank ")
    app.box.evaluate("box => box.addEventListener('blur', () => { window.blurred = true })")
    app.page.set_viewport_size({"width": 360, "height": 330})
    expect(app.strip).to_be_in_viewport(ratio=0.99)
    app.suggestion("you").tap()
    app.has_text("thank you ")
    assert not app.page.evaluate("window.blurred")

    app.button("On-screen keys").tap()
    expect(app.box).to_have_attribute("inputmode", "none")
    app.put("a" * 300 + " ")
    for selector in ("html", "[data-testid=stMain]", ".typing"):
        assert app.page.locator(selector).evaluate("element => element.scrollWidth <= element.clientWidth")


def test_a_phone_shows_long_words_whole_and_all_the_keys(server, new_page):
    app = TypePage.open(new_page(**PHONE), server.url).put("I need help with communic")
    assert app.strip.locator("button, bdi").evaluate_all(
        "all => all.every((e) => e.scrollWidth <= e.clientWidth)"
    )
    app.button("On-screen keys").tap()
    for element in (app.box, app.button("Delete word")):
        expect(element).to_be_in_viewport(ratio=0.99)
