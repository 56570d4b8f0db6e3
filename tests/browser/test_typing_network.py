"""A slow, silent or restarted server costs the typist nothing but suggestions."""

import json

import pytest
from playwright.sync_api import expect
from type_page import Line, TypePage


@pytest.fixture
def slow(server, new_page):
    """The page and its line. Time stands almost still, so that held replies are not given up on."""
    page = new_page()
    page.add_init_script(
        "{ const real = setTimeout; setTimeout = (f, ms, ...r) => real(f, ms < 2000 ? ms : 1e6, ...r) }"
    )
    line = Line(page)
    return TypePage.open(page, server.url), line


def test_the_next_strip_is_painted_before_the_server_answers(slow):
    app, line = slow
    # A busy server does not look ahead, so ask until it has a quiet moment.
    for _ in range(30):
        if app.put("").put("thank y").page.evaluate("predictorWire.data[0].answer.ahead.length > 4"):
            break
        app.page.wait_for_timeout(500)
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


def test_a_keystroke_is_the_same_size_whatever_the_text_and_the_dictionary(slow):
    app, line = slow

    def size():
        app.type("a").type("b")
        return len(line.sent[-1])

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
    assert size() <= small + 100
    assert sum(b"wordbcde" in message for message in line.sent) == 1


def test_everything_but_suggestions_goes_on_while_the_server_is_down(start_server, new_page):
    server = start_server()
    app = TypePage.open(new_page(), server.url, keys=True, speak="sentence")
    app.type("I met Zorblat. ").wait_to_learn("zorblat")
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

    server.start()
    app.wait_to_learn("zorblat", 2)
    app.page.keyboard.type("Hi Zorb")
    app.has_text("I met Zorblat. Ask Zorblat. Ask Zorblat. Hi Zorb")
    expect(app.suggestion("Zorblat")).to_be_visible()
    assert "zorb" not in server.log.read_text().lower()


def test_the_page_works_in_a_frame_under_a_path_prefix(start_server, new_page):
    server, page = start_server("--server.baseUrlPath=demo/keyboard"), new_page()
    page.goto(f"{server.url}/demo/keyboard/_stcore/health")
    page.set_content(
        f'<iframe src="{server.url}/demo/keyboard/?embed=true" width="1000" height="700"></iframe>'
    )
    app = TypePage(page, page.frame_locator("iframe")).ready()
    app.type("thank ").box.press("Tab")
    app.has_text("thank you ")
