import pytest

import corpora
from predictor import Keyboard, train
from predictor.evaluation.experiments import sample_lines
from predictor.evaluation.keystrokes import keystroke_savings
from predictor.keyboard.build.recipe import build_blend
from predictor.text.catalogue import corpus_text
from predictor.text.encoding import encode
from predictor.text.splits import split
from predictor.text.tokenizer import BREAK, Tokenizer


@pytest.fixture
def keyboard():
    return Keyboard.default()


def offered(keyboard, before, k=5):
    return [suggestion.word for suggestion in keyboard.suggest(before, k)]


@pytest.mark.parametrize(
    ("before", "first"),
    [
        ("thank ", "you"),
        ("I don'", "don't"),
        ("I don’", "don't"),
        ("I dont", "don't"),
        ("thats", "That's"),
        ("i need my wheelc", "wheelchair"),
        ("see you on mon", "Monday"),
        ("and then i", "I"),
        ("I recieve", "receive"),
        ("I definately", "definitely"),
        ("😀 thank ", "you"),
        ("my new ipho", "iPhone"),
        ("I went to New Jer", "Jersey"),
        ("I feel ill", "ill"),
        ("I like jennife", "Jennifer"),
    ],
)
def test_first_suggestion(keyboard, before, first):
    assert offered(keyboard, before)[0] == first


@pytest.mark.parametrize(
    ("before", "word"),
    [
        ("I am hungy", "hungry"),
        ("I recieve", "receive"),
        ("I am hunfry", "hungry"),
        ("I am hunggr", "hungry"),
        ("I am uhngr", "hungry"),
        ("at the cafe", "café"),
        ("say héll", "hello"),
        ("Good. her", "Here"),
        ("HER", "HERE"),
        ("I live in the uk", "UK"),
        ("in london'", "London's"),
        ("I met José", "José"),
        ("a court injuncti", "injunction"),
        ("he is ga", "gay"),
        ("my vagin", "vagina"),
        ("a breas", "breast"),
    ],
)
def test_among_the_five(keyboard, before, word):
    assert word in offered(keyboard, before)


@pytest.mark.parametrize(
    "misspelling", ["dont", "im", "recieve", "definately", "seperate", "alot", "freind", "truely"]
)
def test_misspellings_are_not_words(keyboard, misspelling):
    assert misspelling not in offered(keyboard, f"and {misspelling[:-1]}", 50)


def test_casing_follows_the_sentence_and_the_letters_typed(keyboard):
    assert all(
        word.istitle() or "'" in word for word in offered(keyboard, "Good. h") + offered(keyboard, "so H")
    )
    assert all(word.isupper() for word in offered(keyboard, "so HE"))
    assert offered(keyboard, "Ask Dr. Rao ab")[0] == "about"


def test_spaces_new_lines_and_long_texts(keyboard):
    assert keyboard.suggest("I want" + " " * 1000) == keyboard.suggest("I want ")
    assert keyboard.suggest("I want\n") == keyboard.suggest("")
    assert keyboard.suggest("Words. " * 100_000 + "I want t") == keyboard.suggest("I want t")
    assert keyboard.suggest("x" * 1_000_000) == []


def test_figures_are_chances_given_the_letters(keyboard):
    chances = [suggestion.probability for suggestion in keyboard.suggest("I want to ea", 10_000)]
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) == pytest.approx(1, abs=1e-3)
    assert 0.9 < keyboard.source.distribution(["i", "want", "to"]).sum() <= 1


def test_profanity_needs_allowing_or_adding(keyboard):
    assert not any("fuck" in word for word in offered(keyboard, "oh fuc", 50))
    keyboard.add("fucking")
    assert [word for word in offered(keyboard, "oh fuc", 50) if "fuck" in word] == ["fucking"]
    keyboard.allow_offensive = True
    assert "fuck" in offered(keyboard, "oh fuc")


def test_passed_over_words_are_hidden_only_on_request(keyboard):
    assert "you" in offered(keyboard, "thank y")
    keyboard.hide_passed = True
    assert "you" not in offered(keyboard, "thank y")


def test_ghost_text_needs_confidence():
    keyboard = Keyboard(train("see you later alligator\nsee me\nsee it\nsee us", min_count=1))
    assert keyboard.continuation("see y") == "ou later alligator"
    assert keyboard.continuation("see ") == ""
    assert keyboard.continuation("see you later ") == ""


def test_an_mle_keyboard_is_pure():
    keyboard = Keyboard(train("go home\ngo home\ngo here\ngo out\ngo", order=2, min_count=1))
    assert [(s.word, s.probability) for s in keyboard.suggest("go ")] == [
        ("home", 0.4),
        ("here", 0.2),
        ("out", 0.2),
    ]
    assert [s.probability for s in keyboard.suggest("go h")] == pytest.approx([2 / 3, 1 / 3])
    assert keyboard.suggest("go hmoe") == keyboard.suggest("home ") == []
    assert keyboard.next_letters("go h") == pytest.approx({"o": 2 / 3, "e": 1 / 3})


@pytest.mark.skipif("shakespeare" not in corpora.installed(), reason="the shakespeare extra is not installed")
def test_the_chosen_corpus_sets_the_voice(keyboard):
    assert offered(Keyboard.default("shakespeare"), "my good ")[0] == "lord"
    assert "lord" not in offered(keyboard, "my good ")


def test_the_blend_counts_all_of_its_corpus_unless_it_is_to_be_tested():
    def counted(holds_out):
        return set(build_blend("restaurant", holds_out=holds_out).ingredients[-1].model.vocabulary.words)

    assert (
        counted(holds_out=True) < counted(holds_out=False) == set(corpus_text("restaurant").words) - {BREAK}
    )


@pytest.mark.parametrize(("corpus", "floor"), [("chat", 0.57), ("restaurant", 0.635)])
def test_savings_on_text_that_the_blend_has_not_read(keyboard, corpus, floor):
    """The floors lie under a point below the figures, with or without CMU's model."""
    lines = sample_lines(split(corpus_text(corpus)).test, 4000)
    assert keystroke_savings(keyboard, lines).savings > floor


def test_a_small_text_joins_the_blend_without_replacing_it():
    keyboard = Keyboard(build_blend(own=encode("We feed the Zorblat daily. It hums.", Tokenizer())))
    assert "Zorblat" in offered(keyboard, "We feed the ")
    assert offered(keyboard, "thank ")[0] == "you"


def test_a_text_in_another_language_takes_over():
    keyboard = Keyboard(build_blend(own=encode("मैं घर जा रहा हूँ। वह घर जा रही है।", Tokenizer())))
    assert offered(keyboard, "")[:2] == ["मैं", "वह"]


def test_keystroke_savings_by_hand():
    keyboard = Keyboard(train("the the the cat cat dog", order=1, min_count=1))
    # With one suggestion: "the" costs 1 key, "dog" 2 and "bird" 5. The line with a digit is dropped.
    result = keystroke_savings(keyboard, ["The dog, bird!", "cat 9"], k=1)
    assert (result.keys, result.characters, result.savings) == (8, 13, 1 - 8 / 13)
