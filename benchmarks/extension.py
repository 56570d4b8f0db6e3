"""The extension in Chromium: how soon it is ready, and how fast a key is, in short and long texts.

python -m benchmarks.extension FILE, after make offline, where FILE has one sentence a line.
"""

import shutil
import time
from html import escape
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.extension_browser import expose_strip, launched
from benchmarks.file_server import FileServer
from benchmarks.latency import KEY_MS, STOPWATCH
from benchmarks.serving import ROOT, report

LONG_TEXT_LINES = 2000
STRIP = "shadow.querySelector('#strip')"
BOX = "style='width: 700px; height: 400px; overflow: auto'"


def fields(lines: list[str]) -> dict[str, str]:
    long = [escape(line) for line in islice(cycle(lines), LONG_TEXT_LINES)]
    plain, rich = "\n".join(long), "".join(f"<p>{line}</p>" for line in long)
    return {
        "textarea": f"<textarea {BOX}></textarea>",
        "contenteditable": f"<div contenteditable {BOX}></div>",
        f"textarea of {len(plain):,} characters": f"<textarea {BOX}>{plain}</textarea>",
        "contenteditable of the same": f"<div contenteditable {BOX}>{rich}</div>",
    }


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--keys", default=400, show_default=True, help="How many characters to type in each field.")
@click.option(
    "--extension", default=ROOT / "dist" / "extension", type=click.Path(exists=True, path_type=Path)
)
def main(file: Path, keys: int, extension: Path) -> None:
    lines = file.read_text("utf-8").splitlines()
    text = " ".join(lines)
    with (
        TemporaryDirectory() as scratch,
        FileServer(Path(scratch)) as server,
        sync_playwright() as playwright,
        launched(
            playwright.chromium, shutil.which("chromium"), extension, Path(scratch, "profile")
        ) as context,
    ):
        for number, (name, html) in enumerate(fields(lines).items()):
            Path(scratch, f"{number}.html").write_text(f"<!doctype html><meta charset=utf-8>{html}", "utf-8")
            page = context.new_page()
            page.goto(f"{server.url}/{number}.html")
            page.wait_for_timeout(2000)
            started = time.perf_counter()
            page.locator("body > *").focus()
            page.keyboard.press("Control+End")
            page.keyboard.type(" Well ", delay=KEY_MS)
            expose_strip(page)
            page.wait_for_function(f"{STRIP}.children.length")
            if not number:
                report("First focus to first suggestions", time.perf_counter() - started, "s")
            page.evaluate(f"({STOPWATCH})({STRIP})")
            # Each field gets sentences that have not been learned yet.
            page.keyboard.type(text[number * keys : (number + 1) * keys], delay=KEY_MS)
            middle, high = np.percentile(page.evaluate(f"{STRIP}.times"), [50, 95])
            report(f"{name}: key to painted strip, p50", middle, "ms")
            report(f"{name}: key to painted strip, p95", high, "ms")
            page.close()


if __name__ == "__main__":
    main()
