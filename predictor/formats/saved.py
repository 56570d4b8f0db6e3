"""Opening the files that `Model.save` writes."""

from pathlib import Path
from typing import IO

from predictor.errors import InputError
from predictor.models.backoff import BackoffModel
from predictor.models.base import FORMAT, FORMAT_VERSION, Fit, Model
from predictor.models.mle import MLE
from predictor.storage import read_archive
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary

_KINDS: dict[str, type[Model]] = {MLE.kind: MLE, BackoffModel.kind: BackoffModel}


def load(path: str | Path) -> Model:
    """Open a saved model."""
    try:
        with Path(path).open("rb") as file:
            return read_model(file, str(path))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error


def read_model(file: IO[bytes], name: str) -> Model:
    header, arrays = read_archive(file, name)
    if header.get("format") != FORMAT:
        raise InputError(f"{name} is not a saved model.")
    if header["version"] > FORMAT_VERSION:
        raise InputError(f"{name} was saved by a newer release. Upgrade predictor to open it.")
    vocabulary = Vocabulary(header["words"], header["spellings"])
    return _KINDS[header["kind"]].from_arrays(
        vocabulary, Tokenizer(**header["tokenizer"]), Fit(**header["fit"]), arrays
    )
