import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import corpora
from predictor import train
from predictor.text import encoding
from predictor.text.catalogue import corpus_text
from predictor.text.encoding import encode
from predictor.text.splits import split
from predictor.text.tokenizer import BREAK, Tokenizer

PIECES = [*"ab IÉé'’.!?,:@-\"\n\r\t\u00a0\u0301\ufeff3।😀\0", "  ", "Dr.", "U.S.", "www.", "मैं"]
PIECES += ["<s>", "</s>", "<unk>", "... ", '?" ']
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=30)
tokenizers = st.sampled_from([Tokenizer(), Tokenizer(punctuation=True), Tokenizer(tokenized=True)])


def sentences_of(text):
    lines = " ".join(text.words[id_] for id_ in text.ids).split(BREAK)
    return [line.split() for line in lines[:-1]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We ate at the market. Dr. Rao paid 3.50 for it.", "we ate at the market|dr rao paid 3.50 for it"),
        ("मैंने उसे होमवर्क करने के लिए कहा। हाँ", "मैंने उसे होमवर्क करने के लिए कहा|हाँ"),
        ("I don’t know, 'friend'!? Why\nnot", "i don't know friend|why|not"),
        ("So do I. George W. Bush left the U.S. today", "so do i|george w bush left the u.s. today"),
        (
            "Mail a.b@example.org. See https://example.org/a?b=1.",
            "mail a.b@example.org|see https://example.org/a?b=1",
        ),
        ("Gen. Lee came on Mar. 3. Thanks hon. A fig. Yes", "gen lee came on mar 3|thanks hon|a fig|yes"),
        ("“Who is there?” asked Alice. “Me!” Nobody came", "who is there asked alice|me|nobody came"),
        ("I was thinking... maybe…not... So", "i was thinking maybe not|so"),
        ('ok. see you. really? yes! "fine." so...\nbye', "ok|see you|really|yes|fine|so|bye"),
        ("Привет, МИР! كيف حالك؟ Ça va", "привет мир|كيف حالك|ça va"),
        ("well-known soft\u00adware\u00a0👍🏽 10:30", "well known software 10:30"),
    ],
)
def test_sentences(text, expected):
    assert "|".join(map(" ".join, Tokenizer().sentences(text))) == expected


def test_punctuation_is_kept_when_asked_for():
    assert Tokenizer(punctuation=True).sentences("“Go, now…” Yes") == [
        ['"', "go", ",", "now", "...", '"'],
        ["yes"],
    ]


@given(st.lists(texts, max_size=4), tokenizers)
def test_encoding_by_distinct_chunks_agrees_with_the_plain_tokenizer(documents, tokenizer):
    by_document = [tokenizer.sentences(document) for document in documents]
    text = encode(documents, tokenizer)
    assert sentences_of(text) == [sentence for document in by_document for sentence in document]
    lengths = [sum(len(sentence) + 1 for sentence in document) for document in by_document if document]
    assert text.document_ends.tolist() == np.cumsum(lengths).tolist()


def test_block_boundaries_change_nothing(monkeypatch):
    documents = ["One two. Three é four five\nsix", "", "seven " * 9]
    whole = sentences_of(encode(documents, Tokenizer()))
    monkeypatch.setattr(encoding, "_BLOCK_BYTES", 5)
    assert sentences_of(encode(documents, Tokenizer())) == whole


@given(texts)
def test_the_way_a_text_was_saved_changes_nothing(text):
    tokenizer = Tokenizer(punctuation=True)
    saved = "\ufeff" + unicodedata.normalize("NFD", text).replace("\n", "\r\n").replace("'", "’") + "\n"
    assert tokenizer.sentences(saved) == tokenizer.sentences(text)


@pytest.mark.parametrize(
    "unit", ["x", "a.", "a'", "1,", "a+", "!", "www.", "a@", "\u0301\u0323", "\u0f73", "🇩🇪"]
)
def test_a_megabyte_without_spaces_does_not_stop_training(unit):
    model = train("good morning " + unit * (1_000_000 // len(unit)), order=1, min_count=1)
    assert "morning" in model.vocabulary
    assert max(map(len, model.vocabulary.words)) <= 100


@pytest.mark.parametrize("pile", ["\u0301\u0323", "\u0f73", "\u0301\u200b\u0323"])
def test_only_thirty_combining_marks_in_a_row_are_kept(pile):
    (word,) = Tokenizer().forms("x" + pile * 1000)
    assert len(word) <= 61  # U+0F73 is two marks once normalized.


def test_each_flag_is_one_token():
    assert Tokenizer(punctuation=True).forms("🇩🇪🇫🇷") == ["🇩🇪", "🇫🇷"]


def test_usual_casing_ignores_the_capital_that_opens_a_sentence():
    model = train(
        "Welcome to Paris. NASA said so. I went. We like it. IT works, and it is fine. WE DO. We do.",
        min_count=1,
    )
    assert model.vocabulary.spellings == {"paris": "Paris", "nasa": "NASA", "i": "I"}


def test_a_split_keeps_documents_whole():
    parts = split(encode([f"d{n} one\nd{n} two" for n in range(100)], Tokenizer()))
    names = [
        {sentence[0] for sentence in sentences_of(part)} for part in (parts.train, parts.dev, parts.test)
    ]
    assert list(map(len, names)) == [80, 10, 10]
    assert len(set.union(*names)) == 100


def test_one_document_is_split_in_contiguous_blocks_the_same_way_each_time():
    text = encode("\n".join(map(str, range(1000))), Tokenizer())
    held_out = [int(sentence[0]) for sentence in sentences_of(split(text).test)]
    assert len(held_out) == 100
    assert np.count_nonzero(np.diff(held_out) > 1) < 5
    assert sentences_of(split(text).test) == sentences_of(split(text).test)


def test_a_tiny_text_is_all_training():
    parts = split(encode("One. Two. Three.", Tokenizer()))
    assert [part.sentence_count for part in (parts.train, parts.dev, parts.test)] == [3, 0, 0]


@pytest.mark.parametrize("name", corpora.installed())
def test_each_corpus_is_the_size_that_the_catalogue_states(name):
    assert corpus_text(name).word_count == pytest.approx(corpora.CATALOGUE[name].words, rel=0.05)


@pytest.mark.skipif("shakespeare" not in corpora.installed(), reason="the shakespeare extra is not installed")
def test_the_plays_hold_spoken_lines_only():
    plays = "\n".join(corpora.CATALOGUE["shakespeare"].load())
    assert "To be, or not to be: that is the question: whether 'tis nobler" in plays
    assert not any(mark in plays for mark in ("Exeunt", "SCENE", "HORATIO", "*"))
