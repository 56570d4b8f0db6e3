"""Two users of Write: one has a single switch, and one a pointer that trembles and cannot click."""

from typing import ClassVar

NAME = """
const name = (control) => control.closest("#strip") ? `Suggestion ${control.children[1].textContent}`
    : control.closest("#keys") && !control.ariaLabel ? control.textContent.toLowerCase()
    : control.matches(".entry") ? [...control.querySelectorAll("b, bdi")].map((e) => e.textContent).join(" ")
    : (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent).trim();
const CONTROLS = "button:enabled, select, label:has([type=checkbox])";
const top = [...root.querySelectorAll("dialog[open]")].at(-1);"""
_MOST_STEPS = 60


class User:
    def __init__(self, app):
        self.app, self.page, self._root = app, app.page, app.page.locator(".typing").element_handle()

    def see(self, script, value=None):
        return self._root.evaluate(f"(root, value) => {{ {NAME} return {script} }}", value)

    @property
    def place(self):
        """The dialog in front, or else the layer of keys."""
        return self.see(
            'top?.ariaLabel ?? (root.querySelector("#keys [aria-label^=abc]") ? "Layer" : "Home")'
        )


class SwitchUser(User):
    """Knows only what lights up."""

    SETTINGS: ClassVar = {"scan": "one", "scanSeconds": 9}

    def reachable(self):
        """All that lights up before the highlight comes round again."""
        rows = []
        while len(rows) < 2 or rows[-1] != rows[0]:
            if (lit := self._lit())[0]:
                rows.append(lit[1])
            self._wait()
        return [name for row in rows[:-1] for name in row]

    def use(self, wanted):
        for _ in range(2 * _MOST_STEPS):
            is_row, names = self._lit()
            if wanted in names and is_row is not None:
                self.page.keyboard.press("Space")
                if not is_row or (len(names) == 1 and not wanted.startswith("Suggestion")):
                    return
            else:
                self._wait()
        raise AssertionError(f"The switch never reaches {wanted}.")

    def resume(self):
        if not self.see('root.querySelector(".scanned") !== null'):
            self.page.keyboard.press("Space")

    def _lit(self):
        return self.see("""(() => {
            const lit = root.querySelector(".scanned");
            if (!lit) return [null, []]; // Its list has changed, and the scan will start again.
            const inside = [lit, ...lit.querySelectorAll(CONTROLS)].filter((each) =>
                each.matches(CONTROLS) && each.checkVisibility() && !each.closest("[data-not-by~=switch]"));
            return [lit.matches(".entered") ? null : lit.matches(".scan-row"), inside.map(name)];
        })()""")

    def _wait(self):
        self.page.clock.fast_forward(20_000)


class DwellUser(User):
    """Knows only what is on the screen, uncovered, and turns a dialog's pages to see more."""

    SETTINGS: ClassVar = {"dwell": True, "dwellSeconds": 1, "keys": True}

    def reachable(self):
        found = {}
        for shown in self._pages():
            found |= shown
        return [name for name in found if not name.endswith(" page")]

    def use(self, wanted):
        for shown in self._pages():
            if wanted in shown:
                return self._rest(*shown[wanted])
        raise AssertionError(f"The pointer never reaches {wanted}.")

    def resume(self):
        if "Resume dwell" in self._shown():
            self.use("Resume dwell")

    def _pages(self):
        for turn in ("Previous page", "Next page"):
            for _ in range(_MOST_STEPS):
                yield (shown := self._shown())
                if turn not in shown:
                    break
                self._rest(*shown[turn])

    def _shown(self):
        return self.see("""Object.fromEntries([...root.querySelectorAll(CONTROLS)].flatMap((control) => {
            const { x, y, width, height } = control.getBoundingClientRect();
            const at = [x + width / 2, y + height / 2];
            const isThere = width && control.contains(root.getRootNode().elementFromPoint(...at));
            return isThere && !control.closest("[data-not-by~=dwell]") ? [[name(control), at]] : [];
        }))""")

    def _rest(self, x, y):
        """For long enough to press twice, were that possible."""
        self.page.mouse.move(1, 1)
        for step in range(3):
            self.page.mouse.move(x + step % 2, y)
            self.page.clock.run_for(1200)
