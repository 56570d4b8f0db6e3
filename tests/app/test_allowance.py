from types import SimpleNamespace

import pytest

from predictor.app.host import allowance as module


@pytest.mark.parametrize("cause", ["other work", "slow answers"])
def test_looking_ahead_gives_way_to_load(monkeypatch, cause):
    clock = SimpleNamespace(wall=0.0, cpu=0.0)
    monkeypatch.setattr(
        module, "time", SimpleNamespace(monotonic=lambda: clock.wall, process_time=lambda: clock.cpu)
    )
    allowance, allowed = module.Allowance(), []
    for second, load in enumerate((0.1, 0.35, 1.0, 0.1, 0.1, 0.1)):
        clock.wall = second
        with allowance.answering() as strips:
            allowed.append(strips)
            if cause == "other work":
                clock.cpu += load
            else:
                clock.wall += load
    assert allowed == [30, 30, 15, 0, 4, 8]
