"""The user's own words, kept in their browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, Line, both_hosts, streamlit_only

FULL_STORE = """() => {
    const [put, setItem] = [IDBObjectStore.prototype.put, Storage.prototype.setItem];
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
    };
    window.freeSpace = () => { [IDBObjectStore.prototype.put, Storage.prototype.setItem] = [put, setItem] };
}"""
BLOCKED_STORE = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
# As the first release left them.
FIRST_WORDS = {
    "version": 1,
    "languages": {
        "en": {
            "version": 1,
            "counts": {"zorblat": 2, "=Zorblat": 2, "met zorblat": 1},
            "choices": {"mcflurble": "McFlurble", "you": ""},
        },
        "es": {"version": 1, "counts": {"hola": 1}, "choices": {}},
    },
    "phrases": ["Please open the window."],
}
FIRST_DRAFT = {"text": "Dear Ann, I am", "caret": 4, "writtenTo": 14, "pressed": 9, "saved": 5, "version": 1}


@pytest.fixture
def app(server, new_page):
    return KeyboardPage.open(new_page(), server.url)


def teach(app, name="Zorblat"):
    assert app.type(f"I met {name}. I like {name}. ").counts()[name.lower()] == 2


def new_tab(app, server):
    return KeyboardPage.open(app.page.context.new_page(), server.url)


def left_by_first_release(server, page, words, draft=None):
    """A page opened on a store that the first release left."""
    page.goto(f"{server.url}/_stcore/health")
    page.evaluate("words => localStorage['predictor.words'] = words", words)
    page.evaluate("draft => draft && (sessionStorage['predictor.draft'] = JSON.stringify(draft))", draft)
    return KeyboardPage.open(page, server.url)


def words(counts):
    return {key: count for key, count in counts.items() if key.isalpha()}


def upload(app, content):
    file = {"name": "words.json", "mimeType": "application/json", "buffer": content}
    app.page.locator("#import-file").set_input_files(file)


def test_a_name_typed_twice_outlives_a_reload_and_reaches_nobody_else(app, server, new_page):
    teach(app)
    assert "Zorblat" in app.reload().put("ask zorb").offered()
    assert "Zorblat" not in KeyboardPage.open(new_page(), server.url).put("ask zorb").offered()


@both_hosts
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
    counts = app.counts()
    assert counts["ask"] == counts["dr quillon"] == counts["today"] == counts["constructor"] == 1
    assert not any(word in str(counts) for word in ("gibberword", "bob", "hunter", "wheelc"))
    assert "thanjs" not in app.put("than").offered()


def test_pasted_words_stay_unlearned_when_typed_after_or_taken_up_by_a_phone_keyboard(app):
    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.page.evaluate("navigator.clipboard.writeText('Secret memo from Quuxblat')")
    app.box.press("Control+v")
    devtools = app.page.context.new_cdp_session(app.page)
    place = {"selectionStart": 8, "selectionEnd": 8, "replacementStart": 17, "replacementEnd": 25}
    devtools.send("Input.imeSetComposition", {"text": "Quuxblat", **place})
    devtools.send("Input.insertText", {"text": "Quuxblat"})
    app.type(" ok. ").has_text("Secret memo from Quuxblat ok. ")
    app.page.keyboard.insert_text("From a phone's clipboard. ")
    assert app.type("Ok. ").counts().keys() == {"ok", "<s> ok", "^Ok"}


def test_a_sentence_is_learned_as_it_ended_up(app):
    app.type("I did not recive it. Ask Zorvath")
    for key in [*["ArrowLeft"] * 19, "e"]:
        app.box.press(key)
    app.button("Speak").click()
    assert words(app.counts()) == dict.fromkeys(["i", "did", "not", "receive", "it", "ask", "zorvath"], 1)
    app.reload()
    for key in ("End", ".", " ", "Backspace", "Backspace"):
        app.box.press(key)
    app.type(" today. ")
    for name in ("Clear", "Undo", "Speak", "Clear"):
        app.button(name).click()
    assert set(app.counts().values()) == {1}
    assert "ask zorvath today" in app.counts()


@pytest.mark.parametrize("then", ["close", "reload", "switch language"])
@streamlit_only
def test_a_sentence_that_the_server_never_answered_is_learned_later_in_its_own_language(
    server, new_page, then
):
    page = new_page()
    line = Line(page)
    app = KeyboardPage.open(page, server.url)
    line.hold()
    page.keyboard.type("I met Zorblat. Ask Zorblat.")
    if then == "close":
        page.close(run_before_unload=True)
        app = new_tab(app, server)
    elif then == "reload":
        page.goto("about:blank")
        line.release()
        app = KeyboardPage.open(page, server.url)
    else:
        page.get_by_label("Language").select_option("es")
        line.release()
        app.type(" Hola. ")
        assert words(app.counts("es")) == {"hola": 1}
    assert words(app.counts()) == {"i": 1, "met": 1, "ask": 1, "zorblat": 2}


def test_one_click_stops_learning(app):
    app.type("Earlier ").page.get_by_label("Learn my words").click()
    assert app.type("I met Secretname. ").counts() == {}
    app.page.get_by_label("Learn my words").click()
    teach(app)
    assert "secretname" not in app.counts()


def test_a_removed_suggestion_stays_removed_until_it_is_restored(app):
    app.put("thank ").suggestion("you").click(button="right")
    app.button("Remove it").click()
    expect(app.notice).to_contain_text("is removed")
    assert "you" not in app.reload().offered()
    app.button("My words").click()
    app.button("Restore you").click()
    app.button("Done").click()
    expect(app.suggestion("you")).to_be_visible()


@both_hosts
def test_words_are_added_exported_erased_and_imported(app):
    app.button("My words").click()
    app.page.get_by_label("Word", exact=True).fill("McFlurble")
    app.button("Add").click()
    expect(app.button("Remove McFlurble")).to_be_visible()
    with app.page.expect_download() as download:
        app.button("Export").click()
    app.button("Erase everything").click()
    app.button("Yes, erase").click()
    expect(app.page.locator("#word-count")).to_contain_text("No words yet")
    assert app.stored() is None
    upload(app, download.value.path().read_bytes())
    expect(app.button("Remove McFlurble")).to_be_visible()
    app.button("Done").click()
    assert "McFlurble" in app.put("a mcfl").offered()


def test_a_bad_import_changes_nothing(app):
    teach(app)
    kept = app.stored()
    app.button("My words").click()
    for content, message in [(b"\xff not json", "not a file of"), (b'{"version": 2}', "another version")]:
        upload(app, content)
        expect(app.notice).to_contain_text(message)
    assert app.stored() == kept


def test_two_tabs_that_learn_at_once_lose_nothing_and_keep_their_own_text(app, server):
    other = new_tab(app, server)
    for _ in range(8):
        for tab, name in ((app, "Zorblat"), (other, "Quillon")):
            for word in ("I ", "met ", f"{name}. "):
                tab.page.keyboard.insert_text(word)
    assert words(other.counts()) == {"i": 16, "met": 16, "zorblat": 8, "quillon": 8}
    app.reload().has_text("I met Zorblat. " * 8)
    other.has_text("I met Quillon. " * 8)
    expect(other.type("Ask zorb").suggestion("Zorblat")).to_be_visible()
    expect(app.type("Ask quil").suggestion("Quillon")).to_be_visible()


def test_a_tab_that_met_a_full_store_adds_to_what_others_stored_meanwhile(app, server):
    other = new_tab(app, server)
    app.page.evaluate(FULL_STORE)
    app.type("I met Zorblat. I like Zorblat. ")
    expect(app.notice).to_contain_text("full or blocked")
    expect(app.type("Ask zorb").suggestion("Zorblat")).to_be_visible()
    app.page.evaluate("freeSpace()")
    teach(other, "Quillon")
    counts = app.type("lat. ").counts()
    assert (counts["zorblat"], counts["quillon"]) == (3, 2)


@both_hosts
def test_a_blocked_store_is_reported_and_learning_goes_on(server, new_page):
    page = new_page()
    page.add_init_script(BLOCKED_STORE)
    app = KeyboardPage.open(page, server.url).type("I met Zorblat. I like Zorblat. ")
    expect(app.notice).to_contain_text("full or blocked")
    expect(app.type("Ask zorb").suggestion("Zorblat")).to_be_visible()


@pytest.mark.parametrize(
    "found",
    [
        "{damaged",
        '{"version":2}',
        '{"version":1,"languages":{"en":{"version":2,"counts":{"i":1},"choices":{}}},"phrases":[]}',
        '{"version":1,"languages":{"en":{"version":1,"counts":7}},"phrases":[]}',
    ],
)
def test_a_store_that_cannot_be_read_is_left_as_found(server, new_page, found):
    app = left_by_first_release(server, new_page(), found)
    expect(app.notice).to_contain_text("left as found")
    expect(app.type("I met Zorblat. I like Zorblat. Hi Zorb").suggestion("Zorblat")).to_be_visible()
    assert app.exported() == found


@both_hosts
def test_what_the_first_release_stored_opens_whole(server, new_page):
    app = left_by_first_release(server, new_page(), json.dumps(FIRST_WORDS), FIRST_DRAFT)
    expect(app.page.locator("#saved")).to_contain_text("5 keystrokes saved")
    app.page.keyboard.type("est")
    app.reload().has_text("Dearest Ann, I am")
    assert json.loads(app.exported()) == FIRST_WORDS
    assert "Zorblat" in app.put("ask zorb").offered()
    assert "you" not in app.put("thank ").offered()
    app.button("Phrases").click()
    expect(app.button("Please open the window.")).to_be_visible()


def test_the_texts_of_two_tabs_outlive_the_browser(browser, program, server, tmp_path):
    def start():
        return browser.browser_type.launch_persistent_context(tmp_path, executable_path=program("chromium"))

    texts = ["The first letter", "The second"]
    with start() as context:
        for text in texts:
            KeyboardPage.open(context.new_page(), server.url).type(text)
    with start() as context:
        app = KeyboardPage.open(context.new_page(), server.url)
        tabs = [app, new_tab(app, server), new_tab(app, server)]
        assert sorted(tab.box.input_value() for tab in tabs) == ["", *texts]


def test_tabs_without_locks_do_not_overwrite_each_other(server, new_page):
    page = new_page()
    page.context.add_init_script("delete Navigator.prototype.locks")  # As over plain HTTP.
    app = KeyboardPage.open(page, server.url).type("One. ")
    new_tab(app, server).type("Two. ").reload().has_text("One. Two. ")
    app.reload().has_text("One. ")
    assert words(app.counts()) == {"one": 1, "two": 1}


@both_hosts
def test_one_button_erases_everything_in_every_tab(app, server):
    other = new_tab(app, server).type("Another secret. And mo")
    teach(app)
    for name in (
        "On-screen keys",
        "Phrases",
        "Keep this sentence",
        "Done",
        "My words",
        "Erase everything",
        "Yes, erase",
    ):
        app.button(name).click()
    expect(app.notice).to_contain_text("Everything is erased")
    app.button("Done").click()
    for tab in (other, app):
        tab.has_text("")
        tab.box.press("Control+z")
        tab.has_text("")
    other.page.close(run_before_unload=True)
    assert app.stored() is None
    assert not [
        key
        for key in app.page.evaluate("Object.keys({ ...localStorage, ...sessionStorage })")
        if "predictor" in key
    ]
    assert "Zorblat" not in app.put("ask zorb").offered()


@pytest.mark.parametrize("granted", [True, False])
def test_a_browser_that_may_erase_the_words_is_mentioned_once(server, new_page, granted):
    page = new_page()
    page.add_init_script(f"navigator.storage.persist = async () => window.asked = {json.dumps(granted)}")
    app = KeyboardPage.open(page, server.url).type("Hello there. ")
    page.wait_for_function("'asked' in window")
    expect(app.button("Export a copy")).to_have_count(0 if granted else 1)
    app.reload().type("And again. ")
    page.wait_for_function("'asked' in window")
    expect(app.button("Export a copy")).to_have_count(0)
