"""Commands that predict words: suggest, keystrokes and generate."""

import os
from dataclasses import asdict, replace
from typing import Any

import click

import corpora
from predictor.cli import inputs
from predictor.cli.output import json_option, progress, say, show, show_json, show_json_list, show_table
from predictor.models.mle import MLE
from predictor.models.results import Candidate
from predictor.models.sampling import MAX_SAMPLED_WORDS, Sampler
from predictor.plurals import counted
from predictor.text.files import ReadOptions

_corpus_option = click.option(
    "--corpus",
    type=inputs.CORPUS,
    help=f"A corpus to mix into the blend. The default, {corpora.DEFAULT}, adds none.",
)
_language_option = click.option(
    "--language", metavar="CODE", help="The blend's language, such as fr or hi. Default: the corpus's."
)
_k_option = click.option("-k", type=click.IntRange(1), default=5, help="How many words to offer.")


@click.command()
@click.argument("arguments", metavar="[MODEL] TEXT", nargs=-1)
@_k_option
@_corpus_option
@_language_option
@click.option("--allow-offensive", is_flag=True, help="Also offer profanity and slurs.")
@inputs.tokenized_option
@json_option
def suggest(
    arguments: tuple[str, ...],
    k: int,
    corpus: str | None,
    language: str | None,
    allow_offensive: bool,
    tokenized: bool,
    as_json: bool,
) -> None:
    """Suggest words, from a model or from the best blend.

    TEXT is what stands before the caret: "I want to " asks for the next word, and "I want to e" for one
    that starts with e.
    """
    from predictor.keyboard.caret import read_caret

    if len(arguments) not in (1, 2):
        raise click.UsageError("Give TEXT as one argument, in quotes, after the MODEL if there is one.")
    *paths, text = arguments
    if not paths and "." in text and os.path.isfile(text):  # noqa: PTH113 (Path raises on a long text.)
        raise click.UsageError("TEXT is missing after the MODEL.")
    keyboard, model = inputs.open_keyboard(paths[0] if paths else None, corpus, language, tokenized)
    caret = read_caret(text, keyboard.source.tokenizer)
    polite = keyboard.suggest(text, k)
    keyboard.allow_offensive = True
    unfiltered = keyboard.suggest(text, k)
    if polite != unfiltered and not allow_offensive:
        say("A word that may offend is left out. --allow-offensive shows it.")
    offers = [Candidate(each.word, each.probability) for each in (unfiltered if allow_offensive else polite)]
    if isinstance(model, MLE):
        offers = _with_counts(model, caret.head, offers)
    if model and (reason := model.unseen(caret.head)):
        say(reason)
    elif not offers:
        say("No word can be offered here.")
    if caret.prefix and not as_json:
        say(f"Completing “{caret.prefix}”. For the next word, end the text with a space.")
    if as_json:
        show_json(
            [{key: value for key, value in asdict(offer).items() if value is not None} for offer in offers]
        )
    else:
        show_table([_row(offer) for offer in offers])


def _with_counts(model: MLE, context: str, offers: list[Candidate]) -> list[Candidate]:
    """The keyboard's words with the model's own figures, which can be checked by hand."""
    history, ids = model.history(context), [model.vocabulary.id(model.tokenizer.word(o.word)) for o in offers]
    return [replace(model.candidate(id_, history), word=o.word) for id_, o in zip(ids, offers, strict=True)]


def _row(offer: Candidate) -> list[str]:
    counts = [] if offer.total is None else [f"{offer.count:,} / {offer.total:,}"]
    return [offer.word, f"{offer.probability:.2%}", *counts]


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--model", "path", metavar="MODEL", help="Type with this model. Default: the best blend.")
@_k_option
@_corpus_option
@_language_option
@click.option("--learn", is_flag=True, help="Learn each line after typing it.")
@click.option("--hide-passed", is_flag=True, help="Do not offer a word again once it was passed over.")
@inputs.reading_options
@json_option
def keystrokes(
    files: tuple[str, ...],
    path: str | None,
    k: int,
    corpus: str | None,
    language: str | None,
    learn: bool,
    hide_passed: bool,
    as_json: bool,
    **reading: Any,
) -> None:
    """Measure the keystrokes that suggestions save on a text.

    Lines with digits are dropped, and the rest cut down to lower-case words. Taking a word costs one key.
    """
    from predictor.evaluation.keystrokes import keystroke_savings

    with inputs.documents(files, ReadOptions(**reading)) as documents:
        lines = [line for document in documents for line in document.splitlines()]
    keyboard, _ = inputs.open_keyboard(path, corpus, language)
    keyboard.hide_passed = hide_passed
    with progress(f"Typing {counted(len(lines), 'line')}"):
        result = keystroke_savings(keyboard, lines, k=k, learn=learn)
    if as_json:
        show_json({"savings": result.savings} | asdict(result))
    else:
        show(
            f"{result.savings:.1%} of keystrokes saved: {counted(result.keys, 'key')} "
            f"for {counted(result.characters, 'character')} in {counted(result.words, 'word')}."
        )


@click.command(
    help=f"Sample sentences from a model.\n\nA sentence is cut off after {MAX_SAMPLED_WORDS} sampled words."
)
@click.argument("path", metavar="MODEL")
@click.option("-n", "--count", type=click.IntRange(1), default=5, help="How many sentences.")
@click.option("--start", default="", metavar="TEXT", help="Words that every sentence opens with.")
@click.option("--seed", type=int, help="The same seed gives the same sentences.")
@click.option("--temperature", default=1.0, help="Below 1 is tamer, and above 1 wilder.")
@click.option("--unknown/--no-unknown", default=True, help="Whether <UNK> may be sampled.")
@inputs.tokenized_option
@json_option
def generate(path: str, count: int, start: str, tokenized: bool, as_json: bool, **settings: Any) -> None:
    samples = inputs.open_model(path, tokenized).samples(Sampler(**settings), count, start)
    sampled = (sample.text for sample in samples)
    if as_json:
        show_json_list(sampled)
    else:
        for sentence in sampled:
            show(sentence)
