import math

import pytest

from predictor import InputError, compare_orders, corpus, plot_orders, train
from predictor.text.catalogue import corpus_text
from predictor.text.splits import split


def test_the_table_holds_each_orders_perplexity_on_the_held_out_tenth():
    table, parts = compare_orders(corpus("restaurant"), min_count=2), split(corpus_text("restaurant"))
    assert list(table["Model"]) == ["Unigram", "Bigram", "Trigram"]
    for column, method in {"MLE held-out": "mle", "Kneser-Ney held-out": "kneser-ney"}.items():
        expected = [train(parts.train, n, method, 2).perplexity(parts.test).value for n in (1, 2, 3)]
        assert list(table[column]) == pytest.approx(expected)


def test_with_test_sentences_any_text_will_do():
    assert compare_orders("a b\na c", "a b")["MLE held-out"][1] == pytest.approx(2 ** (1 / 3))


def test_the_chart_keeps_an_infinite_bar_through_json():
    table = compare_orders("a b\na c", "b a")
    assert list(table["MLE held-out"] == math.inf) == [False, True, True]
    spec = plot_orders(table).to_dict()
    (rows,) = spec["datasets"].values()
    assert [(row["value"], row["label"]) for row in rows[1:]] == [(None, "∞")] * 2
    assert "!isValid(datum.value)" in spec["layer"][0]["transform"][0]["calculate"]


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: compare_orders("a b"), "Give test sentences"),
        (lambda: compare_orders("a b", "?"), "test text has no words"),
        (lambda: compare_orders(""), "no words"),
        (lambda: plot_orders(compare_orders("a b", "a"), "Model"), "Choose from MLE held-out"),
        (lambda: plot_orders(compare_orders("a b", "a").set_index("Model")), "its Model column"),
        (lambda: plot_orders(train("a b")), "that compare_orders returns"),
        (lambda: corpus("hamlet"), "Choose from chat"),
    ],
)
def test_a_refusal_names_its_remedy(ask, cause):
    with pytest.raises(InputError, match=cause):
        ask()
