import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from predictor import InputError, train
from predictor.app import limits
from predictor.app.memory import footprint
from predictor.app.store import Store


def megabytes(count):
    return np.zeros(count * 1_000_000, np.uint8)


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setenv(limits.BUILT, "10")
    return Store()


def kept(store, names):
    return "".join(name for name in names if (None, name) in store)


def test_simultaneous_askers_cause_one_build(store):
    everyone, builds = threading.Barrier(10), []

    def build():
        builds.append(np.sort(np.random.default_rng(0).random(500_000)))
        return builds[-1]

    def ask(_):
        everyone.wait()
        return store.get((None, "a"), build)

    with ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(ask, range(10)))
    assert len(builds) == 1
    assert all(answer is builds[0] for answer in answers)


def test_what_is_built_is_served_during_another_build(store):
    store.get((None, "ready"), lambda: 1)
    with store.turn, ThreadPoolExecutor(1) as pool:
        assert pool.submit(store.get, (None, "ready"), list).result(30) == 1
        assert pool.submit(store.get, (None, "small"), list, light=True).result(30) == []


def test_the_least_recently_used_gives_way(store):
    for name in "abac":
        store.get((None, name), lambda: megabytes(4))
    assert kept(store, "abc") == "ac"


def test_a_shared_array_is_counted_once(store):
    shared = megabytes(6)
    for name in "abc":
        store.get((None, name), lambda: {"view": shared[1:]})
    assert kept(store, "abc") == "abc"
    store.get((None, "d"), lambda: megabytes(6))
    assert kept(store, "abcd") == "d"


def test_a_value_that_grew_is_measured_again(store):
    store.get((None, "a"), list).append(megabytes(11))
    store.get((None, "b"), list)
    assert kept(store, "ab") == "b"


def test_a_value_past_the_whole_budget_is_still_served(store):
    store.get((None, "a"), lambda: megabytes(11))
    assert kept(store, "a") == "a"


def test_a_failed_build_keeps_nothing(store):
    with pytest.raises(ZeroDivisionError):
        store.get((None, "a"), lambda: 1 / 0)
    assert store.get((None, "a"), lambda: 2) == 2


def test_forgetting_an_owner_spares_the_others(store):
    for owner in ("ann", "bob", None):
        store.get((owner, "a"), list)
    store.forget("ann")
    assert [(owner, "a") in store for owner in ("ann", "bob", None)] == [False, True, True]


def test_a_models_footprint_covers_its_arrays():
    model = train(" ".join(f"w{number}" for number in range(5000)), min_count=1)
    assert sum(footprint(model).values()) > sum(array.nbytes for array in model.arrays().values())


@pytest.mark.parametrize("setting", ["ten", "0", "-1", "1.5"])
def test_a_bad_limit_is_named(monkeypatch, setting):
    monkeypatch.setenv(limits.TEXT, setting)
    with pytest.raises(InputError, match=limits.TEXT):
        limits.check_all()
