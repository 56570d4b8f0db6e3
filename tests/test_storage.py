from functools import partial

import numpy as np
import pytest

from predictor import InputError, cache
from predictor.storage import read_archive, replacing, write_archive


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "model"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(path) as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("model", b"old")]


def test_a_missing_folder_is_named(tmp_path):
    with (
        pytest.raises(InputError, match=r"Cannot write .*nowhere"),
        replacing(tmp_path / "nowhere" / "model"),
    ):
        pass


def test_the_cache_builds_once_and_again_when_damaged_stale_or_unwritable(tmp_path, monkeypatch):
    builds = []

    def write(file):
        builds.append(1)
        write_archive(file, {"a": 1}, {"b": np.arange(3)})

    def fetch():
        header, arrays = cache.cached("x", write, partial(read_archive, name="x"))
        assert (header, arrays["b"].tolist()) == ({"a": 1}, [0, 1, 2])
        return len(builds)

    monkeypatch.setenv("PREDICTOR_CACHE", str(tmp_path))
    assert [fetch(), fetch()] == [1, 1]
    (tmp_path / "x.cache").write_bytes((tmp_path / "x.cache").read_bytes()[:-30])
    assert [fetch(), fetch()] == [2, 2]
    monkeypatch.setattr(cache, "_fingerprint", lambda: b"another release")
    assert [fetch(), fetch()] == [3, 3]
    monkeypatch.setenv("PREDICTOR_CACHE", str(tmp_path / "x.cache" / "under a file"))
    assert [fetch(), fetch()] == [4, 5]
