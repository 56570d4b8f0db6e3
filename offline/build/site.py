"""The site: the engine's files, the pages, and the service worker that lists them all."""

import base64
import hashlib
import shutil
from pathlib import Path

import corpora
from offline.build.credits import credits_html
from offline.build.engine import lock_file
from offline.build.parts import SITE, WEB, bundle, script_tag, write_engine, write_pages
from predictor.conversation.columns import ORDERS
from predictor.conversation.setup import page_setup

_HEAD = """<meta http-equiv="Content-Security-Policy" content="default-src 'self'" />
    <meta name="description"
      content="A predictive keyboard that works offline, and keeps what you write on your device." />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="manifest" href="manifest.json" />"""
_KEYBOARD = f"<noscript>The keyboard needs JavaScript.</noscript>{script_tag('main.js')}"


def build_site(site: Path, runtime: dict[str, bytes], data: dict[str, bytes]) -> None:
    """Fill a new folder."""
    engine = write_engine(site, runtime, data)
    credits = "credits.html", f"{credits_html()}{script_tag('credits.js')}"
    write_pages(
        site, {"write": ("./", _KEYBOARD), "type": ("type.html", _KEYBOARD), "credits": credits}, _HEAD
    )
    for name in "manifest.json", "icon-512.png":
        shutil.copy(SITE / name, site)
    setup = {**page_setup(), "examples": corpora.CATALOGUE[corpora.DEFAULT].examples}
    html = {page: (WEB / f"{page}.html").read_text("utf-8") for page in ("write", "type")}
    for name, build in {
        "main.js": {"setup": setup, "html": html, "sources": [*ORDERS, "blend"]},
        "credits.js": {},
        "worker.js": {**engine, "lockFile": lock_file()},
    }.items():
        bundle(SITE / name, site / name, build)
    shell = [_precached(path) for path in sorted(site.iterdir()) if path.is_file()]
    bundle(SITE / "service-worker.js", site / "service-worker.js", {**engine, "shell": shell}, "iife")


def _precached(path: Path) -> dict[str, str]:
    """The checksum stops an update that finds files of two versions on the host."""
    digest = base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
    return {"url": path.name, "revision": digest, "integrity": f"sha256-{digest}"}
