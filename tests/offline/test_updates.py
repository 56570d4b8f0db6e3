"""A new version of the site, while someone is writing in the old one."""

import io

from playwright.sync_api import expect

from offline.build.site import build_site
from predictor.keyboard.pack import read_pack, write_pack
from tests.offline.site_page import KEPT, SitePage, damage, file_of


def outcome_of_update(page):
    page.evaluate("site.update().then(({ installing }) => { window.next = installing })")
    return page.wait_for_function("next.state !== 'installing' && next.state", polling=50).json_value()


def test_an_update_comes_whole_and_waits_for_the_writer(own_site, engine_files, new_page, tmp_path):
    app = SitePage.open(new_page(), own_site.url).is_installed().choose("nl").ready()
    app.type("Hallo Zorblat. Dank Zorblat. ").page.evaluate("window.isUnmoved = true")
    outside = app.page.context.new_page()  # Of the same origin, but no page of the site.
    outside.goto(f"{own_site.url}-other")
    outside.evaluate("navigator.serviceWorker.getRegistrations().then(([found]) => { window.site = found })")

    runtime, data = engine_files
    dutch = read_pack(io.BytesIO(data["nl.pack"]))
    dutch.description = "The next version."
    write_pack(dutch, pack := io.BytesIO())
    own_site.folder = tmp_path / "next"
    build_site(own_site.folder, runtime, data | {"nl.pack": pack.getvalue()})
    own_site.requests.clear()
    new_pack = file_of(own_site, "nl.pack")
    for path in (own_site.folder / "worker.js", new_pack):
        outside.evaluate(f"{KEPT}.then((cache) => cache.delete('{own_site.url}/files/{new_pack.name}'))")
        whole = damage(path)
        assert outcome_of_update(outside) == "redundant"
        path.write_bytes(whole)
    assert outcome_of_update(outside) == "installed"
    assert {path for path in own_site.requests if "/files/" in path} == {f"/files/{new_pack.name}"}

    app.is_installed("Close all tabs to update").type("Tot ziens")
    assert app.page.evaluate("isUnmoved")
    own_site.stop()
    expect(app.reload().page.locator("#blend")).not_to_have_text("The next version.")

    app.page.goto("about:blank")
    outside.wait_for_function("!site.waiting && site.active.state === 'activated'", polling=50)
    app = SitePage.open(app.page, own_site.url)
    expect(app.page.locator("#blend")).to_have_text("The next version.")
    app.has_text("Hallo Zorblat. Dank Zorblat. Tot ziens")
    app.offers("zorb", "Zorblat")
    kept = outside.evaluate(
        f"{KEPT}.then((cache) => cache.keys()).then((all) => all.map(({{ url }}) => url))"
    )
    assert [url.split("/")[-1] for url in kept if "nl.pack" in url] == [new_pack.name]
