"""Two browsers on one server: what the first types, uploads and teaches it stays with the first."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.serving import ROOT
from tests.app.browser.sidebar_steps import box, choose, in_use, open_panel, paste, strip, upload

TYPED, LEARNED, UPLOADED, PASTED, FILE_NAME, SCRATCHED = SECRETS = [
    "zqtyped",
    "zqlearned",
    "zqfiled",
    "zqpasted",
    "zqname",
    "zqscratched",
]
# Python's own record of each file opened for writing, which also sees those deleted at once.
AUDIT = """
import os, sys

def report(event, arguments):
    if event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        os.write(2, f"writes {arguments[0]}\\n".encode())

sys.addaudithook(report)
"""


def watched(page):
    """All that the server sends to a page, and every host that the page calls."""
    received, hosts = [], set()
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: received.append(frame)))
    page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    return received, hosts


def secrets_in(chunks):
    everything = b"".join(chunks).lower()
    return [secret for secret in SECRETS if secret.encode() in everything]


def tour(page):
    for title in ("Compare", "Generate", "Explore"):
        page.get_by_role("link", name=title, exact=True).click()
        expect(page.get_by_role("heading", name=title).first).to_be_visible()
        expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def test_one_visitors_words_reach_no_other_visitor_no_log_and_no_disk(start_server, new_page, tmp_path):
    cache = tmp_path / "cache"
    (tmp_path / "sitecustomize.py").write_text(AUDIT)
    environment = {"PREDICTOR_CACHE": str(cache), "PYTHONPATH": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
    server = start_server(env=environment)
    ann, bob = new_page(), new_page()
    (to_ann, hosts), (to_bob, _) = watched(ann), watched(bob)
    for page in (ann, bob):
        page.goto(f"{server.url}/write")
        page.get_by_test_id("stExpandSidebarButton").click()
        expect(strip(page).get_by_role("button")).to_have_count(5)

    box(ann).press_sequentially(f"I met {LEARNED} today. I like {LEARNED} now. So {TYPED} and zq", delay=25)
    expect(strip(ann)).to_contain_text(LEARNED)
    open_panel(ann)
    # Past the size at which the web server would spool an upload to a temporary file.
    upload(ann, f"{FILE_NAME}.txt", f"We saw the {UPLOADED} there.\n".encode() * 60_000)
    paste(ann, f"The {PASTED} is here. " * 9000)
    expect(in_use(ann)).to_have_count(2)
    expect(strip(ann)).to_contain_text(UPLOADED)
    tour(ann)
    choose(ann, "Corpus", "Scratch")
    ann.get_by_role("textbox", name="Scratch corpus").fill(f"I am {SCRATCHED}")
    expect(ann.get_by_test_id("stMain")).to_contain_text(SCRATCHED)

    box(bob).press_sequentially("I met zq", delay=25)
    open_panel(bob)
    paste(bob, "The zqbob is here.")
    expect(strip(bob)).to_contain_text("zqbob")
    tour(bob)
    choose(bob, "Corpus", "Scratch")
    expect(bob.get_by_test_id("stMain")).to_contain_text("eggs")

    assert secrets_in(to_ann) == SECRETS
    assert secrets_in(to_bob) == []
    assert secrets_in([server.log.read_bytes(), *(path.read_bytes() for path in cache.iterdir())]) == []
    lines = server.log.read_text().splitlines()
    written = {line.removeprefix("writes ") for line in lines if line.startswith("writes ")} - {os.devnull}
    assert {Path(path).parent for path in written} == {cache}
    assert hosts - {None} == {"127.0.0.1"}


def test_an_uncaught_error_does_not_quote_the_visitor(start_server, new_page, tmp_path):
    fault = "import predictor.text.files as files\nfiles.read_text = lambda text, *_: int(text)\n"
    (tmp_path / "sitecustomize.py").write_text(fault)
    forced = ["--client.showErrorDetails=full", "--logger.enableRich=true"]  # As a host may.
    search_path = os.pathsep.join(map(str, [tmp_path, ROOT]))
    server, page = start_server(*forced, env={"PYTHONPATH": search_path}), new_page()
    page.goto(f"{server.url}/generate?corpus=restaurant")
    open_panel(page)
    paste(page, PASTED)
    expect(page.get_by_test_id("stException")).to_be_visible()
    expect(page.get_by_test_id("stException")).not_to_contain_text(PASTED)
    assert "ValueError" in server.log.read_text()
    assert PASTED not in server.log.read_text()
