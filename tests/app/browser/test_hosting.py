"""A host's conditions: nginx as the docs set it up, a path prefix, an iframe, and no cache to write to."""

import re
import shutil
import subprocess
import time

import pytest
from playwright.sync_api import expect

from benchmarks.serving import ROOT, free_port
from tests.app.browser.sidebar_steps import box, in_use, open_panel, strip, upload
from tests.conftest import missing

DOCS = ROOT / "docs" / "hosting.md"
FRAME = '<iframe src="/predictor/?corpus=restaurant" width="1200" height="760"></iframe>'


@pytest.fixture
def proxied_url(start_server, tmp_path):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin") or missing("nginx")
    (tmp_path / "file").touch()  # Nothing can be written under a file, even by root.
    server = start_server("--server.baseUrlPath=predictor", env={"PREDICTOR_CACHE": f"{tmp_path}/file/cache"})
    port = free_port()
    location = re.search(r"```nginx\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1]
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (tmp_path / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{
                listen 127.0.0.1:{port};
                location = / {{ default_type text/html; return 200 '{FRAME}'; }}
                {location.replace("8501", str(server.port))}
            }}
        }}""")
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as proxy:
        while proxy.poll() is None and not (tmp_path / "nginx.pid").exists():
            time.sleep(0.05)
        yield f"http://127.0.0.1:{port}"
        proxy.kill()


def test_the_app_works_framed_under_a_prefix_with_no_cache(proxied_url, new_page):
    page = new_page()
    page.goto(proxied_url)
    app = page.frames[1]
    box(app).fill("thank ")
    expect(strip(app).get_by_role("button").first).to_contain_text("you")
    open_panel(app)
    upload(app, "mine.txt", b"The quagga sleeps.\n" * 100_000)
    expect(in_use(app)).to_be_visible()
    box(app).fill("The qua")
    expect(strip(app)).to_contain_text("quagga")
    app.get_by_role("link", name="Compare", exact=True).click()
    expect(app.get_by_test_id("stVegaLiteChart").first).to_be_visible()

    page.goto(f"{proxied_url}/predictor/generate?corpus=restaurant&seed=7")
    expect(page.get_by_role("spinbutton", name="Seed")).to_have_value("7")
