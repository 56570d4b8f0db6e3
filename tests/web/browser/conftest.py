"""Runs the keyboard's tests behind Streamlit, and on the static site.

Each start of Pyodide takes seconds. So the site gets the tests marked `both_hosts`, and with --all-hosts
every test that is not marked `streamlit_only`.
"""

import pytest


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        usual = ["streamlit", "site"] if metafunc.config.getoption("all_hosts") else ["streamlit"]
        marked = metafunc.definition.get_closest_marker("hosts")
        metafunc.parametrize("host", marked.args if marked else usual)


@pytest.fixture
def server(host, server, request):
    return request.getfixturevalue("site") if host == "site" else server
