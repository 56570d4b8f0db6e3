import re

from playwright.sync_api import expect

from predictor import train
from predictor.text.catalogue import corpus_text
from tests.app.browser.teaching_steps import PHONE, choose_method, clipped, enter, main, settled, use_text


def samples(page, order):
    return main(page).get_by_test_id("stColumn").nth(order - 1).get_by_role("listitem")


def test_the_link_follows_the_controls_and_gives_the_librarys_samples(visit):
    page = visit("/generate?corpus=restaurant&seed=7&temperature=0.7")
    settled(page).get_by_role("button", name="More").click()
    expect(page).to_have_url(re.compile("seed=8"))
    choose_method(page, "Kneser-Ney")
    expect(page).to_have_url(re.compile("method=kneser-ney"))
    model = train(corpus_text("restaurant"), 3, "kneser-ney", min_count=1)
    drawn = model.generate(48, seed=83, temperature=0.7)
    expected = [sentence for sentence in drawn if len(sentence.split()) >= 6][:8]
    expect(samples(page, 3)).to_have_text(expected)
    expect(samples(visit(f"/generate?{page.url.split('?')[1]}"), 3)).to_have_text(expected)


def test_higher_orders_recite(visit):
    page = visit("/generate?corpus=restaurant")
    expect(samples(page, 4).locator("mark").first).to_be_visible()
    expect(samples(page, 1).locator("mark")).to_have_count(0)
    expect(main(page).get_by_text("words are recited")).to_be_in_viewport()


def test_unk_is_shown_and_can_be_switched_off(visit):
    page = visit("/generate?corpus=restaurant&threshold=5")
    with_unk = main(page).get_by_role("listitem").filter(has_text="<UNK>")
    expect(with_unk.first).to_be_visible()
    main(page).get_by_text("Allow").click()
    expect(page).to_have_url(re.compile("unknown=off"))
    expect(with_unk).to_have_count(0)
    expect(samples(page, 1)).to_have_count(8)


def test_an_unseen_opening_is_explained_and_stays_out_of_the_link(visit):
    page = visit("/generate?corpus=restaurant")
    enter(page, "Opening words", "lunch want")
    expect(main(page)).to_contain_text("The context “lunch want” was never seen")
    expect(samples(page, 2).first).to_contain_text("Lunch want")
    expect(samples(page, 3)).to_have_count(0)
    enter(page, "Opening words", "I want zebra")
    expect(main(page)).to_contain_text("read as <UNK>: zebra")
    assert page.url.endswith("/generate?corpus=restaurant")


def test_markup_in_the_text_is_sampled_as_text(visit):
    page = visit("/generate?corpus=restaurant")
    use_text(page, "See www.a.test/&lt;b&gt;x*y*:smile:z now")
    expect(samples(page, 2).first).to_have_text("See www.a.test/&lt;b&gt;x*y*:smile:z now")


def test_nothing_is_clipped_on_a_phone(visit):
    assert clipped(visit("/generate", **PHONE)) == []
