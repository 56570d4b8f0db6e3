"""Commands that write a model: train and export."""

import gzip
import sys
from dataclasses import asdict
from itertools import takewhile
from typing import IO, Any, cast

import click
import numpy as np

import corpora
from predictor.cli import inputs
from predictor.cli.output import check_output, json_option, progress, say, show, show_json
from predictor.errors import InputError
from predictor.models import training
from predictor.models.base import Model
from predictor.plurals import counted
from predictor.storage import replacing
from predictor.text.catalogue import corpus_named
from predictor.text.encoding import EncodedText, encode
from predictor.text.files import ReadOptions
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import SMALL_TEXT_WORDS, starting_threshold

_PREVIEW_TOKENS = 16
_PREVIEW_WIDTH = 100
_GZIP_LEVEL = 3


def _number_list(text: str) -> list[float]:
    try:
        return [float(number) for number in text.split(",")]
    except ValueError as error:
        raise click.BadParameter("Give numbers with commas between, such as 0.9,0.6,0.3.") from error


@click.command()
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("-o", "--output", metavar="MODEL", required=True, help="Where to save the model.")
@click.option("--corpus", type=inputs.CORPUS, help="Train on a built-in corpus, with a fifth held out.")
@click.option("--order", type=click.IntRange(1, training.MAX_ORDER), default=3, help="The n of the n-grams.")
@click.option(
    "--method",
    type=click.Choice(list(training.METHODS)),
    default="mle",
    help="mle is pure counting; the others smooth.",
)
@click.option(
    "--min-count",
    type=click.IntRange(1),
    help=f"Rarer words become <UNK>. Default: 2, or 1 under {SMALL_TEXT_WORDS:,} words or with --max-words "
    "or --vocabulary.",
)
@click.option("--max-words", type=click.IntRange(1), help="Keep only this many of the commonest words.")
@click.option("--vocabulary", metavar="FILE", help="Keep only the words listed in this file.")
@click.option("--dev", metavar="FILE", multiple=True, help="Text to tune on. Default: a tenth of the text.")
@click.option("--k", type=float, help="The count that add-k adds. Default: tuned.")
@click.option(
    "--weights",
    type=_number_list,
    metavar="W1,W2,...",
    help="For interpolated, unigram first. Default: tuned.",
)
@click.option("--punctuation", is_flag=True, help="Keep punctuation marks as tokens.")
@click.option("--language", metavar="CODE", help="The text's language, such as de. Default: en.")
@inputs.tokenized_option
@inputs.reading_options
@json_option
def train(
    files: tuple[str, ...],
    output: str,
    corpus: str | None,
    order: int,
    method: str,
    min_count: int | None,
    max_words: int | None,
    vocabulary: str | None,
    dev: tuple[str, ...],
    k: float | None,
    weights: list[float] | None,
    punctuation: bool,
    language: str | None,
    tokenized: bool,
    as_json: bool,
    **reading: Any,
) -> None:
    """Train a model on text and save it.

    A FILE is plain text, Markdown, .docx, CSV, TSV, subtitles or a WhatsApp export, gzipped or not; or a
    folder; or - for standard input. All of it is counted.
    """
    inputs.require_one_source(files, corpus)
    if corpus and tokenized:
        raise click.UsageError("The built-in corpora are raw text, so --tokenized does not go with --corpus.")
    if corpus and language:
        raise click.UsageError("A built-in corpus has its own language, so it takes no --language.")
    if output == "-" or output.lower().endswith((".arpa", ".arpa.gz")):
        raise click.UsageError("Save to a file such as my.model; `predictor export` then writes it as ARPA.")
    constants: dict[str, Any] = {
        name: value for name, value in (("k", k), ("weights", weights)) if value is not None
    }
    training.check_method(method, order, constants)
    check_output(output, [*files, *dev, *filter(None, [vocabulary])])

    options = ReadOptions(tokenized=tokenized, **reading)
    tokenizer = Tokenizer(
        punctuation, tokenized, language or corpus_named(corpus or corpora.DEFAULT).language
    )
    allowed = None if vocabulary is None else _listed_words(vocabulary, options)
    dev_text = _encoded(dev, options, tokenizer) if dev else None
    if corpus:
        parts = inputs.corpus_parts(corpus, punctuation)
        text, dev_text = parts.train, dev_text or parts.dev
        held_out = counted(parts.dev.sentence_count + parts.test.sentence_count, "sentence")
        say(
            f"Counting the training part of {corpus}. Its other {held_out} are held out, to tune and test on."
        )
    else:
        text = _encoded(files, options, tokenizer)
    if min_count is None:
        min_count = starting_threshold(text.word_count, max_words is not None or allowed is not None)
    if len(text.ids):
        say(f"It begins: {_opening(text)}")
    sizes = {"document": len(text.document_ends), "sentence": text.sentence_count, "word": text.word_count}
    with progress("Choosing the vocabulary", 0.3):
        data = training.prepare(text, min_count, dev_text, max_words, allowed)
    del text  # As large as the ids that replace it.
    with progress("Counting", 0.4):
        data.counts(order)
    with progress("Estimating", 0.8):
        model = training.fit_model(data, order, method, **constants)
    with progress("Saving", 0.9):
        model.save(output)
    inputs.say_notes(model)
    _report(model, sizes, min_count, output, as_json)


