"""A real server on loopback and a real Chromium. Each page is a new visitor, with storage of its own."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60


class Server:
    """`streamlit run streamlit_app.py` on a free port. It can be stopped and started again there."""

    def __init__(self, log, options=(), env=None):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.log, self._options, self._env = log, options, os.environ | (env or {})

    def start(self):
        command = [sys.executable, "-m", "streamlit", "run", "streamlit_app.py", "--server.headless=true"]
        command += ["--server.address=127.0.0.1", f"--server.port={self.port}", *self._options]
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.1)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture(scope="session")
def browser(program):
    path = program("chromium")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """The server that most tests share."""
    shared = Server(tmp_path_factory.mktemp("server") / "log").start()
    yield shared
    shared.stop()


@pytest.fixture
def start_server(browser, tmp_path):
    """start_server(*streamlit_options, env={}) gives a test a server of its own."""
    started = []

    def start(*options, env=None):
        started.append(Server(tmp_path / f"server-{len(started)}.log", options, env).start())
        return started[-1]

    yield start
    for own in started:
        own.stop()


@pytest.fixture
def new_page(browser):
    """new_page(**context_options) gives a blank page. An uncaught script error in it fails the test."""
    contexts, errors = [], []

    def new(**options):
        contexts.append(browser.new_context(**{"viewport": {"width": 1280, "height": 800}} | options))
        contexts[-1].set_default_timeout(PATIENCE_SECONDS * 1000)
        contexts[-1].on("weberror", lambda error: errors.append(error.error))
        return contexts[-1].new_page()

    yield new
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def visit(server, new_page):
    """visit("/compare?seed=1", **context_options) opens the shared server as a new visitor."""

    def open_(path="/", **options):
        page = new_page(**options)
        page.goto(server.url + path)
        return page

    return open_
