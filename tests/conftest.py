import os
import shutil

import pytest
from hypothesis import settings

from tests.web.node import Node

pytest_plugins = ["tests.browsers", "tests.offline.sites"]
CHROMIUMS = "chromium", "chromium-browser", "google-chrome"
OTHER_NAMES = {"chromium": CHROMIUMS, "chromium-headless-shell": CHROMIUMS, "firefox": ("firefox-esr",)}
QUICK_IN_A_BROWSER = {"test_typing.py", "test_type_page.py", "test_links.py"}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-hosts", action="store_true", help="Run every Write test on the static site too.")


def pytest_collection_modifyitems(items):
    """`make test` leaves out Pyodide and what is built on it, and all but the core of the browser tests."""
    for item in items:
        folders = item.nodeid.split("::")[0].split("/")
        on_device = "offline" in folders or item.path.name == "test_pyodide.py"
        on_site = hasattr(item, "callspec") and item.callspec.params.get("host") == "site"
        if on_device or on_site or ("browser" in folders and item.path.name not in QUICK_IN_A_BROWSER):
            item.add_marker("slow")


def missing(need):
    """Skip the test, or in CI fail it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This test needs {need}.")


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    """Tests neither read nor write the cache of the person who runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PREDICTOR_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def program():
    """program(name) finds it on PATH."""

    def find(name):
        names = (name, *OTHER_NAMES.get(name, ()))
        path = next(filter(None, map(shutil.which, names)), None)
        return path or missing(f"{name} on PATH")

    return find


@pytest.fixture(scope="session")
def node(program):
    with Node(program("node")) as running:
        yield running
