"""The site: the engine's files, the pages, and the service worker that lists them all."""

import base64
import gzip
import hashlib
import json
import shutil
import subprocess
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

import corpora
from offline.build.credits import credits_html
from offline.build.engine import NODE_MODULES, ROOT, lock_file
from predictor.conversation.columns import ORDERS
from predictor.conversation.setup import page_setup

_SOURCE, _WEB = ROOT / "offline" / "site", ROOT / "predictor" / "web"
_KEYBOARD = '<noscript>The keyboard needs JavaScript.</noscript><script type="module" src="main.js"></script>'
_COMPRESSION = 6


def build_site(site: Path, runtime: dict[str, bytes], data: dict[str, bytes]) -> None:
    """Fill a new folder. Each script is told its part of `BUILD`, which offline/types.d.ts describes."""
    (site / "files").mkdir(parents=True)
    files = {name: _write_file(site, name, contents) for name, contents in (runtime | data).items()}
    engine = {"runtime": list(runtime), "files": files}
    _write_pages(site)
    for path in [ROOT / "predictor" / "app" / "icon.svg", _SOURCE / "manifest.json", *_SOURCE.glob("*.png")]:
        shutil.copy(path, site)
    setup = {**page_setup(), "examples": corpora.CATALOGUE[corpora.DEFAULT].examples}
    html = {page: (_WEB / f"{page}.html").read_text("utf-8") for page in ("write", "type")}
    _bundle(site, "main.js", {"setup": setup, "html": html, "sources": [*ORDERS, "blend"]})
    _bundle(site, "credits.js", {})
    _bundle(site, "worker.js", {**engine, "lockFile": lock_file()})
    shell = [_precached(path) for path in sorted(site.iterdir()) if path.is_file()]
    _bundle(site, "service-worker.js", {**engine, "shell": shell}, "iife")


def _write_file(site: Path, name: str, contents: bytes) -> dict[str, Any]:
    """Not named .gz, which some hosts would unpack on the way."""
    url = f"files/{name}.{hashlib.sha256(contents).hexdigest()[:16]}.bin"
    return {"url": url, "size": (site / url).write_bytes(gzip.compress(contents, _COMPRESSION, mtime=0))}


def _write_pages(site: Path) -> None:
    frame = Template((_SOURCE / "page.html").read_text("utf-8"))
    credits = f'{credits_html()}<script type="module" src="credits.js"></script>'
    pages = ("index", "write", _KEYBOARD), ("type", "type", _KEYBOARD), ("credits", "credits", credits)
    for name, page, content in pages:
        html = frame.substitute(page=page, title=page.capitalize(), content=content)
        (site / f"{name}.html").write_text(html, "utf-8")
    # As behind Streamlit, the base styles come first.
    styles = [_WEB / "styles" / "base.css", *sorted(_WEB.glob("styles/*.css")), _SOURCE / "site.css"]
    (site / "site.css").write_bytes(b"".join(path.read_bytes() for path in dict.fromkeys(styles)))


def _precached(path: Path) -> dict[str, str]:
    """The checksum stops an update that finds files of two versions on the host."""
    digest = base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
    return {"url": path.name, "revision": digest, "integrity": f"sha256-{digest}"}


def _bundle(site: Path, script: str, build: dict[str, Any], form: str = "esm") -> None:
    options = ["--bundle", "--minify", f"--format={form}", "--external:node:*", "--external:ws"]
    with TemporaryDirectory() as folder:
        constants = Path(folder, "build.js")
        constants.write_text(f"export const BUILD = {json.dumps(build)};")
        options += [f"--inject:{constants}", f"--outdir={site}", "--log-level=warning"]
        subprocess.run([NODE_MODULES / ".bin" / "esbuild", _SOURCE / script, *options], check=True)
