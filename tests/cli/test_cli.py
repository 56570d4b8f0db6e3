import doctest
import gzip
import io
import json
import math
import os
import re
import shlex
import signal
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

import corpora
from predictor import Keyboard, load, train
from predictor.cli import commands, main, output
from predictor.evaluation.keystrokes import keystroke_savings
from predictor.models.base import Model
from predictor.models.results import Candidate
from predictor.text.catalogue import corpus_text
from predictor.text.splits import split

DOCS = Path(__file__).parents[2] / "docs"
PROGRAM = [sys.executable, "-m", "predictor"]
TEXT = "I want tea. I want coffee, Ann. I need tea.\n" * 5 + "You want cake."


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds text.txt, mle.model and smooth.model."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(DOCS.parent))  # So that subprocesses run this checkout too.
    Path("text.txt").write_text(TEXT)
    train("a b\na c", 3, min_count=1).save("mle.model")
    train(TEXT, 2, "kneser-ney").save("smooth.model")

    def run(line):
        code = 0
        try:
            main(shlex.split(line))
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        is_json = "--json" in line and not code
        return SimpleNamespace(code=code, out=out, err=err, json=json.loads(out) if is_json else None)

    return run


def test_the_manual_shows_real_output(run):
    blocks = re.findall(r"```console\n(.*?)```", (DOCS / "command-line.md").read_text("utf-8"), re.DOTALL)
    examples = re.findall(r"^\$ (\w+) (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks), re.MULTILINE)
    assert {line.split()[0] for _, line, _ in examples} >= commands.commands.keys() - {"app"}
    for program, line, expected in examples:
        if program == "echo":
            text, _, name = shlex.split(line)
            Path(name).write_text(text + "\n")
        else:
            result = run(line)
            assert sorted((result.err + result.out).splitlines()) == sorted(expected.splitlines())


@pytest.mark.parametrize("page", ["models.md", "python.md"])
def test_the_python_examples_show_real_output(run, page):
    results = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert results.attempted > results.failed == 0


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [
        ("", {"min_count": 1}),
        ("--order 1 --min-count 6", {"order": 1, "min_count": 6}),
        ("--max-words 3 --punctuation", {"max_words": 3, "punctuation": True}),
        ("--vocabulary list.txt", {"vocabulary": ["tea", "cake", "I"]}),
        ("--tokenized", {"tokenized": True, "min_count": 1}),
        ("--method add-k --k 2", {"method": "add-k", "k": 2, "min_count": 1}),
        ("--method add-k --dev list.txt", {"method": "add-k", "dev": "tea\ncake\nI", "min_count": 1}),
        (
            "--method interpolated --weights .1,.2,.3",
            {"method": "interpolated", "weights": [0.1, 0.2, 0.3], "min_count": 1},
        ),
        ("--method classes", {"method": "classes", "min_count": 1}),
    ],
)
def test_train_has_a_flag_for_each_keyword(run, flags, keywords):
    Path("list.txt").write_text("tea\ncake\nI")
    assert run(f"train text.txt -o out {flags}").code == 0
    expected = io.BytesIO()
    train(TEXT, **keywords).write(expected)
    assert Path("out").read_bytes() == expected.getvalue()


def test_a_large_text_starts_at_a_minimum_count_of_two(run):
    Path("large.txt").write_text("a b c d e\n" * 2000 + "once")
    report = run("train large.txt -o out --json").json
    assert (report["min_count"], report["vocabulary"], report["words"], report["sentences"]) == (
        2,
        5,
        10_001,
        2001,
    )


def test_a_corpus_trains_tunes_and_tests_on_its_own_parts(run):
    parts = split(corpus_text("restaurant"))
    expected = train(parts.train, 3, "interpolated", 1, dev=parts.dev).perplexity(parts.test).value
    run("train --corpus restaurant --method interpolated -o out")
    assert run("perplexity out --corpus restaurant --json").json["perplexity"] == expected


def test_what_was_read_is_reported_and_can_be_overridden(run, monkeypatch):
    Path("t.csv").write_bytes(
        "one,two\nthe first cell,un café noir\nthe next cell,du thé vert\n".encode("cp1252")
    )
    assert "--column" in run("train t.csv -o out").err
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"piped\nwords")))
    result = run("train t.csv - -o out --column two --encoding cp1252 --unwrap")
    assert re.search(r"Read t.csv: csv, \S*1252, column “two”", result.err)
    assert re.search("Read standard input: .*wrapped lines joined", result.err)
    assert load("out").probability("words", "piped") == load("out").probability("noir", "un café") == 1


def test_notes_on_the_fit_are_shown(run):
    assert "Note: Discounts cannot be estimated" in run("train text.txt -o out --method kneser-ney").err


