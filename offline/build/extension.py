"""The browser extension. Chromium's and Firefox's differ only in the manifest and in what opens the hub."""

import json
import shutil
from importlib.metadata import version
from pathlib import Path

from offline.build.credits import credits_html
from offline.build.engine import ROOT, lock_file
from offline.build.parts import WEB, bundle, script_tag, style_sheet, write_engine, write_pages
from predictor.conversation.setup import page_setup

_SOURCE = ROOT / "offline" / "extension"


def build_extension(folder: Path, runtime: dict[str, bytes], data: dict[str, bytes], browser: str) -> None:
    """Fill a new folder, for "chromium" or "firefox"."""
    engine = write_engine(folder, runtime, {name: data[name] for name in data if name.endswith(".pack")})
    pages = {page: (f"{page}.html", script_tag(f"{page}.js")) for page in ("write", "options")}
    write_pages(folder, {**pages, "credits": ("credits.html", credits_html())}, "", _SOURCE / "options.css")

    setup = page_setup()
    html = {path.stem: path.read_text("utf-8") for path in (WEB / "write.html", _SOURCE / "options.html")}
    for name in "write.js", "options.js":
        bundle(_SOURCE / name, folder / name, {"setup": setup, "html": html})
    bundle(_SOURCE / "worker.js", folder / "worker.js", {**engine, "lockFile": lock_file()})
    for name in "hub.js", f"{browser}.js":
        bundle(_SOURCE / name, folder / name, {"setup": setup}, "iife")
    styles = style_sheet([WEB / "styles" / "strip.css", _SOURCE / "content" / "floating.css"])
    content = {"setup": {"limits": setup["limits"]}, "styles": styles}
    bundle(_SOURCE / "content" / "main.js", folder / "content.js", content, "iife")
    shutil.copy(_SOURCE / "hub.html", folder)

    common, own = (json.loads((_SOURCE / f"manifest{end}.json").read_bytes()) for end in ("", f".{browser}"))
    manifest = {**common, "version": version("predictor"), **own}
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2))