def _encoded(paths: tuple[str, ...], options: ReadOptions, tokenizer: Tokenizer) -> EncodedText:
    with inputs.documents(paths, options) as documents:
        return encode(documents, tokenizer)


def _listed_words(path: str, options: ReadOptions) -> list[str]:
    with inputs.documents([path], ReadOptions(options.encoding, word_list=True)) as documents:
        return [word for document in documents for word in document.split()]


def _opening(text: EncodedText) -> str:
    """The start of the first sentence, as it is counted."""
    return " ".join(text.words[id_] for id_ in takewhile(bool, text.ids[:_PREVIEW_TOKENS]))[:_PREVIEW_WIDTH]


def _report(model: Model, sizes: dict[str, int], min_count: int, output: str, as_json: bool) -> None:
    known = len(model.vocabulary.words)
    if as_json:
        settings = {"model": output, "order": model.order, "min_count": min_count, "vocabulary": known}
        show_json(settings | asdict(model.fit) | {f"{noun}s": size for noun, size in sizes.items()})
        return
    show(f"Trained on {', '.join(counted(size, noun) for noun, size in sizes.items())}.")
    show(f"Vocabulary: {counted(known, 'word')}, at a minimum count of {min_count}.")
    for name in {"k", "weights"} & model.fit.constants.keys():
        show(f"{name} = {','.join(f'{value:.4g}' for value in np.ravel(model.fit.constants[name]))}")
    show(f"Saved the {model.method} model of order {model.order} as {output}.")


@click.command()
@click.argument("path", metavar="MODEL")
@click.option(
    "-o", "--output", metavar="FILE", default="-", help="Gzipped if it ends in .gz; - is standard output."
)
def export(path: str, output: str) -> None:
    """Write a model as ARPA, for other toolkits.

    ARPA can express kneser-ney, interpolated, add-one and add-k models, but not mle or classes.
    """
    from predictor.formats.arpa_export import why_not_arpa, write_arpa

    if output != "-":
        check_output(output, [path])
    model = inputs.open_model(path)
    if reason := why_not_arpa(model):
        raise InputError(reason)
    if output == "-":
        write_arpa(model, sys.stdout.buffer)
        sys.stdout.flush()
        return
    with progress("Writing"), replacing(output) as file:
        if output.lower().endswith(".gz"):
            with gzip.GzipFile("", "wb", _GZIP_LEVEL, file, mtime=0) as packed:
                write_arpa(model, cast(IO[bytes], packed))
        else:
            write_arpa(model, file)
    say(f"Wrote {output}.")
