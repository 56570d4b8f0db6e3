"""Write and Type as their tests see them."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.file_server import PREFIX

both_hosts = pytest.mark.hosts("streamlit", "site")
streamlit_only = pytest.mark.hosts("streamlit")

VOICES = """
const voice = (name, localService) => ({ name, voiceURI: name, lang: "en-US", localService, default: true });
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [voice("Cloud", false), voice("Device", true)];
speechSynthesis.speak = ({ text, voice, rate }) => spoken.push({ text, voice: voice.name, rate });
"""
STORED_WORDS = """new Promise((resolve) => {
    const opening = indexedDB.open("predictor");
    opening.onsuccess = () => {
        const reading = opening.result.transaction("values").objectStore("values").get("words");
        reading.onsuccess = () => resolve(JSON.parse(reading.result?.text ?? "null"));
        opening.result.close();
    };
})"""


def address(url, path):
    """Streamlit opens on Type, and the static site on Write."""
    if url.endswith(PREFIX):
        return f"{url}/" if path == "/write" else f"{url}/type.html{path[1:]}"
    return url + path


class Line:
    """Stands between a page and its server: records what passes, and can hold the replies back."""

    def __init__(self, page):
        self.sent, self.received, self._held = [], [], None
        self._page = page
        page.route_web_socket("**/_stcore/stream", self._connect)

    def _connect(self, browser):
        self._browser, server = browser, browser.connect_to_server()
        browser.on_message(lambda message: (self.sent.append(message), server.send(message)))
        server.on_message(self._receive)

    def _receive(self, message):
        if self._held is None:
            self._browser.send(message)
            self.received.append(message)
        else:
            self._held.append(message)

    def wait_for(self, pattern):
        for _ in range(400):
            if any(re.search(pattern, message) for message in self.received):
                return
            self._page.wait_for_timeout(50)
        raise TimeoutError(pattern)

    def hold(self):
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for message in held:
            self._browser.send(message)


class KeyboardPage:
    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page
        self.box = self.frame.get_by_role("textbox", name="Type here")
        self.strip = self.frame.get_by_role("group", name="Suggestions", exact=True)
        self.words = self.strip.locator("bdi")
        self.notice = self.frame.locator("#notice")

    @classmethod
    def open(cls, page, url, path="/write", **settings):
        return cls.arrive(page, url, path, **settings).ready()

    @classmethod
    def arrive(cls, page, url, path="/write", **settings):
        """Open the page with two voices to speak in, and with `settings` as if chosen on an earlier visit."""
        stored = json.dumps({"version": 1, **settings})
        page.add_init_script(VOICES)
        page.add_init_script(f"try {{ localStorage['predictor.settings'] ??= {stored!r} }} catch {{}}")
        page.goto(address(url, path))
        return cls(page)

    def ready(self):
        self.words.first.wait_for()
        return self.settled()

    def settled(self):
        """Wait for Python's own answer about the text as it stands."""
        self.frame.locator(":is(#columns, #offer)[aria-busy=false]").wait_for(state="attached")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def type(self, text):
        self.box.focus()
        self.page.keyboard.type(text)
        return self.settled()

    def put(self, text):
        """Set the text as a paste would, with the caret at the bar or else at the end."""
        before, _, after = text.partition("|")
        self.box.fill(before + after)
        self.box.evaluate("(box, before) => box.setSelectionRange(before.length, before.length)", before)
        self.page.evaluate("new Promise(requestAnimationFrame)")
        return self.settled()

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def use(self, *names):
        """Click each button in turn, by way of More if it is folded away."""
        for name in names:
            if self.frame.locator("#folded").get_by_role("button", name=name, include_hidden=True).count():
                self.button("More").click()
            self.button(name).click()
        return self

    def source(self, name):
        return self.frame.get_by_role("group", name="Guess from").get_by_role("button", name=name)

    def suggestion(self, word):
        return self.strip.get_by_role("button").filter(has=self.frame.get_by_text(word, exact=True))

    def column(self, name):
        return self.frame.get_by_role("group", name=name, exact=True)

    def offered(self):
        return self.words.all_text_contents()

    def spoken(self):
        return self.page.evaluate("spoken.map(({ text }) => text)")

    def has_text(self, text):
        expect(self.box).to_have_value(text)

    def stored(self):
        return self.page.evaluate(STORED_WORDS)

    def counts(self, language="en"):
        """The stored counts, once no sentence is waiting to be learned."""
        self.page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('waiting'))")
        return (self.stored() or {"languages": {}})["languages"].get(language, {}).get("counts", {})

    def exported(self):
        self.use("My words")
        with self.page.expect_download() as download:
            self.button("Export").click()
        self.button("Done").click()
        return download.value.path().read_text("utf-8")
