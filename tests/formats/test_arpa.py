import gzip
import io
import itertools
import math
import random

import pytest

from predictor import END, UNK, InputError, load, train
from predictor.batches import batches
from predictor.formats import arpa_export, arpa_lines
from predictor.formats.arpa_export import write_arpa
from predictor.formats.saved import read_model

SMALL = """\\data\\
ngram 1=5
ngram 2=3

\\1-grams:
-1\t<unk>
-99\t<s>\t-0.5
-0.7\t</s>
-0.4\ta\t-0.25
-0.6\tb\t0

\\2-grams:
-0.1\t<s> a
-0.00001\ta b
-0.3\tb </s>

\\end\\
"""
TEXT = "I met Ann on Monday. Ann met Bob, and Bob met me!\n" * 8 + "We met at noon. Où est Zoë?"
HELD_OUT = "Bob met Ann, and I met Zed on Monday!\nNoon."


def read(text, tokenized=False):
    return read_model(io.BytesIO(text if isinstance(text, bytes) else text.encode()), "m.arpa", tokenized)


def exported(model):
    file = io.BytesIO()
    write_arpa(model, file)
    return file.getvalue()


def arpa(table):
    """The file for a dict from n-grams to (log probability, log back-off)."""
    orders = [[ngram for ngram in table if len(ngram) == n] for n in range(1, max(map(len, table)) + 1)]
    lines = ["\\data\\", *(f"ngram {n}={len(ngrams)}" for n, ngrams in enumerate(orders, 1))]
    for n, ngrams in enumerate(orders, 1):
        lines += [f"\\{n}-grams:", *(f"{table[g][0]}\t{' '.join(g)}\t{table[g][1]}" for g in ngrams)]
    return "\n".join([*lines, "\\end\\"])


def unigrams(*words):
    return {(word,): (-1, 0) for word in ("<s>", "</s>", *words)}


def backed_off(table, ngram):
    """The plain twin: the format's own definition."""
    if ngram in table:
        return table[ngram][0]
    return table.get(ngram[:-1], (0, 0))[1] + backed_off(table, ngram[1:])


def test_the_textbook_sentence():
    tokens = ["<s>", "i", "want", "english", "food", "</s>"]
    values = [(math.log10(probability), 0) for probability in (0.25, 0.33, 0.0011, 0.5, 0.68)]
    model = read(arpa(unigrams(*tokens) | dict(zip(itertools.pairwise(tokens), values, strict=True))))
    assert 10 ** model.score("I want English food.").log10_probability == pytest.approx(0.000031, abs=5e-7)


@pytest.mark.parametrize(
    "variant",
    [
        SMALL,
        SMALL.replace("\t", " "),
        SMALL.replace("\t", " \t ").replace("\n", " \n  ").replace("=", " =  "),
        SMALL.replace("\n", "\r\n"),
        SMALL.replace("\n", "\r"),
        SMALL.replace("\n", "\n\n"),
        SMALL.replace("\n\n", "\n").rstrip(),
        "\ufeff" + SMALL,
        SMALL.replace("-0.00001", "-1e-05"),
        SMALL.replace("b\t0", "b"),
        SMALL.replace("-99", "-inf"),
        SMALL.replace("<unk>", "<UNK>"),
        SMALL.replace("-1\t<unk>\n", "").replace("1=5", "1=4"),
        "The model starts at \\data\\\n\\end\\\nngram 1=9\n" + SMALL + "Text after it.",
        b"Caf\xe9\n" + SMALL.encode(),
        gzip.compress(SMALL.encode()),
    ],
    ids=itertools.count(),
)
def test_ways_of_writing_one_model(variant):
    model = read(variant)
    assert model.score("a b").log10_probability == pytest.approx(-0.1 - 0.00001 - 0.3)
    assert model.score("b a").log10_probability == pytest.approx(-0.5 - 0.6 - 0.4 - 0.25 - 0.7)


def test_without_unk_an_unknown_word_has_probability_zero_and_a_note_says_so():
    model = read(arpa(unigrams("a")))
    assert model.perplexity("a z").zero_probability_tokens == 1
    assert "no <unk>" in model.fit.notes[0]


