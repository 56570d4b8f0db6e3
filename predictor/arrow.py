"""Between numpy and pyarrow, without the ordinary constructors, which spend long importing pandas."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from predictor.arrays import Floats, Ints


def numbers(values: Ints | Floats) -> pa.Array:
    buffers = [None, pa.py_buffer(np.ascontiguousarray(values))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), buffers)


def pieces(data: bytes | memoryview, cuts: Ints) -> pa.Array:
    """The bytes from each cut to the next."""
    buffers = [None, pa.py_buffer(cuts.astype(np.int64, copy=False)), pa.py_buffer(data)]
    return pa.Array.from_buffers(pa.large_binary(), len(cuts) - 1, buffers)


def strings(texts: Sequence[str]) -> pa.Array:
    encoded = [text.encode() for text in texts]
    return pieces(b"".join(encoded), np.cumsum([0, *map(len, encoded)]))