def test_perplexity_is_null_with_a_cause_where_it_is_infinite(run):
    Path("seen.txt").write_text("a b")
    Path("new.txt").write_text("a z")
    assert run("perplexity mle.model seen.txt --json").json["perplexity"] == pytest.approx(2 ** (1 / 3))
    figures = run("perplexity mle.model new.txt --json").json
    assert figures.pop("cause")
    assert figures == {"perplexity": None, "tokens": 3, "zero_probability_tokens": 2, "unknown_tokens": 1}


def test_score_lists_factors_and_the_winner(run):
    good, bad = run("score mle.model 'a b' 'b a' --json").json
    assert good["log10_probability"] == pytest.approx(math.log10(1 / 2))
    assert [(each["count"], each["total"]) for each in good["factors"]] == [(2, 2), (1, 2), (1, 1)]
    assert (good["likeliest"], bad["likeliest"], bad["log10_probability"]) == (True, False, None)


def test_gibberish_is_marked_and_does_not_win(run):
    out = run("score smooth.model 'xqz vvk' 'I want tea'").out
    assert "xqz as <UNK>" in out
    assert "No winner" in out


def test_mle_suggestions_are_counts_and_an_unseen_context_says_so(run):
    assert run("suggest mle.model 'a c' --json").json == [
        {"word": "c", "probability": 0.5, "count": 1, "total": 2}
    ]
    unseen = run("suggest mle.model 'c a ' --json")
    assert unseen.json == []
    assert "“c a” was never seen" in unseen.err


def test_with_no_model_the_blend_is_asked_for(run, monkeypatch):
    asked = []
    monkeypatch.setattr(
        Keyboard, "default", lambda **choice: asked.append(choice) or Keyboard(load("smooth.model"))
    )
    assert run("suggest 'I ' -k 1 --language fr --json").json[0]["word"] == "want"
    assert run("keystrokes text.txt --corpus everyday").code == 0
    assert asked == [{"corpus": "chat", "language": "fr"}, {"corpus": "everyday", "language": None}]


def test_keystrokes_passes_its_settings_on(run):
    def keys(flags):
        return run(f"keystrokes text.txt -k 1 --json {flags}").json["keys"]

    expected = keystroke_savings(Keyboard(load("smooth.model")), TEXT.splitlines(), k=1)
    assert keys("--model smooth.model") == expected.keys
    train("a b\na c", method="add-k").save("add-k.model")
    assert keys("--model add-k.model --learn") < keys("--model add-k.model")
    train("tent\ntent\ntea", 1, min_count=1).save("tent.model")
    assert keys("--model tent.model --hide-passed") < keys("--model tent.model")


def test_generate_passes_its_settings_on(run):
    expected = load("smooth.model").generate(7, seed=3, start="I", temperature=2, unknown=False)
    assert (
        run("generate smooth.model -n 7 --seed 3 --start I --temperature 2 --no-unknown --json").json
        == expected
    )


def test_an_export_is_accepted_as_a_model(run):
    run("export smooth.model -o out.gz")
    assert gzip.decompress(Path("out.gz").read_bytes()).decode() == run("export smooth.model").out
    ours, exported = (run(f"perplexity {name} text.txt --json").json for name in ("smooth.model", "out.gz"))
    assert exported == pytest.approx(ours)
    assert (
        run("perplexity out.gz text.txt --tokenized --json").json["unknown_tokens"] > ours["unknown_tokens"]
    )


def test_app_is_launched_on_the_port(run, monkeypatch):
    ports = []
    monkeypatch.setattr("predictor.app.host.launch.launch", ports.append)
    run("app --port 8600")
    assert ports == [8600]


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("nonsense", 2, "No such command"),
        ("train -o out", 2, "FILE or --corpus"),
        ("train text.txt --corpus chat -o out", 2, "not both"),
        ("train text.txt -o out --order 0", 2, "--order"),
        ("train text.txt -o out --min-count 0", 2, "--min-count"),
        ("train text.txt -o out --weights a", 2, "commas"),
        ("train text.txt -o out.arpa", 2, "export"),
        ("train text.txt -o out --k 1", 1, "no setting named k"),
        ("train missing.txt -o mle.model", 1, "missing.txt"),
        ("train missing.txt -o no/such/folder", 1, "Cannot write"),
        ("train missing.txt -o .", 1, "folder"),
        (f"train missing.txt -o {'x' * 300}", 1, "Cannot write"),
        ("train text.txt -o ./text.txt", 1, "also an input"),
        ("perplexity text.txt mle.model", 1, "neither a saved model nor an ARPA file"),
        ("score mle.model '...'", 1, "nothing to score"),
        ("suggest mle.model", 2, "TEXT is missing"),
        ("suggest I want to", 2, "in quotes"),
        ("suggest mle.model a --language fr", 2, "do not go with a MODEL"),
        (f"suggest mle.model a -k {'9' * 23}", 1, "k is too large"),
        ("generate mle.model --start 'c a'", 1, "never seen"),
        ("generate mle.model --temperature nan", 1, "temperature"),
        ("export mle.model -o smooth.model", 1, "MLE never does"),
    ],
)
def test_a_failure_is_one_line_and_changes_no_file(run, line, code, cause):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    result = run(line)
    assert (result.code, result.out) == (code, "")
    assert re.fullmatch(f"Error: .*{cause}.*\n", result.err)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize(("failure", "code"), [(KeyboardInterrupt, 130), (MemoryError, 1)])
