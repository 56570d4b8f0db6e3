"""Chromium with the extension loaded, and a look into its strip that only a debugger can take."""

from pathlib import Path

from playwright.sync_api import BrowserContext, BrowserType, Frame, Page

_HOST = "[popover=manual]"


def launched(chromium: BrowserType, program: str | None, extension: Path, profile: Path) -> BrowserContext:
    """Playwright's own headless mode loads no extension."""
    return chromium.launch_persistent_context(
        profile,
        executable_path=program,
        headless=False,
        ignore_default_args=["--disable-extensions"],
        args=["--headless=new", f"--load-extension={extension}"],
        viewport={"width": 1000, "height": 700},
    )


def expose_strip(page: Page, frame: Frame | None = None) -> None:
    """Once the strip is in the page, or in a frame from another site, call its closed root `shadow`."""
    (frame or page).locator(_HOST).wait_for(state="attached")
    debugger = page.context.new_cdp_session(frame or page)
    host = debugger.send("Runtime.evaluate", {"expression": f"document.querySelector('{_HOST}')"})["result"]
    (root,) = debugger.send("DOM.describeNode", {"objectId": host["objectId"]})["node"]["shadowRoots"]
    found = debugger.send("DOM.resolveNode", {"backendNodeId": root["backendNodeId"]})["object"]
    naming = {"objectId": found["objectId"], "functionDeclaration": "function () { window.shadow = this }"}
    debugger.send("Runtime.callFunctionOn", naming)
    debugger.detach()
