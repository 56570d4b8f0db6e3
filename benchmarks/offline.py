"""The static site in Chromium: what it transfers, how soon it is ready, how fast a key is, and its heap.

python -m benchmarks.offline FILE, after make offline, where FILE has one sentence a line.
"""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.file_server import FileServer
from benchmarks.latency import KEY_MS, STOPWATCH, percentile
from benchmarks.serving import ROOT, report
from offline.build.engine import PYODIDE, WHEELS

STARTS = 5
# Both clocks start when the page is asked for.
WHEN_READY = """window.ready = new Promise((done) => new MutationObserver(() => {
    if (document.querySelector("#strip button")) done(performance.now());
}).observe(document, { childList: true, subtree: true }))"""
BARE_PAGE = """<script>window.ready = new Promise((done) => {
    new Worker("bare.js", { type: "module" }).onmessage = () => done(performance.now());
})</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const numpy = fetch("numpy.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await numpy, "zip");
pyodide.runPython("import numpy");
postMessage("ready");"""


def write_bare(folder: Path) -> None:
    """Pyodide as npm has it, and numpy as PyPI has it, less its tests."""
    shutil.copytree(PYODIDE, folder)
    shutil.copytree(WHEELS[0] / "numpy", folder / "wheel" / "numpy", ignore=shutil.ignore_patterns("tests"))
    shutil.make_archive(str(folder / "numpy"), "zip", folder / "wheel")
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "bare.js").write_text(BARE_WORKER)


def opened(context: BrowserContext, server: FileServer) -> Page:
    page = context.new_page()
    page.goto(f"{server.url}/")
    page.evaluate("ready")
    return page


def seconds_to_start(context: BrowserContext, server: FileServer) -> float:
    with opened(context, server) as page:
        seconds = float(page.evaluate("ready")) / 1000
        page.wait_for_timeout(3000)  # For the service worker to install, or to look for an update.
    return seconds


def heap_megabytes(page: Page) -> float:
    """WebAssembly's memory never shrinks, so this is also its peak."""
    return float(page.workers[0].evaluate("pyodide._module.HEAPU8.length")) / 1e6


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--keys", default=400, show_default=True, help="How many characters to type.")
@click.option("--site", default=ROOT / "dist" / "site", type=click.Path(exists=True, path_type=Path))
def main(file: Path, keys: int, site: Path) -> None:
    text = " ".join(file.read_text("utf-8").split())[:keys]
    with (
        TemporaryDirectory() as scratch,
        FileServer(site) as ours,
        FileServer(Path(scratch, "bare")) as bare,
        sync_playwright() as playwright,
    ):
        write_bare(bare.folder)

        def new_profile(number: int) -> BrowserContext:
            context = playwright.chromium.launch_persistent_context(
                Path(scratch, str(number)), executable_path=shutil.which("chromium")
            )
            context.add_init_script(WHEN_READY)
            return context

        # Each row is a profile's first visit to the site and to bare Pyodide, then a later one to each.
        seconds, megabytes = [], []
        for number in range(STARTS):
            with new_profile(number) as context:
                for _ in range(2):
                    ours.bytes_sent = 0
                    seconds.append((seconds_to_start(context, ours), seconds_to_start(context, bare)))
                    megabytes.append(ours.bytes_sent / 1e6)
        for at, visit in enumerate(["First visit", "Later visit"]):
            report(f"{visit}: transferred", max(megabytes[at::2]) * 1000, "kB")
            ready, floor = map(median, zip(*seconds[at::2], strict=True))
            report(f"{visit}: suggestions ready", ready, "s")
            report(f"{visit}: bare Pyodide and numpy ready", floor, "s")
            report(f"{visit}: the one over the other", 100 * ready / floor, "%")

        with new_profile(0) as context, opened(context, ours) as page:
            page.locator("#strip").evaluate(STOPWATCH)
            page.get_by_role("textbox", name="Type here").press_sequentially(text, delay=KEY_MS, timeout=0)
            page.wait_for_timeout(1000)
            report("Key to painted strip, p50", percentile(page, "#strip", 50), "ms")
            report("Key to painted strip, p95", percentile(page, "#strip", 95), "ms")
            report("The worker's heap", heap_megabytes(page), "MB")
            for language in ("nl", "en", "nl", "en"):
                page.get_by_label("Language").select_option(language)
                page.locator("#offer[aria-busy=false]").wait_for()
            report("The worker's heap, after four changes of language", heap_megabytes(page), "MB")


if __name__ == "__main__":
    main()
