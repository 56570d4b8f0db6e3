import re
import time
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.app.browser.sidebar_steps import box, choose, sidebar, strip
from tests.app.browser.teaching_steps import settled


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


def one_message_at_a_time(socket):
    """As over a slow link. On loopback a run's first messages mostly arrive together, which hides races."""

    def pass_on(message):
        time.sleep(0.03)
        socket.send(message)

    socket.connect_to_server().on_message(pass_on)


@pytest.mark.parametrize(
    ("link", "path", "drawn"),
    [
        ("Generate", "generate", settled),
        (
            "Need a keyboard for every day? Open Write",
            "write",
            lambda page: page.locator(".write").wait_for(),
        ),
    ],
    ids=["header", "board"],
)
def test_a_page_switch_keeps_the_settings_and_is_one_step_back(server, new_page, link, path, drawn):
    page = new_page()
    page.route_web_socket("**/stream", one_message_at_a_time)
    page.goto(f"{server.url}/?corpus=restaurant&threshold=2")
    box(page).fill("my secret is ")
    expect(strip(page).get_by_role("button")).to_have_count(5)
    steps = page.evaluate("history.length")
    page.get_by_role("link", name=link, exact=True).click()
    drawn(page)
    assert page.url == f"{server.url}/{path}?corpus=restaurant&threshold=2"
    assert page.evaluate("history.length") == steps + 1
    page.go_back()
    assert page.url == f"{server.url}/?corpus=restaurant&threshold=2"
    expect(box(page)).to_have_value("my secret is ")


def test_one_visitor_goes_between_the_keyboards_and_every_other_page(visit):
    page = visit("/?corpus=restaurant")
    for other in "Explore", "Generate", "Compare":
        for name in other, "Write", other, "Type":
            page.get_by_role("link", name=name, exact=True).click()
            if name == other:
                expect(page.get_by_role("heading", name=other, exact=True)).to_be_visible()
                settled(page)
            else:
                box(page).fill("I want to eat Chi")
                expect(strip(page)).to_contain_text("Chinese")
            expect(page.get_by_test_id("stException")).to_have_count(0)


def test_back_undoes_a_choice_and_forward_makes_it_again(visit):
    page = visit("/explore")
    settled(page)
    choose(page, "Corpus", "Restaurant")
    expect(sidebar(page)).to_contain_text("restaurant guide")
    page.go_back()
    expect(sidebar(page)).to_contain_text("Online conversations")
    expect(page).to_have_url(re.compile("/explore$"))
    page.go_forward()
    expect(sidebar(page)).to_contain_text("restaurant guide")


def test_a_bad_parameter_gives_the_default_with_a_notice(visit):
    page = visit("/?corpus=restaurant&threshold=**many**")
    expect(page.get_by_text("“threshold” is not available")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/\?corpus=restaurant$"))
    expect(strip(page).get_by_role("button")).to_have_count(5)
