"""The core of typing, in Chromium, Firefox and WebKit."""

from random import Random

import pytest
from selenium.webdriver import Keys

from tests.web.browser.engines import ENGINES, EnginePage, launched
from tests.web.browser.keyboard_page import STORED_WORDS
from tests.web.writer import Writer


@pytest.fixture(scope="module", params=ENGINES)
def driver(request, program):
    with launched(request.param, program) as driver:
        driver.set_window_size(1200, 900)
        yield driver


@pytest.fixture
def app(driver, server):
    """The page with its keys up, and nothing stored or written."""
    app = EnginePage(driver, server.url)
    for name in ("My words", "Erase everything", "Yes, erase"):
        app.click(name)
    app.until('return root.querySelector("#notice").textContent.includes("is erased")')
    app.click("Done")
    if app.run('return root.querySelector("#keys").hidden'):
        app.click("On-screen keys")
    return app


def counts(app):
    return (
        (app.run(f"return {STORED_WORDS}") or {"languages": {}})["languages"].get("en", {}).get("counts", {})
    )


def test_random_writing_does_what_the_user_meant(app):
    writer = Writer(app, Random(0))
    for _ in range(5):
        writer.paste("The quiz has a line\n" * 6)  # So that the box has to scroll.
        writer.write(30)


@pytest.mark.parametrize("undo", ["key", "button"])
def test_undo_leaves_nothing_selected(app, undo):
    app.key("See you tomo")
    for damage in ("Tab", "Delete word", "Backspace", "Clear"):
        app.settled().key(Keys.TAB) if damage == "Tab" else app.click(damage)
        assert app.box()[0] != "See you tomo"
        app.undo() if undo == "key" else app.click("Undo")
        assert app.box() == ["See you tomo", 12, 12]


def test_fast_keys_with_tabs_among_them_go_in_in_order(app):
    app.key(f"I need my wheelc{Keys.TAB}now. See you tomorr{Keys.TAB}.")
    app.until("return box.value === arguments[0]", "I need my wheelchair now. See you tomorrow.")


def test_the_box_follows_the_caret_at_the_end_and_in_the_middle(app):
    app.paste("Thank you very much for all of it.\n" * 30)
    for caret in (1050, 0, 525):
        app.select(caret, caret)
        for name in ("New line", "New line", "Caret back", "Space"):
            app.click(name)
            app.box()
        word = app.take("I")
        assert app.box()[0][caret:].startswith(f"\n {word} \n")


def test_the_caret_stays_in_view_when_the_box_shrinks(app):
    app.paste("Thank you very much for all of it. " * 20)
    app.key("a")
    app.run('root.style.width = "300px"')
    assert app.box()[1] == 701


def test_alt_and_a_digit_with_no_word_does_nothing(app):
    app.key("zqzqzqzq")
    app.settled().run('box.addEventListener("keydown", (event) => { window.last = event })')
    app.key("2", holding=Keys.ALT)
    assert app.run("return [last.key, last.defaultPrevented, box.value]") == ["2", True, "zqzqzqzq"]


def test_text_and_words_outlive_their_tab(app, driver, server):
    first = driver.current_window_handle
    driver.switch_to.new_window("tab")
    EnginePage(driver, server.url).key("I met Zorblat. I like Zorblat. Hi")
    driver.close()
    driver.switch_to.window(first)
    driver.switch_to.new_window("tab")
    again = EnginePage(driver, server.url)
    assert again.box()[0] == "I met Zorblat. I like Zorblat. Hi"
    again.until(f"return {STORED_WORDS}.then((saved) => saved?.languages.en?.counts.like)")
    again.key(" zorb")
    assert "Zorblat" in again.offered()
    assert counts(again)["zorblat"] == 2
    driver.close()
    driver.switch_to.window(first)
