"""Files written whole or not at all, and archives of named arrays with a JSON header."""

import json
import os
import secrets
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from predictor.arrays import Arrays
from predictor.batches import in_parallel
from predictor.errors import InputError

Header = dict[str, Any]
_HEADER_NAME = "header.json"


@contextmanager
def replacing(path: str | Path) -> Iterator[IO[bytes]]:
    """A file that takes the place of `path` once it is complete."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        if target.exists() and not target.is_file():  # Renaming would destroy a device or a pipe.
            with target.open("wb") as file:
                yield file
            return
        with draft.open("xb") as file:
            yield file
        draft.replace(target)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if draft.exists():
            draft.unlink()


def write_archive(file: IO[bytes], header: Header, arrays: Arrays) -> None:
    """An uncompressed zip: the header, then each array's raw bytes under its name and type."""
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER_NAME), json.dumps(header))
        for name, array in arrays.items():
            with archive.open(f"{name}.{array.dtype.name}", "w", force_zip64=True) as member:
                member.write(np.ascontiguousarray(array, array.dtype.newbyteorder("<")).data)


def read_archive(file: IO[bytes], name: str) -> tuple[Header, Arrays]:
    """The header and the (flat, read-only) arrays. The zip's checksums catch damage."""
    try:
        with zipfile.ZipFile(file) as archive:
            members = archive.infolist()
            # Stored members that fit in the file cannot unpack to more than its size.
            packed = any(member.compress_type != zipfile.ZIP_STORED for member in members)
            if packed or sum(member.compress_size for member in members) > file.seek(0, os.SEEK_END):
                raise ValueError("not written by write_archive")
            header = dict(json.loads(archive.read(_HEADER_NAME)))

            def named_array(member: zipfile.ZipInfo) -> tuple[str, NDArray[Any]]:
                key, kind = member.filename.rsplit(".", 1)
                return key, np.frombuffer(archive.read(member), _TYPES[kind])

            arrays = dict(
                in_parallel(named_array, (each for each in members if each.filename != _HEADER_NAME))
            )
    except (zipfile.BadZipFile, EOFError, KeyError, OSError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"{name} is damaged or is not a saved model. Copy or train it again.") from error
    return header, arrays


_TYPES = {"uint8": "u1", "int32": "<i4", "int64": "<i8", "float16": "<f2", "float32": "<f4", "float64": "<f8"}
