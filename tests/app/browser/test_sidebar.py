import gzip
import io
import re

import pytest
from playwright.sync_api import expect

from predictor import load, train
from tests.app.browser.sidebar_steps import (
    box,
    choose,
    in_use,
    open_panel,
    paste,
    sidebar,
    strip,
    upload,
    upload_all,
)

SMALL = "The quagga sleeps. The quagga eats. The yak eats."


def saved(text):
    file = io.BytesIO()
    train(text, min_count=1).write(file)
    return file.getvalue()


@pytest.fixture
def page(visit):
    page = visit("/?corpus=restaurant&model=blend")
    expect(strip(page).get_by_role("button")).to_have_count(5)
    return page


def test_three_pasted_sentences_drive_every_page(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    paste(page, SMALL)
    expect(panel).to_contain_text("3 sentences · 9 words · 5 different words")
    expect(panel).to_contain_text("<s> the quagga sleeps </s>")
    expect(strip(page)).to_contain_text("quagga")
    expect(box(page)).to_have_value("The qua")
    main = page.get_by_test_id("stMain")
    for title, shown in {"Generate": "quagga", "Compare": "too short", "Explore": "yak"}.items():
        page.get_by_role("link", name=title, exact=True).click()
        expect(main).to_contain_text(shown, ignore_case=True)


def test_the_encoding_and_the_line_ends_can_be_overridden(page):
    panel = open_panel(page)
    upload(page, "note.txt", "Le café est très\nbon ici".encode())
    expect(panel).to_contain_text("<s> le café est très </s>")
    panel.get_by_text("Read it differently").click()
    choose(page, "Line ends", "Wrapped lines are joined")
    expect(panel).to_contain_text("<s> le café est très bon ici </s>")
    choose(page, "Encoding", "utf-32")
    expect(panel.get_by_role("alert")).to_contain_text("not valid utf-32")
    expect(in_use(page)).to_have_count(0)
    expect(panel).to_contain_text("university students")


def test_a_column_is_asked_for_where_it_is_not_obvious(page):
    panel = open_panel(page)
    upload(
        page,
        "t.csv",
        b"ours,theirs\nhello there my friend,good day to you\nhow are you now,fine thank you sir",
    )
    choose(page, "Which column", "column 2")
    expect(panel).to_contain_text("<s> good day to you </s>")


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("*a* :smile: www.example.org <b>.pdf", b"%PDF", "is a PDF"),
        ("empty.txt", b"", "is empty"),
        ("huge.txt.gz", gzip.compress(b"a " * 6_000_000), "limit of 10 MB"),
    ],
    ids=["markup", "empty", "huge"],
)
def test_a_bad_file_is_named_and_changes_nothing(page, name, data, cause):
    box(page).fill("The qua")
    panel = open_panel(page)
    upload(page, "good.txt", SMALL.encode())
    upload(page, name, data)
    expect(panel.get_by_role("alert")).to_contain_text(cause)
    expect(panel.get_by_role("alert")).to_contain_text(name)
    expect(panel.get_by_role("link")).to_have_count(0)
    box(page).press("g")
    expect(box(page)).to_have_value("The quag")
    expect(strip(page)).to_contain_text("quagga")


