"""Writing and speaking by pointer and by dwell; phrases, settings and phones."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, Line, both_hosts, streamlit_only

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def open_with(server, new_page):
    return lambda **settings: KeyboardPage.open(new_page(), server.url, **settings)


def dwell_on(app, button):
    app.page.mouse.move(0, 400)
    app.page.evaluate(
        "() => { window.clicked = new Promise((done) => addEventListener('click', () => done())) }"
    )
    button.hover()
    app.page.evaluate("clicked")


@pytest.mark.parametrize("by", ["pointer", "dwell"])
@both_hosts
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


@both_hosts
def test_a_phrase_comes_back_in_two_selections(open_with):
    app = open_with().type("Hello. Please open the <b>window</b>.")
    for name in ("Phrases", "Keep this sentence"):
        app.button(name).click()
    expect(app.button("Please open the <b>window</b>.")).to_be_visible()
    app.use("Done", "Clear").reload().button("Phrases").click()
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


@streamlit_only
def test_a_reply_does_not_change_the_word_being_dwelt_on(server, new_page):
    page = new_page()
    line = Line(page)
    app = KeyboardPage.open(page, server.url, dwell=True, dwellSeconds=5)
    seen = app.offered()[1]
    line.hold()
    page.keyboard.insert_text("thank ")
    app.words.nth(1).hover()
    line.release()
    app.has_text(f"thank {seen} ")


@streamlit_only
def test_a_phone_keeps_its_keyboard_and_never_scrolls_sideways(server, new_page):
    app = KeyboardPage.open(new_page(**PHONE), server.url).type("thank ")
    app.box.evaluate("box => box.addEventListener('blur', () => { window.blurred = true })")
    app.page.set_viewport_size({"width": 360, "height": 330})
    expect(app.strip).to_be_in_viewport(ratio=0.99)
    app.suggestion("you").tap()
    app.has_text("thank you ")
    assert not app.page.evaluate("window.blurred")

    app.use("On-screen keys")
    expect(app.box).to_have_attribute("inputmode", "none")
    app.put("a" * 300 + " ")
    for selector in ("html", "[data-testid=stMain]", ".typing"):
        assert app.page.locator(selector).evaluate("element => element.scrollWidth <= element.clientWidth")


def trembling(app, x, y, seconds=1.0):
    for step in range(round(seconds * 20)):
        app.page.mouse.move(x + step % 2, y)
        app.page.wait_for_timeout(50)


def middle(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def with_phrases(app, count):
    for number in range(count):
        app.put(f"Phrase {number}.").use("Phrases", "Keep this sentence", "Done")
    return app.put("").use("Phrases")


@pytest.mark.parametrize("by", ["dwell", "double click"])
def test_one_phrase_goes_at_a_time_and_all_can_come_back(open_with, by):
    app = with_phrases(open_with(dwell=by == "dwell", dwellSeconds=0.3), 4)
    for number in (0, 2):
        cross = app.button(f"Remove Phrase {number}.")
        trembling(app, *middle(cross), 1.5) if by == "dwell" else cross.dblclick()
        expect(app.button(f"Put back Phrase {number}.")).to_be_visible()
    app.use("Done").exported()  # That waits for the store's last write, which a reload could overtake.
    assert app.reload().stored()["phrases"] == ["Phrase 1.", "Phrase 3."]
    app.use("Phrases", "Put back Phrase 2.", "Put back Phrase 0.", "Done")
    assert len(json.loads(app.exported())["phrases"]) == 4


def test_nothing_is_pressed_beneath_a_phrase_until_the_pointer_moves_away(server, new_page):
    page = new_page(viewport={"width": 683, "height": 328})
    app = with_phrases(KeyboardPage.open(page, server.url, dwell=True, dwellSeconds=0.3, keys=True), 5)
    place = middle(app.button("Phrase 4."))
    trembling(app, *place, 2)
    app.has_text("Phrase 4. ")
    assert app.page.locator("#keys").bounding_box()["y"] < place[1]


def test_a_tremor_on_a_keys_edge_types_it_once(open_with):
    app = open_with(dwell=True, dwellSeconds=0.3, keys=True)
    box = app.button("Q").bounding_box()
    trembling(app, box["x"] + box["width"] - 0.5, box["y"] + 10, 2)
    app.has_text("Q")


def test_the_whole_sentence_at_the_caret_is_kept(open_with):
    app = open_with().put("Hello. Please open| the window. Thanks.").use("Phrases", "Keep this sentence")
    expect(app.button("Please open the window.")).to_be_visible()


def test_a_sentence_is_spoken_when_its_stop_changes_or_follows_a_letter(open_with):
    app = open_with(speak="sentence").type("ok.")
    app.box.press("Backspace")
    assert app.type("? I want plan B. Ask John F. Rao. ").spoken() == [
        "ok.", "ok?", "I want plan B.", "Ask John F. Rao."
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("language", "voices"),
    [
        ("en", [{"name": "Albert"}, {"name": "Bad News"}, {"name": "Right"}]),
        ("en", [{"name": "Other", "lang": "deu-DEU-f000"}, {"name": "Right", "lang": "eng-US-f000"}]),
        ("sh", [{"name": "Other"}, {"name": "Right", "lang": "hr-HR"}]),
        ("en", [{"name": "Online", "localService": False}, {"name": "Right"}]),
    ],
)
def test_a_sensible_voice_on_the_device_is_chosen(open_with, language, voices):
    usual = {"voiceURI": "", "lang": "en-US", "localService": True, "default": True}
    app = open_with(language=language).put("Hello")
    app.page.evaluate("all => { speechSynthesis.getVoices = () => all }", [usual | each for each in voices])
    assert app.use("Speak").page.evaluate("spoken[0].voice") == "Right"


def test_a_long_text_is_spoken_in_pieces_and_can_be_stopped(open_with):
    text = "One. Two! " + "and on " * 100 + "it goes."
    app = open_with().put(text).use("Speak")
    assert (app.spoken()[:2], " ".join(app.spoken())) == (["One.", "Two!"], text)
    assert max(map(len, app.spoken())) <= 150
    app.page.evaluate("""() => {
        Object.defineProperty(speechSynthesis, "speaking", { value: true });
        speechSynthesis.cancel = () => spoken.splice(0);
    }""")
    assert app.use("Speak").spoken() == []


@pytest.mark.parametrize("preview", [False, True])
def test_a_suggestion_is_spoken_when_pointed_at_only_on_request(open_with, preview):
    app = open_with(preview=preview).put("I wonder whe")
    trembling(app, *middle(app.suggestion("whether")), 0.2)
    assert app.spoken() == ["whether"] * preview
