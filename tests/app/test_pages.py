"""Every view of Compare, Generate and Explore on awkward texts, without a browser."""

import html
import io
import math
import re
from urllib.parse import unquote

import numpy as np
import pytest

import corpora
from predictor import train
from predictor.app.pages.explore.examples import dwindling, with_zeros
from predictor.app.state import limits
from predictor.app.state.workspace import Workspace
from predictor.charts.wording import figure, logarithm, percent, probability
from predictor.evaluation.occurrences import places
from predictor.formats.arpa_export import write_arpa
from predictor.keyboard.offensive import polite
from predictor.models.training import METHODS
from tests.app.drawn_pages import opened, shown, words_of, workspace_of

VIEWS = ["Orders", "Methods", "Training size", "Threshold", "Other corpora", "Keystrokes"]
TOPICS = ["Bigram table", "What follows", "Factor by factor", "Which is likelier"]
THREE = "The cat sat. The dog sat. A cat ran."
SAM = "<s> I am Sam </s>\n<s> Sam I am </s>\n<s> I do not like green eggs and <unk> </s>"
TEXTS = {
    "one word": "Yes",
    "three sentences": THREE,
    "one sentence repeated": "The cat sat on the mat. " * 12,
    "no word twice": " ".join(f"{a}x {a}y." for a in "abcdefghijkl"),
    "Hindi": "मैंने उसे होमवर्क करने के लिए कहा। उसे घर जाना है। वह काम करने के लिए गया। " * 5,
}


def file_of(model):
    file = io.BytesIO()
    model.write(file) if model.method == "mle" else write_arpa(model, file)
    return file.getvalue()


@pytest.mark.parametrize("name", ["one sentence repeated", "no word twice", "Hindi"])
def test_every_comparison_is_drawn(name):
    workspace = workspace_of(TEXTS[name])
    for view in VIEWS:
        text = shown("compare", workspace, view=view, classes="on")
        assert "The figures" in text, view
        assert "nan" not in text.split()


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize("method", METHODS)
def test_every_method_generates_and_scores(name, method):
    workspace = workspace_of(TEXTS[name])
    assert shown("generate", workspace, method=method).count("<li") == 32
    for topic in TOPICS:
        assert "<table" in shown("explore", workspace, method=method, topic=topic), topic


def test_too_little_to_hold_out_is_explained():
    text = shown("compare", workspace_of(THREE))
    assert "too short to hold any of it out" in text
    assert "MLE on its own training text" in text


def test_threshold_1_makes_the_unigram_infinite_and_names_the_cause():
    text = shown("compare", workspace_of("a b\na c", held_out="a zebra"))
    assert "unigram is **infinite**: it gives probability zero to 1 token that training never held" in text
    assert "Unigram: word absent from training" in text


def test_held_out_text_with_no_zero_is_not_called_infinite():
    text = shown("compare", workspace_of(TEXTS["one sentence repeated"]))
    assert "no order is infinite" in text
    assert "**infinite**" not in text


def test_the_blend_has_not_read_the_text_that_it_is_tested_on():
    lines = [f"zq{a}{b}vkwxj xj{b}{a}qzvwk." for a in "abcde" for b in "fghij"]
    text = shown("compare", workspace_of(" ".join(lines)), view="Keystrokes")
    assert "the blend saves **0%**" in text
    assert "blend is left out" in shown("compare", Workspace("everyday"), view="Keystrokes")


@pytest.mark.parametrize("name", ["Hindi", "three sentences"])
@pytest.mark.parametrize("topic", TOPICS)
def test_explore_opens_on_words_that_the_text_has(name, topic):
    text = shown("explore", workspace_of(TEXTS[name]), topic=topic)
    assert 'class="unknown"' not in text
    assert "never occurs" not in text


def test_a_full_stop_does_not_spoil_an_example_history():
    assert dwindling(workspace_of("Hello there.", punctuation=True)) == ["there Hello"]


def test_what_follows_opens_on_a_count_that_dwindles_step_by_step():
    text = shown("explore", Workspace("restaurant", 1), topic="What follows")
    counts = [int(each) for each in re.findall(r"<td><[^>]+>(\d+)</\w+></td>", text)]
    assert len(set(counts)) >= 4
    assert counts[-1] == 0


