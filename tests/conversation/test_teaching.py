"""Personal words from a file."""

import pytest

from benchmarks.serving import upload_text
from predictor.conversation.teaching import taught
from predictor.keyboard import Personal


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        (
            "en",
            "windows-1252",
            "We met Siobhán at the café.\r\nI didn’t know she liked crème brûlée.",
        ),
        ("pl", "windows-1250", "Dziękuję, że jesteś. Proszę o więcej ciepłej wody."),
        ("tr", "windows-1254", "Teşekkür ederim, yarın görüşürüz. Çok sağ ol."),
        ("ru", "windows-1251", "Привет, как дела? Я иду домой."),
    ],
)
def test_an_old_encoding_gives_the_same_words(language, encoding, text):
    outcome = taught(Personal(), "notes.txt", text.encode(encoding), language)
    assert outcome["changes"]["counts"] == Personal().learn(text, language)["counts"]


def test_a_long_file_gives_all_its_words_and_its_commonest_phrases_and_displaces_nothing():
    personal, text = Personal(), upload_text(0.5)
    own = personal.learn("I met Zorblat.")["counts"]
    whole = Personal()
    whole.learn(text.decode())

    outcome = taught(personal, "speeches.txt", text, "en")
    assert len(outcome["changes"]["counts"]) <= 30_000 < len(whole.counts)
    assert outcome["total"] == len(whole.words())
    assert personal.counts["the united states"] == whole.counts["the united states"]
    assert own.keys() <= personal.counts.keys()
    assert taught(personal, "speeches.txt", text, "en")["changes"]["counts"] == {}
