"""A blend as one compressed file, which opens with nothing else installed. docs/models.md has the layout."""

import gzip
import io
import zlib
from dataclasses import asdict
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from predictor.arrays import Arrays
from predictor.errors import InputError
from predictor.formats.saved import KINDS
from predictor.keyboard.blend import Blend, Ingredient
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.network import Network
from predictor.models.base import Fit
from predictor.storage import Header, read_archive, write_archive
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary

FORMAT, VERSION = "predictor-pack", 1
_LOG_LEVELS, _WEIGHT_LEVELS = 127, 256
_COMPRESSION = 4
_GZIP_SIGNATURE = b"\x1f\x8b"


def write_pack(blend: Blend, file: IO[bytes], gzipped: bool = True) -> None:
    """Probabilities, back-offs and the network's weights are rounded to a byte each."""
    lexicons = {"words": blend.lexicon, "rare": blend.rare_words[0]}
    header = {
        "format": FORMAT,
        "version": VERSION,
        "language": blend.language,
        "description": blend.description,
        "spellings": blend.spellings,
        "ingredients": list(map(_described, blend.ingredients)),
        **{name: lexicon.words for name, lexicon in lexicons.items()},
    }
    arrays: Arrays = {name: lexicon.frequencies for name, lexicon in lexicons.items()}
    for number, ingredient in enumerate(blend.ingredients):
        for name, array in ingredient.model.arrays().items():
            arrays |= _packed(f"{number}/{name}", array)
    archive = io.BytesIO()
    write_archive(archive, header, arrays)
    file.write(gzip.compress(archive.getbuffer(), _COMPRESSION, mtime=0) if gzipped else archive.getbuffer())


def read_pack(file: IO[bytes], name: str = "The pack") -> Blend:
    """The checksums catch damage, but a pack's contents are trusted: open only those that you built.

    It may be gunzipped already: a browser does that faster than Python, and outside its heap.
    """
    is_gzipped = file.read(len(_GZIP_SIGNATURE)) == _GZIP_SIGNATURE
    file.seek(0)
    try:
        header, arrays = read_archive(io.BytesIO(gzip.decompress(file.read())) if is_gzipped else file, name)
        if header.get("format") != FORMAT:
            raise InputError(name)
    except (EOFError, InputError, gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{name} is damaged or is not a pack. Fetch or build it again.") from error
    if header["version"] > VERSION:
        raise InputError(f"{name} was made by a newer release. Upgrade predictor to open it.")
    words, rare = (Lexicon(header[each], arrays[each]) for each in ("words", "rare"))
    ingredients = [
        _ingredient(described, _unpacked(arrays, f"{number}/"))
        for number, described in enumerate(header["ingredients"])
    ]
    return Blend(header["language"], header["description"], words, rare, header["spellings"], ingredients)


def _described(ingredient: Ingredient) -> Header:
    model = ingredient.model
    own = {} if isinstance(model, Network) else {"tokenizer": asdict(model.tokenizer)}
    return vars(ingredient) | {"model": {"kind": model.kind, "words": model.vocabulary.words, **own}}


def _ingredient(described: Header, arrays: Arrays) -> Ingredient:
    stored = described.pop("model")
    kind, vocabulary = stored["kind"], Vocabulary(stored["words"], {})
    if kind == Network.kind:
        return Ingredient(Network(vocabulary, arrays), **described)
    model = KINDS[kind].from_arrays(vocabulary, Tokenizer(**stored["tokenizer"]), Fit("pack"), arrays)
    return Ingredient(model, **described)


def _packed(name: str, array: NDArray[Any]) -> Arrays:
    """An array in the form that compresses best. Codes are places in a table of evenly spaced values."""
    if "keys" in name:
        # The steps between sorted keys are small, so their high bytes, stored together, are nearly all 0.
        return {f"{name}:steps": np.diff(array, prepend=0).astype("<i8").view(np.uint8).reshape(-1, 8).T}
    if "probabilities" in name or "backoffs" in name:
        positive = array[array > 0]
        table = np.append(0, np.geomspace(positive.min(initial=1), positive.max(initial=1), _LOG_LEVELS))
        borders = np.sqrt(table[:-1] * table[1:])
    elif array.dtype == np.float16:
        table = np.linspace(float(array.min()), float(array.max()), _WEIGHT_LEVELS)
        borders = (table[:-1] + table[1:]) / 2
    else:
        return {f"{name}:plain": array}
    codes = borders.searchsorted(array).astype(np.uint8)
    return {f"{name}:codes": codes, f"{name}:table": table.astype(np.float32)}


def _unpacked(stored: Arrays, prefix: str) -> Arrays:
    """The reverse of `_packed`, for one ingredient's arrays. Each leaves `stored`, to keep the peak low."""
    arrays = {}
    for key in list(stored):
        name, _, form = key.removeprefix(prefix).partition(":")
        if not key.startswith(prefix) or form == "table":
            continue
        array = stored.pop(key)
        if form == "steps":
            steps = np.ascontiguousarray(array.reshape(8, -1).T).view("<i8").ravel()
            array = np.cumsum(steps, out=steps)
        elif form == "codes":
            array = stored[f"{prefix}{name}:table"][array]
        arrays[name] = array
    return arrays