def test_a_whole_file_whose_unk_lines_were_cut_loads_with_a_note():
    model = read(SMALL.replace("-1\t<unk>\n", "").replace("2=3", "2=4"))
    assert model.score("a b").log10_probability == pytest.approx(-0.1 - 0.00001 - 0.3)
    assert model.fit.notes[:2] == [
        "The ARPA file's header promises 5 1-grams, but there are 4.",
        "The ARPA file's header promises 4 2-grams, but there are 3.",
    ]


def test_the_later_of_two_unknown_words_is_used():
    assert read(arpa(unigrams("<unk>", "a") | {("<UNK>",): (-2, 0)})).probability(UNK) == pytest.approx(0.01)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1=5", "1=4", "line 10: the header promises 4 1-grams, but there are 5"),
        ("2=3", "3=3", 'line 3: expected "ngram 2="'),
        ("ngram 1=5\nngram 2=3\n", "", 'line 3: expected "ngram 1="'),
        ("ngram 2=3\n", "", r"line 11: the header calls for \\end\\ here, not \\2-grams:"),
        ("2=3\n", "2=3\nngram 3=1\n", r"line 18: the header calls for \\3-grams:"),
        ("2=3\n", "2=3\n" + "".join(f"ngram {n}=0\n" for n in range(3, 30)), "line 22: orders above 20"),
        ("\n\\end\\\n", "", "line 15: the file is cut short"),
        ("a b", "a", "line 14: expected a log probability, a 2-gram"),
        ("a b", "a b a", "line 14: expected a number after the 2-gram"),
        ("a b", "a z", "line 14: one of the words is not among the 1-grams"),
        ("b </s>", "a b", "line 15: this 2-gram is listed twice"),
        ("\tb\t", "\ta\t", "line 10: this 1-gram is listed twice"),
        ("-0.3", "-0,3", "line 15: expected a number before the 2-gram"),
        ("-0.3", "0.3", "line 15: the log probability must be 0 or less"),
        ("-0.3", "nan", "line 15: the log probability"),
        ("-0.25", "inf", "line 9: the log back-off"),
        ("\tb\t", "\t\xe9\t", "line 10: the word is not in UTF-8"),
        ("\\data", "iARPA\n\n\\data", "IRSTLM's own iARPA format"),
        ("\\data", "qARPA 2 256 256\n\\data", "IRSTLM's own qARPA format"),
        ("\\data", "# predictor 2 tokenizer: new\n\\data", "newer release"),
    ],
)
@pytest.mark.parametrize("block_bytes", [24, 1000])
def test_faults_name_their_line(monkeypatch, block_bytes, old, new, message):
    monkeypatch.setattr(arpa_lines, "_BLOCK_BYTES", block_bytes)
    with pytest.raises(InputError, match=message):
        read(SMALL.replace(old, new).encode("latin-1"))


def test_a_file_cut_anywhere_is_refused():
    for length in range(len("\\data\\"), len(SMALL) - 1):
        with pytest.raises(InputError, match=r"m.arpa, line \d+: "):
            read(SMALL[:length])


def test_a_huge_line_is_refused():
    with pytest.raises(InputError, match="line 14: the line is far too long"):
        read(SMALL.replace("a b", "a " * 3_000_000))


def test_missing_contexts_cannot_swell_a_file():
    rng = random.Random(1)
    table = {tuple(rng.choices("abcdef", k=20)): (-1, 0) for _ in range(15_000)}
    with pytest.raises(InputError, match="line 50: far too many 20-grams lack"):
        read(arpa(unigrams(*"abcdef") | table))


def test_a_file_of_markers_alone_is_refused():
    with pytest.raises(InputError, match="lists no words"):
        read(arpa(unigrams("<unk>")))


