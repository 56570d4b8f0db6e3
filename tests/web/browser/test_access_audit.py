"""What screen readers and people who avoid motion meet."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.conftest import missing
from tests.web.browser.keyboard_page import KeyboardPage, both_hosts

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
FINDINGS = """async (root) => (await axe.run(root)).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]))"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(server, new_page, scheme):
    if not AXE.exists():
        missing("axe-core: run npm ci")
    demo = KeyboardPage.open(new_page(color_scheme=scheme), server.url, "/").put("my xqzvvk ")
    demo.page.add_script_tag(path=AXE)
    assert demo.page.locator(".typing").evaluate(FINDINGS) == []
    app = KeyboardPage.open(new_page(color_scheme=scheme), server.url, keys=True, scan="two")
    app.page.add_script_tag(path=AXE)
    root = app.page.locator(".typing")
    assert root.evaluate(FINDINGS) == []
    app.put("my xqzvvk q")
    tour = "Phrases", "Keep this sentence", "Remove my xqzvvk q", "Done", "Settings", "Done", "Drafts", "Done"
    for name in (*tour, "My words", "Abbreviations"):
        app.button(name).click()
        assert root.evaluate(FINDINGS) == [], name


@both_hosts
def test_suggestions_are_announced_politely(server, new_page):
    app = KeyboardPage.open(new_page(), server.url).type("thank ")
    expect(app.page.locator(".typing [aria-live=polite]")).to_contain_text("Suggestions: you,")


def test_reduced_motion_gets_a_countdown_in_three_steps(server, new_page):
    app = KeyboardPage.open(
        new_page(reduced_motion="reduce"), server.url, dwell=True, dwellSeconds=0.5, keys=True
    )
    key = app.page.locator("#keys button").first
    key.evaluate("""(key) => {
        window.steps = new Set();
        new MutationObserver(() => steps.add(key.style.getPropertyValue("--progress")))
            .observe(key, { attributes: true });
    }""")
    key.hover()
    app.has_text("Q")
    assert app.page.evaluate("[...steps].filter(Number).length") == 3
    assert app.page.locator(".typing").evaluate("root => root.getAnimations({ subtree: true })") == []
