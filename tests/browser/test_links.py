import re
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect
from sidebar_steps import box, choose, sidebar, strip


def test_a_link_shows_the_same_samples(visit):
    sender = visit("/generate?corpus=restaurant&seed=7")
    sidebar(sender).get_by_text("Keep punctuation").click()
    expect(sender).to_have_url(re.compile("punctuation=on"))
    sidebar(sender).get_by_role("slider").press("ArrowRight")
    expect(sender).to_have_url(re.compile("threshold=2"))
    wanted = {"corpus": "restaurant", "seed": "7", "punctuation": "on", "threshold": "2"}
    assert dict(parse_qsl(urlsplit(sender.url).query)) == wanted

    receiver = visit(f"/generate?{urlsplit(sender.url).query}")
    expect(receiver.get_by_test_id("stMain")).to_contain_text(re.compile("Seed.*4-gram.*recited", re.DOTALL))
    expect(receiver.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(sender.get_by_test_id("stMain")).to_have_text(receiver.get_by_test_id("stMain").text_content())


def test_settings_follow_a_page_switch_and_typed_text_stays_out(visit):
    page = visit()
    expect(box(page)).to_be_focused()
    choose(page, "Corpus", "Restaurant")
    expect(page).to_have_url(re.compile("corpus=restaurant"))
    box(page).fill("my secret is ")
    expect(strip(page).get_by_role("button")).to_have_count(5)
    page.get_by_role("link", name="Generate", exact=True).click()
    expect(page).to_have_url(re.compile(r"/generate\?corpus=restaurant$"))
    page.go_back()
    expect(box(page)).to_have_value("my secret is ")
    expect(page).to_have_url(re.compile(r"/\?corpus=restaurant$"))


def test_a_bad_parameter_gives_the_default_with_a_notice(visit):
    page = visit("/?corpus=restaurant&threshold=**many**")
    expect(page.get_by_text("“threshold” is not available")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/\?corpus=restaurant$"))
    expect(strip(page).get_by_role("button")).to_have_count(5)
