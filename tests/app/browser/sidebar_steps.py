"""What a visitor does in the sidebar."""

from playwright.sync_api import expect

# A scroll's event comes with the next frame.
SCROLL_TO = """async (element) => {
    element.scrollIntoView({ block: "center", behavior: "instant" });
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


def sidebar(page):
    return page.get_by_test_id("stSidebar")


def open_panel(page, title="Your own text"):
    sidebar(page).get_by_text(title, exact=True).click()
    return sidebar(page)


def upload(page, name, data):
    upload_all(page, {name: data})


def upload_all(page, files):
    chooser = sidebar(page).locator("input[type=file]").element_handle()
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    chooser.set_input_files(chosen)
    page.wait_for_function("used => !used.isConnected", arg=chooser)  # The server has taken them.


def paste(page, text):
    sidebar(page).get_by_role("tab", name="Paste").click()
    sidebar(page).get_by_role("textbox", name="Paste text").fill(text)
    sidebar(page).get_by_role("button", name="Add pasted text").click()


def in_use(page):
    return sidebar(page).get_by_text("In use as your")


def choose(page, label, option):
    """Pick from a drop-down. Scrolling closes its list, so scroll before it opens."""
    picker = page.get_by_role("combobox", name=label)
    expect(picker).to_be_visible()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    picker.evaluate(SCROLL_TO)
    picker.click()
    page.get_by_role("option", name=option, exact=True).click()


def box(page):
    return page.get_by_role("textbox", name="Type here")


def strip(page):
    return page.get_by_role("group", name="Suggestions")
