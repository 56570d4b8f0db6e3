"""Underlines, and Check."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, Line, both_hosts, streamlit_only
from tests.web.browser.reach import DwellUser, SwitchUser

TEXT = "😀 I left becuz it rained. My dauter has a zorblat. See you tommorow"
RIGHT = "😀 I left because it rained. My dauter has a zorblat. See you tomorrow"


@pytest.fixture
def app(server, new_page):
    return KeyboardPage.open(new_page(), server.url)


def lines(app):
    return app.page.locator("#underlines span")


def asks_about(app, word):
    expect(app.notice).to_contain_text(f"“{word}”")
    return app


@both_hosts
def test_a_word_is_underlined_once_it_is_finished_and_the_line_follows_it(app):
    expect(lines(app.type("I left becuz it is nesesary"))).to_have_count(1)
    expect(lines(app.type(" "))).to_have_count(2)
    at_first = lines(app).first.bounding_box()
    app.box.press("Home")
    app.type("\n")
    app.page.wait_for_function(
        "([line, y]) => line.firstChild?.getBoundingClientRect().y > y",
        arg=[app.page.locator("#underlines").element_handle(), at_first["y"] + 20],
    )
    assert lines(app).first.bounding_box()["x"] == at_first["x"]
    app.has_text("\nI left becuz it is nesesary ")
    expect(app.box).to_have_attribute("spellcheck", "false")


@both_hosts
def test_check_by_keyboard_takes_skips_adds_and_goes_back_to_the_caret(app):
    app.put(TEXT).box.press("F7")
    for word, key in [("becuz", "Tab"), ("dauter", "F7"), ("zorblat", "Shift+F7"), ("tommorow", "Alt+1")]:
        asks_about(app, word).box.press(key)
    expect(app.notice).to_contain_text("the last doubtful word")
    app.type("!").has_text(f"{RIGHT}!")
    app.counts()
    assert app.stored()["languages"]["en"]["choices"] == {"zorblat": "zorblat"}
    asks_about(app.use("Check"), "dauter").use("Skip")
    expect(app.notice).to_contain_text("the last doubtful word")


@pytest.mark.parametrize("kind", [SwitchUser, DwellUser])
@both_hosts
def test_check_by_switch_and_by_dwell(server, new_page, kind):
    page = new_page(viewport={"width": 740, "height": 360})
    page.clock.install()
    app = KeyboardPage.open(page, server.url, **kind.SETTINGS).put(TEXT)
    user = kind(app)
    user.use("Check")
    for word, name in [
        ("becuz", "Suggestion 1"),
        ("dauter", "Skip"),
        ("zorblat", "Add"),
        ("tommorow", "Suggestion 1"),
    ]:
        asks_about(app, word)
        user.use(name)
    app.has_text(RIGHT)


def test_writing_or_undoing_ends_a_check_and_nothing_changes_unasked(app):
    asks_about(app.put(f"Hi| {TEXT}").use("Check"), "becuz").use("Stop").type("!")
    app.has_text(f"Hi! {TEXT}")
    asks_about(app.use("Check"), "becuz").suggestion("because").click()
    asks_about(app, "dauter").box.press("Control+z")
    expect(app.notice).to_be_empty()
    app.has_text(f"Hi! {TEXT}")


def test_check_finds_a_word_far_down_and_brings_it_into_view(app):
    app.put("|" + "".join(f"This is line {number}.\n" for number in range(300)) + "It is nesesary.\nBye.")
    asks_about(app.use("Check"), "nesesary")
    expect(app.page.locator("#underlines .current")).to_be_in_viewport(ratio=1)


@streamlit_only
def test_with_underlining_off_the_text_goes_to_the_server_only_for_check(server, new_page):
    page = new_page()
    line = Line(page)
    app = KeyboardPage.open(page, server.url, underline=False).put("It is nesesary. " + "So it is. " * 30)
    page.wait_for_timeout(1000)
    assert not any(b"nesesary" in message for message in line.sent)
    asks_about(app.use("Check"), "nesesary")


@pytest.mark.parametrize(
    ("name", "text"), [("because", "because"), ("Add", "becuz"), ("Skip", "becuz"), ("Stop", "becuz")]
)
@pytest.mark.parametrize("rest", ["", " My dauter."])
def test_a_double_click_in_check_acts_once(app, name, text, rest):
    asks_about(app.put(f"He left becuz.{rest}").use("Check"), "becuz")
    (app.suggestion(name) if name == "because" else app.button(name)).dblclick()
    if name != "Stop":
        expect(app.notice).to_contain_text("dauter" if rest else "the last doubtful word")
    app.has_text(f"He left {text}.{rest}")
    assert app.box.evaluate("box => box.selectionStart === box.selectionEnd")


def test_on_a_phone_each_word_is_in_view(server, new_page):
    page = new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    app = KeyboardPage.open(page, server.url, keys=True, textSize=30).put(TEXT).use("Check")
    for word in ("becuz", "dauter", "zorblat", "tommorow"):
        expect(asks_about(app, word).page.locator("#underlines .current")).to_be_in_viewport(ratio=0.95)
        app.button("Skip").tap()
