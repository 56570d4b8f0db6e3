from playwright.sync_api import expect

from tests.app.browser.sidebar_steps import choose
from tests.web.browser.keyboard_page import KeyboardPage


def test_everyday_is_one_entry_whose_language_type_follows(server, new_page):
    app = KeyboardPage.open(new_page(), server.url, "/?corpus=everyday&model=trigram")
    choose(app.page, "Corpus language", "Spanish")
    expect(app.button("Tengo que…")).to_be_visible()
    assert "corpus_language=es" in app.page.url
    app.type("Hola, Sra. García. Muchas ")
    expect(app.words.first).to_have_text("gracias")
    app.source("Blend").click()
    app.type("gracias por tu ayu")
    expect(app.words.first).to_have_text("ayuda")
    app.page.get_by_role("combobox", name="Corpus", exact=False).first.click()
    expect(app.page.get_by_role("option", name="Everyday")).to_have_count(1)
