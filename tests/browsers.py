"""A real server on loopback and a real Chromium. Each page is a new visitor, with storage of its own."""

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.serving import Server

PATIENCE_SECONDS = 60


@pytest.fixture(scope="session")
def browser(program):
    # The shell opens a page with less work than the whole browser.
    path = program("chromium-headless-shell")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 3)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    """The server that most tests share."""
    with Server(log=tmp_path_factory.mktemp("server") / "log") as shared:
        yield shared


@pytest.fixture
def start_server(browser, tmp_path):
    """start_server(*streamlit_options, env={}) gives a test a server of its own."""
    started = []

    def start(*options, env=None):
        started.append(Server(*options, env=env or {}, log=tmp_path / f"server-{len(started)}.log").start())
        return started[-1]

    yield start
    for own in started:
        own.stop()


@pytest.fixture
def new_page(browser):
    """new_page(**context_options) gives a blank page. An uncaught script error in it fails the test."""
    contexts, errors = [], []

    def new(**options):
        # The static site's policy forbids the eval that wait_for_function needs.
        usual = {"viewport": {"width": 1280, "height": 800}, "bypass_csp": True}
        contexts.append(browser.new_context(**usual | options))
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
