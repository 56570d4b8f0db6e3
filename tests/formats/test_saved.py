import bz2
import gzip
import io
import json
import lzma
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from predictor import InputError, load, train
from predictor.formats.arpa_export import why_not_arpa
from predictor.formats.saved import read_model
from predictor.models.training import METHODS
from predictor.storage import read_archive, write_archive

# Written by the first release, most from "I met Ann.\nI met Bob.". Never write them again: add new ones.
SAVED = Path(__file__).parent / "saved"
KINDS = ["counts", "backoff", "classes"]
TEXT = "I met Ann on Monday. Ann met Bob, and Bob met me!\n" * 8 + "We met at noon."


def contents(kind):
    return (SAVED / f"version-1-{kind}.model").read_bytes()


def altered(kind, header=(), arrays=()):
    """A saved model with some parts replaced (or removed, by None), and right checksums."""
    old_header, old_arrays = read_archive(io.BytesIO(contents(kind)), kind)
    file = io.BytesIO()
    parts = [
        {name: part for name, part in (old | dict(new)).items() if part is not None}
        for old, new in ((old_header, header), (old_arrays, arrays))
    ]
    write_archive(file, *parts)
    return file


def use(model):
    assert np.isfinite(model.distribution(model.history("I met"))).all()
    assert model.perplexity("I met Ann. Zed met Bob.").value > 0
    model.next_words("I", markers=True)
    model.generate(2, seed=1)
    model.write(io.BytesIO())


@pytest.mark.parametrize(("kind", "expected"), [("counts", 1 / 2), ("backoff", 1 / 3), ("classes", 0.21875)])
def test_version_1_files_still_open(kind, expected):
    model = load(SAVED / f"version-1-{kind}.model")
    assert model.probability("Ann", "I met") == pytest.approx(expected)
    assert model.vocabulary.display("bob") == "Bob"


def test_a_version_2_file_still_opens():
    model = load(SAVED / "version-2-german.model")  # From "Er kommt evtl. heute.\nEr kommt morgen.".
    assert model.probability("heute", "Er kommt evtl.") == 1


def test_a_version_1_export_still_opens():
    model = load(SAVED / "version-1.arpa")
    assert model.perplexity("I met Ann. Bob met Zed.").value == pytest.approx(4.064618)
    assert model.vocabulary.display("bob") == "Bob"


def test_a_version_1_model_that_counted_markers_as_words_answers_as_it_did(tmp_path):
    text = "<s> I am Sam </s>\n<s> Sam I am </s>\n<s> I do not like green eggs and ham </s>"
    load(SAVED / "version-1-marker-words.model").save(tmp_path / "again")
    for model in (load(SAVED / "version-1-marker-words.model", tokenized=True), load(tmp_path / "again")):
        assert model.probability("I", "<s>") == pytest.approx(0.380602)
        assert model.probability("<s>") == pytest.approx(0.532563)
        assert model.perplexity(text).value == pytest.approx(2.384944)
        assert "<s> as an ordinary word" in why_not_arpa(model)


@pytest.mark.parametrize("order", [1, 2, 5])
@pytest.mark.parametrize("method", METHODS)
def test_a_saved_model_answers_as_before(tmp_path, method, order):
    model = train(TEXT, order, method, punctuation=True)
    model.save(tmp_path / "any name")
    loaded = load(tmp_path / "any name")
    assert (loaded.fit, loaded.tokenizer, loaded.order) == (model.fit, model.tokenizer, order)
    assert loaded.perplexity(TEXT + " Who?") == model.perplexity(TEXT + " Who?")
    assert loaded.generate(3, seed=1) == model.generate(3, seed=1)


def test_tokenized_overrides_the_saved_tokenizer():
    path = SAVED / "version-1-backoff.model"
    assert load(path).perplexity("I met ann.").unknown_tokens == 0
    assert load(path, tokenized=True).perplexity("I met ann.").unknown_tokens == 2


def test_a_gzipped_saved_model_opens():
    assert read_model(io.BytesIO(gzip.compress(contents("counts"))), "m").probability("met", "I") == 1


@pytest.mark.parametrize(("module", "packing"), [(bz2, "bzip2"), (lzma, "xz")])
def test_other_packing_is_named(module, packing):
    with pytest.raises(InputError, match=f"m is packed with {packing}. Unpack it"):
        read_model(io.BytesIO(module.compress((SAVED / "version-1.arpa").read_bytes())), "m")


