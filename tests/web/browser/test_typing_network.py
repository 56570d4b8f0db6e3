"""A slow, silent or restarted server costs the typist nothing but suggestions."""

import json
import os

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from tests.web.browser.keyboard_page import KeyboardPage, Line, streamlit_only

pytestmark = streamlit_only


def on_a_line(page, server):
    """The page and its line. Time stands almost still, so that held replies are not given up on."""
    page.add_init_script(
        "{ const real = setTimeout; setTimeout = (f, ms, ...r) => real(f, ms < 2000 ? ms : 1e6, ...r) }"
    )
    line = Line(page)
    return KeyboardPage.open(page, server.url), line


@pytest.fixture
def slow(server, new_page):
    return on_a_line(new_page(), server)


def test_the_next_strip_is_painted_before_the_server_answers(start_server, new_page, tmp_path):
    # A busy server does not look ahead, and a test machine is always busy.
    never_busy = "from predictor.app.host import allowance\nallowance._BUSY, allowance._FULL = 100, 200\n"
    (tmp_path / "sitecustomize.py").write_text(never_busy)
    app, line = on_a_line(new_page(), start_server(env={"PYTHONPATH": f"{tmp_path}{os.pathsep}."}))
    app.put("thank y")
    line.wait_for(rb'"before":"thank y".*"ahead":\[\[')
    line.hold()
    app.box.press("Tab")
    expect(app.strip).to_have_attribute("aria-busy", "false")
    foreseen = app.offered()
    line.release()
    assert "you" not in foreseen
    assert app.settled().offered() == foreseen


@pytest.mark.parametrize(
    ("seen", "then", "word", "result"),
    [
        ("I need my wheelc", "hai", "wheelchair", "I need my wheelchair "),
        ("I need my wheelc", "h ", "wheelchair", "I need my wheelchair "),
        ("I need my wheelc", "hair now", "wheelchair", "I need my wheelchair now wheelchair "),
        ("thank ", "zq", "you", "thank zq you "),
    ],
)
def test_a_word_taken_from_an_old_strip_loses_and_doubles_nothing(slow, seen, then, word, result):
    app, line = slow
    app.put(seen)
    line.hold()
    app.page.keyboard.insert_text(then)
    app.suggestion(word).click()
    line.release()
    app.settled().has_text(result)


def test_tab_waits_for_a_word_that_fits_and_later_keys_wait_for_tab(slow):
    app, line = slow
    app.put("the ")
    line.hold()
    for key in [*"wheelc", "Tab", *"is hx", "Backspace", *"ospit", "Tab", "."]:
        app.page.keyboard.press(key)
    app.has_text("the wheelc")
    line.release()
    app.has_text("the wheelchair is hospital.")
    line.hold()
    for key in [*" A wheelc", "Tab", "Control+z", "h"]:
        app.page.keyboard.press(key)
    line.release()
    app.has_text("the wheelchair is hospital. A wheelch")


@pytest.mark.parametrize("ended_by", ["silence", "an arrow key"])
def test_keys_held_behind_a_tab_are_not_lost(server, new_page, ended_by):
    page = new_page()
    line = Line(page)
    app = KeyboardPage.open(page, server.url).put("the ")
    line.hold()
    for key in [*"wheelc", "Tab", *" is"]:
        page.keyboard.press(key)
    if ended_by == "an arrow key":
        page.keyboard.press("ArrowLeft")
        assert app.box.input_value() == "the wheelc is"
    app.has_text("the wheelc is")


@pytest.mark.parametrize("path", ["/", "/write"])
def test_a_key_does_not_run_the_page(server, new_page, path):
    page = new_page()
    line = Line(page)
    app = KeyboardPage.open(page, server.url, path).put("")
    page.locator("[data-test-script-state=notRunning]").wait_for()
    line.sent.clear()
    assert app.type("thank ").offered()[0] == "you"
    assert {BackMsg.FromString(each).WhichOneof("type") for each in line.sent} == {
        "backend_operation_request"
    }


def test_a_keystroke_is_the_same_size_whatever_the_text_and_the_dictionary(slow):
    app, line = slow

    def size():
        app.type("a").type("b")
        return sum(map(len, line.sent[-2:]))  # The key, and the request to look ahead.

    app.put("word " * 100)
    small = size()
    counts = {"word" + "".join(chr(97 + int(digit)) for digit in str(n)): 2 for n in range(5000)}
    words = {
        "version": 1,
        "languages": {"en": {"version": 1, "counts": counts, "choices": {}}},
        "phrases": [],
    }
    app.page.evaluate("words => localStorage['predictor.words'] = words", json.dumps(words))
    app.reload().put("word " * 10_000)
    assert any(b"wordbcde" in message for message in line.sent)
    line.sent.clear()
    assert size() <= small + 100
    assert not any(b"wordbcde" in message for message in line.sent)


def test_everything_but_suggestions_goes_on_while_the_server_is_down(start_server, new_page):
    server = start_server()
    app = KeyboardPage.open(new_page(), server.url, keys=True, speak="sentence")
    assert app.type("I met Zorblat. ").counts()["zorblat"] == 1
    server.stop()
    expect(app.page.locator("#strip-note")).to_contain_text("paused")
    # Streamlit raises its own dialog after a few failed attempts to reconnect.
    for _ in range(7):
        app.page.wait_for_event("requestfailed")
    app.page.keyboard.type("Ask Zorblat", delay=50)
    app.button(".").click()
    app.button("Space").click()
    app.button("Phrases").click()
    app.button("Keep this sentence").click()
    app.button("Ask Zorblat.").click()
    assert app.spoken() == ["I met Zorblat.", "Ask Zorblat.", "Ask Zorblat."]
    app.button("My words").click()
    expect(app.page.locator("#word-count")).to_contain_text("cannot be listed while suggestions are paused")
    app.page.get_by_label("Word", exact=True).fill("McFlurble")
    app.button("Add").click()
    expect(app.notice).to_contain_text("“McFlurble” will be added")

    server.start()
    expect(app.button("Remove McFlurble")).to_be_visible()
    app.button("Done").click()
    assert app.counts()["zorblat"] == 2
    app.page.keyboard.type("Hi Zorb")
    app.has_text("I met Zorblat. Ask Zorblat. Ask Zorblat. Hi Zorb")
    expect(app.suggestion("Zorblat")).to_be_visible()
    assert "zorb" not in server.log.read_text().lower()


def test_the_page_works_in_a_frame_under_a_path_prefix(start_server, new_page):
    server, page = start_server("--server.baseUrlPath=demo/keyboard"), new_page()
    page.goto(f"{server.url}/demo/keyboard/_stcore/health")
    page.set_content(
        f'<iframe src="{server.url}/demo/keyboard/write?embed=true" width="1000" height="700"></iframe>'
    )
    app = KeyboardPage(page, page.frame_locator("iframe")).ready()
    app.type("thank ").box.press("Tab")
    app.has_text("thank you ")
