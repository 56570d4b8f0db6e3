"""The credits page: all that the site ships, with the licences as their packages give them."""

import json
from collections.abc import Iterator
from importlib.metadata import Distribution, distributions

from markupsafe import Markup

import corpora
from offline.build.engine import NODE_MODULES, PYODIDE, WHEELS

_INTRODUCTION = Markup("""<h1>Credits and licences</h1>
<p>Predictor is built on the work below.</p>
<p>The packs of words are adapted from wordfreq's data, and are shared under CC BY-SA 4.0.</p>""")
_ENTRY = Markup("<details><summary>{}</summary><pre>{}</pre></details>")
_IN_PYODIDE = (
    "Unchanged but for packing. Its source is the Pyodide project's release of this number. It is built with "
    "Emscripten and musl (MIT). It contains CPython, with zlib, bzip2, XZ Utils (0BSD), Zstandard and "
    "mpdecimal (BSD), Expat, libffi and HACL* (MIT), and SQLite (public domain). It also uses Hiwire."
)
_DATA = {
    "wordfreq": "Word frequencies",
    "simplemma": "Dictionaries that clean the word lists",
    "pocketsphinx": "CMU Sphinx's English trigram model",
    **{corpora.CATALOGUE[name].package: corpora.CATALOGUE[name].source for name in ("chat", "speeches")},
}
_NAMED_LICENCES = "Python-2.0.1", "Zlib", "bzip2-1.0.6", "MIT", "BSD-3-Clause", "CC-BY-SA-4.0", "ODbL-1.0"
_LICENCE_FILES = "*LICEN[CS]E*", "COPYING*", "NOTICE*", "AUTHORS*", "model/en-us/en-us/README"


def credits_html() -> str:
    return _INTRODUCTION + Markup().join(_ENTRY.format(*entry) for entry in _entries())


def _entries() -> Iterator[tuple[str, str]]:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    yield f"Pyodide {version}", f"{_IN_PYODIDE}\n\n{_standard_text('MPL-2.0')}"
    yield "Workbox", (NODE_MODULES / "workbox-core" / "LICENSE").read_text("utf-8")
    for wheel in sorted(distributions(path=list(map(str, WHEELS))), key=lambda wheel: wheel.name):
        yield f"{wheel.name} {wheel.version}", _licences(wheel)
    for name, use in _DATA.items():
        for package in distributions(name=name):
            # A data package's README is where it credits its own sources.
            readme = package.metadata.json.get("description", "")
            yield f"{use}: {package.name} {package.version}", f"{_licences(package)}\n\n{readme}"
    for name in _NAMED_LICENCES:
        yield f"Licence text: {name}", _standard_text(name)


def _licences(package: Distribution) -> str:
    files = [file for file in package.files or [] if any(map(file.match, _LICENCE_FILES))]
    return "\n\n".join(f"{file}\n\n{file.read_text('utf-8')}" for file in files)


def _standard_text(name: str) -> str:
    path = NODE_MODULES / "spdx-license-list" / "licenses" / f"{name}.json"
    return str(json.loads(path.read_bytes())["licenseText"])
