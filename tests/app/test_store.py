import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from unittest.mock import Mock

import numpy as np
import pytest
from streamlit.runtime.scriptrunner import StopException

from predictor import InputError, train
from predictor.app.state import limits, turns
from predictor.app.state.memory import footprint
from predictor.app.state.store import Store
from predictor.models import clustering
from predictor.pausing import pause_point


def megabytes(count):
    return np.zeros(count * 1_000_000, np.uint8)


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setenv(limits.BUILT, "10")
    return Store()


def kept(store, names):
    return "".join(name for name in names if ((), name) in store)


def test_simultaneous_askers_cause_one_build(store):
    everyone, builds = threading.Barrier(10), []

    def build():
        builds.append(np.sort(np.random.default_rng(0).random(500_000)))
        return builds[-1]

    def ask(_):
        everyone.wait()
        return store.get(((), "a"), build)

    with ThreadPoolExecutor(10) as pool:
        answers = list(pool.map(ask, range(10)))
    assert len(builds) == 1
    assert all(answer is builds[0] for answer in answers)


def test_what_is_built_is_served_during_another_build(store):
    store.get(((), "ready"), lambda: 1)
    with ThreadPoolExecutor(1) as pool:

        def meanwhile():
            ready = pool.submit(store.get, ((), "ready"), list)
            return ready.result(30), pool.submit(store.get, ((), "small"), list, light=True).result(30)

        assert store.get(((), "long"), meanwhile) == (1, [])


def test_others_build_during_slow_work_which_is_done_once(store):
    started, released, finished = threading.Event(), threading.Event(), []

    def slow():
        pause_point()
        started.set()
        while not released.wait(0.001):
            pause_point()
        finished.append(True)
        return "slow"

    with ThreadPoolExecutor(3) as pool:
        askers = [pool.submit(store.get, ((), "slow"), slow) for _ in range(2)]
        try:
            assert started.wait(30)
            assert pool.submit(store.get, ((), "quick"), list).result(30) == []
        finally:
            released.set()
    assert ([asker.result() for asker in askers], finished) == (["slow", "slow"], [True])


def test_word_classes_end_when_their_visitor_leaves(store, monkeypatch):
    def leave_while_clustering(*_):
        monkeypatch.setattr(turns, "stop_if_unwanted", Mock(side_effect=StopException))

    move = Mock(side_effect=leave_while_clustering)
    monkeypatch.setattr(clustering._Exchange, "move", move)
    with pytest.raises(StopException):
        store.get(((), "a"), lambda: train("a b c. b c a.", method="classes"))
    assert (move.call_count, kept(store, "a")) == (1, "")
    monkeypatch.undo()
    assert store.get(((), "a"), lambda: train("a b c. b c a.", method="classes")).method == "classes"


def test_a_refusal_is_worked_out_once(store):
    build = Mock(side_effect=InputError("No words."))
    for _ in range(2):
        with pytest.raises(InputError, match="No words"):
            store.get(((), "a"), build)
    assert build.call_count == 1


def test_the_least_recently_used_gives_way(store):
    for name in "abac":
        store.get(((), name), lambda: megabytes(4))
    assert kept(store, "abc") == "ac"


def test_a_run_does_not_evict_what_it_uses(store):
    def run(names):
        store.start_run()
        for name in names:
            store.get(((), name), lambda: megabytes(4))

    copy_context().run(run, "abcd")
    assert kept(store, "abcde") == "abcd"
    copy_context().run(run, "e")
    assert kept(store, "abcde") == "de"


def test_a_shared_array_is_counted_once(store):
    shared = megabytes(6)
    for name in "abc":
        store.get(((), name), lambda: {"view": shared[1:]})
    assert kept(store, "abc") == "abc"
    store.get(((), "d"), lambda: megabytes(6))
    assert kept(store, "abcd") == "d"


def test_a_value_that_grew_is_measured_again(store):
    store.get(((), "a"), list).append(megabytes(11))
    store.get(((), "b"), list)
    assert kept(store, "ab") == "b"


def test_a_value_past_the_whole_budget_is_still_served(store):
    store.get(((), "a"), lambda: megabytes(11))
    assert kept(store, "a") == "a"


def test_a_failed_build_keeps_nothing(store):
    with pytest.raises(ZeroDivisionError):
        store.get(((), "a"), lambda: 1 / 0)
    assert store.get(((), "a"), lambda: 2) == 2


def test_a_models_footprint_covers_its_arrays():
    model = train(" ".join(f"w{number}" for number in range(5000)), min_count=1)
    assert sum(footprint(model).values()) > sum(array.nbytes for array in model.arrays().values())


@pytest.mark.parametrize("setting", ["ten", "0", "-1", "1.5"])
def test_a_bad_limit_is_named(monkeypatch, setting):
    monkeypatch.setenv(limits.TEXT, setting)
    with pytest.raises(InputError, match=limits.TEXT):
        limits.check_all()
