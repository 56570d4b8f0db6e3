"""The site as `make offline` builds it, but in two languages unless --all-hosts is given."""

import shutil

import pytest

from benchmarks.file_server import FileServer
from offline.build.engine import NODE_MODULES, WHEELS, data_files, runtime_files
from offline.build.site import build_site
from predictor.keyboard import LANGUAGES


@pytest.fixture(scope="session")
def engine_files(request, program):
    from tests.conftest import missing  # Late, because that loads this.

    program("node")
    if not all(folder.exists() for folder in [*WHEELS, NODE_MODULES / "esbuild"]):
        missing("what builds the site: run make node_modules .venv/pyodide .venv/pyodide-readers")
    return runtime_files(), data_files(LANGUAGES if request.config.getoption("all_hosts") else ["en", "nl"])


@pytest.fixture(scope="session")
def site(engine_files, tmp_path_factory):
    """The file server that most tests share."""
    folder = tmp_path_factory.mktemp("site")
    build_site(folder, *engine_files)
    with FileServer(folder) as shared:
        yield shared


@pytest.fixture
def own_site(site, tmp_path):
    """A copy, to stop or to damage."""
    with FileServer(shutil.copytree(site.folder, tmp_path / "site")) as own:
        yield own
