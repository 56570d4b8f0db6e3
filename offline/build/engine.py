"""The files that the engine reads: Python with our code, each language's pack, and Type's models."""

import gzip
import io
import json
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import corpora
from predictor import train
from predictor.conversation.columns import ORDERS
from predictor.keyboard.build.recipe import build_blend
from predictor.keyboard.pack import write_pack
from predictor.text.catalogue import corpus_text

ROOT = Path(__file__).parents[2]
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
WHEELS = [ROOT / ".venv" / "pyodide", ROOT / ".venv" / "pyodide-readers"]
"""The Makefile pins and fetches these."""

_OURS = ["predictor/**/*.py", "predictor/**/*.toml", "corpora/*.py", "offline/*.py", "offline/engine/*.py"]
_OURS_LEFT_OUT = [ROOT / "predictor" / folder for folder in ("app", "charts", "cli", "keyboard/build")]
_WHEELS_LEFT_OUT = "tests", "f2py", "include", "bin", "__pycache__", "*.dist-info", "*.pyi", "*.pxd", "*.a"


def runtime_files() -> dict[str, bytes]:
    """In the order in which engine/python.js takes them."""
    with TemporaryDirectory() as folder:
        work = Path(folder)
        _gather_packages(work / "packages")
        subprocess.run(["node", Path(__file__).with_name("bytecode.js"), work], check=True)
        paths = PYODIDE / "pyodide.asm.wasm", work / "library.zip", work / "packages.zip"
        return {path.name: path.read_bytes() for path in paths}


def lock_file() -> str:
    """Pyodide's own, without its list of packages that are on another host."""
    return json.dumps({**json.loads((PYODIDE / "pyodide-lock.json").read_bytes()), "packages": {}})


def data_files(languages: Iterable[str]) -> dict[str, bytes]:
    """Under the names by which engine/serve.js asks for them."""
    files = {}
    for language in languages:
        write_pack(build_blend(language=language), pack := io.BytesIO())
        files[f"{language}.pack"] = gzip.decompress(pack.getvalue())  # The site gzips every file.
    for order in ORDERS.values():
        train(corpus_text(corpora.DEFAULT), order).write(model := io.BytesIO())
        files[f"mle-{order}.model"] = model.getvalue()
    return files


def _gather_packages(target: Path) -> None:
    for wheels in WHEELS:
        shutil.copytree(wheels, target, ignore=shutil.ignore_patterns(*_WHEELS_LEFT_OUT), dirs_exist_ok=True)
    for path in (path for pattern in _OURS for path in ROOT.glob(pattern)):
        if not any(map(path.is_relative_to, _OURS_LEFT_OUT)):
            copy = target / path.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
