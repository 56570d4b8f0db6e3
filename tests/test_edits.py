"""The editing rules must agree with the tokenizer and the caret, which define words and sentences."""

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from predictor.keyboard.caret import read_caret
from predictor.keyboard.edits import RULES, take
from predictor.text.tokenizer import Tokenizer

CHUNKS = (
    "we Ate don't don’t café मैंने 😀 3.50 it. it! it?! it... so… कहा। I. A. Dr. dr. MRS. etc. U.S. e.g. "
    'it, (it.) "it." it.” it?” (it!) it…” example.com bob@example.com. undr. 3. \n'
)


@pytest.mark.parametrize(
    ("before", "edit"),
    [
        ("", ("", "word ")),
        ("a wo", ("wo", "word ")),
        ("a  ", ("", "word ")),
        ("wo\n", ("", "word ")),
        ("I don’", ("don’", "word ")),
        ("say 'wo", ("wo", "word ")),
        ("😀wo", ("wo", "word ")),
        ("well-kn", ("kn", "word ")),
        ("Yes,", ("", " word ")),
        ("so (", ("", "word ")),
        ("मैं", ("मैं", "word ")),
    ],
)
def test_what_a_taken_word_replaces(before, edit):
    assert take(before, "word") == edit


@settings(derandomize=True, max_examples=300)
@given(st.text("aé1'’ .-\n😀मैं", max_size=12))
def test_the_letters_replaced_are_the_letters_completed(before):
    assert take(before, "word")[0] == read_caret(before, Tokenizer()).prefix


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from(CHUNKS.split(" ")), max_size=6))
def test_sentences_end_where_the_tokenizer_ends_them(chunks):
    text, tokenizer = " ".join(chunks), Tokenizer()
    pieces = [tokenizer.sentences(piece) for piece in regex.split(RULES["sentenceEnd"], text)]
    assert [piece for piece in pieces if piece] == [[sentence] for sentence in tokenizer.sentences(text)]
