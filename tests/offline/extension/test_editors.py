"""Taking a word leaves each editor's own model, formatting and undo right."""

import pytest

RICH = "prosemirror", "lexical", "quill", "ckeditor", "contenteditable", "written", "framed", "shadowed"
LONGEST_UNDO_STEP_MS = 600
"""Editors make one step of the changes that come within half a second."""


@pytest.mark.parametrize("editor", ["react", "codemirror", *RICH])
def test_a_word_is_taken_in_mid_text_and_undone(open_tab, editor):
    rest = "and *bring* it." if editor in RICH else "and bring it."
    tab = open_tab(f"editors.html?{editor}").until("window.model")
    tab.enter(tab.page.frames[-1].locator(":read-write").first)
    tab.go_back("and bring it.").type("tomo").models(f"See you tomo{rest}").offers("tomorrow")
    tab.page.wait_for_timeout(LONGEST_UNDO_STEP_MS)
    tab.press("Tab").models(f"See you tomorrow {rest}")
    tab.press("Control+z").models(f"See you tomo{rest}")
    tab.type("r").models(f"See you tomor{rest}")  # Undo left nothing selected.
    tab.offers("tomorrow")
    tab.click("tomorrow").type(",").models(f"See you tomorrow, {rest}")

    tab.press("End").type(" My frend").take("friend").type(".").press("Enter").type("Thank y").take("you")
    tab.type(" all").models(f"See you tomorrow, {rest} My friend.\nThank you all")


@pytest.mark.parametrize("editor", ["prosemirror", "lexical", "quill", "ckeditor", "contenteditable"])
def test_a_corrected_word_keeps_its_formatting(open_tab, editor):
    tab = open_tab(f"editors.html?{editor}").until("window.model")
    tab.enter(tab.page.locator(":read-write").first).go_back("g it.").press("Backspace")
    tab.models("See you and *brig* it.").take("bring").models("See you and *bring* it.")


def test_an_editor_that_refuses_the_edit_loses_nothing(open_tab):
    tab = open_tab().enter("#message").type("See you tomo")
    tab.page.evaluate("() => { message.onbeforeinput = (event) => event.isTrusted }")
    tab.take("tomorrow").type("r").holds("#message", "See you tomor")


def test_a_word_is_not_cut_short_by_a_fields_limit(open_tab):
    tab = open_tab().enter("#subject")
    tab.page.evaluate("subject.maxLength = 13")
    tab.type("See you tomo").take("tomorrow").type("r").holds("#subject", "See you tomor")


def test_an_emoji_or_a_mention_before_the_word_stays(open_tab):
    tab = open_tab()
    mention = '<span contenteditable="false">@team</span>'
    tab.page.evaluate("(html) => rich.innerHTML = html", f"<p>😀 {mention}!</p>")
    tab.enter("#rich").press("Backspace").type("tomo").take("Tomorrow")
    assert tab.page.evaluate("rich.innerHTML") == f"<p>😀 {mention}Tomorrow&nbsp;</p>"
