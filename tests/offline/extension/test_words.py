"""What is learned on other sites, the options page, and Write beside the page."""

import json

import pytest

from tests.offline.extension.tab import ORIGIN
from tests.web.browser.keyboard_page import KeyboardPage


def counted(options, last):
    options.lists(last)
    return options.counts()


@pytest.mark.parametrize(("field", "name"), [("#message", "Aldwyck"), ("#rich", "Belwyck")])
def test_typed_words_are_learned_once_as_they_ended_up_and_pasted_ones_never(open_tab, options, field, name):
    tab = (
        open_tab().enter(field).type(f"Ask {name}ham. ").press(*["Backspace"] * len("ham. ")).type(" about ")
    )
    tab.page.evaluate("""document.addEventListener("copy", (event) => {
        event.clipboardData.setData("text/plain", "Pastewick");
        event.preventDefault();
    })""")
    tab.press("Control+c", "Control+v").type(f" and {name}ton").press("Enter").type(f"Or {name}ley. ")
    counts = counted(options, f"{name}ley")
    name = name.lower()
    assert [counts.get(word) for word in (name, f"{name}ton", f"{name}ham", "pastewick")] == [
        1,
        1,
        None,
        None,
    ]


def test_a_message_stays_learned_when_the_page_sends_it_or_is_left(open_tab, options):
    tab = open_tab().enter("#message")
    tab.page.evaluate("""message.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        message.value = "";
    }; null""")
    tab.type("Hello Corwyck. Ask Delwyck").press("Enter").type("And Elwyck")
    tab.page.goto("about:blank")
    counts = counted(options, "Elwyck")
    assert [counts.get(word) for word in ("corwyck", "delwyck", "elwyck")] == [1, 1, 1]


def test_a_draft_that_is_cut_or_undone_is_not_learned(open_tab, options):
    tab = open_tab().enter("#message").type("Tell Cutwyck").press("Control+a", "Control+x")
    tab.type("Tell Undwyck").press("Control+z").holds("#message", "").type("Tell Kepwyck. ")
    assert not {"cutwyck", "undwyck"} & set(counted(options, "Kepwyck"))


def test_the_options_reach_an_open_tab(open_tab, options):
    tab = open_tab().enter("#message")
    options.page.get_by_label("Short form").fill("omw")
    options.page.get_by_label("Stands for").fill("on my way")
    options.button("Add abbreviation").click()
    options.page.get_by_label("Word", exact=True).fill("Fairwyck")
    options.button("Add").click()
    options.lists("Fairwyck")
    tab.type("I am omw").take("on my way").type("to Fairw").take("Fairwyck")
    tab.holds("#message", "I am on my way to Fairwyck ")

    options.page.get_by_label("Language").select_option("nl")
    tab.type("\nTot morg").offers("morgen")
    options.page.get_by_label("Language").select_option("en")


def test_export_erase_and_import(open_tab, options):
    tab = open_tab().enter("#message").type("Ask Galwyck. Call Galwyck. ")
    options.lists("Galwyck")
    with options.page.expect_download() as download:
        options.button("Export").click()
    assert "galwyck" in json.loads(download.value.path().read_bytes())["languages"]["en"]["counts"]

    options.button("Erase everything").click()
    options.button("Yes, erase").click()
    options.page.get_by_text("No words yet").wait_for()
    options.page.locator("#import-file").set_input_files(download.value.path())
    options.lists("Galwyck")
    tab.type("Tell Galw").offers("Galwyck")


def test_the_toolbars_button_opens_write_which_knows_the_same_words(open_tab, options):
    open_tab().enter("#message").type("Ask Halwyck. Call Halwyck. ")
    options.lists("Halwyck")
    panel = "Promise.all([chrome.sidePanel.getPanelBehavior(), chrome.sidePanel.getOptions({})])"
    behaviour, shown = options.page.evaluate(panel)
    assert behaviour == {"openPanelOnActionClick": True}
    write = KeyboardPage(open_tab(f"{ORIGIN}/{shown['path']}").page).ready().type("Tell Halw")
    write.suggestion("Halwyck").click()
    write.has_text("Tell Halwyck ")
