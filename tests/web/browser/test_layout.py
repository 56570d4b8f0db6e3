"""Write in every window, at every text size."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, both_hosts

WINDOWS = [
    (360, 640),
    (740, 360),
    (683, 328),
    (960, 475),
    (768, 1024),
    (1280, 585),
    (1366, 768),
    (1920, 1080),
]
# What is wrong with each element: it is outside the window, covered, hard to hit, or has a broken word.
FAULTS = """(elements) => elements.filter((each) => each.checkVisibility()).flatMap((element) => {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const corners = [left + 4, right - 4].flatMap((x) => [top + 4, bottom - 4].map((y) => [x, y]));
    const texts = [element, ...element.querySelectorAll("bdi")].flatMap((each) => [...each.childNodes]);
    const isBroken = (text) => [...(text.data ?? "").matchAll(/\\S+/g)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const parts = range.getClientRects();
        return parts.length > 1 || parts[0]?.left < left - 1 || parts[0]?.right > right + 1;
    });
    return Object.entries({
        outside: left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5,
        covered: corners.some((at) => !element.contains(element.getRootNode().elementFromPoint(...at))),
        small: Math.min(width, height) < 24,
        broken: texts.some(isBroken),
    }).flatMap(([fault, holds]) => (holds ? `${element.ariaLabel ?? element.textContent}: ${fault}` : []));
})"""
SCROLLS = "(all) => all.filter((e) => { e.scrollTo(99, 99); return e.scrollTop || e.scrollLeft }).length"


def faults(app, selector="#box, #tools > :not(.spacer), #strip button, #keys button, #notice button"):
    app.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return app.page.locator(selector).evaluate_all(FAULTS)


def size(locator):
    return locator.evaluate("element => parseFloat(getComputedStyle(element).fontSize)")


@pytest.mark.parametrize(("text_size", "language"), [*product([20, 30, 40], ["en"]), (30, "ru"), (20, "fr")])
def test_every_needed_control_is_in_view_and_whole(server, new_page, text_size, language):
    settings = {"textSize": text_size, "language": language, "scan": "two", "dwell": True, "dwellSeconds": 5}
    app = KeyboardPage.open(new_page(), server.url, **settings)
    app.put("A line.\n" * 50 + {"en": "I feel unco", "ru": "достоп", "fr": "malheu"}[language])
    for width, height in WINDOWS:
        app.page.set_viewport_size({"width": width, "height": height})
        assert faults(app) == [], (width, height)
        assert app.page.locator("html, body, [data-testid=stMain], .typing").evaluate_all(SCROLLS) == 0
        assert app.box.evaluate("box => box.scrollHeight - box.scrollTop - box.clientHeight") <= 1
        assert app.box.bounding_box()["height"] >= size(app.box) * 1.4
        assert size(app.box) >= min(text_size, 28 if min(width, height) < 475 else 40)
        assert min(
            size(app.words.first), size(app.button("Speak").or_(app.button("More")).first)
        ) >= 0.7 * size(app.box)
        layers = app.page.get_by_role("button", name=re.compile("more letters|digits and editing"))
        while layers.count():
            layers.click()
            assert faults(app) == [], (width, height)
        expect(app.button("Delete word")).to_be_visible()
        for key in app.page.get_by_role("button", name="first letters").all():
            key.click()
        app.use("Settings")
        assert faults(app, "dialog[open] header button") == [], (width, height)
        assert app.page.locator("dialog[open] .sheet").evaluate("e => e.scrollWidth <= e.clientWidth")
        app.use("Done")


@pytest.mark.parametrize(("width", "height"), WINDOWS[:4])
def test_a_message_covers_nothing(server, new_page, width, height):
    page = new_page(viewport={"width": width, "height": height})
    app = KeyboardPage.open(page, server.url, keys=True, textSize=30).type("Hello there. ")
    assert app.counts()
    expect(app.notice).to_be_empty()  # The store's warning waits for a dialog, so that no key moves.
    app.page.evaluate("speechSynthesis.getVoices = () => []")
    expect(app.use("Speak").notice).to_contain_text("no voice")
    assert faults(app) == []


@both_hosts
def test_the_text_takes_the_room_and_the_strip_shows_numbers(server, new_page):
    app = KeyboardPage.open(new_page(), server.url, lineSpacing=2, contrast=True)
    box = app.box.bounding_box()
    assert (box["width"] > 1200, box["height"] > 500) == (True, True)
    expect(app.strip.locator("small")).to_have_text(list("12345"))
    expect(app.box).to_have_css("line-height", "40px")
    expect(app.box).to_have_css("color", "rgb(0, 0, 0)")
