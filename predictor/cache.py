"""Arrays that are slow to build from the installed packages, kept between runs. Never a user's text."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path

import corpora
from corpora.loaders import package_folder
from predictor.arrays import Arrays
from predictor.errors import InputError
from predictor.storage import Header, read_archive, replacing, write_archive

_DATA_PACKAGES = ["pocketsphinx", "wordfreq", *(corpus.package for corpus in corpora.CATALOGUE.values())]
_CODE_FOLDERS = ["text", "models", "formats", "keyboard"]


def cached(name: str, build: Callable[[], tuple[Header, Arrays]]) -> tuple[Header, Arrays]:
    """What `build` returns. A cache that is missing, stale, damaged or read-only costs only time."""
    path = Path(os.environ.get("PREDICTOR_CACHE") or user_cache_path("predictor")) / f"{name}.cache"
    with suppress(OSError, InputError), path.open("rb") as file:
        header, arrays = read_archive(file, name)
        if header.pop("fingerprint", None) == _fingerprint():
            return header, arrays
    header, arrays = build()
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            write_archive(file, header | {"fingerprint": _fingerprint()}, arrays)
    return header, arrays


@cache
def _fingerprint() -> str:
    """Changes with our code, our texts and the data packages' versions."""
    digest = hashlib.sha256()
    for root in [Path(corpora.__file__).parent, *(Path(__file__).parent / name for name in _CODE_FOLDERS)]:
        for path in sorted([*root.rglob("*.py"), *root.rglob("*.txt")]):
            digest.update(path.read_bytes())
    for folder in filter(None, map(package_folder, _DATA_PACKAGES)):
        digest.update(str(sorted(info.name for info in folder.parent.glob(f"{folder.name}-*"))).encode())
    return digest.hexdigest()
