"""Writing by switch. Steps are long and the tests move the clock, so that nothing depends on timing."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, Line, both_hosts, streamlit_only

STEP_MS = 10_000
MOST_STEPS = 15


@pytest.fixture
def page(new_page):
    page = new_page()
    page.clock.install()
    return page


def choose(app, button, step, switch="Space"):
    """Let the highlight reach a button's row, and then the button, pressing the switch at each."""
    for is_lit in ("b => b.closest('.scan-row').matches('.scanned')", "b => b.matches('.scanned')"):
        for _ in range(MOST_STEPS):
            if button.evaluate(is_lit):
                break
            step()
        else:
            pytest.fail(f"Scanning never reached {button}")
        is_alone = button.evaluate(
            "b => b.closest('.sheet') && !b.nextElementSibling && !b.previousElementSibling"
        )
        is_alone = is_alone or button.text_content() == "Done"
        app.page.keyboard.press(switch)
        if is_alone:  # Its row needs no entering.
            break
    app.settled()


@both_hosts
def test_one_switch_writes_corrects_speaks_and_clears(page, server):
    app = KeyboardPage.open(page, server.url, scan="one", scanSeconds=STEP_MS / 1000)
    expect(app.strip).to_contain_class("scanned")

    def wait():
        page.clock.fast_forward(2 * STEP_MS)

    for name in [*"Thx", "Backspace", *"ank", "Space"]:
        choose(app, app.button(name), wait)
    for button in (app.suggestion("you"), app.button("."), app.button("Speak"), app.button("Clear")):
        choose(app, button, wait)
    assert app.spoken() == ["Thank you."]
    app.has_text("")


def test_the_first_key_of_a_row_gets_extra_time(page, server):
    app = KeyboardPage.open(page, server.url, scan="one", scanSeconds=STEP_MS / 1000)
    page.keyboard.press("Space")
    for place in (0, 1, 2):
        page.clock.fast_forward(STEP_MS + 1)
        assert "scanned" in app.strip.get_by_role("button").nth(place).get_attribute("class")


@pytest.mark.parametrize("switch", ["Tab", "Space", "Enter"])
def test_an_assigned_switch_does_nothing_else(page, server, switch):
    app = KeyboardPage.open(page, server.url, scan="two", selectKey="F8", nextKey="F9")
    app.button("Settings").click()
    app.button("Switch that selects F8").click()
    page.keyboard.press(switch)
    expect(app.button(f"Switch that selects {switch}")).to_be_focused()
    app.button("Done").click()
    choose(app, app.button("H"), lambda: page.keyboard.press("F9"), switch)
    app.has_text("H")
    expect(app.box).to_be_focused()


@streamlit_only
def test_a_reply_does_not_change_the_strip_being_scanned(new_page, server):
    page = new_page()
    line = Line(page)
    app = KeyboardPage.open(page, server.url, scan="two")
    seen = app.offered()
    line.hold()
    page.keyboard.insert_text("thank ")
    page.keyboard.press("Space")
    expect(page.locator("#offer")).to_have_attribute("aria-busy", "true")
    line.release()
    assert app.settled().offered() == seen
    page.keyboard.press("Space")
    app.has_text(f"thank {seen[0]} ")


def test_phrases_and_pausing_are_reached_by_switch(page, server):
    app = KeyboardPage.open(page, server.url, scan="two").put("Help me")
    for name in (
        "Phrases",
        "Keep this sentence",
        "Done",
        "Clear",
        "Phrases",
        "Help me",
        "Pause scan",
    ):
        choose(app, app.button(name), lambda: page.keyboard.press("Enter"))
    app.has_text("Help me ")
    expect(page.locator(".scanned")).to_have_count(0)
    page.keyboard.press("Space")
    expect(app.strip).to_contain_class("scanned")


def test_assigning_a_switch_ends_with_the_dialog(page, server):
    app = KeyboardPage.open(page, server.url).use("Settings")
    # Safari gives a clicked button no focus, so none is lost.
    app.button("Switch that selects Space").evaluate("button => button.click()")
    app.use("Done").page.keyboard.type("a")
    app.has_text("a")
    expect(app.use("Settings").button("Switch that selects Space")).to_be_visible()


def test_erasing_everything_leaves_a_switch_user_their_switch(page, server):
    app = KeyboardPage.open(page, server.url, scan="two", selectKey="F8", language="de")
    expect(app.use("My words", "Erase everything", "Yes, erase").notice).to_contain_text("is erased")
    expect(page.get_by_label("Language")).to_have_value("en")
    app.reload()
    expect(page.get_by_label("Language")).to_have_value("en")
    choose(app, app.button("H"), lambda: page.keyboard.press("Enter"), "F8")
    app.has_text("H")


def test_a_scanned_suggestion_is_spoken_on_request(page, server):
    app = KeyboardPage.open(page, server.url, scan="two", preview=True)
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
    assert app.spoken() == app.offered()[:2]