@pytest.mark.parametrize("name", [*corpora.installed(), *TEXTS])
def test_examples_of_zeros_stand_nowhere_in_the_text(name):
    workspace = workspace_of(TEXTS[name]) if name in TEXTS else Workspace(name, 2)
    data = workspace.data
    names = np.array([*data.vocabulary.words, "<UNK>", "</s> <s>"], object)
    whole = f" <s> {' '.join(names[data.ids])} "

    def tokens(example):
        return [names[data.vocabulary.id(each)] for each in data.tokenizer.sentences(example)[0]]

    histories, sentences = dwindling(workspace), with_zeros(workspace)
    assert histories
    assert sentences
    for history in histories[:10]:
        assert f" {' '.join(tokens(history))} " not in whole
    for sentence in sentences[:10]:
        padded = ["<s>", *tokens(sentence), "</s>"]
        assert any(f" {' '.join(padded[at : at + 3])} " not in whole for at in range(len(padded) - 2))


@pytest.mark.parametrize("min_count", [1, 5])
@pytest.mark.parametrize("topic", TOPICS)
def test_every_count_on_explore_leads_to_as_many_places(topic, min_count):
    workspace = Workspace("restaurant", min_count)
    text = shown("explore", workspace, topic=topic)
    buttons = re.findall(r'data-ngram="([^"]+)"[^>]*>([\d,]+)<', text)
    assert len(buttons) > 10
    for ngram, count in buttons:
        assert f"{len(places(workspace.data, unquote(ngram).split())):,}" == count


@pytest.mark.parametrize("topic", TOPICS)
def test_typed_words_stay_when_the_text_changes_and_an_example_does_not(topic):
    def box(app):
        return (app.text_input or app.text_area)[0]

    edited, untouched = (opened("explore", Workspace("restaurant", 1), topic=topic) for _ in range(2))
    box(edited).set_value("my own words").run()
    for app in (edited, untouched):
        app.session_state["workspace"] = workspace_of(THREE)
    assert box(edited.run()).value == "my own words"
    assert set(box(untouched.run()).value.lower().split()) <= {"the", "a", "cat", "dog", "sat", "ran"}


@pytest.mark.parametrize("corpus", corpora.installed())
def test_which_is_likelier_opens_on_a_ranking(corpus):
    assert opened("explore", Workspace(corpus, 2), topic="Which is likelier").success


@pytest.mark.parametrize(
    ("sentences", "order", "helps"),
    [("cat the\ndog the", 2, True), ("cat the\nzebra the", 2, False), ("cat zebra\nzebra cat", 1, False)],
)
def test_kneser_ney_is_offered_only_where_it_gives_a_winner(sentences, order, helps):
    app = opened("explore", workspace_of(THREE), topic="Which is likelier", order=str(order))
    assert app.text_area[0].set_value(sentences).run().info
    offers = [each for each in app.button if each.label == "Use Kneser-Ney"]
    assert len(offers) == helps
    if helps:
        assert offers[0].click().run().success


def typed_into(topic, text, workspace):
    app = opened("explore", workspace, topic=topic)
    return words_of((app.text_input or app.text_area)[0].set_value(text).run())


def plain(page):
    return html.unescape(re.sub("<[^>]+>", "", page))


def test_explore_and_generate_count_every_line():
    workspace = workspace_of("".join(f"the cat likes {each}\n" for each in "abcdefghijkl"))
    assert "P(cat | the) = 12 / 12" in plain(typed_into("Bigram table", "the cat", workspace))
    app = opened("generate", workspace).text_input[0].set_value("a b c d e f g h i j k l").run()
    assert "Not in the vocabulary" not in words_of(app)


