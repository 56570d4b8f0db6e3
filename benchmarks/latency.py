"""Time from a key to the painted suggestions, in Chromium, with and without a slow network.

The strip is Write's, and the columns are Type's.

python -m benchmarks.latency FILE, where FILE has one sentence a line.
"""

import shutil
from pathlib import Path

import click
import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.delay import delayed
from benchmarks.serving import report, serving

KEY_MS, FAST_KEY_MS, ROUND_TRIP_MS = 200, 25, 80
# An element is up to date when it is marked not busy, and painted once the next frame has been drawn.
STOPWATCH = """(element) => {
    const waiting = [];
    let pressed = 0;
    element.times = [];
    addEventListener("keydown", (event) => { pressed = event.timeStamp }, true);
    addEventListener("beforeinput", () => waiting.push(pressed), true);
    new MutationObserver(() => {
        if (element.ariaBusy !== "false") return;
        const keys = waiting.splice(0);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => element.times.push(...keys.map((key) => performance.now() - key));
        requestAnimationFrame(() => port2.postMessage(null));
    }).observe(element, { attributeFilter: ["aria-busy"] });
}"""


def typed(browser: Browser, url: str, text: str, key_ms: int) -> Page:
    """A new visitor's page, after `text` has been typed into it."""
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.goto(url)
    page.locator("#strip button").first.wait_for(timeout=120_000)
    page.wait_for_timeout(2000)  # The page is still loading the sidebar's scripts.
    for element in page.locator("#strip, #columns").all():
        element.evaluate(STOPWATCH)
    page.get_by_role("textbox", name="Type here").press_sequentially(text, delay=key_ms, timeout=0)
    page.wait_for_timeout(1000)
    return page


def percentile(page: Page, name: str, rank: int) -> float:
    return float(np.percentile(page.locator(name).evaluate("element => element.times"), rank))


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--keys", default=400, show_default=True, help="How many characters to type in each run.")
def main(file: Path, keys: int) -> None:
    text = " ".join(file.read_text("utf-8").split())[:keys]
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with typed(browser, f"{server.url}/write", text, KEY_MS) as page:
            report("No added delay: key to strip, p50", percentile(page, "#strip", 50), "ms")
            report("No added delay: key to strip, p95", percentile(page, "#strip", 95), "ms")
        with typed(browser, server.url, text, KEY_MS) as page:
            report("No added delay: key to columns, p50", percentile(page, "#columns", 50), "ms")
            report("No added delay: key to Type's strip, p95", percentile(page, "#strip", 95), "ms")
        with delayed(server.url, ROUND_TRIP_MS / 1000) as url:
            far = f"{ROUND_TRIP_MS} ms round trip"
            with typed(browser, f"{url}/write", text, KEY_MS) as page:
                report(f"{far}: key to strip, four keys in five", percentile(page, "#strip", 80), "ms")
                report(f"{far}: key to strip, p95", percentile(page, "#strip", 95), "ms")
            with typed(browser, url, text, KEY_MS) as page:
                report(f"{far}: key to columns, p50", percentile(page, "#columns", 50), "ms")
        with typed(browser, f"{server.url}/write", text, FAST_KEY_MS) as page:
            written = page.get_by_role("textbox", name="Type here").input_value()
            wrong = sum(map(str.__ne__, written, text)) + abs(len(written) - len(text))
            report(f"{FAST_KEY_MS} ms between keys: characters lost or changed", wrong, "")


if __name__ == "__main__":
    main()
