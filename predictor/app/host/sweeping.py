"""Ending a departed visitor's uploads and session together. Streamlit alone may never end the session.

Sweeps run on the server's event loop, so that no one can reconnect in the middle of one.
"""

import asyncio
import sys
from functools import cache
from typing import cast

from streamlit import config, runtime

from predictor.app.state.visitors import drop_departed

_SWEEP_SECONDS = 5
_WANTED_FILES = 4096
_FILES_AN_ABSENTEE = 12
"""A session holds three files open until it is closed. Those that wait may have a quarter of all."""
_MOST_AWAITED = 100
"""Past 128, Streamlit forgets a waiting session without closing it."""


def start_sweeping() -> None:
    _server_loop().call_soon_threadsafe(_keep_sweeping)


def sweep_soon() -> None:
    """Call this when a visitor arrives, since a crowd could use up the open files between two sweeps."""
    _server_loop().call_soon_threadsafe(_sweep)


def _keep_sweeping() -> None:
    asyncio.get_running_loop().call_later(_SWEEP_SECONDS, _keep_sweeping)  # First, in case this one fails.
    _sweep()


def _sweep() -> None:
    server = runtime.get_instance()
    # A little early: once its time is up, Streamlit can no longer find a session to close it.
    grace = config.get_option("server.disconnectedSessionTTL") - 2 * _SWEEP_SECONDS
    most_awaited = min(_raised_file_limit() // _FILES_AN_ABSENTEE, _MOST_AWAITED)
    for session_id in drop_departed(server.is_active_session, grace, most_awaited):
        server.close_session(session_id)
    server.media_file_mgr.remove_orphaned_files()  # Downloads that are no longer offered.


@cache
def _raised_file_limit() -> int:
    """How many files the process may have open, once it has asked for more. A Mac starts it with 256."""
    if sys.platform == "win32":
        return _WANTED_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(hard, _WANTED_FILES)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed


def _server_loop() -> asyncio.AbstractEventLoop:
    return cast("asyncio.Future[None]", runtime.get_instance().stopped).get_loop()