@pytest.mark.parametrize("seed", range(14))
def test_pruned_files_of_any_order_follow_the_definition(seed):
    rng, order, tokens = random.Random(seed), seed // 2 + 1, ["a", "b", "<unk>", "<s>", "</s>"]
    ngrams = [(token,) for token in tokens]
    for n in range(2, order + 1):  # Contexts and suffixes go missing, and markers stand anywhere.
        ngrams += [tuple(rng.choices(tokens, [8, 8, 1, 1, 1], k=n)) for _ in range(2**n)]
    rng.shuffle(ngrams)
    table = {ngram: (rng.uniform(-3, -1), rng.uniform(-1, 0.1)) for ngram in ngrams}
    model = read(arpa(table), tokenized=True)
    saved = io.BytesIO()
    model.write(saved)
    copies = [model, read(exported(model)), read(saved.getvalue())]
    for _ in range(20):
        words = rng.choices(tokens[:3], [8, 8, 1], k=rng.randint(1, 12))
        padded = ("<s>", *words, "</s>")
        logs = [backed_off(table, padded[:end][-order:]) for end in range(2, len(padded) + 1)]
        for copy in copies:
            assert copy.score(" ".join(words)).log10_probability == pytest.approx(sum(logs))
        assert model.probability(END, " ".join(words)) == pytest.approx(10 ** logs[-1])


def test_words_with_capitals_are_reached_from_ordinary_text():
    shouting, mixed = read(arpa(unigrams("SEE", "PARIS"))), read(arpa(unigrams("see", "Paris")))
    assert (
        shouting.perplexity("See Paris.").unknown_tokens == mixed.perplexity("SEE paris").unknown_tokens == 0
    )
    assert (shouting.vocabulary.display("see"), mixed.vocabulary.display("paris")) == ("see", "Paris")


def test_two_casings_of_a_word_stay_apart():
    text = arpa(unigrams("<unk>", "the") | {("The",): (-2, 0)})
    assert read(text).probability("The") == pytest.approx(0.1)
    assert "more than one casing" in read(text).fit.notes[0]
    assert read(text, tokenized=True).probability("The") == pytest.approx(0.01)


@pytest.mark.parametrize("settings", [{}, {"punctuation": True}, {"tokenized": True}], ids=str)
@pytest.mark.parametrize("order", [1, 2, 5])
@pytest.mark.parametrize("method", ["add-k", "interpolated", "kneser-ney"])
def test_export_and_load_give_the_same_model(monkeypatch, method, order, settings):
    monkeypatch.setattr(arpa_export, "batches", lambda length, size=7: batches(length, size))
    model = train(TEXT, order, method, min_count=1, **settings)
    loaded = read(exported(model))
    assert (loaded.order, loaded.tokenizer) == (order, model.tokenizer)
    assert (loaded.vocabulary.words, loaded.vocabulary.spellings) == (
        model.vocabulary.words,
        model.vocabulary.spellings,
    )
    assert loaded.perplexity(HELD_OUT).value == pytest.approx(model.perplexity(HELD_OUT).value, rel=1e-5)


@pytest.mark.parametrize("text", [TEXT, "a"], ids=["sentences", "one word"])
@pytest.mark.parametrize("order", [1, 2, 3, 5])
@pytest.mark.parametrize("method", ["add-k", "interpolated", "kneser-ney"])
def test_kenlm_gives_our_perplexity(tmp_path, method, order, text):
    kenlm = pytest.importorskip("kenlm")
    model = train(text, order, method, min_count=1, punctuation=True)
    (path := tmp_path / "m.arpa").write_bytes(exported(model))
    theirs, ours = kenlm.Model(str(path)), model.perplexity(HELD_OUT)
    total = sum(theirs.score(" ".join(words)) for words in model.tokenizer.sentences(HELD_OUT))
    assert 10 ** (-total / ours.tokens) == pytest.approx(ours.value, rel=1e-5)
    assert load(path).perplexity(HELD_OUT).value == pytest.approx(ours.value, rel=1e-5)


@pytest.mark.parametrize(
    ("method", "text", "reason"),
    [
        ("mle", "a b", "MLE never does"),
        ("classes", "a b", "mixes several"),
    ],
)
def test_what_arpa_cannot_express_is_refused_before_writing(method, text, reason):
    file = io.BytesIO()
    with pytest.raises(InputError, match=reason):
        write_arpa(train(text, 2, method, min_count=1, tokenized=True), file)
    assert not file.getvalue()
