import csv
import math
import re

import pytest
from playwright.sync_api import expect

from predictor import train
from predictor.text.catalogue import corpus_text
from predictor.text.splits import split
from tests.app.browser.sidebar_steps import sidebar
from tests.app.browser.teaching_steps import PHONE, clipped, main, settled, use_text

CHARTS = {
    "Orders": 5,
    "Methods": 4,
    "Training size": 2,
    "Threshold": 2,
    "Other corpora": 2,
    "Keystrokes": 1,
}


def charts(page):
    return main(page).locator("svg.marks")


def downloaded(page):
    with page.expect_download() as download:
        settled(page).get_by_role("button", name="Download as CSV").click()
    return list(csv.DictReader(download.value.path().read_text(encoding="utf-8").splitlines()))


def test_infinity_is_drawn_beside_the_smoothed_bars_on_the_first_screen(visit):
    page = visit("/compare")
    settled(page)
    strict, smoothed = charts(page).nth(0), charts(page).nth(1)
    expect(strict.get_by_text("infinite", exact=True)).to_have_count(2)
    expect(smoothed.locator(".mark-rect path")).to_have_count(3)
    expect(strict).to_be_in_viewport(ratio=1)
    expect(smoothed).to_be_in_viewport(ratio=1)
    for words in ("962, 170 and 109", "favours the higher order", "of them unknown words"):
        expect(main(page)).to_contain_text(words)


def test_the_threshold_redraws_the_charts(visit):
    page = visit("/compare?corpus=restaurant")
    expect(settled(page)).to_contain_text("Even the unigram is infinite")
    expect(charts(page).first.get_by_text("infinite", exact=True)).to_have_count(3)
    sidebar(page).get_by_role("slider").press("ArrowRight")
    expect(charts(page).first.get_by_text("infinite", exact=True)).to_have_count(2)


def test_the_csv_holds_the_librarys_figures(visit):
    parts = split(corpus_text("restaurant"))
    rows = downloaded(visit("/compare?corpus=restaurant&threshold=2"))
    assert [row["Model"] for row in rows] == ["Unigram", "Bigram", "Trigram"]
    assert float(rows[2]["MLE held-out"]) == math.inf
    assert list(rows[0].values())[:5] == ["Restaurant", "Restaurant", "2", "no", "dropped"]
    for order, row in enumerate(rows, 1):
        for column, method, text in [
            ("MLE held-out", "mle", parts.test),
            ("MLE training", "mle", parts.train),
            ("Kneser-Ney held-out", "kneser-ney", parts.test),
        ]:
            expected = train(parts.train, order, method, min_count=2).perplexity(text).value
            assert float(row[column]) == pytest.approx(expected, abs=1e-3)


def test_each_part_downloads(visit):
    page = visit("/compare?corpus=restaurant")
    settled(page).get_by_role("button", name="Download the parts").click()
    lines = []
    for part in ("Training", "Development", "Test"):
        with page.expect_download() as download:
            page.get_by_role("dialog").get_by_role("button", name=part).click()
        lines.append(download.value.path().read_text(encoding="utf-8").count("\n"))
    assert lines == [400, 50, 50]


def test_a_charts_own_data_keeps_infinity(visit):
    page = visit("/compare?corpus=restaurant&threshold=2")
    page.add_init_script("delete window.showSaveFilePicker")  # So that the file comes as a download.
    page.reload()
    settled(page)
    charts(page).first.hover()
    main(page).get_by_role("button", name="Show data").first.click()
    main(page).get_by_test_id("stDataFrame").hover()
    with page.expect_download() as download:
        main(page).get_by_role("button", name="Download as CSV").first.click()
    rows = list(csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert [float(row["value"]) == math.inf for row in rows] == [False, True, True]


@pytest.mark.parametrize("view", CHARTS)
def test_a_link_opens_its_tab_alone_with_nothing_clipped_on_a_phone(visit, view):
    page = visit(f"/compare?view={view}", color_scheme="dark", **PHONE)
    expect(settled(page).get_by_role("tab", name=view)).to_have_attribute("aria-selected", "true")
    expect(charts(page)).to_have_count(CHARTS[view])
    expect(charts(page).last.locator("text").first).to_be_visible()
    assert clipped(page) == []


def test_no_percent_axis_passes_100(visit):
    page = visit("/compare?corpus=restaurant&view=Other corpora")
    use_text(page, "उसे घर जाना है। " * 12)
    expect(main(page)).to_contain_text("Trained on Your text")
    expect(charts(page).last.locator(".role-axis-label text").filter(has_text="%").last).to_have_text("100%")


def test_word_classes_join_on_request_and_the_link_says_so(visit):
    page = visit("/compare?corpus=restaurant", **PHONE)
    settled(page).get_by_role("tab", name="Methods").click()
    expect(charts(page).first).to_contain_text("Kneser-Ney")
    expect(charts(page).first).not_to_contain_text("Word classes")
    main(page).get_by_text("Add word classes").click()
    expect(charts(page).first).to_contain_text("Word classes")
    expect(page).to_have_url(re.compile(r"view=Methods.*classes=on"))
    expect(charts(page).last).to_contain_text("Word classes")
    assert clipped(page) == []


def test_words_of_the_text_stay_text_and_stay_out_of_the_csv(visit):
    page = visit("/compare?corpus=restaurant&punctuation=on")
    use_text(page, "".join(f"=SUM www.a{n}.test/&lt;img&gt;*b*c @d{n}.\n" for n in range(20)))
    expect(main(page)).to_contain_text(".test/&lt;img&gt;*b*c")
    expect(main(page).locator("img, em")).to_have_count(0)
    assert not [cell for row in downloaded(page) for cell in row.values() if re.search("^[-=+@]|test", cell)]
