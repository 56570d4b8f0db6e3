"""The scratch corpus, smoothing by hand, sparsity and two corpora at once, without a browser."""

import html
import re

import pytest
from streamlit.testing.v1 import AppTest

from predictor import train
from predictor.app.state.packing import pack
from predictor.app.state.sources import Role
from predictor.app.state.store import STORE
from predictor.app.state.visitors import Visitor, drop_departed, visitor_of
from predictor.app.state.workspace import Workspace
from tests.app.drawn_pages import opened, shown, words_of

SAM = "I am Sam\nSam I am\nI am Sam\nI do not like green eggs and Sam"


def scratch(text=SAM, tests="I am Sam", visitor=None):
    visitor, texts = visitor or Visitor(), {Role.TEXT: text, Role.HELD_OUT: tests}
    sources = tuple(visitor.scratch_source(role, role, each) for role, each in texts.items() if each)
    return Workspace(min_count=1, sources=sources, is_scratch=True)


def plain(page):
    return html.unescape(re.sub("<(?!/?s>|UNK>)[^>]+>", "", page))


def cells(page, label):
    table = re.search(f'aria-label="{label}".*?</table>', page)[0]
    return [list(map(plain, re.findall("<td.*?</td>", row))) for row in re.findall("<tr.*?</tr>", table)[1:]]


def test_add_one_shows_its_arithmetic_what_v_holds_and_the_reconstituted_counts():
    app = opened("explore", scratch(), method="add-one")
    page = words_of(app.text_input[0].set_value("am Sam").run())
    assert "P(sam | am) = (2 + 1) / (3 + 11) = 3/14 = 0.2143" in plain(page)
    assert "V = 11 holds 9 words, `</s>` and `<UNK>`" in page
    assert cells(page, "Reconstituted") == [[".21", ".64"], [".27", ".27"]]
    assert "Reconstituted" not in shown("explore", scratch())


@pytest.mark.parametrize("topic", ["What follows", "Factor by factor", "Which is likelier"])
@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"method": "add-k", "k": "0.5"}, "(2 + 0.5) / (3 + 0.5 × 11)"),
        ({"method": "interpolated", "weight1": "1", "weight2": "0.25"}, "0.25 × 2/3 + 0.75 × 4/21"),
    ],
)
def test_constants_set_by_hand_stand_in_the_arithmetic(topic, settings, expected):
    app = opened("explore", scratch(), topic=topic, **settings)
    text = {"What follows": "am", "Factor by factor": "am Sam", "Which is likelier": "am Sam\nSam am"}[topic]
    assert expected in plain(words_of((app.text_input or app.text_area)[0].set_value(text).run()))


def test_an_emptied_constant_is_tuned_again():
    app = opened("explore", scratch(), method="add-k", k="0.5")
    assert "k" not in app.number_input[0].set_value(None).run().query_params
    assert "fixed values are used" in words_of(app)


def test_compare_works_a_perplexity_out_and_counts_the_sentences_end():
    page = plain(shown("compare", scratch(), working="on", method="add-one"))
    assert "maximum likelihood estimation (MLE)" in page
    assert "N = 3 words + 1 `</s>` = **4**" in page
    by_hand = (4 / 15 * 4 / 15 * 3 / 14 * 4 / 15) ** (-1 / 4)
    assert f"add up to −2.391, so perplexity = 102.391 / 4 = {by_hand:.2f}" in page
    assert "perplexity is infinite" in plain(shown("compare", scratch(tests="Sam am"), working="on"))


def test_methods_measures_the_constants_set_by_hand():
    page = shown("compare", scratch(), view="Methods", k="0.01", weight2="0.9")
    figures = {(method, order): value for method, order, value, *_ in cells(page, "The figures")}
    for name, constants in {
        "Add-one": {},
        "Add-k": {"k": 0.01},
        "Interpolated": {"weights": [None, 0.9]},
    }.items():
        assert (
            figures[name, "2"]
            == f"{train(SAM, 2, name.lower(), **constants).perplexity('I am Sam').value:.2f}"
        )


@pytest.mark.parametrize(
    "view", ["Orders", "Methods", "Training size", "Threshold", "Other corpora", "Keystrokes"]
)
def test_compare_works_on_one_word(view):
    page = shown("compare", scratch("Yes", "No"), view=view, working="on", weight1="1")
    assert "The figures" in page
    assert not re.search(r"\bnan\b", page)


def test_without_test_sentences_compare_asks_for_some():
    assert "Write test sentences in the sidebar" in shown("compare", scratch(tests=""))