def test_a_stop_while_saving_keeps_the_old_file(run, monkeypatch, failure, code):
    def write_half(model, file):
        file.write(b"half")
        raise failure

    before = {path: path.read_bytes() for path in Path().iterdir()}
    monkeypatch.setattr(Model, "write", write_half)
    assert run("train text.txt -o mle.model").code == code
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_being_terminated_while_saving_leaves_no_draft(run):
    code = (
        "import signal, predictor.cli; "
        "predictor.Model.write = lambda *_: signal.raise_signal(signal.SIGTERM); predictor.cli.main()"
    )
    before = set(Path().iterdir())
    stopped = subprocess.run([sys.executable, "-c", code, "train", "text.txt", "-o", "out"])
    assert (stopped.returncode, set(Path().iterdir())) == (128 + signal.SIGTERM, before)


def test_redirected_output_is_utf_8_under_any_code_page(run):
    train("привет мир").save("out")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed = subprocess.run([*PROGRAM, "generate", "out", "-n", "1"], env=environment, capture_output=True)
    assert printed.stdout.decode().strip() == "Привет мир"


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_sentences_are_printed_as_they_are_sampled(run, form):
    command = [*PROGRAM, "generate", "mle.model", "-n", "100000000", *form]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert b"A " in process.stdout.read(20)


def test_one_enormous_word_is_named_as_the_cause(run):
    Path("word.txt").write_text("a" * 5_000_000)
    assert "over 100 characters long" in run("train word.txt -o out").err


def test_markers_on_the_command_line(run):
    Path("sam.txt").write_text("<s> I am Sam </s>\n<s> Sam I am </s>\n<s> I do not like <unk> </s>\n")
    run("train sam.txt -o out --order 2")
    factors = run("score out '<s> I am Sam </s>' --json").json[0]["factors"]
    assert [(each["count"], each["total"]) for each in factors] == [(2, 3), (2, 3), (1, 2), (1, 2)]
    assert run("suggest out '<s> ' -k 1").out == "I  66.67%  2 / 3\n"
    assert run("generate out --start '<s> I do' -n 1").out == "I do not like <UNK>\n"


def test_only_a_built_in_corpus_has_text_held_out_and_it_says_so(run):
    Path("all.txt").write_text("\n".join(corpora.CATALOGUE["restaurant"].load()))
    run("train all.txt -o out --order 2")
    assert load("out").next_words("I want")[0] == Candidate("to", 146 / 204, 146, 204)
    assert "100 sentences are held out" in run("train --corpus restaurant -o out").err
    assert "test part" in run("perplexity out --corpus restaurant").err


def test_one_senders_messages_and_a_vocabulary_with_commas(run):
    Path("chat.txt").write_text("2/3/24, 9:15 - Mara: Lunch today or not?\n2/3/24, 9:16 - Tom: Yes\n")
    Path("words.csv").write_text("lunch, today, yes")
    assert "from “Mara”" in run("train chat.txt --sender mara --vocabulary words.csv -o out").err
    assert load("out").vocabulary.words == ["lunch", "today"]


def test_a_models_words_cannot_drive_the_terminal(run):
    train("a\x1b]0;title\x07", 2, min_count=1, tokenized=True).save("out")
    assert run("generate out -n 1").out == "a?]0;title?\n"


def test_progress_shows_on_a_terminal_and_is_wiped(monkeypatch):
    ticked = threading.Event()

    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def flush(self):
            ticked.set()

    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(output, "_TICK_SECONDS", 0.01)
    with output.progress("Working", 0.25):
        ticked.wait(30)
    assert re.fullmatch(r"(\r\[#{5}-{15}\] Working\.\.\. \d+ s)+\r +\r", terminal.getvalue())


@pytest.mark.parametrize("line", ["generate smooth.model", "export smooth.model"])
def test_a_closed_pipe_ends_it_quietly(run, line):
    with subprocess.Popen(
        [*PROGRAM, *line.split()], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("line", ["train text.txt -o out", "export smooth.model"])
def test_quick_commands_import_no_heavy_library(run, line):
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], *line.split()]
    imported = set(subprocess.run(command, capture_output=True, text=True, check=True).stderr.split())
    assert imported & {"numpy", "pandas", "streamlit", "altair"} == {"numpy"}


def test_check_gives_each_files_own_lines_and_columns(run):
    wrapped = "This is a long line of a letter that was wrapped at a margin by\r\n" * 9
    Path("letter.txt").write_bytes(f"\ufeff{wrapped}\r\nthe café, becuz it is.".encode())
    assert run("check letter.txt -k 1 --json").json == [
        {"file": "letter.txt", "line": 11, "column": 11, "word": "becuz", "suggestions": ["because"]}
    ]
