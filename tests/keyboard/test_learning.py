import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predictor import InputError, Keyboard, train
from predictor.keyboard import Personal
from predictor.keyboard import personal as personal_module
from tests.keyboard.test_keyboard import offered

VERSION_1 = {
    "version": 1,
    "counts": {"ask": 2, "<s> ask": 2, "^Ask": 2, "zelphine": 2, "ask zelphine": 2, "=Zelphine": 2},
    "choices": {"qwilt": "QWilt", "you": ""},
}


def taught(*sentences):
    keyboard = Keyboard.default()
    for sentence in sentences:
        keyboard.learn(sentence)
    return keyboard


def test_a_typo_typed_once_is_not_offered():
    assert "thanjs" not in offered(taught("ok thanjs"), "ok than", 50)


@pytest.mark.parametrize("sentence", ["I met Zelphine today.", "Zelphine is here.", "Priya is here."])
def test_a_name_typed_twice_is_offered_as_typed_and_to_nobody_else(sentence):
    name = "Priya" if "Priya" in sentence else "Zelphine"
    assert name in offered(taught(sentence, sentence), f"ask {name[:3].lower()}")
    assert name not in offered(Keyboard.default(), f"ask {name[:2].lower()}")


def test_phrases_rise():
    assert offered(taught("Please fetch my tablet."), "Please fetch my ")[0] == "tablet"


@pytest.mark.parametrize("sentence", ["Welcome home.", "WELCOME HOME EVERYONE"])
def test_capitals_that_are_not_the_words_own_are_not_learned(sentence):
    assert offered(taught(*[sentence] * 4), "you are welc")[0] == "welcome"


@pytest.mark.parametrize(
    "secret",
    [
        "4111111111111111",
        "ann@example.org",
        "https://example.org/path",
        "example.org",
        "hunter2!x",
        "pa$$word",
    ],
)
def test_secrets_are_never_learned(secret):
    assert [word for word, _ in taught(*[f"use {secret} now"] * 5).personal.words()] == ["now", "use"]


def test_a_removed_word_stays_removed_until_it_is_added():
    keyboard = taught("thank you")
    keyboard.forget("You")
    keyboard.learn("thank you")
    reloaded = Keyboard(
        keyboard.source, Personal.from_dict(json.loads(json.dumps(keyboard.personal.to_dict())))
    )
    assert "you" not in offered(reloaded, "thank ")
    reloaded.add("you")
    assert offered(reloaded, "thank ")[0] == "you"


def test_version_1_opens_whole():
    keyboard = Keyboard(Keyboard.default().source, Personal.from_dict(VERSION_1))
    assert keyboard.personal.to_dict() == VERSION_1
    assert [offered(keyboard, before)[0] for before in ("ask z", "a qwi")] == ["Zelphine", "QWilt"]


def test_importing_twice_changes_nothing():
    personal = Personal()
    personal.merge(Personal.from_dict(VERSION_1))
    assert personal.merge(Personal.from_dict(VERSION_1))["counts"] == {}
    assert personal.to_dict() == VERSION_1


def test_a_full_store_drops_old_phrases_and_keeps_words(monkeypatch):
    monkeypatch.setattr(personal_module, "_ROOMY_ENTRIES", 12)
    personal = Personal()
    personal.learn("one two three")
    personal.learn("four five six")
    assert len(personal.counts) == 12
    assert len(personal.words()) == 6
    assert "four five six" in personal.counts


def test_whatever_is_learned_opens_again_and_can_be_imported(monkeypatch):
    monkeypatch.setattr(personal_module, "MAX_ENTRIES", 30)
    personal = Personal()
    for letter in "ab":
        personal.learn(" ".join(letter + other for other in "abcdefghijklmnopqrst"))
    assert len(personal.counts) == 30
    assert len(personal.words()) >= 20
    assert Personal().merge(Personal.from_dict(personal.to_dict()))["counts"] == personal.counts


def test_words_that_were_stored_past_the_limit_still_open(monkeypatch):
    monkeypatch.setattr(personal_module, "MAX_ENTRIES", 2)
    assert Personal.from_dict(VERSION_1).to_dict() == VERSION_1


TEXTS = st.text("abİ AB'’.-\n1é", max_size=20) | st.text(max_size=10)
WORDS = st.sampled_from(["a", "Ab", "ab", "constructor", "__proto__"])


@given(
    st.lists(
        st.tuples(st.sampled_from(["learn", "unlearn"]), TEXTS | WORDS)
        | st.tuples(st.sampled_from(["add", "forget"]), WORDS),
        min_size=1,
    )
)
def test_the_browser_replays_the_changes_into_the_same_words(node, steps):
    personal = Personal()
    changes = [{"version": 1, **getattr(personal, name)(text)} for name, text in steps]
    stored = node.replay({"languages": {}}, changes)["languages"]["en"]
    reopened = Personal.from_dict(stored)
    assert stored == personal.to_dict()
    assert (reopened.added, reopened.removed) == (personal.added, personal.removed)


def test_the_browser_leaves_words_of_another_version_as_found(node):
    stored = {"languages": {"en": {"version": 2, "counts": {"a": [1]}}}}
    assert node.replay(stored, [{"version": 1, **Personal().learn("a b")}]) == stored


