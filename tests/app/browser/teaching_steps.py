"""What a visitor does, and sees, on Compare, Generate and Explore."""

from playwright.sync_api import expect

from tests.app.browser.sidebar_steps import choose, in_use, open_panel, paste

PHONE = {"viewport": {"width": 360, "height": 800}}
CLIPPED = """main => {
    const outside = (inner, outer) => {
        const a = inner.getBoundingClientRect(), b = outer.getBoundingClientRect();
        const overhang = Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom);
        return a.width && overhang > 1;
    };
    const scrollers = [main, ...main.querySelectorAll(".scroll:not(details *), [role=tablist]")];
    return [
        ...[...main.querySelectorAll("svg.marks text")].filter(text => outside(text, text.ownerSVGElement)),
        ...scrollers.filter(box => box.scrollWidth > box.clientWidth + 1),
    ].map(each => each.textContent);
}"""


def main(page):
    return page.get_by_test_id("stMain")


def settled(page):
    expect(main(page).get_by_role("heading", level=1)).to_be_visible(timeout=60_000)
    expect(page.get_by_test_id("stApp")).to_have_attribute(
        "data-test-script-state", "notRunning", timeout=60_000
    )
    return main(page)


def clipped(page):
    """The text that a chart cuts off, or that needs scrolling sideways."""
    return settled(page).evaluate(CLIPPED)


def enter(page, label, text):
    box = main(page).get_by_role("textbox", name=label)
    box.fill(text)
    box.blur()


def choose_method(page, name):
    choose(page, "Method", name)


def use_text(page, text):
    settled(page)
    open_panel(page)
    paste(page, text)
    expect(in_use(page)).to_be_visible()
