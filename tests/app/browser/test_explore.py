import re

import pytest
from playwright.sync_api import expect

from tests.app.browser.sidebar_steps import choose
from tests.app.browser.teaching_steps import PHONE, choose_method, clipped, enter, main, settled, use_text


@pytest.fixture
def explore(visit):
    """A tab of Explore on a text small enough to count by hand."""

    def open_(topic, text="a b\na c"):
        page = visit(f"/explore?corpus=restaurant&topic={topic}")
        use_text(page, text)
        expect(page).to_have_url(re.compile("corpus=own"))
        settled(page)
        return page

    return open_


def cells(page, table):
    return main(page).get_by_role("region", name=table).locator("td")


def test_the_heat_map_greys_zeros_until_a_smoothed_method_fills_them(explore):
    page = explore("Bigram table")
    enter(page, "Words", "a b")
    expect(cells(page, "Counts")).to_have_text(["0", "1", "2", "0", "0", "1"])
    expect(cells(page, "Probabilities")).to_have_text(["0", ".50", "0", "0"])
    greyed = cells(page, "Probabilities").and_(page.locator(".none"))
    expect(greyed).to_have_count(3)
    expect(main(page)).to_contain_text("P(b | a) = 1 / 2 = 0.5.")
    choose_method(page, "Add-k")
    expect(cells(page, "Probabilities")).to_have_text([".14", ".29", ".17", ".17"])
    expect(greyed).to_have_count(0)


def test_markers_give_the_rows_and_columns_of_a_sentences_ends(explore):
    page = explore("Bigram table")
    enter(page, "Words", "<s> a b </s> <UNK>")
    counts = main(page).get_by_role("region", name="Counts")
    expect(counts.get_by_role("rowheader")).to_have_text(["<s>", "a", "b", "<UNK>"])
    expect(counts.locator("thead th")).to_have_text(["", "a", "b", "</s>", "<UNK>", "All"])
    expect(counts.locator("td")).to_have_text(list("20002" + "01002" + "00101" + "00000"))
    expect(main(page)).to_contain_text("P(a | <s>) = 2 / 2 = 1.")


def follow(page, count):
    """The marked words behind a count."""
    expect(count).to_have_css("text-decoration-style", "dotted")
    count.click()
    return page.get_by_role("dialog").locator("li mark")


def test_a_count_leads_to_its_sentences_each_time_it_is_clicked(explore):
    page = explore("Bigram table", "Ha ha ha www.a.test/&lt;*x*y\n" + "No no\n" * 21)
    enter(page, "Words", "<s> ha no")
    expect(cells(page, "Counts")).to_have_text(["1", "21", "22", "2", "0", "3", "0", "21", "42"])
    counts = cells(page, "Counts").get_by_role("button")
    for _ in range(2):
        expect(follow(page, counts.nth(3))).to_have_text(["Ha ha", "ha ha"])
        expect(page.get_by_role("dialog")).to_contain_text("www.a.test/&lt;*x*y")
        page.keyboard.press("Escape")
        expect(counts.nth(3)).to_be_focused()
    marks = follow(page, counts.nth(1))
    expect(marks).to_have_text(["<s> No"] * 20)
    page.get_by_role("dialog").get_by_role("button", name="Next").click()
    expect(marks).to_have_text(["<s> No"])


def test_typed_words_outlast_other_tabs_and_corpora_until_an_example_is_asked_for(visit):
    page = visit("/explore?topic=Factor by factor")
    enter(page, "Sentence", "my own words")
    expect(main(page)).to_contain_text("P(words | my own)")
    main(page).get_by_role("tab", name="What follows").click()
    expect(main(page)).to_contain_text("Markov assumption")
    choose(page, "Corpus", "Restaurant")
    expect(page).to_have_url(re.compile("corpus=restaurant"))
    settled(page).get_by_role("tab", name="Factor by factor").click()
    box = main(page).get_by_role("textbox", name="Sentence")
    expect(box).to_have_value("my own words")
    settled(page).get_by_role("button", name="Textbook example").click()
    expect(box).to_have_value("I want to eat English food")


