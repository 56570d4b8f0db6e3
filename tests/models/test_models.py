import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from predictor import END, UNK, InputError, train
from predictor.models.keys import ABSENT, sorted_keys
from predictor.models.sampling import MAX_SAMPLED_WORDS
from predictor.models.training import METHODS
from tests.models.twin import Twin

TINY = "a b\na c"
SMOOTHED = [method for method in METHODS if method != "mle"]
sentences = st.lists(st.lists(st.sampled_from("abcde"), min_size=1, max_size=7), min_size=1, max_size=14)


def as_text(lines):
    return "\n".join(map(" ".join, lines))


def test_bigram_by_hand():
    model = train(TINY, order=2, min_count=1)
    assert [model.probability("a", ""), model.probability("b", "a"), model.probability(END, "b")] == [
        1,
        0.5,
        1,
    ]
    result = model.perplexity("a b")
    assert (result.tokens, result.value) == (3, pytest.approx(2 ** (1 / 3)))
    assert [(c.word, c.count, c.total) for c in model.next_words("a")] == [("b", 1, 2), ("c", 1, 2)]


def test_an_unseen_context_has_no_candidates_and_says_so():
    model = train(TINY, order=3, min_count=1)
    assert model.next_words("c a", markers=True) == []
    assert "“c a” was never seen" in model.unseen("c a")
    assert model.unseen("a") is None
    with pytest.raises(InputError, match="never seen"):
        model.generate(start="c a")


def test_mle_does_not_back_off():
    text = [f"denied the {word}" for word in ("allegations", "reports", "claims", "request")] + ["the offer"]
    assert train(text, min_count=1).probability("offer", "denied the") == 0


def test_a_prefix_narrows_the_rows_and_keeps_their_figures():
    model = train("go home\ngo home\ngo here\ngo out\ngo", order=2, min_count=1)
    assert [(c.word, c.probability) for c in model.next_words("Go", prefix="H")] == [
        ("home", 0.4),
        ("here", 0.2),
    ]
    assert END in [c.word for c in model.next_words("go", markers=True)]
    assert END not in [c.word for c in model.next_words("go")]


def test_a_word_that_training_lacks_makes_even_the_unigram_infinite():
    result = train(TINY, order=1, min_count=1).perplexity("a z")
    assert (result.value, result.zero_probability_tokens, result.unknown_tokens) == (math.inf, 1, 1)
    assert "min_count" in result.cause


@pytest.mark.parametrize(
    ("settings_", "words"),
    [
        ({"min_count": 2}, ["a", "b"]),
        ({"min_count": 3}, ["a"]),
        ({"max_words": 3}, ["a", "b", "c"]),
        ({"vocabulary": ["D", "a", "never"]}, ["a", "d"]),
    ],
)
def test_each_way_to_choose_the_vocabulary(settings_, words):
    text = "a a a b b d c"
    model = train(text, order=1, **settings_)
    assert model.vocabulary.words == words
    assert (
        model.probability(UNK) == model.probability("zebra") == sum(w not in words for w in text.split()) / 8
    )


def test_the_default_threshold_keeps_every_word_of_a_small_text_only():
    assert train("I want to eat Chinese food").probability("food", "eat Chinese") == 1
    assert train("a " * 9_998 + "b").vocabulary.words == ["a", "b"]
    assert train("a " * 9_999 + "b").vocabulary.words == ["a"]


@pytest.mark.parametrize("method", ["add-k", "interpolated", "classes"])
def test_a_tuned_method_counts_the_text_that_it_held_back(method):
    model = train([f"the cat likes w{number % 10}" for number in range(40)], 2, method)
    chances = [model.probability(f"w{number}", "likes") for number in range(10)]
    assert chances == pytest.approx([chances[0]] * 10)
    assert chances[0] > model.probability(UNK, "likes")


@pytest.mark.parametrize(
    ("text", "settings_", "cause"),
    [
        ("", {}, "no words"),
        ([], {}, "no words"),
        ("?! ...", {}, "no words"),
        ("?! ...", {"punctuation": True}, "no words"),
        ("<s> </s>", {}, "no words"),
        ("<unk>", {"tokenized": True}, "no words"),
        ("x" * 101, {}, "over 100 characters"),
        (TINY, {"vocabulary": ["zebra"]}, "vocabulary is in the text"),
        ([b"a"], {}, "strings"),
        (TINY, {"min_count": 0}, "min_count"),
        (TINY, {"min_count": 9}, "min_count=9"),
        (TINY, {"order": 0}, "order"),
        (TINY, {"order": 2.5}, "order"),
        (TINY, {"max_words": 0}, "max_words"),
        (TINY, {"method": "magic"}, "kneser-ney"),
        (TINY, {"k": 1}, "no setting named k"),
        (TINY, {"method": "add-k", "k": 0}, "k must"),
        (TINY, {"method": "interpolated", "weights": [0.5]}, "3 numbers"),
        (TINY, {"method": "interpolated", "weights": 0.5}, "3 numbers"),
        (TINY, {"dev": ""}, "development"),
    ],
)
def test_bad_input_names_its_cause(text, settings_, cause):
    with pytest.raises(InputError, match=cause):
        train(text, **settings_)