def test_an_unreadable_file_does_not_hold_up_the_others(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    upload(page, "marks.txt", b"... !!!")
    upload(page, "good.txt", SMALL.encode())
    expect(panel.get_by_role("alert")).to_contain_text("Left out. There are no words in marks.txt")
    expect(in_use(page)).to_have_count(1)
    expect(strip(page)).to_contain_text("quagga")
    page.reload()
    expect(page.get_by_text("does not survive a reload")).to_be_visible()


def test_a_threshold_that_no_word_reaches_is_lowered(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    paste(page, SMALL)
    expect(in_use(page)).to_be_visible()
    panel.get_by_role("slider").press("End")
    expect(page.get_by_role("alert").filter(has_text="so 3 is used")).to_be_visible()
    box(page).press("g")
    expect(strip(page)).to_contain_text("quagga")


@pytest.mark.parametrize("button", ["Remove", "Remove everything"])
def test_removing_the_last_text_returns_to_the_catalogue(page, button):
    box(page).fill("The qua")
    panel = open_panel(page)
    paste(page, SMALL)
    expect(strip(page)).to_contain_text("quagga")
    panel.get_by_role("button", name=re.compile(f"{button}$")).click()
    expect(strip(page)).not_to_contain_text("quagga")
    expect(panel).to_contain_text("university students")


def test_an_uploaded_model_joins_the_blend(page):
    box(page).fill("The qua")
    panel = open_panel(page)
    choose(page, "Use as", "Saved or ARPA model")
    upload(page, "mine.model", saved(SMALL))
    expect(panel.get_by_text("In use: mine.model")).to_be_in_viewport()
    expect(strip(page)).to_contain_text("quagga")
    upload(page, "broken.model", saved(SMALL)[:-40])
    expect(panel.get_by_role("alert")).to_contain_text("broken.model is damaged")
    expect(panel).to_contain_text("mine.model")
    expect(in_use(page)).to_have_count(1)


@pytest.mark.parametrize(
    ("use", "role", "data"),
    [("Held-out text", "held-out text", SMALL.encode()), ("Saved or ARPA model", "model", saved(SMALL))],
    ids=["held-out", "model"],
)
def test_a_file_chosen_before_the_page_redraws_takes_the_new_role(server, new_page, use, role, data):
    page, unsent, senders = new_page(), [], []

    def relay(socket):
        senders.append(socket.connect_to_server().send)
        socket.on_message(lambda message: senders[-1](message))

    page.route_web_socket("**/_stcore/stream", relay)
    page.goto(f"{server.url}/generate?corpus=restaurant")
    panel = open_panel(page)
    expect(page.get_by_test_id("stMain").get_by_role("listitem").first).to_be_visible()
    senders.append(unsent.append)  # The server hears nothing, so it cannot redraw.
    choose(page, "Use as", use)
    panel.locator("input[type=file]").set_input_files(
        {"name": "mine", "mimeType": "text/plain", "buffer": data}
    )
    senders.pop()
    for message in unsent:
        senders[0](message)
    expect(in_use(page)).to_contain_text(f"In use as your {role}")


def test_refused_files_are_counted_above_the_panel_until_the_next_upload(page):
    panel = open_panel(page)
    upload_all(page, {"a.pdf": b"%PDF", "good.txt": SMALL.encode(), "empty.txt": b""})
    expect(panel.get_by_text("Refused: 2 uploads. See why below.")).to_be_in_viewport()
    expect(panel.get_by_role("alert")).to_have_count(2)
    upload(page, "more.txt", b"An emu ran.")
    expect(panel).to_contain_text("In use: more.txt, good.txt")
    expect(panel).not_to_contain_text("Refused")


def test_a_second_file_for_a_role_that_takes_one_is_refused(page):
    panel = open_panel(page)
    choose(page, "Use as", "Held-out text")
    upload_all(page, {"a.txt": b"An emu ran.", "b.txt": b"A yak sat."})
    expect(panel).to_contain_text("In use: a.txt")
    expect(panel.get_by_role("alert")).to_have_text(
        "b.txt was not taken. Choose one file as your held-out text."
    )


def test_held_out_text_that_is_also_trained_on_says_so(page):
    panel = open_panel(page)
    upload(page, "train.txt", SMALL.encode())
    choose(page, "Use as", "Held-out text")
    upload(page, "test.txt", SMALL.encode("utf-16"))
    expect(panel.get_by_role("alert")).to_contain_text("test.txt has the same text as train.txt")
    expect(in_use(page)).to_have_count(2)
    choose(page, "Corpus", "Restaurant")
    expect(in_use(page)).to_have_count(1)
    expect(panel.get_by_role("alert")).to_have_count(0)


def test_each_of_several_files_is_seen_to_arrive_or_to_be_too_large(page):
    panel = open_panel(page)
    upload_all(page, {"a.txt": b"An emu ran.", "big.txt": b"a " * 6_000_000, "b.txt": b"A yak sat."})
    expect(panel.get_by_text("In use: b.txt, a.txt")).to_be_in_viewport()
    expect(panel.get_by_role("alert")).to_contain_text("big.txt is over the limit of 10 MB")
    expect(panel.get_by_role("alert")).to_be_in_viewport()
    for preview in ("<s> an emu ran </s>", "<s> a yak sat </s>"):
        expect(panel).to_contain_text(preview)


def test_a_file_too_large_to_send_is_named_with_the_limit_of_its_role(page, tmp_path):
    (tmp_path / "huge.txt").write_bytes(b"a " * 30_000_000)
    panel = open_panel(page)
    expect(panel).to_contain_text("a chat export. Up to 10 MB")
    panel.locator("input[type=file]").set_input_files(tmp_path / "huge.txt")
    expect(panel.get_by_text("huge.txt is over the limit of 10 MB")).to_be_visible()


def test_a_paste_can_be_corrected(page):
    panel = open_panel(page)
    paste(page, "The qagga sleeps.")
    panel.get_by_role("button", name="Edit").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("The quagga sleeps.")
    page.get_by_role("dialog").get_by_role("button", name="Save").click()
    expect(panel).to_contain_text("<s> the quagga sleeps </s>")
    expect(panel).to_contain_text("3 words. They are mixed")


def test_one_sender_of_a_chat_can_be_chosen(page):
    chat = "[03.02.24, 09:15:02] Mara: Lunch today?\n[03.02.24, 09:16:10] *Jo*: Yes at noon\n" * 2
    panel = open_panel(page)
    upload(page, "chat.txt", chat.encode())
    expect(panel).to_contain_text("10 words. They are mixed")
    choose(page, "Whose messages", "*Jo*")
    expect(panel).to_contain_text("6 words. They are mixed")


def test_uploads_lost_with_the_connection_are_reported(start_server, new_page):
    server, page = start_server(), new_page()
    page.goto(f"{server.url}/generate?corpus=restaurant")
    open_panel(page)
    paste(page, SMALL)
    expect(in_use(page)).to_be_visible()
    expect(page.get_by_test_id("stMain")).to_contain_text("quagga")
    server.stop()
    expect(in_use(page)).to_be_hidden()
    server.start()
    expect(page.get_by_text("The connection was lost")).to_be_visible(timeout=60_000)
    expect(sidebar(page)).to_contain_text("university students")
    expect(sidebar(page)).not_to_contain_text("quagga")
    expect(page.get_by_text("does not survive")).to_have_count(0)


def test_a_download_too_large_to_upload_says_so(start_server, new_page):
    server, page = start_server(env={"PREDICTOR_MODEL_FILE_MB": "4"}), new_page()
    page.goto(f"{server.url}/compare?corpus=everyday&threshold=50")
    panel = open_panel(page, "Download the model")
    choose(page, "Method", "Kneser-Ney")
    panel.get_by_text("ARPA", exact=True).click()
    panel.get_by_role("button", name="Build the file").click()
    expect(panel).to_contain_text("takes back only models up to 4 MB")


def test_the_model_downloads_in_both_formats(page, tmp_path):
    panel = open_panel(page, "Download the model")
    build = panel.get_by_role("button", name="Build the file")
    panel.get_by_text("ARPA", exact=True).click()
    expect(panel).to_contain_text("ARPA cannot express MLE")
    expect(build).to_be_disabled()
    choose(page, "Method", "Kneser-Ney")
    probabilities = []
    for form in ("Saved model", "ARPA"):
        panel.get_by_text(form, exact=True).click()
        expect(panel.get_by_test_id("stDownloadButton")).to_have_count(0)
        build.click()
        expect(panel.get_by_test_id("stDownloadButton")).to_be_visible()
        box(page).press_sequentially("still typing ", delay=30)
        with page.expect_download() as download:
            panel.get_by_test_id("stDownloadButton").get_by_role("button").click()
        download.value.save_as(tmp_path / "file")
        probabilities.append(load(tmp_path / "file").probability("to", "I want"))
    assert probabilities[0] == pytest.approx(probabilities[1], rel=1e-4)
    assert probabilities[0] > 0.2
