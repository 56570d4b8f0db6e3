"""What the site and the extension are both made of: large files, framed pages, styles and scripts."""

import gzip
import hashlib
import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from offline.build.engine import NODE_MODULES, ROOT

SITE, WEB = ROOT / "offline" / "site", ROOT / "predictor" / "web"
_COMPRESSION = 6


def write_engine(folder: Path, runtime: dict[str, bytes], data: dict[str, bytes]) -> dict[str, Any]:
    """Gives the part of `BUILD` that says where the files are."""
    (folder / "files").mkdir(parents=True)
    files = {name: _write_file(folder, name, contents) for name, contents in (runtime | data).items()}
    return {"runtime": list(runtime), "files": files}


def _write_file(folder: Path, name: str, contents: bytes) -> dict[str, Any]:
    """Not named .gz, which some hosts would unpack on the way."""
    url = f"files/{name}.{hashlib.sha256(contents).hexdigest()[:16]}.bin"
    return {"url": url, "size": (folder / url).write_bytes(gzip.compress(contents, _COMPRESSION, mtime=0))}


def write_pages(folder: Path, pages: dict[str, tuple[str, str]], head: str = "", *styles: Path) -> None:
    """`pages` has each one's address and content."""
    frame = Template((SITE / "page.html").read_text("utf-8"))
    links = "".join(
        f'<a href="{url}" data-page="{page}">{page.title()}</a>' for page, (url, _) in pages.items()
    )
    for page, (url, content) in pages.items():
        html = frame.substitute(page=page, title=page.title(), head=head, links=links, content=content)
        (folder / url.replace("./", "index.html")).write_text(html, "utf-8")
    ours = [*sorted(WEB.glob("styles/*.css")), SITE / "site.css", *styles]
    (folder / "site.css").write_text(style_sheet(ours), "utf-8")
    for icon in ROOT / "predictor" / "app" / "icon.svg", SITE / "icon-192.png":
        shutil.copy(icon, folder)


def style_sheet(paths: Iterable[Path]) -> str:
    """As behind Streamlit, the base styles come first."""
    in_order = dict.fromkeys([SITE / "theme.css", WEB / "styles" / "base.css", *paths])
    return "".join(path.read_text("utf-8") for path in in_order)


def script_tag(name: str) -> str:
    return f'<script type="module" src="{name}"></script>'


def bundle(script: Path, target: Path, build: dict[str, Any], form: str = "esm") -> None:
    """The script is told its part of `BUILD`, which offline/types.d.ts describes."""
    options = ["--bundle", "--minify", f"--format={form}", "--external:node:*", "--external:ws"]
    with TemporaryDirectory() as folder:
        constants = Path(folder, "build.js")
        constants.write_text(f"export const BUILD = {json.dumps(build)};")
        options += [f"--inject:{constants}", f"--outfile={target}", "--log-level=warning"]
        subprocess.run([NODE_MODULES / ".bin" / "esbuild", script, *options], check=True)
