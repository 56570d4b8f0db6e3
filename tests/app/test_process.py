import asyncio
import logging
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from streamlit import net_util
from streamlit.web import cli

from predictor.app.host import sweeping
from predictor.app.host.launch import launch
from predictor.app.host.process import WordlessRecord


def test_a_logged_exception_keeps_its_place_and_loses_its_words():
    secret = "zebra" + "fish"
    try:
        try:
            int(secret)
        except ValueError as cause:
            raise KeyError(secret) from cause
    except KeyError as error:
        record = WordlessRecord("app", logging.ERROR, "", 0, "Failed: %s", (error,), sys.exc_info())
    logged = logging.Formatter().format(record)
    assert secret not in logged
    assert "KeyError" in logged
    assert "test_process.py" in logged


def test_sweeping_carries_on_after_an_exception(monkeypatch):
    outcomes, swept_again = iter([0, 1]), asyncio.Event()

    def sweep():
        if 1 / next(outcomes, 1):
            swept_again.set()

    async def serve():
        asyncio.get_running_loop().call_soon(sweeping._keep_sweeping)
        return await asyncio.wait_for(swept_again.wait(), 30)

    monkeypatch.setattr(sweeping, "_sweep", sweep)
    monkeypatch.setattr(sweeping, "_SWEEP_SECONDS", 0)
    with ThreadPoolExecutor(1) as pool:  # Playwright may be running a loop on this thread.
        assert pool.submit(asyncio.run, serve()).result()


@pytest.mark.parametrize(("port", "extra"), [(None, []), (9000, ["--server.port=9000"])])
def test_launch_stays_on_this_computer(monkeypatch, port, extra):
    calls = []
    monkeypatch.setattr(cli, "main", lambda arguments, **_: calls.append(arguments))
    for look_up in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, look_up, lambda: "looked up")
    launch(port)
    [(_, script, *options)] = calls
    assert script.endswith("streamlit_app.py")
    hosts = ["--server.allowedHosts=127.0.0.1", "--server.allowedHosts=localhost"]
    assert options == ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false", *hosts, *extra]
    assert net_util.get_external_ip() is net_util.get_internal_ip() is None
