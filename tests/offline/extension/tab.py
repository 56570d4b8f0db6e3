"""A page with the extension at work in it, and the extension's options, as their tests see them."""

from playwright.sync_api import expect

from benchmarks.extension_browser import expose_strip
from tests.web.browser.keyboard_page import KeyboardPage

ORIGIN = "chrome-extension://hmianklidlekjnolkalbapllakjidkem"
"""The manifest's key decides this."""
IS_SHOWN = "Boolean(document.querySelector('[popover=manual]:popover-open'))"
WORDS = """[...shadow.querySelectorAll("#strip[aria-busy=false] :not([hidden]) > bdi")]
    .map((word) => word.textContent)"""
_MOST_TRIES = 400


class Tab:
    def __init__(self, page):
        self.page, self.keys = page, page.keyboard
        self.frame = None
        """The frame that the strip is in, if that is from another site."""

    def enter(self, field):
        """Go to a field's end, and wait until the extension attends to it."""
        field = self.page.locator(field) if isinstance(field, str) else field
        field.click()
        self.press("Control+End")
        # The first keys in a page may come before the hub has answered.
        for _ in range(_MOST_TRIES):
            self.type("x")
            is_attended = self.is_shown
            self.press("Backspace")
            if is_attended:
                return self
            self.page.wait_for_timeout(50)
        raise AssertionError("The strip never showed.")

    def type(self, text):
        self.keys.type(text)
        return self

    def press(self, *keys):
        for key in keys:
            self.keys.press(key)
        return self

    def go_back(self, text):
        """Move the caret left over the text, and give the editor the moment that a person would."""
        self.press(*["ArrowLeft"] * len(text)).page.wait_for_timeout(200)
        return self

    def until(self, condition, value=None):
        (self.frame or self.page).wait_for_function(condition, arg=value)
        return self

    def offers(self, word):
        """Wait for the word, and give its number on the strip."""
        expose_strip(self.page, self.frame)
        place = f"(word) => {IS_SHOWN} && {WORDS}.indexOf(word) + 1"
        return (self.frame or self.page).wait_for_function(place, arg=word).json_value()

    def take(self, word):
        return self.press(f"Alt+{self.offers(word)}")

    def middle_of(self, name):
        """Wait for a button on the strip."""
        find = """(name) => [...shadow.querySelectorAll("button")]
            .find((button) => (button.ariaLabel ?? button.textContent) === name)
            ?.getBoundingClientRect().toJSON()"""
        box = self.page.wait_for_function(find, arg=name).json_value()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, name):
        self.page.mouse.click(*self.middle_of(name))
        return self

    @property
    def is_shown(self):
        return (self.frame or self.page).evaluate(IS_SHOWN)

    def holds(self, field, text):
        expect(self.page.locator(field)).to_have_value(text)
        return self

    def models(self, text):
        try:
            self.page.wait_for_function("(text) => model() === text", arg=text, timeout=5000)
        finally:
            assert (found := self.page.evaluate("model()")) == text, found
        return self


class Options(KeyboardPage):
    URL = f"{ORIGIN}/options.html"

    def lists(self, word):
        expect(self.page.get_by_role("button", name=f"Remove {word}")).to_be_visible()