def test_the_textbooks_history_is_one_click_away(visit):
    page = visit("/explore?corpus=restaurant&topic=What follows")
    settled(page).get_by_role("button", name="Textbook example").click()
    expect(main(page).get_by_role("textbox")).to_have_value("its water is so transparent that")


def test_each_word_is_level_under_every_order(visit):
    page = visit("/explore?topic=Factor by factor")
    ends = settled(page).locator("tbody tr:last-child")
    expect(ends).to_have_count(3)
    # Measured all at once, as the page may still be moving.
    tops = ends.evaluate_all("rows => rows.map(row => Math.round(row.getBoundingClientRect().top))")
    assert len(set(tops)) == 1


def test_a_history_dwindles_to_zero(explore):
    page = explore("What follows", "x b c d\ny b c d\nz c e")
    enter(page, "Context", "z x b c")
    counts = main(page).get_by_role("region", name="longer histories").locator("td:nth-child(2)")
    expect(counts).to_have_text(["3", "2", "1", "0"])
    expect(cells(page, "Next words")).to_have_text(["d", "2 / 3", "0.67", "", "e", "1 / 3", "0.33", ""])
    expect(main(page)).to_contain_text("Markov assumption")


def test_a_sentence_factor_by_factor_names_its_zero(explore):
    page = explore("Factor by factor")
    enter(page, "Sentence", "a b c")
    expect(cells(page, "Factors: Bigram").nth(3)).to_have_text("P(b | a)1 / 2")
    expect(cells(page, "Factors: Bigram").nth(5)).to_have_text("−0.30")
    expect(main(page)).to_contain_text("Because of P(c | a b): its count is 0")
    expect(main(page)).to_contain_text("P = 0.0031")


def test_all_zero_offers_a_smoothed_model_which_picks_a_winner(visit):
    page = visit("/explore?topic=Which is likelier&example=Spelling&order=3")
    expect(settled(page)).to_contain_text("Every sentence has probability 0")
    main(page).get_by_role("button", name="Use Kneser-Ney").click()
    expect(main(page).get_by_role("heading", name="likeliest")).to_contain_text("There are two exams")
    expect(page).to_have_url(re.compile("method=kneser-ney"))


def test_gibberish_gets_no_winner_and_typed_text_stays_text_and_out_of_the_link(visit):
    page = visit("/explore?topic=Which is likelier&method=kneser-ney")
    enter(page, "Sentences", "xqz vvk jjw\n<i>I</i> saw a **van**")
    expect(main(page)).to_contain_text("No winner")
    expect(main(page).locator("td .unknown")).to_have_text(["xqz", "vvk", "jjw"])
    expect(main(page).get_by_role("heading", name="2. <i>I</i> saw a **van**")).to_be_visible()
    assert "xqz" not in page.url


def test_another_example_travels_in_the_link(visit):
    page = visit("/explore?corpus=restaurant&topic=Factor by factor")
    box = settled(page).get_by_role("textbox", name="Sentence")
    expect(box).to_have_value("I want to eat English food")
    main(page).get_by_role("button", name="Another example").click()
    expect(box).to_have_value(re.compile("^(?!I want to eat English food).+"))
    receiver = visit(f"/explore?{page.url.split('?')[1]}")
    expect(main(receiver).get_by_role("textbox", name="Sentence")).to_have_value(box.input_value())


def test_hindi_opens_on_its_own_words(explore):
    page = explore("Factor by factor", "मैंने उसे होमवर्क करने के लिए कहा।")
    expect(cells(page, "Factors: Bigram").nth(6)).to_have_text("P(होमवर्क | उसे)1 / 1")


@pytest.mark.parametrize(
    "topic", ["Bigram table", "What follows", "Factor by factor", "Which is likelier", "Sparsity"]
)
def test_nothing_is_clipped_on_a_phone(visit, topic):
    page = visit(f"/explore?topic={topic}", **PHONE)
    expect(settled(page).get_by_role("table").first).to_be_visible()
    assert clipped(page) == []
