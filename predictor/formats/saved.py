"""Opening a model, saved or ARPA, by what its file holds."""

import io
import os
from dataclasses import replace
from pathlib import Path
from typing import IO

from predictor.errors import InputError, printable
from predictor.formats.checks import check_header, check_model
from predictor.models.backoff import BackoffModel
from predictor.models.base import FORMAT, FORMAT_VERSION, Fit, Model
from predictor.models.classes import ClassMixture
from predictor.models.mle import MLE
from predictor.storage import read_archive
from predictor.text.tokenizer import END, START, LiteralTokenizer, Tokenizer
from predictor.text.vocabulary import Vocabulary

MAX_MODEL_BYTES = 4_000_000_000
KINDS: dict[str, type[Model]] = {kind.kind: kind for kind in (MLE, BackoffModel, ClassMixture)}
_ZIP_SIGNATURE = b"PK\x03\x04"
_MOST_ARRAYS = 200


def load(path: str | Path, tokenized: bool = False) -> Model:
    """Open a saved model or an ARPA file. With `tokenized`, it takes text as already tokenized."""
    name = printable(str(path))
    try:
        with Path(path).open("rb") as file:
            return read_model(file, name, tokenized)
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}. Check its name and permissions.") from error


def read_model(
    file: IO[bytes], name: str, tokenized: bool = False, max_bytes: int = MAX_MODEL_BYTES
) -> Model:
    """Like `load`. `max_bytes` holds for the file, and for what it unpacks to if it is gzipped."""
    size = 0
    if file.seekable():
        size = file.seek(0, os.SEEK_END)
        file.seek(0)
    start = file.read(len(_ZIP_SIGNATURE))
    if start == _ZIP_SIGNATURE and 0 < size <= max_bytes:
        return _read_saved(file, name, tokenized)

    # Imported late, so that opening a saved model needs neither pyarrow nor the text readers.
    from predictor.formats.arpa import not_a_model, read_arpa
    from predictor.text.files.sizes import check_size, read_within, unpack

    check_size(size, name, max_bytes)
    if not start.strip(b"\0"):  # Otherwise an endless device would be read up to the limit.
        raise not_a_model(name)
    data = unpack(read_within(file, name, max_bytes, start), name, max_bytes)
    if data.startswith(_ZIP_SIGNATURE):
        return _read_saved(io.BytesIO(data), name, tokenized)
    return read_arpa(data, name, tokenized)


def _read_saved(file: IO[bytes], name: str, tokenized: bool) -> Model:
    header, arrays = read_archive(file, name)
    if header.get("format") != FORMAT:
        raise InputError(f"{name} is not a saved model. Choose a file that train wrote, or an ARPA file.")
    if isinstance(version := header.get("version"), int) and version > FORMAT_VERSION:
        raise InputError(f"{name} was saved by a newer release. Upgrade predictor to open it.")
    try:
        check_header(header)
        if len(arrays) > _MOST_ARRAYS:
            raise ValueError("too many arrays")
        vocabulary = Vocabulary(header["words"], header["spellings"])
        counted_markers = START in vocabulary or END in vocabulary
        tokenizer = (LiteralTokenizer if counted_markers else Tokenizer)(**header["tokenizer"])
        model = KINDS[header["kind"]].from_arrays(
            vocabulary,
            replace(tokenizer, tokenized=True) if tokenized else tokenizer,
            Fit(**header["fit"]),
            arrays,
        )
        check_model(model)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise InputError(
            f"{name} is damaged: its parts do not fit together. Copy or train it again."
        ) from error
    return model
