"""`predictor app` as a process on loopback, with as few open files as a Mac allows."""

import asyncio
import http.client
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from benchmarks.serving import Server
from benchmarks.socket_visitor import arriving

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It needs ulimit.")
HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


@pytest.fixture(scope="module")
def port():
    command = [
        "sh",
        "-c",
        'ulimit -n 256 && exec "$0" -m predictor app --port $STREAMLIT_SERVER_PORT',
        sys.executable,
    ]
    with Server(command=command) as server:
        yield server.port


@pytest.mark.parametrize(("name", "status"), [("127.0.0.1", 101), ("localhost", 101), ("other.test", 403)])
def test_only_this_computers_names_open_a_session(port, name, status):
    headers = HANDSHAKE | {"Host": f"{name}:{port}", "Origin": f"http://{name}:{port}"}
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", "/_stcore/stream", headers=headers)
        assert connection.getresponse().status == status


def test_more_visits_than_open_files_allow_sessions_are_all_served(port):
    async def visit():
        async with asyncio.timeout(60), arriving(f"http://127.0.0.1:{port}") as visitor:
            await visitor.open("generate", "corpus=restaurant")
            return "file_uploader" in visitor.first_seen, visitor.errors

    with ThreadPoolExecutor(1) as pool:  # Playwright may be running a loop on this thread.
        assert [pool.submit(asyncio.run, visit()).result() for _ in range(120)] == [(True, [])] * 120