def test_opening_a_saved_model_imports_no_heavy_library():
    code = "import sys, predictor; predictor.load(sys.argv[1]).next_words('I'); print(*sys.modules)"
    command = [sys.executable, "-c", code, SAVED / "version-1-classes.model"]
    modules = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not {"pyarrow", "pandas", "streamlit"} & set(modules)


@pytest.mark.parametrize("data", [contents("counts"), gzip.compress(b"\n" * 100_000), b"\n" * 2000])
def test_the_size_limit_holds(data):
    with pytest.raises(InputError, match="limit of 500 bytes"):
        read_model(io.BytesIO(data), "m", max_bytes=500)


@pytest.mark.parametrize("data", [b"", b"Just some text.\n", bytes(100), b"\x80\x04pickle"])
def test_other_files_are_named_as_such(data):
    with pytest.raises(InputError, match="m is neither a saved model nor an ARPA file"):
        read_model(io.BytesIO(data), "m")


def test_a_missing_file_is_one_line_whatever_its_name():
    with pytest.raises(InputError, match=r"^Cannot read no\?such: .*\Z"):
        load("no\nsuch")


def test_a_newer_file_asks_for_an_upgrade():
    with pytest.raises(InputError, match="newer release"):
        read_model(altered("counts", {"version": 3, "kind": "new", "words": None}), "m")


def test_a_compressed_member_is_never_unpacked():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("header.json", json.dumps({"format": "x" * 100_000}))
    with pytest.raises(InputError, match="damaged"):
        read_model(file, "m")


FIT = {"method": "mle", "constants": {}, "notes": []}


@pytest.mark.parametrize(
    "header",
    [
        {"version": "1"},
        {"version": None},
        {"kind": "other"},
        {"kind": []},
        {"words": "abim"},
        {"words": ["ann", "bob", "i"]},
        {"words": ["bob", "ann", "i", "met"]},
        {"words": ["", "bob", "i", "met"]},
        {"words": ["<UNK>", "bob", "i", "met"]},
        {"words": ["a\nn", "bob", "i", "met"]},
        {"words": ["ann", "bob", "i", "\ud800"]},
        {"words": [1, 2, 3, 4]},
        {"spellings": []},
        {"spellings": {"ann": ""}},
        {"tokenizer": {"other": True}},
        {"tokenizer": {"punctuation": []}},
        {"fit": FIT | {"method": "![](x)"}},
        {"fit": FIT | {"notes": ["two\nlines"]}},
        {"fit": FIT | {"constants": []}},
        {"fit": FIT | {"constants": {"k": float("nan")}}},
        {"fit": FIT | {"constants": {"k": [[[[1]]]]}}},
    ],
    ids=ascii,
)
def test_a_bad_header_is_refused(header):
    with pytest.raises(InputError, match="damaged"):
        read_model(altered("backoff", header), "m")


@pytest.mark.parametrize("kind", KINDS)
def test_every_array_is_checked(kind):
    for name, array in read_archive(io.BytesIO(contents(kind)), kind)[1].items():
        is_float = array.dtype.kind == "f"
        other_type = array.astype(np.int32 if is_float else np.float32)
        extreme = np.full_like(array, np.nan if is_float else 10**9)
        for bad in (None, array[:-1], -1 - array, other_type, extreme):
            with pytest.raises(InputError, match="damaged"):
                read_model(altered(kind, arrays={name: bad}), "m")


def test_probabilities_too_small_to_invert_still_sample_and_score():
    tiny = {
        "probabilities1": np.full(6, 5e-324),
        "probabilities2": np.full(6, 5e-324),
        "backoffs1": np.ones(6),
    }
    model = read_model(altered("backoff", arrays=tiny), "m")
    assert all(model.generate(50, seed=1))
    assert model.perplexity("I met Ann").value > 1e300


def test_backoffs_that_would_overflow_are_refused():
    with pytest.raises(InputError, match="damaged"):
        read_model(altered("backoff", arrays={"backoffs1": np.full(6, 3e38, np.float32)}), "m")


@pytest.mark.parametrize("kind", KINDS)
def test_a_changed_byte_or_a_cut_is_refused_or_harmless(kind):
    whole, rng, refused = contents(kind), random.Random(1), 0
    for _ in range(300):
        at = rng.randrange(len(whole))
        data = whole[:at] + rng.choice([b"", rng.randbytes(1) + whole[at + 1 :]])
        try:
            model = read_model(io.BytesIO(data), "m")
        except InputError:
            refused += 1
        else:
            use(model)
    assert refused > 200
