"""The demo page."""

import re

import pytest
from playwright.sync_api import expect

from tests.app.browser.sidebar_steps import choose
from tests.web.browser.keyboard_page import KeyboardPage, both_hosts, streamlit_only

pytestmark = streamlit_only

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture
def app(server, new_page):
    return KeyboardPage.open(new_page(), server.url, "/")


def test_the_page_opens_ready_to_type_with_the_columns_in_sight(app):
    expect(app.box).to_be_focused()
    expect(app.source("Bigram")).to_have_attribute("aria-pressed", "true")
    expect(app.strip.get_by_role("button")).to_have_count(5)
    for name in ("Unigram", "Bigram", "Trigram"):
        expect(app.column(name)).to_be_in_viewport(ratio=1)


@both_hosts
def test_columns_show_counts_and_can_be_clicked_or_drive_the_strip(app):
    app.type("I want ")
    expect(app.column("Trigram")).to_contain_text("P(w | i want)")
    row = app.column("Bigram").get_by_role("button").first
    share, count, total = re.fullmatch(r"to ([\d.]+)% ([\d,]+) / ([\d,]+)", row.text_content()).groups()
    assert f"{100 * int(count.replace(',', '')) / int(total.replace(',', '')):.1f}" == share
    row.click()
    app.has_text("I want to ")
    app.source("Trigram").click()
    counted = app.settled().column("Trigram").locator("button:enabled bdi").all_text_contents()
    expect(app.words).to_have_text(counted[:5])
    expect(app.reload().words).to_have_text(counted[:5])


def test_punctuation_from_a_column_takes_no_space_before_it(app):
    app.put("How are you ")
    app.page.get_by_text("Keep punctuation").click()
    app.column("Trigram").get_by_text("?", exact=True).click()
    app.has_text("How are you? ")


def test_an_unseen_context_and_an_unknown_word_are_explained(app):
    app.source("Trigram").click()
    app.put("banana although ")
    expect(app.column("Trigram")).to_contain_text("never seen")
    expect(app.page.locator("#strip-note")).to_contain_text("never seen")
    app.put("my xqzvvk ")
    expect(app.page.locator("#unknown mark")).to_have_text("xqzvvk")
    expect(app.column("Bigram")).to_contain_text("P(w | <UNK>)")
    expect(app.column("Unigram").get_by_role("button", name="</s>")).to_be_disabled()


def test_another_corpus_changes_the_columns_and_keeps_the_text(app):
    before = app.type("I want ").column("Unigram").text_content()
    choose(app.page, "Corpus", "Restaurant")
    expect(app.column("Unigram")).not_to_have_text(before)
    app.has_text("I want ")


def test_one_click_makes_the_three_columns_differ(app):
    app.page.get_by_role("group", name="Example openings").get_by_role("button").first.click()
    expect(app.column("Trigram")).to_contain_text("After “want to”")
    rows = [app.column(name).locator("bdi").all_text_contents() for name in ("Unigram", "Bigram", "Trigram")]
    assert len(set(map(tuple, rows))) == 3
    assert app.settled().offered()[0] == rows[1][0]


def test_the_model_is_in_the_address_and_back_undoes_it(app, server):
    app.put("I am hungy").source("Blend").click()
    expect(app.page).to_have_url(f"{server.url}/?model=blend")
    expect(app.suggestion("hungry")).to_be_visible()
    app.page.go_back()
    expect(app.source("Bigram")).to_have_attribute("aria-pressed", "true")
    expect(app.suggestion("hungry")).to_have_count(0)
    app.page.go_forward()
    expect(app.reload().source("Blend")).to_have_attribute("aria-pressed", "true")


def test_an_order_with_nothing_offers_the_next_one_down(app):
    app.source("Trigram").click()
    app.put("banana although wheelc")
    app.use("Try the bigram", "Try the unigram")
    expect(app.suggestion("wheelchair")).to_be_visible()
    expect(app.page).to_have_url(re.compile("model=unigram"))
    expect(app.put("zqzq").page.locator("#lower")).to_be_hidden()


def test_the_demo_learns_nothing_and_keeps_apart_from_the_drafts(app):
    app.type("I met Zorblat. I like Zorblat. ")
    app.page.get_by_role("link", name="Open Write").click()
    expect(app.button("Drafts")).to_be_visible()
    app.ready().has_text("")
    assert app.type("Dear Ann").counts() == {}
    app.page.go_back()
    app.has_text("I met Zorblat. I like Zorblat. ")
    app.page.go_forward()
    app.use("My words", "Erase everything", "Yes, erase")
    app.page.go_back()
    expect(app.source("Bigram")).to_be_visible()
    app.has_text("")


@pytest.mark.parametrize("settings", [{"keys": True}, {"dwell": True}, {"scan": "one"}])
def test_someone_who_needs_write_is_taken_there_and_may_still_visit(server, new_page, settings):
    app = KeyboardPage.open(new_page(), server.url, "/?corpus=restaurant", textSize=30, **settings)
    expect(app.page).to_have_url(f"{server.url}/write?corpus=restaurant")
    expect(app.box).to_have_css("font-size", "30px")
    app.page.get_by_role("link", name="Type", exact=True).click()
    app.source("Trigram").click()
    expect(app.page).to_have_url(re.compile("model=trigram"))


def test_a_phone_shows_the_name_the_pages_and_the_chosen_column(server, new_page):
    app = KeyboardPage.open(new_page(**PHONE), server.url, "/?model=trigram").put("I want ")
    main = app.page.get_by_test_id("stMain")
    links = [main.get_by_role("link", name=name, exact=True) for name in ("Write", "Compare", "Explore")]
    first_row = app.column("Trigram").get_by_role("button").first
    for element in (
        app.page.get_by_test_id("stHeaderLogo"),
        main.locator("h1"),
        *links,
        app.strip,
        first_row,
    ):
        expect(element).to_be_in_viewport(ratio=0.99)
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth")


@pytest.mark.parametrize("width", [768, 1024, 1090])
def test_counts_stay_in_their_cards(app, width):
    app.page.set_viewport_size({"width": width, "height": 900})
    app.put("the inter")
    assert app.page.locator(".column").evaluate_all("all => all.every((e) => e.scrollWidth <= e.clientWidth)")


@pytest.mark.parametrize("settings", [{"dwell": True, "dwellSeconds": 0.2}, {"scan": "one"}])
def test_back_strands_no_dwell_or_switch_user(server, new_page, settings):
    app = KeyboardPage.open(new_page(), server.url, "/", **settings)
    expect(app.button("Drafts")).to_be_visible()
    app.page.go_back()
    link = app.page.get_by_role("link", name="Open Write")
    link.hover()
    if "scan" in settings:
        app.page.keyboard.press("Space")
    expect(app.page).to_have_url(f"{server.url}/write")


def test_the_strips_figure_in_mid_word_is_explained(app):
    figure = app.put("thank you for th").strip.locator("small").first.text_content()
    expect(app.page.locator("#why")).to_contain_text(f"{figure} of the words there that start with “th”")
