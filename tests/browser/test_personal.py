"""The user's own words, kept in their browser."""

import json

import pytest
from playwright.sync_api import expect
from type_page import TypePage

FULL_STORE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
BLOCKED_STORE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('') } })"


@pytest.fixture
def app(server, new_page):
    return TypePage.open(new_page(), server.url)


def teach(app, name="Zorblat"):
    app.type(f"I met {name}. I like {name}. ").wait_to_learn(name.lower(), 2)


def stored(app):
    return app.page.evaluate("localStorage['predictor.words']")


def upload(app, content):
    file = {"name": "words.json", "mimeType": "application/json", "buffer": content}
    app.page.locator("#import-file").set_input_files(file)


def test_a_name_typed_twice_outlives_a_reload_and_reaches_nobody_else(app, server, new_page):
    teach(app)
    assert "Zorblat" in app.reload().put("ask zorb").offered()
    assert "Zorblat" not in TypePage.open(new_page(), server.url).put("ask zorb").offered()


def test_a_sentence_is_learned_once_and_only_when_written_by_hand(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.page.evaluate("navigator.clipboard.writeText('Pasted gibberword here. ')")
    app.box.press("Control+v")
    app.has_text("Pasted gibberword here. ")
    app.type("Ask Dr. Quillon for thanjs. ")
    for key in ("Backspace", "Backspace", ".", " ", "Enter"):
        app.box.press(key)
    app.type("Mail bob.smith@example.com or use hunter2!x today\nGoodbye constructor wheelc")
    app.button("Clear").click()
    app.wait_to_learn("constructor")
    counts = json.loads(stored(app))["languages"]["en"]["counts"]
    assert counts["ask"] == counts["dr quillon"] == counts["today"] == 1
    assert not any(word in stored(app) for word in ("gibberword", "bob", "hunter", "wheelc"))
    assert "thanjs" not in app.put("than").offered()


def test_one_click_stops_learning(app):
    app.page.get_by_label("Learn my words").click()
    app.type("I met Secretname. ")
    app.page.get_by_label("Learn my words").click()
    teach(app)
    assert "secretname" not in stored(app)


def test_a_removed_suggestion_stays_removed_until_it_is_restored(app):
    app.put("thank ").suggestion("you").click(button="right")
    app.button("Remove it").click()
    expect(app.notice).to_contain_text("is removed")
    assert "you" not in app.reload().offered()
    app.button("My words").click()
    app.button("Restore you").click()
    app.button("Done").click()
    expect(app.suggestion("you")).to_be_visible()


def test_words_are_added_exported_erased_and_imported(app):
    app.button("My words").click()
    app.page.get_by_label("Word", exact=True).fill("McFlurble")
    app.button("Add").click()
    expect(app.button("Remove McFlurble")).to_be_visible()
    with app.page.expect_download() as download:
        app.button("Export").click()
    app.button("Erase all").click()
    app.button("Yes, erase").click()
    expect(app.page.locator("#word-count")).to_contain_text("No words yet")
    assert stored(app) is None
    upload(app, download.value.path().read_bytes())
    expect(app.button("Remove McFlurble")).to_be_visible()
    app.button("Done").click()
    assert "McFlurble" in app.put("a mcfl").offered()


def test_a_bad_import_changes_nothing(app):
    teach(app)
    kept = stored(app)
    app.button("My words").click()
    for content, message in [(b"\xff not json", "not a file of"), (b'{"version": 2}', "another version")]:
        upload(app, content)
        expect(app.notice).to_contain_text(message)
    assert stored(app) == kept


def test_two_tabs_add_to_the_same_words_and_keep_their_own_text(app, server):
    other = TypePage.open(app.page.context.new_page(), server.url)
    teach(app)
    other.wait_to_learn("zorblat", 2)
    teach(other, "Quillon")
    other.has_text("I met Quillon. I like Quillon. ")
    expect(other.put("ask zorb").suggestion("Zorblat")).to_be_visible()
    expect(app.put("ask quil").suggestion("Quillon")).to_be_visible()


@pytest.mark.parametrize("fault", [FULL_STORE, BLOCKED_STORE], ids=["full", "blocked"])
def test_a_store_that_fails_is_reported_and_learning_goes_on(app, fault):
    app.page.evaluate(f"() => {{ {fault} }}")
    app.type("I met Zorblat. I like Zorblat. ")
    expect(app.notice).to_contain_text("full or blocked")
    expect(app.put("ask zorb").suggestion("Zorblat")).to_be_visible()


@pytest.mark.parametrize("found", ["{damaged", '{"version": 2}'])
def test_a_store_that_cannot_be_read_is_left_as_found(app, found):
    app.page.evaluate("found => localStorage['predictor.words'] = found", found)
    expect(app.reload().notice).to_contain_text("could not be read")
    expect(app.type("I met Zorblat. I like Zorblat. Hi Zorb").suggestion("Zorblat")).to_be_visible()
    assert stored(app) == found
