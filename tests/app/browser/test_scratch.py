"""A lecturer sets an exercise on the scratch corpus, and a student opens it."""

from playwright.sync_api import expect

from predictor.app.state.packing import pack
from tests.app.browser.sidebar_steps import choose
from tests.app.browser.teaching_steps import choose_method, enter, main, settled, use_text

SAM = "I am Sam\nSam I am\nI am Sam\nI do not like green eggs and Sam"
WORKED = "P(sam | am) = (2 + 1) / (3 + 11) = 3/14"
BREAKABLE = """window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
        super(window.isDown ? `${url}-gone` : url, protocols);
        window.socket = this;
    }
};"""


def scratch(page):
    return page.get_by_role("textbox", name="Scratch corpus")


def go_to(page, title):
    page.get_by_role("link", name=title, exact=True).click()
    expect(main(page).get_by_role("heading", level=1)).to_have_text(title)
    return settled(page)


def test_an_exercise_is_set_in_one_browser_and_opened_in_another(visit, new_page):
    lecturer = visit("/generate?corpus=restaurant&seed=7", permissions=["clipboard-read", "clipboard-write"])
    choose(lecturer, "Corpus", "Scratch")
    expect(scratch(lecturer)).to_have_value("I am Sam\nSam I am\nI do not like green eggs and ham")
    enter(lecturer, "Opening words", "Sam I")
    choose_method(lecturer, "Add-one")
    expect(main(lecturer).get_by_role("listitem").first).to_contain_text("Sam I")
    go_to(lecturer, "Explore")
    scratch(lecturer).fill(SAM)  # The box is not left: a pause applies it.
    expect(main(lecturer)).to_contain_text("V = 11 holds 9 words, </s> and <UNK>")
    settled(lecturer).get_by_role("region", name="Probabilities").get_by_role("button", name=".21").click()
    expect(main(lecturer)).to_contain_text(WORKED)
    lecturer.get_by_role("button", name="Copy link").click()
    expect(lecturer.get_by_role("dialog")).to_contain_text("Copied.")
    expect(lecturer.get_by_role("dialog")).to_contain_text("It carries your text")
    link = lecturer.evaluate("navigator.clipboard.readText()")
    lecturer.keyboard.press("Escape")
    assert link.startswith(f"{lecturer.url}#text=")
    assert "sam" not in lecturer.url.lower()

    student, requests = new_page(), []
    student.on("request", lambda request: requests.append(f"{request.url} {request.headers}"))
    student.goto(link)
    expect(main(student)).to_contain_text(WORKED)
    expect(settled(student)).to_have_text(settled(lecturer).text_content())
    assert student.url == lecturer.url
    samples = go_to(lecturer, "Generate").get_by_role("listitem")
    expect(samples).to_have_count(32)
    expect(go_to(student, "Generate").get_by_role("listitem")).to_have_text(samples.all_text_contents())
    assert not [each for each in requests if "text=" in each]


def test_typed_text_outlasts_a_reload_a_damaged_link_and_a_link_that_is_declined(server, visit):
    page = visit("/explore?corpus=scratch")
    scratch(page).fill("my own words")
    expect(main(page)).to_contain_text("P(my | <s>)")
    settled(page)
    page.reload()
    expect(main(page)).to_contain_text("P(my | <s>)")
    page.goto(f"{page.url}#text=damaged")
    expect(page.get_by_text("The text in this link is damaged")).to_be_visible()
    # The bad seed makes Streamlit rewrite the address, which drops the # from it.
    page.goto(f"{server.url}/generate?corpus=restaurant&seed=bad#text={pack({'scratch': 'theirs'})}")
    page.get_by_role("button", name="Keep mine").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    choose(page, "Corpus", "Scratch")
    expect(scratch(page)).to_have_value("my own words")


def test_an_edit_that_a_lost_connection_interrupts_is_applied_when_it_returns(server, new_page):
    page = new_page()
    page.add_init_script(BREAKABLE)
    page.goto(f"{server.url}/explore?corpus=scratch")
    settled(page)
    page.evaluate("addEventListener('input', () => { isDown = true; socket.close(); }, { once: true })")
    scratch(page).fill("my own words")
    expect(scratch(page)).to_be_disabled()
    page.wait_for_timeout(500)  # The pause passes.
    page.evaluate("isDown = false")
    expect(main(page)).to_contain_text("P(my | <s>)", timeout=30_000)


def test_a_clicked_cell_takes_no_words_of_an_upload_into_a_link(visit):
    page = visit("/explore?corpus=restaurant")
    use_text(page, "My secret diary. My secret plan.")
    expect(main(page).get_by_role("region", name="Probabilities")).to_contain_text("secret")
    settled(page).get_by_role("region", name="Probabilities").get_by_role("button").first.click()
    expect(main(page)).to_contain_text("P(my | my)")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("dialog")).to_contain_text("It carries the settings, and no text.")