@pytest.mark.parametrize(
    ("topic", "text", "expected"),
    [
        ("Bigram table", "<s> i", "P(i | <s>) = 2 / 3"),
        ("What follows", "<s>", "<s>Next: i 2× sam 1×3"),
        ("What follows", "<s>", "P(w | <s>)Count / totalProbabilityi2 / 3"),
        ("What follows", "<s> I", "<s> iNext: am 1× do 1×2"),
        ("What follows", "<unk>", "<UNK>Next: </s> 1×1"),
        ("Factor by factor", "<s> I am Sam </s>", "Bigram P = 0.11"),
        ("Which is likelier", "<s> I am Sam </s>\n<s> Sam I am </s>", "2.00 times as likely"),
    ],
)
def test_markers_work_in_every_box(topic, text, expected):
    assert expected in plain(typed_into(topic, text, workspace_of(SAM)))


def test_markers_work_in_an_opening():
    assert generated(SAM, "<s> I do") == generated(SAM, "I do")
    assert "Not in the vocabulary" not in generated(SAM, "and <unk>")


def test_a_perplexity_on_unknown_words_is_not_ranked():
    text = shown("compare", workspace_of(TEXTS["Hindi"]), view="Other corpora")
    assert "Restaurant), **the figure means nothing**" in text
    assert "hardest" not in text


def test_nothing_calls_unk_easy_to_guess_where_it_is_hard():
    text = shown("compare", Workspace("restaurant", 1), view="Other corpora")
    assert "the figure means nothing" in text
    assert "easy" not in text


@pytest.mark.parametrize(
    ("view", "better"), [("Accuracy", "higher accuracy"), ("Keystrokes", "More keystrokes")]
)
def test_each_measure_says_which_way_is_better(view, better):
    text = shown("compare", workspace_of(TEXTS["one sentence repeated"]), view=view)
    assert better in text
    assert "Lower perplexity is better" not in text


def test_the_threshold_tab_agrees_with_the_header_on_a_fixed_vocabulary():
    workspace = workspace_of("a b c\na b d", held_out="a b c", vocabulary="a\nb")
    text = shown("compare", workspace, view="Threshold")
    assert "<b>2</b><small>words in the vocabulary" in text
    assert "<b>25.0%</b>" in text
    assert "<tr><td>1</td><td>2</td><td>25.00</td>" in text


def test_the_threshold_tab_draws_no_contrast_where_no_word_is_unknown():
    text = shown("compare", workspace_of("The cat sat. " * 80), view="Threshold")
    assert "**1.01** words, and no more once it must say" in text


def test_the_threshold_tab_stops_where_the_slider_does():
    text = shown("compare", Workspace("restaurant", 1), view="Threshold")
    assert "At threshold 50 the model" in text
    assert re.findall(r"<tr><td>(\d+)</td>", text) == ["1", "2", "5", "20", "50"]


@pytest.mark.parametrize(
    ("text", "shares"),
    [(None, "79.5% of the words, tunes on 10.3%, leaves 10.2% unused"), (THREE, "100% of the words")],
)
def test_with_held_out_text_every_word_of_the_corpus_is_accounted_for(text, shares):
    page = shown("compare", workspace_of(text, held_out="I want food"))
    assert f"it trains on {shares}, and tests on your held-out text." in page


@pytest.mark.parametrize(
    ("name", "view", "expected"),
    [
        ("no word twice", "Methods", "add-k is **22.3** at both order 2 and order 5."),
        ("one sentence repeated", "Methods", "add-k goes from 1.22 at order 2 to **1.00** at order 5."),
        ("one sentence repeated", "Accuracy", "five guesses **100%** of the time, and no model does better."),
        (
            "one sentence repeated",
            "Accuracy",
            "first guess **100%** of the time, against 33.3% for a unigram.",
        ),
    ],
)
def test_figures_are_contrasted_only_where_they_differ(name, view, expected):
    assert expected in shown("compare", workspace_of(TEXTS[name]), view=view)


@pytest.mark.parametrize(("megabytes", "orders"), [("1", "1234"), ("100", "12345")])
def test_compare_leaves_out_word_classes_that_would_outgrow_the_budget(monkeypatch, megabytes, orders):
    monkeypatch.setenv(limits.BUILT, megabytes)
    text = shown("compare", workspace_of(TEXTS["one sentence repeated"] * 200), view="Methods", classes="on")
    assert "".join(re.findall(r"<td>Word classes</td><td>(\d)", text)) == orders
    assert "".join(re.findall(r"<td>Kneser-Ney</td><td>(\d)", text)) == "12345"
    assert ("memory for word classes up to order 4" in text) == (orders == "1234")


