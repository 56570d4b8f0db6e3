"""The limit on a file's size, and unpacking that stays within it."""

import gzip
import io
import re
import zlib
from typing import IO

from predictor.errors import InputError

MB = 1_000_000
CHUNK_BYTES = 4 * MB
_GZIP_SIGNATURE = b"\x1f\x8b"
_OTHER_PACKING = re.compile(rb"(?P<bzip2>BZh\d1AY&SY)|(?P<xz>\xfd7zXZ\0)|(?P<zstd>\x28\xb5\x2f\xfd)")
# Text packs to about a third. Far better packing is harmless only while the result is small.
_MAX_RATIO = 25
_HARMLESS_BYTES = 100 * MB


def check_size(size: int, name: str, max_bytes: int) -> None:
    """Refuse a size that is over the limit."""
    if size > max_bytes:
        raise InputError(f"{name} is over the limit of {_in_units(max_bytes)}. Use a smaller part of it.")


def check_unpacked_size(size: int, packed_size: int, name: str, max_bytes: int) -> None:
    """Refuse an archive that swells past the limit, or far more than text does."""
    limit = min(max_bytes, max(_HARMLESS_BYTES, _MAX_RATIO * packed_size))
    if size > limit:
        raise InputError(
            f"{name} unpacks to more than its limit of {_in_units(limit)}. Use a smaller part of it."
        )


def read_within(stream: IO[bytes], name: str, max_bytes: int, start: bytes = b"") -> bytes:
    """In chunks, because a pipe has no size to check first, and read(limit) reserves the whole limit."""
    data = io.BytesIO()
    data.write(start)
    while chunk := stream.read(CHUNK_BYTES):
        data.write(chunk)
        check_size(data.tell(), name, max_bytes)
    return data.getvalue()


def unpack(data: bytes, name: str, max_bytes: int) -> bytes:
    """Return the data, unpacked if it is gzipped, or refuse it as soon as it passes `max_bytes`."""
    check_size(len(data), name, max_bytes)
    if packing := _OTHER_PACKING.match(data):
        raise InputError(f"{name} is packed with {packing.lastgroup}. Unpack it, or pack it with gzip.")
    if not data.startswith(_GZIP_SIGNATURE):
        return data
    unpacked = io.BytesIO()
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as archive:
            while chunk := archive.read(CHUNK_BYTES):
                unpacked.write(chunk)
                check_unpacked_size(unpacked.tell(), len(data), name, max_bytes)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name} is a damaged or incomplete gzip file. Get a fresh copy of it.") from error
    return unpacked.getvalue()


def _in_units(size: int) -> str:
    for unit, scale in (("GB", 1000 * MB), ("MB", MB), ("kB", 1000)):
        if size >= scale:
            return f"{round(size / scale, 1):g} {unit}"
    return f"{size} bytes"
