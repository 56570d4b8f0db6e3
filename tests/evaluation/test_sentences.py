import math

import pytest

from predictor import END, InputError, train
from predictor.evaluation.sentences import likeliest
from predictor.models.training import METHODS

LINES = "a b\na c"


def verdict(model, *sentences):
    return likeliest([model.score(sentence) for sentence in sentences])


def test_factors_match_hand_arithmetic():
    result = train(LINES, order=2, min_count=1).score("A b.")
    assert [(f.word, f.context, f.count, f.total, f.probability) for f in result.factors] == [
        ("a", ["<s>"], 2, 2, 1),
        ("b", ["a"], 1, 2, 0.5),
        (END, ["b"], 1, 1, 1),
    ]
    assert [10**f.running_log10 for f in result.factors] == pytest.approx([1, 0.5, 0.5])
    assert result.first_zero is None


def test_the_factor_that_makes_it_zero_is_found():
    result = train(LINES, order=3, min_count=1).score("a b c")
    assert (result.first_zero.word, result.first_zero.context) == ("c", ["a", "b"])
    assert (result.factors[-1].count, result.factors[-1].total) == (0, 0)
    assert result.log10_probability == -math.inf


def test_each_sentence_of_a_text_starts_afresh():
    result = train(LINES, order=3, min_count=1).score("a b. a c.")
    assert result.factors[3].context == ["<s>"]
    assert result.log10_probability == pytest.approx(math.log10(1 / 4))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("order", [1, 2, 4])
def test_every_factor_is_the_models_probability(method, order):
    model = train("a b c a\nb c a d\na b", order=order, method=method)
    words = ["a", "b", "zebra", "a"]
    expected = [model.probability(word, " ".join(words[:at])) for at, word in enumerate([*words, END])]
    result = model.score(" ".join(words))
    assert [factor.probability for factor in result.factors] == pytest.approx(expected, rel=1e-5)
    assert result.unknown_words == ["zebra"]


def test_a_sentence_of_5000_words_has_a_finite_log_probability():
    result = train(LINES, order=1, min_count=1).score("b " * 5000)
    assert result.log10_probability == pytest.approx(5000 * math.log10(1 / 6) + math.log10(2 / 6))


@pytest.mark.parametrize("text", ["", " ?! "])
def test_nothing_to_score_is_refused(text):
    with pytest.raises(InputError, match="nothing to score"):
        train(LINES, min_count=1).score(text)


def test_the_likelier_sentence_wins_by_the_ratio_of_probabilities():
    result = verdict(train("a b\na b\na b\na c", order=2, min_count=1), "a c", "a b", "b a")
    assert (result.winner, result.reason) == (1, "Sentence 2 is 3.00 times as likely as sentence 1.")


def test_a_ratio_past_the_largest_float_is_still_reported():
    assert "about 10^3890 times" in verdict(train(LINES, order=1, min_count=1), "b", "b " * 5000).reason


def test_the_only_possible_sentence_wins():
    result = verdict(train(LINES, order=2, min_count=1), "b a", "a b")
    assert result.winner == 1
    assert "only one" in result.reason


def test_gibberish_never_wins_although_unk_is_frequent():
    model = train("I saw a van\n" * 2 + "\n".join(f"p{n} q{n} r{n}" for n in range(20)), 2, min_count=2)
    gibberish, english = model.score("xqz vvk jjw"), model.score("I saw a van")
    assert gibberish.log10_probability > english.log10_probability
    result = likeliest([gibberish, english])
    assert (result.outcome, result.winner) == ("unknown words", None)


def test_sentences_that_share_their_unknown_words_can_be_compared():
    model = train("a x\na y\nb a\nb a", order=2, method="kneser-ney")
    assert verdict(model, "zebra b", "a zebra").winner == 1
    assert verdict(model, "a zebra", "a yak").outcome == "unknown words"


def test_word_order_is_a_tie_for_a_unigram():
    result = verdict(train("a b c\na b\na", order=1, min_count=1), "a b c", "c b a")
    assert (result.outcome, result.winner) == ("tie", None)


def test_all_zero_offers_a_smoothed_model():
    result = verdict(train(LINES, order=2, min_count=1), "b a", "c a")
    assert (result.outcome, result.winner) == ("all zero", None)
    assert "smoothed" in result.reason


def test_smoothing_is_not_offered_where_unknown_words_would_still_leave_no_winner():
    assert verdict(train(LINES, order=2, min_count=1), "b a", "zebra a").outcome == "unknown words"


def test_one_sentence_is_no_comparison():
    with pytest.raises(InputError, match="at least two"):
        verdict(train(LINES, min_count=1), "a b")
