"""The error model, the cleaned word list, mistakes that are not taught, and Check."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predictor import InputError, Keyboard, train
from predictor.keyboard import Personal, slips
from predictor.keyboard.build.recipe import build_blend
from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.sounds import sounds_of
from predictor.text.encoding import encode
from predictor.text.tokenizer import Tokenizer
from tests.keyboard.test_keyboard import offered

WORDS = st.text("abehnt", min_size=1, max_size=4)


@pytest.fixture
def keyboard():
    return Keyboard.default()


@pytest.mark.parametrize(
    ("before", "first"),
    [
        ("I left becuz", "because"),
        ("see you on wensday", "Wednesday"),
        ("It is nesesary", "necessary"),
        ("It is neses", "necessary"),
        ("see you tommorow", "tomorrow"),
        ("I have had enuf", "enough"),
        ("My dauter", "daughter"),
        ("at the train stashun", "station"),
        ("I am hunfry", "hungry"),
        ("I like it alot", "a lot"),
        ("atleast", "At least"),
        ("it is inthe", "in the"),
        ("Thankyou", "Thank you"),
        ("so ithink", "I think"),
    ],
)
def test_the_word_meant_comes_first(keyboard, before, first):
    assert offered(keyboard, before)[0] == first


@pytest.mark.parametrize(("before", "word"), [("I sore", "saw"), ("a court injuncshun", "injunction")])
def test_a_real_word_slip_and_a_rare_word_are_among_the_five(keyboard, before, word):
    assert word in offered(keyboard, before)


def plain_distances(typed, word, space):
    """The textbook's recursion: the cost of typing `typed` for each start of `word`."""
    omitted, added, changed, swapped = slips._tables("en", slips.COSTS)
    typed, word = typed.encode(), word.encode()

    @cache
    def cost(i, j):
        ways = [0.0] * (i == j == 0)
        if i:
            ways.append(cost(i - 1, j) + added[space, typed[i - 1]])
        if j:
            ways.append(cost(i, j - 1) + omitted[space, word[j - 1]])
        if i and j:
            ways.append(cost(i - 1, j - 1) + changed[typed[i - 1], 256 * space + word[j - 1]])
        if i > 1 and j > 1 and typed[i - 2 : i] == word[j - 2 : j][::-1]:
            ways.append(cost(i - 2, j - 2) + swapped[space, 0])
        return min(ways)

    return [cost(len(typed), end) for end in range(1, len(word) + 1)]


@given(WORDS, st.lists(WORDS, min_size=1, max_size=5))
def test_the_costs_agree_with_the_plain_recursion(typed, words):
    costs, keys = slips.COSTS, sounds_of("en").keys
    wholes, starts = slips.slip_costs(slips.encoded([typed], "en"), slips.encoded(words, "en"), "en")
    for word, whole, start in zip(words, wholes, starts, strict=True):
        heard, said = keys([typed, word])
        letters, sounds = plain_distances(typed, word, 0), plain_distances(heard, said, 1)
        fixed = costs.any_slip + costs.brevity / len(typed)
        first = costs.first_sound * (heard[0] != said[0])
        assert math.isclose(whole, slips._added_up([letters[-1], sounds[-1]], first) + fixed, abs_tol=1e-3)
        assert math.isclose(
            start,
            slips._added_up([min(letters), min(sounds)], first) + fixed + costs.unfinished,
            abs_tol=1e-3,
        )


@given(st.text(max_size=30))
def test_any_text_can_be_checked_and_completed(text):
    keyboard = Keyboard.default()
    assert all(text[doubt.start : doubt.end] == doubt.word for doubt in keyboard.check(text))
    assert all(0 < each.probability <= 1 for each in keyboard.suggest(text))


def test_the_list_has_informal_words_and_no_misspellings(keyboard):
    def is_offered(word):
        return word in offered(keyboard, f"and {word[:-1]}", 200)

    assert all(map(is_offered, ["gonna", "okay", "texting", "colour", "unresolved"]))
    assert not any(map(is_offered, ["enuff", "awsome", "untill", "tatoo", "occured", "thankyou"]))


