"""The strip takes only its own keys."""

LOGGING = """window.keys = [];
addEventListener("keydown", (event) => event.defaultPrevented || event.altKey || keys.push(event.key))"""


def focused(tab):
    return tab.page.evaluate("document.activeElement.id")


def test_arrows_and_enter_are_the_pages(open_tab):
    tab = open_tab().enter("#message")
    tab.page.evaluate(LOGGING)
    keys = ["ArrowDown", "ArrowRight", "ArrowLeft", "ArrowUp", "Enter"]
    for key in keys:
        tab.press("Control+End").type(" see you tomo").offers("tomorrow")
        tab.press(key)
    assert [key for key in tab.page.evaluate("keys") if key in keys] == keys
    tab.holds("#message", " see you tomo" * 5 + "\n")


def test_escape_hides_the_strip_for_one_word_and_is_then_the_pages(open_tab):
    tab = open_tab().enter("#message").type("See you tom")
    tab.offers("tomorrow")
    tab.page.evaluate(LOGGING)
    assert not tab.press("Escape").type("o").is_shown
    tab.press("Alt+1", "Escape").holds("#message", "See you tomo")
    assert tab.page.evaluate("keys") == ["o", "Escape"]
    assert tab.type(" ").is_shown


def test_tab_moves_on_unless_a_word_is_in_progress_in_a_field_of_several_lines(open_tab):
    tab = open_tab().enter("#message").type("Thank ")
    tab.offers("you")
    assert focused(tab.press("Tab")) == "subject"
    tab.type("See you tomo").offers("tomorrow")
    assert focused(tab.press("Tab")) == "send"

    tab.enter("#message").type("y").offers("you")
    assert focused(tab.press("Escape", "Tab")) == "subject"
    tab.enter("#message").type("ou").press("ArrowLeft").offers("you")  # The caret has only moved there.
    assert focused(tab.press("Tab")) == "subject"
    tab.holds("#message", "Thank you").holds("#subject", "See you tomo")

    tab.enter("#message").type(" very m").offers("much")
    assert focused(tab.press("Tab")) == "message"
    tab.holds("#message", "Thank you very much ")


def test_tab_corrects_nothing_and_leaves_addresses_and_mentions_alone(open_tab):
    tab = open_tab().enter("#message").type("Love, becuase")
    tab.offers("because")
    assert focused(tab.press("Tab")) == "subject"
    for code in (" ann@example.co", " @jo"):
        tab.page.locator("#message").click()
        assert not tab.press("Control+End").type(code).is_shown
        assert focused(tab.press("Tab")) == "subject"
    tab.holds("#message", "Love, becuase ann@example.co @jo")


def test_undo_takes_back_as_much_as_it_would_without_the_strip(open_tab):
    tab = open_tab().enter("#message").type("Well").press("Home", "End")
    tab.keys.type(" thank you zq for the mess", delay=30)
    tab.offers("message")
    tab.press("Control+z").holds("#message", "Well")


def test_an_input_method_is_left_alone(open_tab):
    tab = open_tab().enter("#message").type("Thank y").take("you")
    method = tab.page.context.new_cdp_session(tab.page)
    method.send("Input.imeSetComposition", {"text": "ver", "selectionStart": 3, "selectionEnd": 3})
    assert not tab.is_shown
    tab.press("Alt+1").holds("#message", "Thank you ver")
    method.send("Input.insertText", {"text": "very"})
    tab.type(" m").take("much")
    method.send("Input.imeSetComposition", {"text": "。", "selectionStart": 1, "selectionEnd": 1})
    method.send("Input.insertText", {"text": "。"})
    tab.holds("#message", "Thank you very much 。")


def test_the_page_hears_nothing_of_a_click_on_the_strip(open_tab):
    tab = open_tab().enter("#message").type("Thank y")
    tab.offers("you")
    tab.page.evaluate("""window.heard = [];
        for (const type of ["pointerdown", "mousedown", "click", "focusout"])
            document.addEventListener(type, () => heard.push(type), true)""")
    tab.click("you").holds("#message", "Thank you ")
    assert tab.page.evaluate("heard") == []
