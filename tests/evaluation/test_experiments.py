import random

import pytest

from predictor import END, UNK, train
from predictor.evaluation.accuracy import Accuracy, accuracy
from predictor.evaluation.experiments import (
    ThresholdExperiment,
    curve_points,
    curve_sizes,
    sample_lines,
    thresholds,
)
from predictor.evaluation.histories import growing_histories
from predictor.evaluation.verbatim import recited
from predictor.models.data import TrainingData
from predictor.text.encoding import encode
from predictor.text.splits import Split
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import build_vocabulary


def data_of(lines, min_count=1, punctuation=False):
    text = encode(lines, Tokenizer(punctuation))
    return TrainingData.of(text, build_vocabulary(text, min_count))


def ids_of(owner, lines):
    return owner.vocabulary.encode(encode(lines, owner.tokenizer))


def experiment_on(training, held_out, allowed=None):
    parts = Split(*(encode(lines, Tokenizer()) for lines in (training, "", held_out)))
    vocabulary = build_vocabulary(parts.train, 1, allowed=allowed)
    return ThresholdExperiment(TrainingData.of(parts.train, vocabulary), parts)


def random_lines(seed, count):
    draw = random.Random(seed)
    words, weights = [f"w{n}" for n in range(150)], [1 / n**1.5 for n in range(1, 151)]
    return [" ".join(draw.choices(words, weights, k=draw.randint(1, 9))) for _ in range(count)]


TRAINING, HELD_OUT = random_lines(1, 200), random_lines(2, 30)


def test_accuracy_by_hand():
    model = train("a b\na c", order=2, min_count=1)
    # "a" is guessed twice, "c" loses its tie with "b", and an unknown word is a miss.
    assert accuracy(model, ids_of(model, "a c\na zebra")) == Accuracy(2 / 4, 3 / 4, 4)


@pytest.mark.parametrize("method", ["mle", "kneser-ney"])
@pytest.mark.parametrize("order", [1, 2, 4])
def test_accuracy_agrees_with_next_words(method, order):
    model = train(TRAINING, order, method)
    guesses = [
        (word, [each.word for each in model.next_words(" ".join(line.split()[:at]))])
        for line in HELD_OUT
        for at, word in enumerate(line.split())
    ]
    top_1, top_5 = (sum(word in best[:k] for word, best in guesses) / len(guesses) for k in (1, 5))
    assert accuracy(model, ids_of(model, HELD_OUT)) == Accuracy(top_1, top_5, len(guesses))


def test_the_accuracy_sample_is_seeded():
    model = train(TRAINING, 2)
    first, second = (accuracy(model, ids_of(model, HELD_OUT), sample=50) for _ in range(2))
    assert first == second
    assert first.words == 50


def test_a_sample_is_whole_sentences_up_to_the_words_asked_for():
    text = encode(HELD_OUT, Tokenizer())
    assert sorted(sample_lines(text, 10_000)) == sorted(HELD_OUT)
    *most, last = sample_lines(text, 40)
    assert len(" ".join(most).split()) < 40 <= len(" ".join([*most, last]).split())


def test_the_curve_doubles_up_to_the_whole_text():
    assert curve_sizes(data_of(TRAINING)) == [3, 6, 12, 25, 50, 100, 200]
    assert curve_sizes(data_of("a\nb\nc")) == [1, 3]


def test_the_curve_ends_at_the_full_model_and_its_zeros_only_fall():
    data = data_of(TRAINING, 2)
    trigrams = [curve_points(data, ids_of(data, HELD_OUT), size)[2] for size in curve_sizes(data)]
    assert trigrams[-1].words == len(" ".join(TRAINING).split())
    assert trigrams[-1].perplexity == pytest.approx(
        train(TRAINING, 3, "kneser-ney", 2).perplexity(HELD_OUT).value
    )
    strict = train(TRAINING, 3, min_count=2).perplexity(HELD_OUT)
    shares = [point.zero_share for point in trigrams]
    assert shares[0] > shares[-1] == strict.zero_probability_tokens / strict.tokens
    assert shares == sorted(shares, reverse=True)


@pytest.mark.parametrize("min_count", [1, 2, 20])
def test_a_threshold_point_equals_training_with_that_threshold(min_count):
    point = experiment_on(TRAINING, HELD_OUT).point(min_count)
    model = train(TRAINING, 3, "kneser-ney", min_count)
    expected = model.perplexity(HELD_OUT)
    assert point.perplexity == pytest.approx(expected.value)
    assert point.unknown_share == expected.unknown_tokens / expected.tokens
    assert point.vocabulary_words == len(model.vocabulary.words)


def test_spelling_unk_out_shares_it_among_the_words_it_stands_for():
    experiment = experiment_on("a b\na c", "a Zebra zebra")
    assert thresholds(data_of("a b\na c"), current=1) == [1, 2]
    point = experiment.point(2)
    # <UNK> stands for b, c and zebra, and is two of the four tokens.
    assert point.spelled_out == pytest.approx(point.perplexity * 3 ** (2 / 4))


def test_unk_also_stands_for_the_words_outside_a_fixed_vocabulary():
    point = experiment_on("a b\na c", "a zebra c", allowed="a b").point(1)
    assert (point.vocabulary_words, point.unknown_share) == (2, 2 / 4)
    assert point.spelled_out == pytest.approx(point.perplexity * 2 ** (2 / 4))


def marks(data, *sentences):
    found = recited(data, [ids_of(data, sentence)[:-1].tolist() for sentence in sentences])
    return ["".join("x" if mark else "." for mark in each) for each in found]


def test_runs_of_six_words_are_marked_and_shorter_ones_are_not():
    data = data_of("a b c d e f g\nh i j")
    assert marks(data, "h a b c d e f g j", "a b c d e h", "e f g h i j", "a") == [
        ".xxxxxxx.",
        "......",
        "......",
        ".",
    ]


def test_a_run_through_unk_is_not_verbatim():
    assert marks(data_of("a b c x d e f\na b c y d e f", 2), "a b c z d e f") == ["......."]


def test_punctuation_must_match_but_is_no_word():
    data = data_of("a, b, c d e f\ng; h", punctuation=True)
    assert marks(data, "a, b, c d e", "a, b, c d e f", "a, b, c d; e f") == [".......", "xxxxxxxx", "." * 9]


def test_a_training_text_shorter_than_a_run_recites_nothing():
    assert marks(data_of("a a"), "a a a a a a") == ["......"]


def test_a_history_dwindles_as_it_grows():
    histories = growing_histories(data_of("b c d\na b c\nc d\nc e"), ["zebra", "a", "b", "c"])
    assert [(each.words, each.count) for each in histories] == [
        (["c"], 4),
        (["b", "c"], 2),
        (["a", "b", "c"], 1),
        ([UNK, "a", "b", "c"], 0),
    ]
    assert [(each.word, each.count, each.total) for each in histories[0].followers] == [
        ("d", 2, 4),
        ("e", 1, 4),
        (END, 1, 4),
    ]
    assert histories[-1].followers == []


def test_a_history_longer_than_the_text_is_unseen():
    assert [each.count for each in growing_histories(data_of("a a"), ["a"] * 8)] == [2, 1, 0, 0, 0, 0, 0, 0]
