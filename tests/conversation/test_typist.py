"""Python's side of the conversation, without a browser."""

import gc
import json
import weakref
from functools import cache, partial

import pytest

import corpora
from predictor import InputError, train
from predictor.conversation import saved
from predictor.conversation.columns import columns
from predictor.conversation.messages import LIMITS
from predictor.conversation.typist import Typist
from predictor.keyboard import Keyboard, Personal
from predictor.keyboard import personal as personal_module

LOAD = {"kind": "load", "id": 1, "personal": None}


class Host:
    """No server, and no session: only what a conversation asks for."""

    title = "A text"

    def __init__(self, text):
        self.model = cache(lambda method, order: train(text, order, method, min_count=1))
        self.mle = partial(self.model, "mle")

    def blend(self, language):
        return Keyboard.default(language=language).source


HOST = Host(corpora.CATALOGUE["restaurant"].load())


@pytest.fixture
def typist():
    typist = Typist()
    ask(typist, job=LOAD)
    return typist


def ask(typist, before="", **fields):
    return json.loads(typist.reply(HOST, json.dumps({"id": 7, "before": before, **fields})))


def offered(typist, before, **fields):
    return [word for word, _ in ask(typist, before, **fields)["answer"]["strip"]]


def exported(text="", phrases=(), language="en"):
    personal = Personal()
    personal.learn(text)
    return {"version": 1, "languages": {language: personal.to_dict()}, "phrases": list(phrases)}


def test_a_new_session_or_language_asks_for_the_personal_words(typist):
    assert ask(Typist()) == ask(typist, language="fr") == {"id": 7, "needsWords": True}


def test_words_in_a_language_that_is_not_offered_can_still_be_imported():
    korean, empty = exported("감사합니다", language="ko"), exported()
    changes = saved.imported(json.dumps(empty), json.dumps(korean))["languages"]
    assert changes["ko"]["counts"] == korean["languages"]["ko"]["counts"] != {}


def test_a_repeated_job_is_done_once(typist):
    job = {"kind": "learn", "id": 2, "text": "I met Zorblat."}
    assert ask(typist, job=job)["outcome"] == ask(typist, job=job)["outcome"]
    assert "Zorblat" not in offered(typist, "ask zorb")
    ask(typist, job=job | {"id": 3})
    assert "Zorblat" in offered(typist, "ask zorb")


def test_an_mle_strip_learns_nothing_but_hides_removed_words(typist):
    counted = ask(typist, "I want ", source="bigram")["answer"]["strip"]
    ask(typist, job={"kind": "learn", "id": 2, "text": "I want Zorblat. " * 9})
    assert ask(typist, "I want ", source="bigram")["answer"]["strip"] == counted
    ask(typist, job={"kind": "forget", "id": 3, "text": counted[0][0]})
    assert ask(typist, "I want ", source="bigram")["answer"]["strip"][0] == counted[1]


@pytest.mark.parametrize(
    "fields",
    [
        {"before": "a" * (LIMITS["before"] + 1)},
        {"before": None},
        {"count": 10**6},
        {"count": True},
        {"source": "fivegram"},
        {"language": "../en"},
        {"job": {"kind": "shout", "id": 2}},
        {"job": {"kind": "learn", "id": 2, "text": "a" * (LIMITS["lesson"] + 1)}},
    ],
)
def test_a_malformed_request_gets_one_line(typist, fields):
    assert ask(typist, **fields).keys() == {"id", "error"}


@pytest.mark.parametrize("sent", ["[]", "text", "", "3", '{"id": "one"}', '{"id": 1, "before": "\\ud800"}'])
def test_so_does_something_that_is_no_request(typist, sent):
    assert json.loads(typist.reply(HOST, sent)).keys() == {"id", "error"}


@pytest.mark.parametrize(
    "before", ["\x00", "<s> </s> ", "'", "😀", "ß" * 200, " " * 200, "İ", "\u200d", "a\u0301"]
)
@pytest.mark.parametrize("source", ["blend", "trigram"])
def test_odd_text_is_answered(typist, before, source):
    assert (
        ask(typist, before, source=source, letters=True, columns=True, hidePassed=True)["answer"]["before"]
        == before
    )


