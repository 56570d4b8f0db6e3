"""A shorter run in Firefox, and Mozilla's linter."""

import json
import os
import subprocess

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from offline.build.extension import build_extension
from tests.browsers import PATIENCE_SECONDS
from tests.web.browser.engines import launched


@pytest.fixture(scope="module")
def folder(engine_files, tmp_path_factory):
    built = tmp_path_factory.mktemp("firefox")
    build_extension(built, *engine_files, "firefox")
    return built


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.02).until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements("css selector", selector))[0]

    def type(self, keys, holding=None):
        actions = ActionChains(self.driver, duration=0)
        (
            actions.key_down(holding).send_keys(keys).key_up(holding) if holding else actions.send_keys(keys)
        ).perform()

    @property
    def is_shown(self):
        return bool(self.driver.find_elements("css selector", ":popover-open[popover=manual]"))

    def enter(self, selector):
        self.find(selector).click()
        self.type(Keys.END, Keys.CONTROL)

        def is_attended():
            self.type("x")
            is_shown = self.is_shown
            self.type(Keys.BACKSPACE)
            return is_shown

        self.until(is_attended)

    def offers(self, word):
        """Gives the word's place in the window. WebDriver may look into a closed shadow root."""
        strip = self.find("[popover=manual]").shadow_root.find_element("css selector", "#strip")
        find = """const [strip, word] = arguments;
            return strip.ariaBusy === "false" &&
                strip.querySelector(`[aria-label="${word}"]`)?.getBoundingClientRect()"""
        return self.until(lambda: self.driver.execute_script(find, strip, word))

    def click(self, word):
        box, actions = self.offers(word), ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(int(box["x"]) + 9, int(box["y"]) + 9).click()
        actions.perform()

    def gives(self, script, wanted):
        try:
            self.until(lambda: self.driver.execute_script(f"return {script}") == wanted)
        finally:
            assert self.driver.execute_script(f"return {script}") == wanted


@pytest.fixture(scope="module")
def firefox(folder, program):
    with launched("firefox", program) as driver:
        driver.execute("INSTALL_ADDON", {"path": str(folder), "temporary": True})
        yield Firefox(driver)


def test_mozillas_linter_finds_no_error(folder, tools):
    linting = [tools / "web-ext", "lint", "--source-dir", folder, "--output", "json", "--no-config-discovery"]
    report = subprocess.run(linting, capture_output=True, env={**os.environ, "NO_UPDATE_NOTIFIER": "1"})
    assert json.loads(report.stdout)["errors"] == []
    assert report.returncode == 0


@pytest.mark.parametrize("editor", ["react", "prosemirror", "lexical", "ckeditor", "shadowed", "written"])
def test_a_word_is_taken_in_mid_text_and_undone(firefox, pages, editor):
    rest = "and bring it." if editor == "react" else "and *bring* it."
    firefox.driver.get(f"{pages.url}/editors.html?{editor}")
    firefox.enter({"shadowed": "#place", "written": "iframe"}.get(editor, ":read-write"))
    ActionChains(firefox.driver).send_keys(Keys.LEFT * len("and bring it.")).pause(0.2).perform()
    firefox.type("tomo")
    firefox.offers("tomorrow")
    ActionChains(firefox.driver).pause(0.6).send_keys(Keys.TAB).perform()
    firefox.gives("model()", f"See you tomorrow {rest}")
    firefox.type("z", Keys.CONTROL)
    firefox.type("r")
    firefox.gives("model()", f"See you tomor{rest}")
    firefox.click("tomorrow")
    firefox.type(",")
    firefox.gives("model()", f"See you tomorrow, {rest}")


def test_it_learns_and_keeps_its_words_from_a_strict_page_and_out_of_its_passwords(firefox, pages):
    firefox.driver.get(f"{pages.url}/form.html")
    firefox.enter("#message")
    firefox.type("Ask Zorvath. Call Zorvath. Tell Zo")
    assert firefox.offers("Zorvath")["height"] == pytest.approx(30, abs=1)  # Its styles were let in.
    firefox.driver.execute_script("message.value = ''")
    assert not firefox.driver.execute_script("return find('Zorvath', false, false, true)")
    firefox.driver.execute_script("subject.type = 'password'; subject.type = 'text'")
    firefox.find("#subject").click()
    firefox.type("Thank y")
    assert not firefox.is_shown