def test_sparsity_by_hand():
    page = shown("explore", scratch("a b\na b\na c"), topic="Sparsity")
    assert cells(page, "Sparsity") == [
        ["Unigram", "4", "1", "25.0%"],
        ["Bigram", "5", "2", "40.0%"],
        ["Trigram", "4", "2", "50.0%"],
    ]
    assert "5² = 25 possible bigrams, **5** occur: **20%**" in page
    assert cells(page, "N-grams")[:2] == [["<s> a", "3", "1"], ["a b", "2", "0.67"]]


@pytest.mark.parametrize(
    ("search", "found"),
    [("AM", ["i am", "am sam", "am </s>"]), ("<s> s", ["<s> sam"]), ("“I am.”", ["i am"]), ("(.*", [])],
)
def test_the_list_is_searched_by_words_in_a_row(search, found):
    page = words_of(opened("explore", scratch(), topic="Sparsity").text_input[0].set_value(search).run())
    assert f"{len(found)} of 14 bigrams" in page
    assert not found or [ngram for ngram, *_ in cells(page, "N-grams")] == found


def test_two_corpora_give_the_samples_that_each_gives_alone():
    def samples(workspace, **settings):
        lists = re.findall("<ul>.*?</ul>", shown("generate", workspace, **settings))
        return [re.findall("<li.*?</li>", each)[:4] for each in lists]

    both = samples(scratch(), beside="restaurant")
    assert (both[::2], both[1::2]) == (samples(scratch()), samples(Workspace("restaurant", 1)))
    assert "I am Sam" in map(plain, both[-2])  # Short as it is.


def test_a_corpus_beside_itself_is_shown_once_and_the_address_is_left_alone():
    app = opened("generate", Workspace("restaurant"), beside="restaurant")
    assert "is the sidebar's corpus too" in words_of(app)
    assert (len(app.subheader), "beside" in app.query_params) == (4, True)


def test_an_edit_and_a_departure_each_free_what_was_built():
    visitor = visitor_of("scratcher")
    keys = []
    for text in ("a b", "a c"):
        workspace = scratch(text, visitor=visitor)
        workspace.remember("result", list)
        keys.append(workspace._key("result"))
    assert [key in STORE for key in keys] == [False, True]
    drop_departed(lambda _: False, -1, 100)
    assert keys[1] not in STORE


def editor():
    import streamlit as st

    from predictor.app.sidebar import sharing
    from predictor.app.sidebar.choices import chosen_workspace
    from predictor.app.state.visitors import Visitor

    if arrival := st.session_state.pop("arrival", None):
        sharing._arrive(*arrival)
    sharing.receive_text()
    workspace = chosen_workspace(st.session_state.setdefault("visitor", Visitor()), ())
    st.markdown(f"{workspace.text.word_count} words")


@pytest.fixture
def app():
    app = AppTest.from_function(editor, default_timeout=60)
    app.query_params["corpus"] = "scratch"
    return app.run()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", ["14 words", "sentences are used"]),
        ("?!", ["14 words", "no words in Scratch corpus"]),
        ("word " * 3000, ["2000 words", "Only the first 10,000 characters"]),
    ],
    ids=["empty", "no words", "too long"],
)
def test_the_box_says_when_it_is_not_counted_as_it_stands(app, text, expected):
    page = words_of(app.text_area[0].set_value(text).run())
    assert all(each in page for each in expected)
    assert app.text_area[0].value == text


@pytest.mark.parametrize(("answer", "expected"), [("Keep mine", "mine"), ("Use the link's text", "theirs")])
def test_a_link_replaces_typed_text_only_if_the_visitor_agrees(app, answer, expected):
    app.session_state["arrival"] = pack({"scratch": "mine"}), pack({"scratch": "theirs"})
    assert "replace what you have in “Scratch corpus”" in words_of(app.run())
    assert app.text_area[0].value == "mine"
    next(button for button in app.button if button.label == answer).click().run()
    assert (app.text_area[0].value, len(app.button)) == (expected, 0)


def test_a_link_does_not_ask_about_a_clicked_cell(app):
    app.session_state["arrival"] = pack({"pair": "i am"}), pack({"scratch": "theirs"})
    assert (app.run().text_area[0].value, len(app.button)) == ("theirs", 0)


def test_a_link_without_a_scratch_corpus_leaves_the_visitors_alone(app):
    app.text_area[0].set_value("mine").run()
    app.session_state["arrival"] = "", pack({"opening": "theirs"})
    assert (app.run().text_area[0].value, len(app.button)) == ("mine", 0)
