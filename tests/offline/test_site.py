"""The static site when all goes well, and with no network."""

import re

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from tests.offline.site_page import SitePage
from tests.web.browser.engines import EnginePage, launched
from tests.web.browser.keyboard_page import KeyboardPage
from tests.web.browser.test_personal import upload


def test_it_installs_and_then_types_and_starts_with_the_file_server_stopped(own_site, new_page):
    app = SitePage.open(new_page(), own_site.url).is_installed()
    assert own_site.bytes_sent <= 25e6
    assert not [path for path in own_site.requests if "nl.pack" in path or ".model" in path]
    devtools = app.page.context.new_cdp_session(app.page)
    problems = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
    assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{own_site.url}/"

    app.choose("nl").offers("Ik kom missch", "misschien").choose("en").put("")
    own_site.stop()
    app.ready().type("I met Zorblat. I like Zorblat. Thank ").box.press("Tab")
    app.has_text("I met Zorblat. I like Zorblat. Thank you ")
    app.counts()
    app.page.goto(f"{own_site.url}/?from=bookmark")
    app.offers("Ask zorb", "Zorblat").choose("nl").offers("Ik kom missch", "misschien")


def test_typing_makes_no_request_and_opening_asks_no_other_host(own_site, new_page):
    page, asked = new_page(), []
    page.context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
    app = SitePage.open(page, own_site.url).is_installed()
    assert any("en.pack" in url for url in asked)  # So the worker's requests are seen too.
    assert {url.split("/")[2] for url in asked} == {own_site.url.split("/")[2]}

    asked.clear()
    assert app.type("I left becuz it rained. Thank ").counts()["rained"] == 1
    app.box.press("Tab")
    expect(app.use("Check").notice).to_contain_text("becuz")
    app.use("Stop", "Speak", "My words")
    expect(app.button("Remove rained")).to_be_visible()
    assert asked == []
    expect(app.use("Done", "Settings").page.get_by_role("dialog")).not_to_contain_text(
        "server", use_inner_text=True
    )


def test_writing_goes_on_during_the_download(own_site, new_page):
    own_site.flowing.clear()
    app = SitePage.arrive(new_page(), own_site.url, keys=True)
    app.says(re.compile(r": [1-9]\d*\.\d of \d\d\.\d MB"))
    app.page.keyboard.type("I met Zorblat")
    app.use(".", "Speak", "Phrases", "Keep this sentence", "I met Zorblat.")
    assert app.spoken() == ["I met Zorblat."]
    own_site.flowing.set()
    assert app.ready().counts()["zorblat"] == 1
    app.has_text("I met Zorblat. I met Zorblat. ")


def test_type_fetches_its_models_and_the_blend_only_when_wanted(own_site, new_page):
    app = SitePage.open(new_page(bypass_csp=False), own_site.url, "/?model=nonsense").put("I am hungy")
    expect(app.column("Trigram")).to_contain_text("P(w | i am)")
    assert not [path for path in own_site.requests if ".pack" in path]
    app.source("Blend").click()
    expect(app.suggestion("hungry")).to_be_visible()
    expect(app.page).to_have_url(f"{own_site.url}/type.html?model=blend")
    app.page.go_back()
    expect(app.source("Bigram")).to_have_attribute("aria-pressed", "true")
    app.page.get_by_role("link", name="Open Write").click()
    expect(app.button("Drafts")).to_be_visible()


def test_export_and_import_carry_words_from_one_host_to_the_other_and_back(server, site, new_page):
    served, static = (KeyboardPage.open(new_page(), host.url) for host in (server, site))
    for origin, target, name in [(served, static, "Zorblat"), (static, served, "Quillon")]:
        origin.put("").type(f"I met {name}. I like {name}. ").counts()
        upload(target.use("My words"), origin.exported().encode())
        expect(target.notice).to_contain_text("Imported")
        expect(target.use("Done").put(f"ask {name[:4]}").suggestion(name)).to_be_visible()


def test_the_credits_have_each_licence(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/credits.html")
    for name, words in {
        "Pyodide": "Mozilla Public License",
        "Workbox": "Google LLC",
        "numpy": "NumPy Developers",
        "msgspec": "Redistribution and use",
        "wordfreq": "SUBTLEX",
        "chitchat": "Permission is hereby granted",
        "CC-BY-SA-4.0": "ShareAlike",
    }.items():
        expect(page.locator("summary", has_text=name).locator("+ pre")).to_contain_text(words)


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_other_engines_type_and_start_again_with_the_file_server_stopped(own_site, program, engine):
    with launched(engine, program) as driver:
        app = EnginePage(driver, own_site.url)
        app.key(f"I need my wheelc{Keys.TAB}now. ")
        app.until("return box.value === arguments[0]", "I need my wheelchair now. ")
        app.until("return navigator.serviceWorker.controller !== null")
        own_site.stop()
        app = EnginePage(driver, own_site.url)
        app.key(f"See you tomorr{Keys.TAB}.")
        app.until("return box.value === arguments[0]", "I need my wheelchair now. See you tomorrow.")
