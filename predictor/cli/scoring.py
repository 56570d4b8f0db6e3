"""Commands that give text a probability: perplexity and score."""

from dataclasses import asdict
from typing import Any

import click

from predictor.cli import inputs
from predictor.cli.output import finite, json_option, progress, say, show, show_json, show_table
from predictor.evaluation.sentences import likeliest
from predictor.models.scores import Score
from predictor.text.encoding import encode
from predictor.text.files import ReadOptions


@click.command()
@click.argument("path", metavar="MODEL")
@click.argument("files", metavar="[FILE]...", nargs=-1)
@click.option("--corpus", type=inputs.CORPUS, help="Score a built-in corpus's test part.")
@inputs.tokenized_option
@inputs.reading_options
@json_option
def perplexity(
    path: str, files: tuple[str, ...], corpus: str | None, tokenized: bool, as_json: bool, **reading: Any
) -> None:
    """Measure a model's perplexity on held-out text.

    Tokens are words and sentence ends. One token of probability 0 makes the perplexity infinite.
    """
    inputs.require_one_source(files, corpus)
    model = inputs.open_model(path, tokenized)
    if corpus:
        text = inputs.corpus_parts(corpus, model.tokenizer.punctuation).test
        say(f"Scoring the test part of {corpus}, which `train --corpus` holds out.")
    else:
        with inputs.documents(
            files, ReadOptions(tokenized=model.tokenizer.tokenized, **reading)
        ) as documents:
            text = encode(documents, model.tokenizer)
    with progress("Scoring"):
        result = model.perplexity(text)
    if as_json:
        figures = asdict(result)
        show_json({"perplexity": finite(figures.pop("value"))} | figures)
        return
    show_table(result.rows())
    if result.cause:
        show(result.cause.replace("min_count", "--min-count"))


@click.command()
@click.argument("path", metavar="MODEL")
@click.argument("texts", metavar="SENTENCE...", nargs=-1, required=True)
@inputs.tokenized_option
@json_option
def score(path: str, texts: tuple[str, ...], tokenized: bool, as_json: bool) -> None:
    """Show a sentence's probability, factor by factor.

    Put each SENTENCE in quotes. Given several, it also says which is likeliest.
    """
    model = inputs.open_model(path, tokenized)
    scores = [model.score(text) for text in texts]
    verdict = likeliest(scores) if len(scores) > 1 else None
    if as_json:
        winner = verdict.winner if verdict else None
        show_json([_as_json(each) | {"likeliest": place == winner} for place, each in enumerate(scores)])
        return
    for number, each in enumerate(scores, 1):
        show(f"{number}. " * bool(verdict) + " ".join(each.sentence.split()))
        show_table(each.rows())
        show(each.conclusion())
        if verdict:
            show()
    if verdict:
        show(verdict.reason)


def _as_json(scored: Score) -> dict[str, object]:
    return {
        "sentence": scored.sentence,
        "log10_probability": finite(scored.log10_probability),
        "factors": [
            {name: value for name, value in vars(each).items() if name != "arithmetic"}
            | {"running_log10": finite(each.running_log10)}
            for each in scored.factors
        ],
        "unknown_words": scored.unknown_words,
    }
