"""How long a person waits, in Chromium: python -m benchmarks.startup"""

import shutil
import time
from itertools import product
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.serving import report, serving, upload_text

_POLL_MS = 20


def wait_for(page: Page, selector: str) -> None:
    """Playwright's own waiting backs off to half a second, which would be counted."""
    deadline = time.monotonic() + 120
    while not page.locator(selector).count():
        if time.monotonic() > deadline:
            raise TimeoutError(selector)
        page.wait_for_timeout(_POLL_MS)


def first_suggestions(page: Page, url: str) -> None:
    page.goto(url, wait_until="commit")
    wait_for(page, "[aria-label=Suggestions] button")


def threshold_change(page: Page, url: str) -> float:
    """From the key that moves the slider until the run has ended and the first chart has changed."""
    chart = "[data-testid=stVegaLiteChart] svg.marks"
    idle = "[data-test-script-state=notRunning]"
    page.goto(f"{url}/compare")
    wait_for(page, f"{idle} {chart}")
    page.wait_for_timeout(1000)
    changed = f"old => (document.querySelector('{idle} {chart}')?.textContent ?? old) !== old"
    before = page.locator(chart).first.text_content()
    start = time.perf_counter()
    page.get_by_test_id("stSidebar").get_by_role("slider").press("ArrowRight")
    page.wait_for_function(changed, arg=before)
    return time.perf_counter() - start


def upload(page: Page, url: str) -> float:
    """From choosing the file until suggestions come from it."""
    text = upload_text(5)
    first_suggestions(page, url)
    page.get_by_text("Your own text").click()
    page.wait_for_timeout(1000)
    start = time.perf_counter()
    chooser = page.get_by_test_id("stSidebar").locator("input[type=file]").first
    chooser.set_input_files({"name": "speeches.txt", "mimeType": "text/plain", "buffer": text})
    wait_for(page, "#why:has-text('Your text')")
    return time.perf_counter() - start


def main() -> None:
    with sync_playwright() as playwright, TemporaryDirectory() as cache:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for (title, path), name in product((("Type", ""), ("Write", "write")), ("First", "Later")):
            with browser.new_page() as page:
                start = time.perf_counter()
                with serving(f"{cache}/{title}") as server:
                    first_suggestions(page, f"{server.url}/{path}")
                    taken = time.perf_counter() - start
                report(f"{name} start, command to suggestions on {title}", taken, "s")
        with serving(f"{cache}/Type") as server, browser.new_page() as page:
            report("5 MB upload, ready to type with", upload(page, server.url), "s")
            report("Threshold change, Compare redrawn", threshold_change(page, server.url), "s")


if __name__ == "__main__":
    main()