def test_damaged_personal_words_do_not_stop_the_suggestions():
    reply = ask(Typist(), job=LOAD | {"personal": {"version": 1, "counts": []}})
    assert "damaged" in reply["outcome"]["error"]
    assert reply["answer"]["strip"]


@pytest.mark.parametrize("before", ["", "I wa", "Good. ", "Good."])
def test_a_strip_sent_ahead_is_the_strip_that_follows(typist, before):
    first = ask(typist, before=before)
    second = json.loads(typist.look_ahead(12))
    foreseen = second["answer"]["ahead"]
    assert second == {"id": first["id"], "answer": first["answer"] | {"ahead": foreseen}}
    assert 5 < len(foreseen) <= 12
    for drop, add, strip in foreseen:
        assert ask(typist, before=before.removesuffix(drop) + add)["answer"]["strip"] == strip


def test_only_an_answer_is_looked_ahead_from(typist):
    assert "answer" in ask(typist, before="I wa")
    assert "error" in ask(typist, language="xx")
    assert typist.look_ahead(12) == ""


def test_an_idle_visitor_keeps_no_model_in_memory(typist):
    model = train("a b", min_count=1)
    assert typist._keyboard(model).suggest("a ")
    alive = weakref.ref(model)
    del model
    gc.collect()
    assert alive() is None


def test_columns_count_and_divide():
    unigram, bigram, trigram = columns(Host("a b\na c").mle, "a ", False)["columns"]
    assert [(row["word"], row["count"], row["total"]) for row in bigram["rows"]] == [("b", 1, 2), ("c", 1, 2)]
    assert trigram["formula"] == "P(w | <s> a)"
    assert {row["word"]: row["insert"] for row in unigram["rows"]}["</s>"] is None


def test_columns_keep_their_figures_in_mid_word_and_explain_gaps():
    def bigram(before):
        return columns(Host("a b\na c").mle, before, False)["columns"][1]

    assert [(row["insert"], row["probability"]) for row in bigram("a C")["rows"]] == [("C", 0.5)]
    assert bigram("a z")["note"] == "No word that starts with “z” was seen after “a”."
    assert "never seen" in bigram("z ")["note"]


@pytest.mark.parametrize(("allowed", "row"), [(False, ("f•••", None)), (True, ("fuck", "Fuck"))])
def test_columns_count_an_offensive_word_without_volunteering_it(allowed, row):
    [found] = columns(Host("oh fuck").mle, "fuc", allowed)["columns"][0]["rows"]
    assert (found["word"], found["insert"], found["count"]) == (*row, 1)


def test_an_import_gives_what_the_store_lacks():
    file = json.dumps(exported("hello hello", ["Yes", " ", "No"]))
    assert saved.imported(json.dumps(exported("hello", ["Yes"])), file) == {
        "languages": {
            "en": {
                "version": 1,
                "counts": {"hello": 1, "hello hello": 1, "<s> hello hello": 1},
                "choices": {},
            }
        },
        "phrases": ["Yes", "No"],
        "abbreviations": {},
    }


def test_the_server_refuses_more_words_than_it_could_have_learned(monkeypatch):
    words = exported("one two")["languages"]["en"]
    monkeypatch.setattr(personal_module, "MAX_ENTRIES", 3)
    assert "too many" in ask(Typist(), job=LOAD | {"personal": words})["outcome"]["error"]


@pytest.mark.parametrize(
    "file",
    [
        "",
        "[" * 100_000,
        "[]",
        json.dumps(exported() | {"version": 2}),
        json.dumps(exported(language="__proto__")),
        json.dumps(exported(phrases=[3])),
        json.dumps(exported() | {"abbreviations": {"brb": 3}}),
        json.dumps(
            exported() | {"abbreviations": {f"a{n}": "b" for n in range(LIMITS["abbreviations"] + 1)}}
        ),
        json.dumps(exported(phrases=map(str, range(LIMITS["phrases"])))),
        json.dumps(exported() | {"languages": {"en": {"version": 1, "counts": {"a": -1}, "choices": {}}}}),
    ],
    ids=lambda file: file[-30:],
)
def test_a_bad_import_is_refused(file):
    with pytest.raises(InputError):
        saved.imported(json.dumps(exported(phrases=["Yes"])), file)
