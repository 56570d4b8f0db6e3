"""Teach from a file."""

from playwright.sync_api import expect

from tests.web.browser.keyboard_page import KeyboardPage, both_hosts

TEXT = "We met Siobhán at the café.\r\nI didn’t know that Siobhán liked crème brûlée.\r\n"


def teach(app, contents, name="notes.txt"):
    with app.page.expect_file_chooser() as chooser:
        app.use("Teach from a file")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})
    return expect(app.notice)


@both_hosts
def test_a_file_teaches_the_same_however_it_was_saved_and_can_be_taken_back(server, new_page):
    app = KeyboardPage.open(new_page(), server.url)
    typed = app.type("We met Ann. ").counts()
    teach(app.use("My words"), TEXT.encode()).to_contain_text("Learned 13 words from “notes.txt”")
    taught = app.counts()
    assert (taught["siobhán"], taught["didn't"], taught["crème brûlée"], taught["ann"]) == (2, 1, 1, 1)
    for encoding in ("utf-8-sig", "utf-16", "windows-1252"):
        expect(app.button("Remove Siobhán")).to_be_visible()
        app.use("Take them back")
        expect(app.button("Remove Siobhán")).to_have_count(0)
        assert app.counts() == typed
        teach(app, TEXT.encode(encoding), f"{encoding}.txt").to_contain_text(f"words from “{encoding}.txt”")
        assert app.counts() == taught

    teach(app, TEXT.encode(), "again.txt").to_contain_text("“again.txt” has nothing new")
    teach(app, b"word " * 100_001).to_contain_text("over 500 kB")
    teach(app, b"").to_contain_text("is empty")
    teach(app, b"12 34").to_contain_text("no words to learn")
    teach(app, b"%PDF-1.4", "<b>.pdf").to_contain_text("<b>.pdf is a PDF")
    teach(app, bytes(range(256)) * 9).to_contain_text("binary")
    assert app.counts() == taught
    app.use("Done").has_text("We met Ann. ")
    assert "Siobhán" in app.type("Ask sio").offered()