@pytest.mark.parametrize(("min_count", "expected"), [(1, "gets probability 0"), (2, "look far likelier")])
def test_unk_is_said_to_flatter_only_a_sentence_that_scores_above_zero(min_count, expected):
    workspace = workspace_of(THREE, min_count=min_count)
    assert expected in typed_into("Which is likelier", "the cat sat\nthe zebra sat", workspace)


def generated(text, opening, **settings):
    return words_of(opened("generate", workspace_of(text, **settings)).text_input[0].set_value(opening).run())


def test_typed_words_are_not_recited():
    text = generated("To be or not to be that is the question", "To be or not to be")
    assert "<mark" not in text.split("No context")[1].split("1 word of context")[0]
    assert "0 of 32 sampled tokens recited" in text.split("3 words of context")[1]


@pytest.mark.parametrize(("opening", "start"), [("The dog sat.", ""), ("The dog sat. A", "A")])
def test_an_opening_is_read_from_its_last_full_stop(opening, start):
    text = generated(THREE, opening)
    assert re.findall("<li.*?</li>", text) == re.findall("<li.*?</li>", generated(THREE, start))
    assert text.count("<li") == 32


def test_a_quoted_question_in_an_opening_ends_nothing():
    assert generated("“Who?” asked Alice.", "Hi. “Who?” asked", punctuation=True).count("<li") == 32


def test_generate_shows_long_sentences_or_says_why_not():
    text = shown("generate", workspace_of("Yes.\nThe cat sat on a mat.\nOne dog ran by my door."))
    from_bigram = text.split("1 word of context")[1]
    assert from_bigram.count("<li") == 24
    assert "Yes" not in from_bigram
    assert "shorter ones are shown" not in from_bigram
    assert "shorter ones are shown" in shown("generate", workspace_of(THREE))


@pytest.mark.parametrize(("method", "order"), [("mle", 1), ("mle", 3), ("kneser-ney", 1), ("kneser-ney", 3)])
def test_an_uploaded_model_is_offered_everywhere(method, order):
    workspace = workspace_of(model=file_of(train(THREE, order, method)))
    assert "cannot be fairly drawn" in shown("compare", workspace, view="Methods")
    assert "recited runs cannot be marked" in shown("generate", workspace, method="uploaded")
    pages = [shown("explore", workspace, method="uploaded", topic=topic) for topic in TOPICS]
    assert all("<table" in page for page in pages)
    pages[1] = pages[1].partition("Next words")[2]  # The histories before it are counted in the text.
    assert not any("data-ngram" in page for page in pages)
    assert ("holds no bigram counts" in pages[0]) == (method != "mle" or order == 1)


def test_an_uploaded_model_is_not_scored_on_tokens_of_another_kind():
    workspace = workspace_of(model=file_of(train(THREE, punctuation=True)))
    assert "switch “Keep punctuation” on" in shown("compare", workspace, view="Methods")


def test_figures_never_round_a_zero_or_an_infinity_away():
    assert list(map(figure, [math.inf, 1234.5, 99.96, 14.65001, 1])) == ["∞", "1,234", "100", "14.7", "1.00"]
    assert figure(90_378_670_056_642).split() == ["9.04", "×", "10¹³"]
    assert list(map(percent, [0, 1e-6, 0.358, 0.99999, 1])) == ["0%", "<0.1%", "35.8%", ">99.9%", "100%"]
    assert list(map(probability, [0, 3.1e-5, 0.5, 0.999999, 1])) == ["0", "3.1e-5", "0.50", "0.9999", "1"]
    assert list(map(logarithm, [-math.inf, -1.5])) == ["−∞", "−1.50"]


def test_profanity_is_masked_and_other_words_are_not():
    assert [polite(word, "en") for word in ("Shit", "shift", "gay")] == ["S•••", "shift", "gay"]
    assert [polite("dick", language) for language in ("en", "de")] == ["d•••", "dick"]
