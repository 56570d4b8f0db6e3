"""What a key costs the page with 200,000 characters in the box, beside a short text and a bare text box.

python -m benchmarks.long_text
"""

import shutil

from playwright.sync_api import Locator, sync_playwright

from benchmarks.serving import report, serving, upload_text

KEYS, KEY_MS = "I look forward to seeing you. Thank you very much for your help. " * 2, 120
_BARE = '<textarea spellcheck="false" style="width: 1000px; height: 500px; font: 20px sans-serif"></textarea>'


def milliseconds_a_key(box: Locator, text: str) -> float:
    """All that the page's thread does while keys are typed after `text`: scripts, layout and painting."""
    page = box.page
    box.evaluate("(box, text) => { box.value = text; box.dispatchEvent(new InputEvent('input')) }", text)
    box.press_sequentially("Hi. ", delay=KEY_MS)
    page.wait_for_timeout(1000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    box.press_sequentially(KEYS, delay=KEY_MS, timeout=0)
    metrics = {each["name"]: each["value"] for each in devtools.send("Performance.getMetrics")["metrics"]}
    return float(metrics["TaskDuration"]) * 1000 / len(KEYS)


def main() -> None:
    prose = upload_text(0.2).decode() + "\n"
    texts = {"a short text": "", "paragraphs": prose, "one paragraph": " ".join(prose.split()) + " "}
    with serving() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, text in texts.items():
            with browser.new_page() as page:
                page.set_content(_BARE)
                report(f"A bare text box, {name}", milliseconds_a_key(page.locator("textarea"), text), "ms")
                page.goto(f"{server.url}/write")
                page.locator("#strip button").first.wait_for(timeout=120_000)
                report(f"The page, {name}", milliseconds_a_key(page.locator("#box"), text), "ms")


if __name__ == "__main__":
    main()
