"""The textbook's <s>, </s> and <unk>, wherever text is taken."""

import pytest

from predictor import END, UNK, Keyboard, train
from predictor.text.files import read_bytes

PLAIN = "I am Sam\nSam I am\nI do not like green eggs and ham"
MARKED = "\n".join(f"<s> {line} </s>" for line in PLAIN.split("\n"))


@pytest.fixture(params=[{}, {"punctuation": True}, {"tokenized": True}], ids=str)
def reading(request):
    return request.param


@pytest.mark.parametrize(
    "text", [MARKED, MARKED.replace("\n", " "), MARKED.replace(" </s>", ""), MARKED.replace("<s>", "<s> <s>")]
)
def test_marked_text_gives_the_same_model(text, reading):
    model, plain = train(text, 2, **reading), train(PLAIN, 2, **reading)
    assert model.probability("I", "<s>") == 2 / 3
    assert model.vocabulary.words == plain.vocabulary.words
    assert all((model.arrays()[name] == array).all() for name, array in plain.arrays().items())


def test_raw_text_needs_no_spaces_around_markers():
    assert train("<S>I am.</S><s>www.sam.org</s>").vocabulary.words == ["am", "i", "www.sam.org"]


@pytest.mark.parametrize("context", ["<s> I", "ham </s> <s> I", ["<s>", "I"], ["ham", "</s>", "I"]])
def test_markers_in_a_context(context, reading):
    best = train(PLAIN, 3, **reading).next_words(context)[0]
    assert (best.word, best.count, best.total) == ("am", 1, 2)


def test_markers_in_a_scored_sentence(reading):
    model = train(PLAIN, 2, **reading)
    factors = model.score("<s> I am Sam </s>").factors
    assert [factor.probability for factor in factors] == [2 / 3, 2 / 3, 1 / 2, 1 / 2]
    assert model.perplexity(MARKED) == model.perplexity(PLAIN)


def test_markers_in_an_opening_and_before_the_caret(reading):
    model = train(PLAIN, 3, **reading)
    assert model.generate(start="<s> I do") == ["I do not like green eggs and ham"]
    assert [each.word for each in Keyboard(model).suggest("<s> I ")] == ["am", "do"]


def test_a_start_in_mid_sentence_starts_nothing(reading):
    model = train("a <s> b", 2, **reading)
    assert model.vocabulary.words == ["a", "b"]
    assert (model.probability("b", "a"), model.probability(END, "a")) == (1, 0)


def test_the_unknown_word(reading):
    model = train("a <unk> b <UNK> b", 2, **reading)
    assert model.vocabulary.words == ["a", "b"]
    assert (
        model.probability("<unk>", "a") == model.probability("b", UNK) == model.probability("b", "zed") == 1
    )
    assert model.probability("<s>", "a") == 0


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.csv"])
def test_files_keep_their_markers(name):
    model = train(read_bytes(b"<s> I am <unk> </s> <s> Sam I am </s>\n", name).documents, 2)
    assert (model.probability("Sam", "<s>"), model.probability(UNK, "am")) == (1 / 2, 1 / 2)
