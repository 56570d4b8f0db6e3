"""Whatever fails on the static site is said, can be tried again, and costs no text."""

from playwright.sync_api import expect

from tests.offline.site_page import KEPT, SitePage, damage, file_of
from tests.web.browser.test_personal import words

DAMAGE_WHAT_IS_KEPT = (
    KEPT
    + """.then(async (cache) => {
    const pack = (await cache.keys()).find(({ url }) => url.includes("en.pack"));
    await cache.put(pack, new Response((await (await cache.match(pack)).blob()).slice(0, 5000)));
})"""
)


def test_a_damaged_download_is_not_kept_and_a_damaged_copy_is_replaced(own_site, new_page):
    python, pack = file_of(own_site, "library.zip"), file_of(own_site, "en.pack")
    whole = {path: damage(path) for path in (python, pack)}
    app = SitePage.arrive(new_page(), own_site.url)
    for path in (python, pack):
        app.says("was damaged").page.keyboard.type("Hello. ")
        path.write_bytes(whole[path])
        app.use("Try again")
        expect(app.button("Try again")).to_be_hidden()
    assert app.ready().counts()["hello"] == 2
    app.page.evaluate(DAMAGE_WHAT_IS_KEPT)
    app.reload().has_text("Hello. Hello. ")
    assert sum("en.pack" in path for path in own_site.requests) == 4


def test_a_language_that_cannot_be_fetched_holds_up_no_other(own_site, new_page):
    app = SitePage.open(new_page(), own_site.url).is_installed()
    own_site.stop()
    asked = []
    app.choose("nl").says("could not be downloaded").page.context.on("request", asked.append)
    app.type("Goede dag. ")
    assert asked == []
    app.choose("en").ready().type("I left becuz. ")
    expect(app.page.locator("#underlines span").first).to_be_visible()
    app.reload().offers("thank ", "you")

    app.use("My words")
    expect(app.button("Remove left")).to_be_visible()
    app.use("Done").choose("nl").says("could not be downloaded").use("My words")
    expect(app.button("Remove left")).to_have_count(0)
    expect(app.use("Done").page.locator("#installed")).to_be_hidden()
    own_site.start()
    app.use("Try again").ready()
    assert words(app.counts("nl")) == {"goede": 1, "dag": 1}

    # The worker holds one language at a time, and a sentence left by another tab may be in any.
    left = {"version": 1, "kind": "learn", "text": "Sorry.", "language": "en"}
    app.page.evaluate("job => localStorage['predictor.waiting.1'] = JSON.stringify(job)", left)
    app.page.evaluate("dispatchEvent(new Event('focus'))")
    assert words(app.counts()) == {"i": 1, "left": 1, "becuz": 1, "sorry": 1}
    app.offers("Ik kom missch", "misschien")


def test_a_full_store_is_reported_and_suggestions_come_all_the_same(own_site, new_page):
    page = new_page()
    origin = {"origin": "/".join(own_site.url.split("/")[:3])}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 5_000_000})
    app = SitePage.open(page, own_site.url).offers("thank ", "you")
    expect(app.notice).to_contain_text("will not work offline")
    expect(page.locator("#installed")).to_have_text("Not ready for offline use")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    app.use("Try again").ready().is_installed()
    own_site.stop()
    app.reload().has_text("thank ")


def test_a_worker_that_crashes_or_vanishes_is_replaced(site, new_page):
    page = new_page()
    page.clock.install()
    app = SitePage.open(page, site.url)
    for death in ("pyodide.runPython('del Device.blend')", "close()"):
        page.workers[-1].evaluate(f"() => {{ {death} }}")
        page.keyboard.type("I met Zorblat. ")
        page.clock.run_for(30_000)
        app.says("have stopped").use("Try again").ready()
    assert app.counts()["zorblat"] == 2
    app.has_text("I met Zorblat. " * 2)


def test_a_download_that_is_left_holds_up_nothing(own_site, new_page):
    app = SitePage.open(new_page(), own_site.url).is_installed()
    own_site.flowing.clear()
    app.choose("nl").says("Downloading").page.keyboard.type("Goede dag. ")
    app.use("Check").says("Downloading").use("Stop")
    app.choose("en").offers("thank ", "you")
    own_site.flowing.set()
    app.choose("nl").offers("Ik kom missch", "misschien")
    assert words(app.counts("nl")) == {"goede": 1, "dag": 1}


def test_credits_lead_a_switch_user_back(site, new_page):
    page = new_page()
    page.add_init_script("""localStorage["predictor.settings"] = '{"version": 1, "scan": "two"}'""")
    page.goto(f"{site.url}/credits.html")
    page.keyboard.press("Space")
    expect(page).to_have_url(f"{site.url}/")
