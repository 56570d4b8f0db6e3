"""Write in Chromium, Firefox and WebKit, under Selenium, which can drive each as it is installed."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.web.browser.keyboard_page import address

ENGINES = ("chromium", "firefox", "webkit")
_PATIENCE_SECONDS = 60
_PAGE = """
const shadows = [...document.querySelectorAll("*")].map((element) => element.shadowRoot);
const root = [document, ...shadows].map((shadow) => shadow?.querySelector(".typing")).find(Boolean);
const box = root?.querySelector("textarea");
const write = (text, start, end, inputType) => {
    box.setRangeText(text, start, end, "end");
    box.dispatchEvent(new InputEvent("input", { inputType, bubbles: true }));
};
"""
# The caret's line is found on a copy of the box that owes nothing to the page's own.
_CARET_IS_IN_VIEW = """
const [copy, caret] = ["div", "span"].map((tag) => document.createElement(tag));
copy.style = `position: fixed; top: 0; box-sizing: border-box; width: ${box.clientWidth}px`;
const paddings = ["paddingTop", "paddingLeft", "paddingRight"];
for (const name of ["font", "lineHeight", "whiteSpace", "overflowWrap", ...paddings])
    copy.style[name] = getComputedStyle(box)[name];
caret.textContent = box.value.slice(box.selectionEnd).replace(/^(?=\\n|$)/, "\\u200b");
copy.append(box.value.slice(0, box.selectionEnd), caret);
document.body.append(copy);
const { top, bottom } = caret.getClientRects()[0];
copy.remove();
const middle = (top + bottom) / 2 - box.scrollTop;
return 0 < middle && middle < box.clientHeight;
"""


@contextmanager
def launched(engine, program):
    """A driver for the engine. Every path is given, so Selenium downloads nothing."""
    if engine == "chromium":
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        for flag in ("headless", "disable-component-update", *["no-sandbox"] * _is_root()):
            options.add_argument(f"--{flag}")
        with webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver"))) as driver:
            yield driver
    elif engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = program("firefox")
        options.add_argument("-headless")
        with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
            yield driver
    else:
        driver_path, options = program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        with subprocess.Popen(
            [program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True
        ) as screen:
            try:
                environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
                service = webdriver.WebKitGTKService(driver_path, env=environment)
                with webdriver.WebKitGTK(options, service) as driver:
                    yield driver
            finally:
                screen.terminate()


def _is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


class EnginePage:
    """What tests/writer.py calls. Keys and clicks are real; pastes and input methods are imitated."""

    def __init__(self, driver, url):
        self.driver, self._has_edited = driver, False
        driver.get(address(url, "/write"))
        self.settled()

    def run(self, script, *values):
        return self.driver.execute_script(_PAGE + script, *values)

    def until(self, script, *values):
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, poll_frequency=0.02)
        return wait.until(lambda _: self.run(script, *values), f"{script} {values}")

    def settled(self):
        self.until('return root?.querySelectorAll(":is(#strip, #offer)[aria-busy=false]").length === 2')
        return self

    def click(self, name):
        find = "(b) => (b.ariaLabel ?? b.textContent) === arguments[0] && b.checkVisibility()"
        self.until(f'return [...root.querySelectorAll("button")].find({find})', name).click()
        self._has_edited = True

    def key(self, keys, holding=None):
        actions = ActionChains(self.driver, duration=0)
        if holding:
            actions.key_down(holding).send_keys(keys).key_up(holding).perform()
        else:
            actions.send_keys(keys.replace("\n", Keys.RETURN)).perform()
        self._has_edited = True

    def tap(self, key):
        shown = self.run('return [...root.querySelectorAll("#keys button")].map((key) => key.textContent)')
        name = {" ": "Space", "\n": "New line"}.get(key, key if key in shown else None)
        self.click(name) if name else self.key(key)

    def erase(self, start, _end):
        self.key(Keys.BACKSPACE if start < self.box()[1] else Keys.DELETE)

    def paste(self, text):
        self.run('write(arguments[0], box.selectionStart, box.selectionEnd, "insertFromPaste")', text)
        self._has_edited = False

    def compose(self, text):
        self.run(
            """const [text, { selectionStart: start }] = [arguments[0], box];
            box.dispatchEvent(new CompositionEvent("compositionstart"));
            for (let n = 1; n <= text.length; n++)
                write(text.slice(0, n), start, box.selectionEnd, "insertCompositionText");
            box.dispatchEvent(new CompositionEvent("compositionend", { data: text }));""",
            text,
        )
        self._has_edited = False

    def select(self, start, end):
        self.run(
            'box.setSelectionRange(...arguments); box.dispatchEvent(new Event("selectionchange"))', start, end
        )
        self._has_edited = False

    def offered(self):
        return self.settled().run(
            'return [...root.querySelectorAll("#strip :not([hidden]) > bdi")].map((word) => word.textContent)'
        )

    def take(self, wanted):
        """Take that word, or else one of letters alone. Give the word, or True if there is none."""
        words = self.offered()
        word = wanted if wanted in words else next(filter(str.isalpha, words), True)
        if word is not True and words.index(word):
            self.key(str(words.index(word) + 1), holding=Keys.ALT)
        elif word is not True:
            self.key(Keys.TAB)
        return word

    def undo(self):
        self._change_history("z")

    def redo(self):
        self._change_history("y")

    def _change_history(self, key):
        before = self.run("return box.value")
        self.key(key, holding=Keys.CONTROL)
        self._has_edited = self.run("return box.value") != before

    def box(self):
        """The text and its selection, once the caret of any edit is in view."""
        if self._has_edited:
            self.until(_CARET_IS_IN_VIEW)
        return self.run("return [box.value, box.selectionStart, box.selectionEnd]")
