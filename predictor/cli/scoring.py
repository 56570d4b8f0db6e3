"""Commands that give text a probability: perplexity and score."""

import math
from dataclasses import asdict
from typing import Any

import click

from predictor.cli import inputs
from predictor.cli.output import finite, json_option, progress, say, show, show_json, show_table
from predictor.evaluation import sentences
from predictor.text.encoding import encode
from predictor.text.files import ReadOptions
from predictor.text.vocabulary import UNK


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
    shares = {
        "Zero-probability tokens": result.zero_probability_tokens,
        "Unknown tokens": result.unknown_tokens,
    }
    show_table(
        [
            ["Perplexity", f"{result.value:,.2f}" if math.isfinite(result.value) else "infinite", ""],
            ["Tokens", f"{result.tokens:,}", ""],
            *([name, f"{count:,}", f"{count / result.tokens:.1%}"] for name, count in shares.items()),
        ]
    )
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
    scores = [sentences.score(model, text) for text in texts]
    verdict = sentences.likeliest(scores) if len(scores) > 1 else None
    if as_json:
        winner = verdict.winner if verdict else None
        show_json([_as_json(each) | {"likeliest": place == winner} for place, each in enumerate(scores)])
        return
    for number, each in enumerate(scores, 1):
        show(f"{number}. " * bool(verdict) + " ".join(each.sentence.split()))
        _show_factors(each)
        if verdict:
            show()
    if verdict:
        show(verdict.reason)


def _as_json(scored: sentences.Score) -> dict[str, object]:
    return {
        "sentence": scored.sentence,
        "log10_probability": finite(scored.log10_probability),
        "factors": [asdict(each) | {"running_log10": finite(each.running_log10)} for each in scored.factors],
        "unknown_words": scored.unknown_words,
    }


def _show_factors(scored: sentences.Score) -> None:
    is_counted = scored.factors[0].total is not None
    rows = [["factor", *["count / total"] * is_counted, "probability", "running log10"]]
    for factor in scored.factors:
        counts = [f"{factor.count:,} / {factor.total:,}"] if is_counted else []
        rows.append([_name(factor), *counts, f"{factor.probability:.4g}", f"{factor.running_log10:.4f}"])
    show_table(rows)
    if zero := scored.first_zero:
        show(
            f"Probability 0, because {_name(zero)} is 0{': its context was never seen' * (zero.total == 0)}."
        )
    else:
        total = scored.log10_probability
        show(f"log10 probability {total:.4f}, or {total / len(scored.factors):.4f} a token.")


def _name(factor: sentences.Factor) -> str:
    word = f"{factor.word} as {UNK}" if factor.unknown and factor.word != UNK else factor.word
    return f"P({word} | {' '.join(factor.context)})" if factor.context else f"P({word})"
