"""Wrapped prose is joined, and one message a line is not."""

import random
import textwrap

import pytest

from predictor.text.files import ReadOptions, read_bytes, read_text
from predictor.text.tokenizer import Tokenizer

SENTENCES = [
    "We walked down to the harbour before the shops had opened.",
    "Dr. Rao paid 3.50 for a well-known guide to the islands.",
    "Was it raining?",
    "Nobody on the quay could tell us when the next boat would leave, so we waited.",
    "I said, “That will do,” and picked up the bags.",
    "The café on the corner was already full of people from Leeds and York.",
    "It was late.",
    "By noon the fog had lifted and we could see the whole of the northern coast.",
]
MESSAGES = [
    "on my way",
    "can you pick up some milk on the way home",
    "ok",
    "are you coming to the party tonight?",
    "I will bring the cake and some drinks",
    "running late, the train is stuck outside the station again and nobody knows why",
    "see you at six",
    "thanks so much for today!",
]
sentences = Tokenizer().sentences


def read(text, **options):
    return read_text(text, "notes", ReadOptions(**options))


@pytest.mark.parametrize("seed", range(60))
def test_wrapped_paragraphs_give_the_same_sentences(seed):
    chance = random.Random(seed)
    paragraphs = [" ".join(chance.sample(SENTENCES, 5)) for _ in range(chance.choice([1, 3, 300]))]
    indent = chance.choice(["", "    "])
    wrapper = textwrap.TextWrapper(chance.randint(30, 100), indent, chance.choice(["", indent]))
    reading = read("\n\n".join(map(wrapper.fill, paragraphs)))
    assert reading.unwrapped
    assert sentences(reading.documents[0]) == sentences("\n".join(paragraphs))


@pytest.mark.parametrize("name", ["chat.txt", "chat.md"])
@pytest.mark.parametrize("seed", range(30))
def test_messages_keep_their_lines(seed, name):
    chance = random.Random(seed)
    text = "\n".join(chance.choices(MESSAGES, k=chance.choice([3, 10, 3000])))
    assert read_bytes(text.encode(), name).documents == [text]


@pytest.mark.parametrize(
    "text",
    [
        "a b\na c\n",
        "\n".join(SENTENCES),
        "i want to eat chinese food for lunch today with my friends\n" * 40,
        "Please call me when you get to the station this evening\n" * 40,
        "did you remember to feed the cat\nthe keys are under the front mat\nwill you be home for dinner?\n"
        * 20,
        "12/03/2024, 10:15 - Got it. I will be there at about six\n" * 40,
        "- Buy milk. Then go to the post office before it closes\n" * 40,
    ],
    ids=["tiny", "sentences", "unpunctuated", "capitalised", "questions", "diary", "list"],
)
def test_lines_of_one_length_are_not_enough(text):
    reading = read(text)
    assert (reading.documents, reading.unwrapped) == ([text], False)


def test_headings_and_lists_in_wrapped_text_keep_their_lines():
    paragraph = " ".join(SENTENCES)
    layout = "The trip\n{}\n- bags\n- tickets\n"
    assert read(layout.format(textwrap.fill(paragraph, 70))).documents == [layout.format(paragraph)]


def test_the_decision_can_be_overridden():
    wrapped = textwrap.fill(" ".join(SENTENCES), 60)
    assert read(wrapped, unwrap=False).documents == [wrapped]
    assert read("a b\nc\n\nd\ne", unwrap=True).documents == ["a b c\n\nd e"]


def test_tokenized_text_is_never_joined():
    wrapped = textwrap.fill(" ".join(SENTENCES), 60)
    reading = read(wrapped, unwrap=True, tokenized=True)
    assert (reading.documents, reading.unwrapped) == ([wrapped], False)
