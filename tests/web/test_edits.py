"""The page's own account of an edit, and of what was typed, run in Node. `|` is the caret."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from predictor.keyboard.caret import read_caret
from predictor.text.tokenizer import Tokenizer
from tests.web.writer import Writer

CHUNKS = (
    "we Ate don't don’t café मैंने 😀 3.50 it. it! it?! it... so… कहा। I. A. Dr. dr. MRS. etc. U.S. e.g. "
    'it, (it.) "it." it.” it?” (it!) it…” example.com bob@example.com. undr. 3. \n'
)


def play(node, text, keys):
    """Start from a pasted text, with `|` or `[…]` for its selection, and give the text as the keys leave it.

    In `keys`, {word} takes a word, <undo> and the like are actions, and «text» is pasted.
    """
    before, chosen, after = re.fullmatch(r"(.*?)(?:\||\[(.*)\]|\Z)(.*)", text, re.DOTALL).groups("")
    node.open(before + chosen + after)
    node.select(len(before), len(before + chosen))
    for word, action, pasted, key in re.findall(r"\{(.+?)\}|<(\w+)>|«(.+?)»|(.)", keys, re.DOTALL):
        if action in ("undo", "redo", "clear", "use"):
            getattr(node, action)()
        elif action:
            node.act({"kind": action})
        else:
            (node.take if word else node.paste if pasted else node.key)(word or pasted or key)
    text, start, end = node.box()
    assert start == end
    return f"{text[:start]}|{text[start:]}"


@pytest.mark.parametrize(
    ("text", "keys", "result"),
    [
        # Undo leaves nothing selected, and takes a word or so.
        ("", "See you tomo{tomorrow}<undo>rrow", "See you tomorrow|"),
        ("", "See you tomo<deleteWord><undo>rrow", "See you tomorrow|"),
        ("", "See you tomo<backspace><undo>rrow", "See you tomorrow|"),
        ("", "See you tomo<clear><clear><undo>rrow", "See you tomorrow|"),
        ("See you [tomo]", "x<undo>rrow", "See you tomorrow|"),
        ("", "See you soon.<undo>", "See you |"),
        ("", "See you soon.<undo><undo><redo>", "See you |"),
        # A word is inserted or corrected.
        ("I will bring the |report", "fin{final}", "I will bring the final |report"),
        ("the |report", "fn<left>i{final}", "the final |report"),
        ("the |report", "fin<backspace><backspace><backspace>la{last}", "the last |report"),
        ("the |report", "fin{final}<undo>{finished}", "the finished |report"),
        ("the w|rong one", "<backspace>st{strong}", "the strong |one"),
        ("the [wrong] one", "{right}", "the right |one"),
        ("the [wrong ]one", "{right}", "the right |one"),
        ("[All of my letter.]", "{I}", "I |All of my letter."),
        ("my frend|'s car", "{friend}", "my friend|'s car"),
        ("my fre|nd's car", "{friend's}", "my friend's |car"),
        ("see you tomo |rrow", "<backspace>{tomorrow}", "see you tomorrow |"),
        ("see you |onday", "M{Monday}", "see you Monday |"),
        ("have |a go", "te{tea}", "have tea |a go"),
        ("the boys'", "{boys}", "the boys' |"),
        ("I do|n't", "{did}", "I did |"),
        ("ask Anne-S", "{Anne-Sophie}", "ask Anne-Sophie |"),
        ("ask ann|-Sophie now", "{Ann-Sophie}", "ask Ann-Sophie |now"),
        # Only the word changes.
        ('tomor|ow" and', "{tomorrow}", 'tomorrow|" and'),
        ("Mond|y/Tuesday", "{Monday}", "Monday|/Tuesday"),
        ("follw|-up", "{follow}", "follow|-up"),
        ("joh|n@example.com", "{John}", "John|@example.com"),
        ("example.cm|", "{com}", "example.com |"),
        ("", "at 5 p.m{m}", "at 5 p.m |"),
        ("", "www.goo{google}", "www.google |"),
        # Only our own space is taken back.
        ("Thanks frend| and", "{friend},", "Thanks friend,| and"),
        ("the |report", "fin{final},", "the final,| report"),
        ('"thank ', '{you}"', '"thank you"|'),
        ("'thank ", "{you}'", "'thank you'|"),
        ("«Hol", "{Hola}»", "«Hola»|"),
        ("»Hall", "{Hallo}«", "»Hallo«|"),
        ("« Sal", "{Salut}»", "« Salut »|"),
        ("", "{well}-known", "well-known|"),
        ("", "{and}/or", "and/or|"),
        ("", "{That}\n", "That\n|"),
        ("", "{That} is", "That is|"),
        ("", "{you}'d", "you'd|"),
        ("", "{we}'ll go", "we'll go|"),
        ("", "{dogs}' food", "dogs' food|"),
        # A space between.
        ("", "{said}'hello'", "said 'hello'|"),
        ("", "{said}'so'", "said 'so'|"),
        ("", '{said}"{hello}"', 'said "hello"|'),
        ('"hello"', "{to}", '"hello" to |'),
        ("say 'hello'", "{to}", "say 'hello' to |"),
        ("", "{you}.a{Are}", "you. Are |"),
        ("", "you.a{Are}", "you. Are |"),
        ('say |"hello"', "{a}", 'say a |"hello"'),
        ("I want|.", " som{some}tea", "I want some tea|."),
        ("Thanks (|)", "{dear}{old}{friend},", "Thanks (dear old friend,|)"),
        ("It is |-5", "abou{about}", "It is about |-5"),
        ("I use |.NET", "{the}", "I use the |.NET"),
        ("so (", "{the}", "so (the |"),
        ("How are you ", "{?}", "How are you? |"),
    ],
)
def test_an_edit(node, text, keys, result):
    assert play(node, text, keys) == result


def test_a_full_stop_from_an_input_method_takes_the_space_back(node):
    play(node, "", "{That}")
    node.compose(".")
    assert node.box() == ["That.", 5, 5]


def test_a_phrase_replaces_nothing(node):
    play(node, "Go ho|me", "")
    node.act({"kind": "phrase", "text": "Thank you."})
    assert node.box()[0] == "Go home Thank you. "


def taught(node):
    standing, gone = node.lessons()
    return [sentence for _, sentence in gone + standing]


@pytest.mark.parametrize(
    ("keys", "sentences"),
    [
        ("«Secret Quuxblat memo» ok. ", ["_ _ _ ok."]),
        ("Ask «Quux»blat now. «Pasted whole.» ", ["Ask _ now."]),
        ("It is lat. Ask Zorvath" + "<left>" * 13 + "e<use>", ["It is late.", "Ask Zorvath"]),
        ("I like it. <backspace><backspace> a lot. ", ["I like it a lot."]),
        ("Ask Dr. Rao. And th", ["Ask Dr. Rao."]),
        ("Yes. Yes. ", ["Yes.", "Yes."]),
        ("Hi Bob. Get my wheelc<clear>", ["Hi Bob.", "Get my"]),
        ("Hi Bob. <clear><undo>", ["Hi Bob."]),
        ("Hi Bob<use><clear>Bye. ", ["Hi Bob", "Bye."]),
        ("Hi. <use>Bye. " + "<backspace>" * 9, ["Hi."]),
        ("I like teh. " + "<backspace>" * 12 + "I like tea. ", ["I like tea."]),
        ("Hi. Wrong" + "<backspace>" * 5, ["Hi."]),
        ("Hi Bob. <undo>Ann. ", ["Hi Ann."]),
    ],
)
def test_each_typed_sentence_is_taught_once_as_it_ended_up(node, keys, sentences):
    play(node, "", keys)
    assert taught(node) == sentences


def test_words_are_taught_in_the_language_that_they_were_typed_in(node):
    node.open()
    for language, text in [("en", "Hello. Say "), ("es", "hola "), ("", "secret. ")]:
        node.language(language)
        node.key(text)
    assert node.lessons()[0] == [["en", "Hello."], ["en", "Say _ _."], ["es", "_ hola _."]]


@pytest.mark.parametrize("seed", range(3))
def test_random_writing_does_what_the_user_meant(node, seed):
    random = Random(seed)
    for _ in range(1000):
        node.open()
        writer = Writer(node, random)
        learned = Counter()
        for last in (False, False, True):
            writer.write(9)
            if last:
                node.use()
            for kind, (_, sentence) in node.catchUp():
                learned[sentence] += 1 if kind == "learn" else -1
        standing, gone = ([sentence for _, sentence in lessons] for lessons in node.lessons())
        assert learned == Counter(standing + gone), writer.log
        words = [word for word in re.findall(r"\w(?:\S*\w)?", " ".join(standing)) if word != "_"]
        assert words == writer.typed_words(), writer.log
        assert not re.search("[qxz]", "".join(gone)), writer.log


@settings(max_examples=300)
@given(st.text("aé1'’ .-\n😀मैं", max_size=12))
def test_the_letters_replaced_are_the_letters_completed(node, before):
    assert node.prefix(before) == read_caret(before, Tokenizer()).prefix


@settings(max_examples=300)
@given(st.lists(st.sampled_from(CHUNKS.split(" ")), max_size=6))
def test_sentences_end_where_the_tokenizer_ends_them(node, chunks):
    text, tokenizer = " ".join(chunks), Tokenizer()
    pieces = [tokenizer.sentences(piece) for piece in node.sentences(text)]
    assert [piece for piece in pieces if piece] == [[sentence] for sentence in tokenizer.sentences(text)]
