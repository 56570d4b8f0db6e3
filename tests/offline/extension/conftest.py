"""The built extension in one Chromium, and local pages to use it on."""

import shutil
import subprocess
from pathlib import Path

import pytest

from benchmarks.extension_browser import launched
from benchmarks.file_server import FileServer
from offline.build.engine import NODE_MODULES
from offline.build.extension import build_extension
from tests.browsers import PATIENCE_SECONDS
from tests.conftest import missing
from tests.offline.extension.tab import Options, Tab

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def tools():
    if not (HERE / "node_modules").exists():
        missing("the editors from npm: run make tests/offline/extension/node_modules")
    return HERE / "node_modules" / ".bin"


@pytest.fixture(scope="session")
def pages(tools, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for page in HERE.glob("*.html"):
        shutil.copy(page, folder)
    bundling = [NODE_MODULES / ".bin" / "esbuild", HERE / "editors.js", "--bundle", f"--outdir={folder}"]
    subprocess.run([*bundling, "--log-level=warning"], check=True)
    with FileServer(folder) as server:
        yield server


@pytest.fixture(scope="session")
def extension(engine_files, tmp_path_factory):
    folder = tmp_path_factory.mktemp("extension")
    build_extension(folder, *engine_files, "chromium")
    return folder


@pytest.fixture(scope="package")
def launch(browser, program, extension, tmp_path_factory):
    """launch() gives a Chromium with the extension and a new profile."""

    def new(profile=None):
        profile = profile or tmp_path_factory.mktemp("profile")
        context = launched(browser.browser_type, program("chromium"), extension, profile)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        return context

    return new


@pytest.fixture(scope="package")
def chromium(launch):
    """Most tests share this one, since Python takes seconds to start. Each learns words of its own."""
    with launch() as context:
        yield context


@pytest.fixture
def open_tab(chromium, pages):
    """open_tab("editors.html?quill"). An uncaught error in the page or in our script there fails the test."""
    errors, before = [], chromium.pages

    def open_(path="form.html"):
        page = chromium.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path if "://" in path else f"{pages.url}/{path}")
        return Tab(page)

    yield open_
    for page in set(chromium.pages) - set(before):
        page.close()
    assert not errors


@pytest.fixture
def options(open_tab):
    return Options(open_tab(Options.URL).page)
