"""Packs and tokenized corpora, which are slow to build, kept between runs. Never a user's text."""

import hashlib
import io
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, TypeVar

from platformdirs import user_cache_path

import corpora
from corpora.loaders import package_folder
from predictor.errors import InputError
from predictor.storage import replacing

T = TypeVar("T")
_DATA_PACKAGES = [
    "pocketsphinx",
    "simplemma",
    "wordfreq",
    *(corpus.package for corpus in corpora.CATALOGUE.values()),
]
_OWN_FILES = ["*.py", "*.toml", "*.txt", "*.weights"]
_CODE_FOLDERS = ["text", "models", "formats", "keyboard"]


def cached(name: str, write: Callable[[IO[bytes]], None], read: Callable[[IO[bytes]], T]) -> T:
    """What `read` makes of what `write` writes. A stale, damaged or read-only cache costs only time."""
    path = Path(os.environ.get("PREDICTOR_CACHE") or user_cache_path("predictor")) / f"{name}.cache"
    with suppress(OSError, InputError):
        stamp, _, contents = path.read_bytes().partition(b"\n")
        if stamp == _fingerprint():
            return read(io.BytesIO(contents))
    built = io.BytesIO()
    write(built)
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as kept:
            kept.writelines([_fingerprint(), b"\n", built.getbuffer()])
    built.seek(0)
    return read(built)


@cache
def _fingerprint() -> bytes:
    """Changes with our code, our texts and the data packages' versions."""
    digest = hashlib.sha256()
    for root in [Path(corpora.__file__).parent, *(Path(__file__).parent / name for name in _CODE_FOLDERS)]:
        for path in sorted(each for pattern in _OWN_FILES for each in root.rglob(pattern)):
            digest.update(path.read_bytes())
    for folder in filter(None, map(package_folder, _DATA_PACKAGES)):
        digest.update(str(sorted(info.name for info in folder.parent.glob(f"{folder.name}-*"))).encode())
    return digest.hexdigest().encode()
