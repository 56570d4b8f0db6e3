"""Everything that one switch, or dwell, can reach is pressed, and each time there must be a way back."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage
from tests.web.browser.reach import DwellUser, SwitchUser

PHRASES = [f"Saved phrase number {number}." for number in range(24)]
NEEDED = {
    *(
        "q",
        "Backspace",
        "7",
        "Undo",
        "Suggestion 1",
        "Speak",
        "Check",
        "Clear",
        "New",
        "Download",
        "Keep this sentence",
    ),
    *(
        PHRASES[-1],
        f"Remove {PHRASES[-1]}",
        "Language",
        "Export",
        "Use my last line",
        "High contrast",
        "Voice",
    ),
    *("More: Text size", "More: Dwell time (seconds)", "More: Scan step (seconds)"),
}


class Walk:
    def __init__(self, user):
        self.user, self.pressed, self._places = user, set(), {"Home"}
        self._ends = {}

    def explore(self, path=()):
        self._follow(path)
        names = self.user.reachable()
        # A long list's rows are all alike, and the last are the hardest to reach.
        for name in [name for name in names if "phrase number" not in name or "23" in name]:
            self._follow(path)
            if name in self.pressed or name not in (names if path else self.user.reachable()):
                continue
            self.pressed.add(name)
            self._press(name, path)
            if (place := self.user.place) not in self._places:
                self._places.add(place)
                self.explore((*path, name))
            self._go_home()

    def _press(self, name, path):
        """Whatever it turns on, the same means must turn off."""
        user, before = self.user, self._settings()
        drafts = user.page.locator("#draft-list li:not(.gone) bdi:visible")
        opens_draft = name in drafts.all_text_contents()
        user.use(name)
        if opens_draft:  # That waits for its lock.
            expect(drafts).to_have_count(0)
        elif user.place == "Choose":
            chosen = user.see('name(top.querySelector("[aria-pressed=true]"))')
            last = user.see('name([...top.querySelectorAll("button")].at(-1))')
            for step in (last, name, chosen):
                user.use(step)
        elif self._settings() != before:
            opposite = {"More": "Less", "Less": "More"}.get(name[:4], name[:4]) + name[4:]
            user.use(opposite)
        elif name == "Erase everything":
            user.use("Keep it all")
        elif name.startswith(("Remove Saved", "Delete ")) and path and name != "Delete word":
            way_back = f"Put back {name.partition(' ')[2]}"
            expect(user.page.get_by_role("button", name=way_back).first).to_be_attached()
            user.use(way_back)
        assert self._settings() == before, name

    def _follow(self, path):
        if path and self.user.place == self._ends.get(path):
            return
        self._go_home()
        for name in path:
            self.user.use(name)
        self._ends[path] = self.user.place

    def _go_home(self):
        user = self.user
        user.resume()
        for _ in range(4):
            if user.place != "Home":
                user.use("abc, first letters" if user.place == "Layer" else "Done")
        assert user.place == "Home"
        user.app.settled()

    def _settings(self):
        return self.user.see("""[...root.querySelectorAll("[name], #voice")]
            .map((each) => [each.id || each.name, each.value, each.checked])
            .sort().join() + root.querySelector("#keys").hidden""")


@pytest.mark.parametrize("kind", [SwitchUser, DwellUser])
def test_there_is_a_way_back_from_everywhere(server, new_page, kind):
    page = new_page(viewport={"width": 683, "height": 328})
    page.clock.install()
    stored = json.dumps({"version": 1, "languages": {}, "phrases": PHRASES})
    page.add_init_script(f"localStorage['predictor.words'] = {stored!r}")
    page.add_init_script("navigator.storage.persist = async () => true")
    app = KeyboardPage.open(page, server.url, **kind.SETTINGS)
    walk = Walk(kind(app))
    walk.explore()
    assert NEEDED - walk.pressed == set()
    assert set(PHRASES) <= set(app.stored()["phrases"])

    user = kind(app.reload())
    for name in ("Clear", "h", "i"):
        user.use(name)
    app.has_text("Hi")
