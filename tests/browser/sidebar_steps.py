"""What a visitor does in the sidebar."""

from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect


def sidebar(page):
    return page.get_by_test_id("stSidebar")


def open_panel(page, title="Your own text"):
    sidebar(page).get_by_text(title, exact=True).click()
    return sidebar(page)


def upload(page, name, data, label="Text, Markdown, Word or CSV"):
    uploader = sidebar(page).get_by_test_id("stFileUploader").filter(has_text=label)
    uploader.locator("input").set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
    expect(sidebar(page).get_by_text(name).first).to_be_visible()
    expect(uploader.filter(has_text=name)).to_have_count(0)  # The server has taken it.


def paste(page, text):
    sidebar(page).get_by_role("tab", name="Paste").click()
    sidebar(page).get_by_role("textbox", name="Paste text").fill(text)
    sidebar(page).get_by_role("button", name="Add pasted text").click()


def confirm(page):
    sidebar(page).get_by_role("button", name="Use this").click()
    expect(sidebar(page).get_by_text("In use").last).to_be_visible()


def choose(page, label, option):
    """Pick from a drop-down. Scrolling closes its list, and a panel that is still unfolding scrolls."""
    picker, wanted = (
        page.get_by_role("combobox", name=label),
        page.get_by_role("option", name=option, exact=True),
    )
    for _ in range(10):
        picker.click()
        with suppress(PlaywrightTimeoutError):
            wanted.click(timeout=2000)
            return
    raise AssertionError(f"{label} does not offer {option}")


def box(page):
    return page.get_by_role("textbox", name="Type here")


def strip(page):
    return page.get_by_role("group", name="Suggestions")