@given(TEXTS, TEXTS)
def test_unlearning_takes_back_exactly_what_was_learned(kept, changed):
    personal, expected = Personal(), Personal()
    for each in (personal, expected):
        each.learn(kept)
    personal.learn(changed)
    personal.unlearn(changed)
    assert personal.to_dict() == expected.to_dict()
    assert sorted(personal.recent) == sorted(expected.recent)


@pytest.mark.parametrize(
    ("word", "before"),
    [
        ("Monday", "see you on mo"),
        ("Zyanya", "ask Zy"),
        ("McFlurble", "a mcf"),
        ("qwilt", "a qw"),
        ("The", ""),
    ],
)
def test_a_restored_word_is_as_it_was(word, before):
    keyboard = taught("I met Zyanya.", "Ask Zyanya.")
    for added in ("McFlurble", "qwilt"):
        keyboard.add(added)
    offers, stored = keyboard.suggest(before, 20), keyboard.personal.to_dict()
    keyboard.forget(word)
    assert word not in offered(keyboard, before, 20)
    keyboard.add(word.lower())
    assert word in offered(keyboard, before, 20)
    assert (keyboard.suggest(before, 20), keyboard.personal.to_dict()) == (offers, stored)


def test_a_removed_name_goes_with_its_possessive_and_an_older_export_does_not_bring_it_back():
    keyboard = taught(*["I met Zyanya at Zyanya's house."] * 2)
    keyboard.add("Zyanya")
    older = Personal.from_dict(keyboard.personal.to_dict())
    keyboard.forget("Zyanya")
    keyboard.personal.merge(older)
    assert not [
        word for before in ("Zy", "Zyanya'") for word in offered(keyboard, before, 50) if "Zyan" in word
    ]
    assert not [word for word, _ in keyboard.personal.words() if "Zyan" in word]


@pytest.mark.parametrize(
    ("before", "first"),
    [
        ("ask Anne-S", "Anne-Sophie"),
        ("ask (anne-", "Anne-Sophie"),
        ("ask Zelphine'", "Zelphine's"),
        ("ask zelphine’s", "Zelphine's"),
        ("I don'", "don't"),
        ("he said 'thank you' an", "and"),
    ],
)
def test_own_words_are_found_past_a_mark(before, first):
    keyboard = taught("I met Zelphine and Don.")
    keyboard.add("Anne-Sophie")
    assert offered(keyboard, before)[0] == first


def test_an_mle_keyboard_learns_nothing_but_hides_removed_words():
    keyboard = Keyboard(train("go home\ngo out", order=2, min_count=1))
    counted = keyboard.suggest("go ")
    keyboard.learn("go home. go home. go Away. go Away.")
    keyboard.add("abroad")
    assert keyboard.suggest("go ") == counted
    keyboard.forget("home")
    assert keyboard.suggest("go ") == counted[1:]


@pytest.mark.parametrize(
    "change",
    [
        {"version": 2},
        {"version": "1"},
        {"counts": []},
        {"counts": {"": 1}},
        {"counts": {"=": 1}},
        {"counts": {"<s>": 1}},
        {"counts": {"a b c d": 1}},
        {"counts": {"a": -1}},
        {"counts": {"a": 1.5}},
        {"counts": {"<b>": 1}},
        {"choices": {"a": "b"}},
        {"choices": {"a": None}},
        {"choices": {"\ud800": ""}},
    ],
)
def test_damaged_or_newer_words_are_refused(change):
    with pytest.raises(InputError, match="personal words"):
        Personal.from_dict(VERSION_1 | change)


@pytest.mark.parametrize(
    ("sentence", "before", "first"),
    [
        ("I watched The Lord Of The Rings.", "go to t", "the"),
        ("Thanks 🙂 See you soon.", "I will see", "see"),
        ("HELP!", "Can you h", "help"),
        ("Suction please.", "I need suct", "suction"),
        ("I dont know.", "I dont", "don't"),
        ("I like teh cat.", "I like teh", "the"),
    ],
)
def test_habits_do_not_spoil_everyday_words(sentence, before, first):
    assert offered(taught(*[sentence] * (1 if "teh" in sentence else 3)), before)[0] == first


@pytest.mark.parametrize(
    ("language", "sentence", "before", "word"),
    [
        ("fr", "Je vois l'hippo.", "Je vois l'", "l'hippo"),
        ("tr", "Işık var.", "Iş", "Işık"),
        ("tr", "İyi var.", "İy", "İyi"),
    ],
)
def test_learning_and_forgetting_in_other_languages(language, sentence, before, word):
    keyboard = Keyboard.default(language=language)
    keyboard.learn(sentence)
    keyboard.learn(sentence)
    assert offered(keyboard, before)[0] == word
    assert offered(keyboard, before, 50).count(word) == 1
    keyboard.forget(word)
    assert word not in offered(keyboard, before, 50)


def test_words_learned_under_a_newer_unicode_still_open():
    stored = {"version": 1, "counts": {"\U000105c0\U000105c1": 2}, "choices": {}}  # Todhri, of Unicode 16.
    assert Personal.from_dict(stored).to_dict() == stored
