"""Typing with a physical keyboard."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, both_hosts, streamlit_only


@pytest.fixture
def app(server, new_page):
    return KeyboardPage.open(new_page(permissions=["clipboard-read", "clipboard-write"]), server.url)


@both_hosts
def test_tab_takes_the_first_word_and_punctuation_takes_its_space(app):
    app.type("thank ").box.press("Tab")
    app.has_text("thank you ")
    app.type(".")
    app.has_text("thank you.")
    expect(app.page.locator("#saved")).to_contain_text("3 keystrokes saved")
    first = app.offered()[0]
    app.box.press("Tab")
    app.has_text(f"thank you. {first} ")


@pytest.mark.parametrize(
    ("keys", "result"), [(" so", "thank you so"), ("  ", "thank you  "), ("'d", "thank you'd")]
)
def test_a_space_or_an_apostrophe_takes_the_place_of_the_added_space(app, keys, result):
    app.type("thank ").box.press("Tab")
    app.type(keys).has_text(result)


@both_hosts
def test_alt_and_a_number_take_any_word(app):
    third = app.type("I want to ").offered()[2]
    app.box.press("Alt+3")
    app.has_text(f"I want to {third} ")


@streamlit_only
def test_escape_then_tab_leaves_the_box_and_letters_do_not_reach_streamlit(app):
    app.type("so")
    app.box.press("Escape")
    app.box.press("Tab")
    expect(app.strip.get_by_role("button").first).to_be_focused()
    app.page.evaluate("document.addEventListener('keydown', () => { window.leaked = true })")
    app.page.keyboard.press("c")
    assert not app.page.evaluate("window.leaked")
    app.has_text("so")


@pytest.mark.parametrize(
    ("text", "word", "result"),
    [
        ("I wan| to go", "want", "I want to go"),
        ("I wan|ted to go", "want", "I want to go"),
        ("I wan|.", "want", "I want."),
        ("thank |very much", "you", "thank you very much"),
        ("😀👨‍👩‍👧 I wan| it", "want", "😀👨‍👩‍👧 I want it"),
        ("I don’|", "don't", "I don't "),
    ],
)
def test_a_taken_word_replaces_one_word_and_one_undo_restores_it(app, text, word, result):
    app.put(text).suggestion(word).click()
    app.has_text(result)
    app.page.keyboard.press("Control+z")
    app.has_text(text.replace("|", ""))


def test_undo_separates_a_taken_word_from_the_typing_around_it(app):
    app.type("thank ").box.press("Tab")
    app.type("s")
    for text in ("thank you ", "thank "):
        app.box.press("Control+z")
        app.has_text(text)


@both_hosts
def test_an_input_method_keeps_tab_while_it_composes(app):
    app.type("thank ")
    devtools = app.page.context.new_cdp_session(app.page)
    devtools.send("Input.imeSetComposition", {"text": "yo", "selectionStart": 2, "selectionEnd": 2})
    app.settled().box.dispatch_event("keydown", {"key": "Tab", "isComposing": True})
    app.has_text("thank yo")
    # Phone keyboards compose every word, so a tap must still work.
    app.suggestion("you").click()
    devtools.send("Input.imeSetComposition", {"text": "so", "selectionStart": 2, "selectionEnd": 2})
    devtools.send("Input.insertText", {"text": "so"})
    app.has_text("thank you so")


def test_a_finished_sentence_is_extended_by_suggestions(app):
    app.put("Well, than|.").suggestion("thank").click()
    app.settled().box.press("Tab")
    app.has_text("Well, thank you.")


@streamlit_only
def test_the_text_survives_another_page_and_a_reload(app):
    app.type("<b>thank</b> ")
    app.page.get_by_role("link", name="Generate").click()
    expect(app.box).to_have_count(0)
    app.page.get_by_role("link", name="Write", exact=True).click()
    app.type("thank ").has_text("<b>thank</b> thank ")
    app.reload().has_text("<b>thank</b> thank ")
    assert app.offered()[0] == "you"


@both_hosts
def test_copy_and_clear(app):
    text = "My message"
    app.type(text)
    app.button("Copy").click()
    expect(app.notice).to_contain_text("Copied.")
    assert app.page.evaluate("navigator.clipboard.readText()") == text
    app.button("Clear").dblclick()
    app.has_text("")
    app.button("Undo").click()
    app.has_text(text)


def test_a_copy_that_is_refused_says_what_will_work_and_selects_nothing(app):
    app.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new DOMException()) }")
    app.type("My message").button("Copy").click()
    expect(app.notice).to_contain_text("real click")
    app.page.keyboard.type("s")
    app.has_text("My messages")


@pytest.mark.parametrize("earlier", ["", "A line.\n" * 40])
def test_the_right_arrow_takes_the_ghost_text_and_undo_gives_it_back(app, earlier):
    ghost = app.put(earlier).type("I look forw").page.locator("#ghost")
    expect(ghost).to_contain_text("ard to")
    expect(ghost).to_be_in_viewport(ratio=0.9)
    words = ghost.text_content()
    app.has_text(f"{earlier}I look forw")
    app.box.press("ArrowRight")
    app.has_text(f"{earlier}I look forw{words} ")
    app.box.press("Control+z")
    app.type("ard").has_text(f"{earlier}I look forward")


def test_a_key_in_a_long_text_copies_none_of_it(app):
    expect(app.put("A line.\n" * 500).type("I look forw").page.locator("#ghost")).to_be_visible()
    app.page.locator("#mirror").evaluate("""(mirror) => {
        window.copied = "";
        new MutationObserver((changes) => {
            for (const { type, target, addedNodes } of changes)
                for (const node of type === "childList" ? addedNodes : [target]) copied += node.textContent;
        }).observe(mirror, { childList: true, characterData: true, subtree: true });
    }""")
    copied = app.type("a").page.evaluate("copied")
    assert "I look forwa" in copied
    assert "A line" not in copied


@both_hosts
def test_typing_goes_on_after_a_choice_on_the_page(app):
    language = app.page.get_by_label("Language")
    language.focus()
    language.select_option("de")
    app.page.keyboard.type("H")
    app.page.get_by_label("Learn my words").click()
    app.page.keyboard.type(" a")
    app.has_text("H a")
    expect(language).to_have_value("de")
    language.press("ArrowDown")
    expect(language).to_be_focused()
    app.page.keyboard.type("b")
    app.has_text("H ab")


def test_a_full_stop_from_an_input_method_takes_the_added_space(app):
    app.type("thank ").box.press("Tab")
    devtools = app.page.context.new_cdp_session(app.page)
    devtools.send("Input.imeSetComposition", {"text": ".", "selectionStart": 1, "selectionEnd": 1})
    devtools.send("Input.insertText", {"text": "."})
    app.has_text("thank you.")


def test_tab_with_nothing_to_take_stays_in_the_box(app):
    app.type("zqzqzqzq").box.press("Tab")
    expect(app.box).to_be_focused()
    app.has_text("zqzqzqzq")


@pytest.mark.parametrize(("language", "typed", "word"), [("hi", "भार", "भारत"), ("he", "ישרא", "ישראל")])
def test_other_languages_complete_words(app, language, typed, word):
    app.page.get_by_label("Language").select_option(language)
    app.put(typed).suggestion(word).click()
    app.has_text(f"{word} ")


@both_hosts
def test_fast_typing_loses_nothing(app):
    text = "The quick brown fox, I hear, jumps over 2 lazy dogs. Really? " * 3
    app.type(text).has_text(text)
