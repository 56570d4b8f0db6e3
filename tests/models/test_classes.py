import itertools
import math
import random
from collections import Counter

import numpy as np
import pytest

from predictor import train
from predictor.models.clustering import cluster
from predictor.models.counts import count_ngrams
from predictor.models.data import TOO_SMALL_TO_TUNE

PARTS = [["ann", "bob", "eve", "kim"], ["denied", "took", "read"], ["the", "an"], ["claims", "offer", "news"]]
SENTENCES = [" ".join(words) for words in itertools.product(*PARTS)]


def random_text(seed, sentences=200):
    rng = random.Random(seed)
    words, weights = [f"w{rank}" for rank in range(60)], [1 / (rank + 1) for rank in range(60)]
    return "\n".join(" ".join(rng.choices(words, weights, k=rng.randint(1, 9))) for _ in range(sentences))


def ids_of(model, text):
    vocabulary = model.vocabulary
    sentences = model.tokenizer.sentences(text)
    return np.array([id_ for words in sentences for id_ in [*map(vocabulary.id, words), vocabulary.boundary]])


def classes_of(text, classes, passes=5):
    model = train(text, 1, min_count=1)
    ids = ids_of(model, text)
    return model.vocabulary, ids, cluster(count_ngrams(ids, len(model.vocabulary), 2), classes, passes)


def log_likelihood(classes):
    """The plain twin of the objective."""
    pairs, totals = Counter(zip(np.roll(classes, 1), classes, strict=True)), Counter(classes)
    return sum(n * math.log(n) for n in pairs.values()) - 2 * sum(n * math.log(n) for n in totals.values())


def test_words_that_play_one_part_share_a_class():
    vocabulary, _, class_of = classes_of("\n".join(SENTENCES), 4)
    found = [{word for word in vocabulary.words if class_of[vocabulary.id(word)] == n} for n in range(4)]
    assert sorted(map(sorted, found)) == sorted(map(sorted, PARTS))


def test_exchanging_raises_the_likelihood():
    results = [classes_of(random_text(1), 6, passes) for passes in (0, 1, 5)]
    dealt, once, settled = (log_likelihood(class_of[ids]) for _, ids, class_of in results)
    assert dealt < once < settled


@pytest.mark.parametrize("classes", [1, 7, 1000])
def test_no_class_is_empty_and_the_markers_have_their_own(classes):
    *words, unknown, boundary = classes_of(random_text(2), classes)[2]
    assert set(words) == set(range(unknown))
    assert boundary == unknown + 1 <= classes + 1


@pytest.mark.parametrize("order", [1, 2, 3, 5])
@pytest.mark.parametrize("text", ["a", "a b\na c", random_text(3)], ids=["one word", "two lines", "longer"])
def test_distributions_sum_to_one_and_agree_with_scoring(text, order):
    model = train(text, order, "classes", min_count=1)
    ids = ids_of(model, "a b\nc a b\n" + random_text(3, 5) + "\n" + random_text(4, 5))
    history = [model.vocabulary.boundary]
    for id_, probability in zip(ids.tolist(), model.token_probabilities(ids), strict=True):
        distribution = model.distribution(model.recent(history))
        assert distribution.sum() == pytest.approx(1, abs=1e-5)
        assert distribution.min() > 0
        assert distribution[id_] == pytest.approx(probability, rel=1e-5)
        history = [id_] if id_ == model.vocabulary.boundary else [*history, id_]


def test_two_lines_train_and_generate():
    model = train("a b\na c", 3, "classes", min_count=1)
    assert TOO_SMALL_TO_TUNE in model.fit.notes
    assert "A b" in model.generate(40, seed=1)


def test_the_penn_treebank_target():
    parts = pytest.importorskip("treebank").penn
    model = train(parts["train"], 5, "classes", min_count=1, dev=parts["valid"], tokenized=True)
    assert model.perplexity(parts["test"]).value <= 124
    assert model.distribution(model.history("he denied the")).sum() == pytest.approx(1, abs=1e-5)
