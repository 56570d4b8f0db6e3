"""Where the strip shows."""

import pytest

STRIP = "shadow.querySelector('.floating').getBoundingClientRect().toJSON()"
IN_SHADOW = (
    """place.attachShadow({ mode: "open" }).innerHTML = "<input id=one><textarea id=late></textarea>" """
)


@pytest.mark.parametrize(
    "making",
    [
        "place.innerHTML = '<textarea id=late></textarea>'",
        "place.innerHTML = '<input id=late type=search aria-label=\"Email subject\">'",
        IN_SHADOW,
        "place.innerHTML = '<dialog id=box><input id=late></dialog>'; box.showModal()",
        "place.innerHTML = '<div popover id=box><input id=late></div>'; box.showPopover()",
    ],
)
def test_a_field_that_appears_later(open_tab, making):
    tab = open_tab()
    tab.page.evaluate(making)
    tab.enter("#late").type("Thank y").offers("you")
    tab.click("you").type("all").holds("#late", "Thank you all")


def test_a_frame_from_another_site(open_tab, pages):
    tab = open_tab("editors.html?contenteditable")
    other = pages.url.replace("127.0.0.1", "localhost")
    with tab.page.expect_event("framenavigated") as navigation:
        tab.page.evaluate("(url) => place.outerHTML = `<iframe src=${url}/form.html></iframe>`", other)
    tab.frame = navigation.value
    field = tab.frame.locator("#message")
    tab.enter(field).type("Thank y").take("you")
    assert field.input_value() == "Thank you "


def test_the_strip_follows_the_word_and_stays_in_the_window(open_tab):
    tab = open_tab().enter("#message").type("One\nTwo\nThank y")
    tab.offers("you")
    box, strip = tab.page.locator("#message").bounding_box(), tab.page.evaluate(STRIP)
    line, letter = box["height"] / 6, box["width"] / 70
    assert strip["top"] == pytest.approx(box["y"] + 3 * line, abs=line / 2)
    assert strip["left"] == pytest.approx(box["x"] + len("Thank ") * letter, abs=letter)

    tab.page.set_viewport_size({"width": 360, "height": 90})
    tab.until(f"(({{ x, y, right, bottom }}) => x >= 0 && right <= 360 && y >= 0 && bottom <= 90)({STRIP})")


def test_the_strip_goes_with_its_line_and_its_field(open_tab):
    tab = open_tab().enter("#message").type("\n" * 20 + "Thank y")
    tab.offers("you")
    tab.page.evaluate("message.scrollTop = 0")
    tab.until("!document.querySelector(':popover-open')").type("o").offers("you")
    tab.page.locator("#send").click()  # It is just under the caret, and the strip leaves it free.
    assert tab.page.evaluate("document.documentElement.children.length") == 2


def test_the_strip_covers_neither_neighbour_of_a_field(open_tab):
    tab = open_tab().enter("#message")
    tab.page.evaluate("""place.innerHTML = "<input id=a><br><input id=b><br><input id=c>";
        for (const field of [a, b, c]) field.style.height = "40px" """)
    for neighbour in "ac":
        tab.page.locator("#b").fill("")
        tab.type("Thank y").offers("you")
        box = tab.page.locator(f"#{neighbour}").bounding_box()
        tab.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert tab.holds("#b", "Thank y").page.evaluate("document.activeElement.id") == neighbour


def test_the_strip_goes_when_its_frame_is_removed(open_tab):
    tab = open_tab("editors.html?written").until("window.model")
    tab.enter(tab.page.frames[-1].locator("body")).type(" Thank y").offers("you")
    tab.page.evaluate("document.querySelector('iframe').remove()")
    assert not tab.is_shown
