"""What only the static site has."""

from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage

KEPT = "caches.keys().then((all) => caches.open(all.find((name) => name.startsWith('predictor-files'))))"


class SitePage(KeyboardPage):
    def says(self, text):
        expect(self.page.locator("#strip-note")).to_contain_text(text, timeout=60_000)
        return self

    def is_installed(self, state="Opens offline"):
        expect(self.page.locator("#installed:visible")).to_have_text(state, timeout=60_000)
        self.page.wait_for_function("navigator.serviceWorker.controller")
        return self

    def choose(self, language):
        self.page.get_by_label("Language").select_option(language)
        return self

    def offers(self, typed, word):
        expect(self.ready().put(typed).suggestion(word)).to_be_visible()
        return self


def file_of(site, name):
    (path,) = site.folder.glob(f"files/{name}.*")
    return path


def damage(path):
    """Change one bit, and give the file's former contents."""
    whole = path.read_bytes()
    middle = len(whole) // 2
    path.write_bytes(whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :])
    return whole
