"""The engine's life, and what it learns. Each test starts Python afresh, in a browser of its own."""

from tests.offline.extension.tab import ORIGIN, Options, Tab


def opened(context, url):
    page = context.new_page()
    page.goto(url)
    return page


def running(page):
    """The extension's own processes, by their scripts' names."""
    found = page.context.new_cdp_session(page).send("Target.getTargets")["targetInfos"]
    return {
        each["url"].removeprefix(f"{ORIGIN}/"): each["targetId"] for each in found if ORIGIN in each["url"]
    }


def test_the_engine_starts_at_the_first_focus_is_shared_and_comes_back(launch, pages):
    with launch() as context:
        requests = []
        context.on("request", lambda request: requests.append(request.url))
        url = f"{pages.url}/form.html"
        tab, other = Tab(opened(context, url)), Tab(opened(context, url))
        tab.page.locator("#send").click()
        tab.page.wait_for_timeout(500)
        assert set(running(tab.page)) <= {"chromium.js"}

        other.enter("#message").type("Thank y").offers("you")
        tab.enter("#message").type("Ask Zorvath. Call Zorvath. Tell Zor").offers("Zorvath")
        assert set(running(tab.page)) - {"chromium.js"} == {"hub.html", "worker.js"}

        debugger = context.new_cdp_session(tab.page)
        debugger.send("Target.closeTarget", {"targetId": running(tab.page)["hub.html"]})
        while "worker.js" in running(tab.page):
            tab.page.wait_for_timeout(50)
        tab.type("vath. Then see Zo").offers("Zorvath")
        options = Options(opened(context, Options.URL))
        assert options.counts()["zorvath"] == 3
        assert {found for found in requests if not found.startswith((ORIGIN, "blob:"))} <= {url}


def test_a_private_window_has_suggestions_and_leaves_no_trace(launch, pages):
    with launch() as context:
        settings = opened(context, "chrome://extensions")
        settings.evaluate(
            """async (extensionId) => {
                await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
                await chrome.developerPrivate.updateExtensionConfiguration(
                    { extensionId, incognitoAccess: true });
            }""",
            ORIGIN.split("//")[1],
        )
        settings.wait_for_timeout(1000)
        options = Options(opened(context, Options.URL))
        with context.expect_page() as opening:
            options.page.evaluate(
                "(url) => chrome.windows.create({ url, incognito: true })", f"{pages.url}/form.html"
            )
        private = Tab(opening.value).enter("#message").type("Ask Zorvath. Thank y")
        private.offers("you")
        private.click("Off here").middle_of("Undo")

        Tab(opened(context, f"{pages.url}/form.html")).enter("#message").type("Ask Ablewick. ")
        options.lists("Ablewick")
        assert "zorvath" not in str(options.stored()).lower()
        assert options.page.evaluate("Object.keys(localStorage)") == []
