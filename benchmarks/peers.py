"""Our speed beside KenLM, NLTK, Presage and Onboard, as the table in docs/benchmarks.md. For Linux.

    python -m benchmarks.peers

KenLM is built on first use, which needs cmake, a C++ compiler and Boost. The two keyboards are Debian's
`presage`, `onboard` and `onboard-data`; one that is not installed is left out.
"""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import click

from benchmarks.inputs import Inputs, typed_contexts
from benchmarks.kenlm import kenlm_programs
from benchmarks.timing import PREDICTOR, Run, print_table, run, seconds, taking_turns
from predictor import Keyboard, load, train

Row = tuple[str, str, str, str]
_SYSTEM_PYTHON = "/usr/bin/python3"


def compared(work: str, ours: float, peer: float, name: str, unit: str) -> Row:
    digits = ".0f" if unit == "MB" else ".3g"
    return work, f"{ours:{digits}} {unit}", f"{name}: {peer:{digits}} {unit}", f"{ours / peer:.2g}"


def alone(work: str, ours: float, unit: str) -> Row:
    return work, f"{ours:.3g} {unit}", "", ""


def training(inputs: Inputs, kenlm: Path, rounds: int) -> Iterator[Row]:
    folder = inputs.folder

    def ours(text: Path, order: int, *flags: str) -> Run:
        options = "--order", order, "--method=kneser-ney", "--min-count=1", *flags
        return run(*PREDICTOR, "train", text, "-o", folder / f"{text.stem}{order}.model", *options)

    for order in (3, 5):
        model, arpa = folder / f"tokenized{order}.model", folder / f"{order}.arpa"
        options = "-o", order, "-S1G", "-T", folder, "--text", inputs.tokenized, "--arpa", arpa
        trained, export, raw, lmplz, binary = taking_turns(
            rounds,
            partial(ours, inputs.tokenized, order, "--tokenized"),
            partial(run, *PREDICTOR, "export", model, "-o", folder / "ours.arpa"),
            partial(ours, inputs.raw, order),
            partial(run, kenlm / "lmplz", *options),
            partial(run, kenlm / "build_binary", arpa, folder / f"{order}.binary"),
        )
        work, both = f"Order {order}: text to a model that can be queried", lmplz.seconds + binary.seconds
        yield compared(work, trained.seconds, both, "lmplz and build_binary", "s")
        yield compared("The same, beside training alone", trained.seconds, lmplz.seconds, "lmplz", "s")
        yield compared("Its peak memory", trained.megabytes, lmplz.megabytes, "lmplz", "MB")
        yield compared("The same from raw text", raw.seconds, trained.seconds, "tokenized", "s")
        yield compared(
            f"Order {order}: text to ARPA", trained.seconds + export.seconds, lmplz.seconds, "lmplz", "s"
        )
    once, tenfold = taking_turns(
        min(rounds, 3),
        *(partial(ours, text, 3, "--tokenized") for text in (inputs.tokenized, inputs.tenfold)),
    )
    yield compared("Ten times the words, order 3", tenfold.seconds, once.seconds, "once", "s")
    yield alone("Its peak memory", tenfold.megabytes / 1000, "GB")


def querying(inputs: Inputs, kenlm: Path, rounds: int) -> Iterator[Row]:
    """Uses the models that `training` left."""
    binary, model = inputs.folder / "5.binary", inputs.folder / "tokenized5.model"
    ours, peer = taking_turns(
        rounds,
        partial(run, *PREDICTOR, "perplexity", model, inputs.tokenized),
        partial(run, kenlm / "query", "-v", "summary", binary, stdin=inputs.tokenized),
    )
    yield compared("Perplexity of the same text, order 5", ours.seconds, peer.seconds, "query", "s")
    for order in (3, 5):
        command = partial(run, *PREDICTOR, "suggest", inputs.folder / f"raw{order}.model", "I want to ")
        yield alone(f"`predictor suggest`, order {order}", taking_turns(rounds, command)[0].seconds, "s")
    models = {"MLE": train(inputs.raw.read_text()), "Kneser-Ney": load(inputs.folder / "raw3.model")}
    for name, trigram in models.items():
        times = [seconds(partial(trigram.generate, 1000, seed)) for seed in range(rounds)]
        yield alone(f"1,000 sentences, trigram {name}", median(times), "s")


def treebank_mle(rounds: int) -> Row:
    from nltk.lm import MLE
    from nltk.lm.preprocessing import pad_both_ends, padded_everygram_pipeline
    from nltk.util import trigrams
    from treebank import penn

    def with_nltk() -> None:
        model = MLE(3)
        model.fit(*padded_everygram_pipeline(3, [line.split() for line in penn["train"].splitlines()]))
        lines = penn["test"].splitlines()
        model.perplexity([gram for line in lines for gram in trigrams(pad_both_ends(line.split(), n=3))])

    def ours() -> None:
        train(penn["train"], min_count=1, tokenized=True).perplexity(penn["test"])

    times = median(seconds(ours) for _ in range(rounds)), seconds(with_nltk)
    return compared("Trigram MLE on the Penn Treebank, fit and perplexity", *times, "NLTK", "s")


def suggesting() -> Iterator[Row]:
    contexts, keyboard = typed_contexts(), Keyboard.default()
    ours = median(seconds(partial(keyboard.suggest, before)) for before in contexts) * 1000
    for peer in ("Presage", "Onboard"):
        with tempfile.TemporaryDirectory() as home:
            script = Path(__file__).with_name("peer_keyboards.py")
            result = subprocess.run(
                [_SYSTEM_PYTHON, script, peer],
                input=json.dumps(contexts),
                text=True,
                capture_output=True,
                env={"HOME": home},
            )
        if result.returncode:
            click.echo(f"{peer} is left out: {result.stderr.splitlines()[-1]}", err=True)
        else:
            yield compared("`Keyboard.suggest`, median", ours, float(result.stdout) * 1000, peer, "ms")


@click.command(help=__doc__)
@click.option("--rounds", default=5, show_default=True, help="Runs of each program; the median is reported.")
def main(rounds: int) -> None:
    kenlm = kenlm_programs()
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(Path(folder))
        rows = [*training(inputs, kenlm, rounds), *querying(inputs, kenlm, rounds)]
    print_table(["Work", "Ours", "Beside", "Ratio"], [*rows, treebank_mle(rounds), *suggesting()])


if __name__ == "__main__":
    main()
