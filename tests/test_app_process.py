import logging
import sys

import pytest
from streamlit import net_util
from streamlit.web import cli

from predictor.app.launch import launch
from predictor.app.process import WordlessRecord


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
    assert "test_app_process.py" in logged


@pytest.mark.parametrize(("port", "extra"), [(None, []), (9000, ["--server.port=9000"])])
def test_launch_stays_on_this_computer(monkeypatch, port, extra):
    calls = []
    monkeypatch.setattr(cli, "main", lambda arguments, **_: calls.append(arguments))
    for look_up in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, look_up, lambda: "looked up")
    launch(port)
    [(_, script, *options)] = calls
    assert script.endswith("streamlit_app.py")
    assert options == ["--server.address=127.0.0.1", "--browser.gatherUsageStats=false", *extra]
    assert net_util.get_external_ip() is net_util.get_internal_ip() is None