@pytest.mark.parametrize(
    ("sentence", "before", "mistake"),
    [
        ("It is nesesary.", "It is nes", "nesesary"),
        ("Becuz I said so.", "Bec", "Becuz"),
        ("Come on Wensday.", "Come on We", "Wensday"),
        ("I like it alot.", "I like it al", "alot"),
    ],
)
def test_a_mistake_stays_stored_but_is_offered_only_once_added(sentence, before, mistake):
    typed = Personal()
    typed.learn(f"{sentence} " * 50)
    keyboard = Keyboard(Keyboard.default().source, Personal.from_dict(typed.to_dict()))
    assert mistake not in offered(keyboard, before, 50)
    assert [doubt.word for doubt in keyboard.check(sentence)] == [mistake]
    assert keyboard.personal.counts[mistake.lower()] == 50
    keyboard.add(mistake)
    assert (offered(keyboard, before)[0], keyboard.check(sentence)) == (mistake, [])


@pytest.mark.parametrize(
    "word", ["Tomasz", "Carys", "Oluwaseun", "kubectl", "baclofen", "tokenizer", "runbook"]
)
def test_names_and_jargon_are_still_learned(keyboard, word):
    keyboard.learn(f"Ask about {word} today. I like {word}.")
    assert word in offered(keyboard, f"Ask about {word[:3]}")
    assert keyboard.check(f"Ask about {word} today.") == []


def test_a_mistake_in_the_users_own_text_is_not_taught_either():
    keyboard = Keyboard(build_blend(own=encode("It is nesesary to run the kubectl. " * 9, Tokenizer())))
    assert "nesesary" not in offered(keyboard, "It is nes")
    assert offered(keyboard, "to run the ku")[0] == "kubectl"


def test_check_gives_places_and_corrections(keyboard):
    text = "😀 I left becuz it rained.\nWensday is fine, but I don’t no why. See my frend’s dog."
    doubts = keyboard.check(text)
    assert [(text[each.start : each.end], each.suggestions[0]) for each in doubts] == [
        ("becuz", "because"), ("Wensday", "Wednesday"), ("no", "know"), ("frend’s", "friend’s")
    ]  # fmt: skip
    assert keyboard.personal.counts == {}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I don’t think Dr. Zorblat's well-known café is in the U.S. at 10:30.",
        "Mail xqz@exampel.com, or see https://exampel.com/wrng and use hunter2!x.",
        "It is neces\u00adsary to feed my neighbour's dog.",
        "The XQZV report is fucking gonna be okay.",
    ],
)
def test_check_leaves_right_words_names_and_addresses_alone(keyboard, text):
    assert keyboard.check(text) == []


def test_check_in_other_languages_and_on_one_model():
    assert [each.suggestions[0] for each in Keyboard.default(language="fr").check("l'homme de la maisn")] == [
        "maison"
    ]
    assert Keyboard.default(language="ru").check("это хорошо спасиба")[0].suggestions[0] == "спасибо"
    [doubt] = Keyboard(train("go home", min_count=1)).check("go hmoe")
    assert (doubt.word, doubt.suggestions) == ("hmoe", [])
    with pytest.raises(InputError, match="one string"):
        Keyboard.default().check(["a list"])


def test_without_a_full_list_a_word_near_a_listed_one_is_still_learned():
    finnish, small = Keyboard.default(language="fi"), Keyboard(train("the cat sat", 2, "kneser-ney"))
    for keyboard, word in [(finnish, "talossammekin"), (small, "cot")]:
        keyboard.learn(f"the {word}. the {word}.")
        assert word in offered(keyboard, f"the {word[:-2]}")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("I sore a dog.", "sore"),
        ("I WENT BECUZ I WAS HUNGREE.", "BECUZ HUNGREE"),
        ("I went becuz,it was cold.Then I was *hapy*.", "becuz hapy"),
        ("I rang my Docter.", "Docter"),
    ],
)
def test_check_finds_slips_however_they_are_written_and_after_learning_them(keyboard, text, words):
    keyboard.learn(text)
    assert [doubt.word for doubt in keyboard.check(text)] == words.split()


def test_a_correction_keeps_its_article_and_another_script_is_left_alone(keyboard):
    [doubt] = Keyboard.default(language="fr").check("Je vais à l'hopitale.")
    assert doubt.suggestions[0] == "l'hôpital"
    assert keyboard.check("мир") == []


def test_typists_who_slip_together_share_one_index():
    lexicon = Lexicon.of({f"word{number}": 1 for number in range(20_000)})
    with ThreadPoolExecutor(4) as typists:
        assert len(set(typists.map(lexicon.slips, ["en"] * 4))) == 1
