"""Markdown gives its prose and nothing else."""

import random

import pytest

from predictor.text.files import read_bytes

WORDS = ["tea", "café", "don't", "कहा", "мир", "garden", "walk"]
INLINE = ["{}", "*{}*", "**{}**", "~~{}~~", "[{}](http://example.com 'tip')", "<b>{}</b>", "{} `code`"]
BLOCKS = [
    "{}",
    "# {}",
    "> {}",
    "- {}",
    "1. {}",
    "- [x] {}",
    "{}\n===",
    "| {} |\n|---|",
    "{}\n\n```\nx = 1\n```",
]


def lines_of(source):
    (document,) = read_bytes(source.encode(), "notes.md").documents
    return [" ".join(line.split()) for line in document.split("\n") if line.strip()]


@pytest.mark.parametrize("seed", range(40))
def test_markup_leaves_the_words_as_they_were(seed):
    chance = random.Random(seed)
    lines = [chance.choices(WORDS, k=chance.randint(1, 9)) for _ in range(8)]
    marked = [" ".join(chance.choice(INLINE).format(word) for word in line) for line in lines]
    source = "\n\n".join(chance.choice(BLOCKS).format(line) for line in marked)
    assert lines_of(source) == [" ".join(line) for line in lines]


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        ("---\ntitle: Notes\n---\nHello", ["Hello"]),
        ("Hello\n\n    indented = code", ["Hello"]),
        ("See ![a *chart*](a.png) this[^1]\n\n[^1]: A note", ["See this", "A note"]),
        ("un*believ*able &amp; \\*true\\*", ["unbelievable & *true*"]),
        ("<div><p>One</p><p>Two &lt; three</p><script>x()</script></div>", ["One", "Two < three"]),
        ("<!-- a\nremark -->\n\nOne<br>Two", ["One", "Two"]),
        ("- one\n  - two\n- three", ["one", "two", "three"]),
        ("When the rain stopped,\nwe left\nfor home.", ["When the rain stopped, we left for home."]),
        ("It costs $5 or $6.", ["It costs $5 or $6."]),
    ],
)
def test_examples(source, lines):
    assert lines_of(source) == lines