@pytest.mark.parametrize("method", SMOOTHED)
def test_smoothed_methods_train_on_two_lines_and_say_what_was_fixed(method):
    model = train(TINY, method=method, min_count=1)
    assert model.probability("zebra", "c a") > 0
    assert ("fixed" in " ".join(model.fit.notes)) == (method != "add-one")


def test_a_sentence_of_5000_words_has_a_finite_perplexity():
    assert train(TINY, method="kneser-ney", min_count=1).perplexity("a c b " * 1667).value < math.inf


@settings(max_examples=40)
@given(sentences, sentences, st.integers(1, 5), st.integers(1, 2))
def test_every_formula_agrees_with_its_plain_twin(training, held_out, order, min_count):
    twin = Twin(training, order, min_count)
    assume(twin.words)
    weights = [0.9, 0.7, 0.5, 0.3, 0.2][:order]
    for method, constants in {
        "mle": {},
        "add-k": {"k": 0.3},
        "interpolated": {"weights": weights},
        "kneser-ney": {},
    }.items():
        model = train(as_text(training), order, method, min_count, **constants)
        formula = getattr(twin, method.replace("-", "_"))
        expected = [formula(*token, **model.fit.constants) for token in twin.tokens(held_out)]
        one_by_one = [
            model.probability(word, " ".join(sentence[:place]))
            for sentence in held_out
            for place, word in enumerate([*sentence, END])
        ]
        assert one_by_one == pytest.approx(expected, rel=1e-5)
        perplexity = 2 ** -np.mean(np.log2(expected)) if all(expected) else math.inf
        assert model.perplexity(as_text(held_out)).value == pytest.approx(perplexity, rel=1e-5)


@pytest.mark.parametrize("method", METHODS)
@settings(max_examples=15)
@given(sentences, st.lists(st.sampled_from("abcz"), max_size=4), st.integers(1, 5))
def test_every_distribution_sums_to_one(method, training, context, order):
    model = train(as_text(training * 2), order, method)
    probabilities = [
        model.probability(word, " ".join(context)) for word in [*model.vocabulary.words, UNK, END]
    ]
    assert sum(probabilities) == pytest.approx(0 if model.unseen(" ".join(context)) else 1, abs=1e-6)
    assert min(probabilities) >= 0


def test_keys_too_wide_to_pack_are_sorted_all_the_same():
    keys, positions = sorted_keys(np.array([2**30, ABSENT, 5, 2**29]), np.array([1, 2, 3, 4]), 2**31)
    assert positions.tolist() == [2, 3, 0]
    assert keys.tolist() == [5 * 2**31 + 3, 2**60 + 4, 2**61 + 1]


def test_samples_follow_the_counts_and_the_seed():
    model = train("a b\na b\na b\na c", order=2, min_count=1)
    samples = model.generate(2000, seed=1)
    assert samples == model.generate(2000, seed=1) != model.generate(2000, seed=2)
    assert Counter(samples) == {"A b": pytest.approx(1500, abs=70), "A c": pytest.approx(500, abs=70)}
    assert Counter(model.generate(2000, seed=1, temperature=0.5))["A c"] == pytest.approx(200, abs=50)


def test_samples_keep_their_opening_and_restore_casing():
    model = train("Then I met Priya, at last.", min_count=1, punctuation=True)
    assert model.generate(1, start="then") == ["Then I met Priya, at last."]


def test_an_opening_is_never_silently_dropped():
    with pytest.raises(InputError, match="start of one sentence"):
        train(TINY, min_count=1).generate(start="a b. a")


def test_samples_stop_at_the_length_cap():
    (sample,) = train("a " * 100_000, order=2).generate(1, seed=1)
    assert len(sample.split()) == MAX_SAMPLED_WORDS


def test_the_unknown_word_is_shown_or_switched_off():
    model = train("a b\na b\na x\na y", order=2, min_count=2)
    assert set(model.generate(30, seed=1)) == {"A b", f"A {UNK}"}
    assert set(model.generate(30, seed=1, unknown=False)) == {"A b"}
