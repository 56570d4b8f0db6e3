"""Train a language's neural model and write its weights into the package. Needs the `network` extra.

    python tools/train_network.py LANGUAGE

It reads the language's Everyday, and for English the training parts of Chat and Speeches, so held-out text
stays unseen.
"""

from dataclasses import replace
from typing import NamedTuple

import click
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from predictor.arrays import Floats, Ints
from predictor.keyboard.build.dictionary import dictionary_entries
from predictor.keyboard.build.general import general_words
from predictor.keyboard.data import NETWORKS
from predictor.keyboard.network import HISTORY_WORDS, NEAR_WORDS
from predictor.storage import replacing, write_archive
from predictor.text.catalogue import corpus_named, corpus_text
from predictor.text.languages import Language, language_of
from predictor.text.splits import split
from predictor.text.vocabulary import END, UNK, Vocabulary


class Size(NamedTuple):
    words: int
    vector: int
    hidden: int
    batch: int
    rivals: int
    dropouts: tuple[float, float]


LARGE, SMALL = Size(9000, 96, 384, 2048, 1000, (0.1, 0)), Size(8000, 48, 128, 512, 500, (0.3, 0.3))
LEARNING_RATE, WEIGHT_DECAY = 6e-3, 0.1
INPUT_GAIN = 3
OTHER_TEXTS = {"chat": slice(None), "speeches": slice(-600_000, -200_000)}
"""The speeches are of the mid-twentieth century. The latest presidents are kept for measuring learning."""


class Trainable(nn.Module):
    """The twin of predictor.keyboard.network.Network, for batches. A word's vector sums its traits'."""

    def __init__(self, size: Size, traits: Tensor, shares: Tensor, priors: Tensor) -> None:
        super().__init__()
        self.size, self.traits = size, traits
        spread = 0.1 / traits.shape[1] ** 0.5
        self.trait_vectors = nn.Parameter(torch.randn(int(traits.max()) + 1, size.vector) * spread)
        self.word_biases = nn.Parameter(priors.log(), requires_grad=size is LARGE)
        self.hidden = nn.Linear(size.vector * (NEAR_WORDS + 1), 2 * size.hidden)
        self.output = nn.Linear(size.hidden, size.vector)
        self.chance_in_batch = 1 - (1 - size.rivals / len(shares)) * torch.exp(-size.batch * shares)

    def vectors(self, words: Tensor) -> Tensor:
        return functional.embedding_bag(self.traits[words], self.trait_vectors, mode="sum")

    def forward(self, examples: Tensor) -> Tensor:
        """The loss, by a softmax over the batch's own words and a sample of the others."""
        vectors = self.vectors(examples[:, 1:].flatten()).unflatten(0, (-1, HISTORY_WORDS))
        inputs = torch.cat([vectors[:, :NEAR_WORDS].flatten(1), vectors[:, NEAR_WORDS:].mean(1)], 1)
        rivals = torch.randperm(len(self.traits))[: self.size.rivals]
        words, places = torch.cat([examples[:, 0], rivals]).unique(return_inverse=True)
        biases = self.word_biases[words] - self.chance_in_batch[words].log()
        before, after = self.size.dropouts
        with torch.autocast("cpu", torch.bfloat16):
            gates, values = self.hidden(functional.dropout(inputs * INPUT_GAIN, before)).chunk(2, 1)
            meanings = self.output(functional.dropout(gates.relu() * values, after))
            scores = functional.linear(meanings, self.vectors(words), biases)
        return functional.cross_entropy(scores, places[: len(examples)])


def examples_of(ids: Ints, boundary: int) -> Ints:
    """A row for each token: its id, then its history as Network.history gives it."""
    columns, in_sentence = [ids], np.ones(len(ids), np.bool_)
    for back in range(1, HISTORY_WORDS + 1):
        in_sentence &= np.roll(ids, back) != boundary
        columns.append(np.where(in_sentence, np.roll(ids, back), boundary))
    return np.stack(columns, axis=1)


def texts_in(vocabulary: Vocabulary, language: Language) -> list[Ints]:
    """Everyday, and then the language's other texts, with the apostrophes that they leave out."""
    texts = [vocabulary.encode(corpus_text(language.corpus))]
    for name, tokens in OTHER_TEXTS.items():
        if corpus_named(name).language == language.code:
            text = split(corpus_text(name)).train
            forms = [
                language.mended.get(word, form) for form, word in zip(text.forms, text.words, strict=True)
            ]
            texts.append(vocabulary.encode(replace(text, forms=forms))[tokens])
    return texts


def traits_of(words: list[str], counts: Floats, language: Language, spellings: dict[str, str]) -> Tensor:
    """A row for each word. Where text is scarce, its endings, lemma and capital say what it has not shown."""
    entries, ids = dictionary_entries(language.dictionary, words), dict[tuple[int, object], int]()
    rows = []
    for word, count in zip([*words, UNK, END], counts, strict=True):
        lemma = next(iter(entries.get(word.casefold(), {}).values()), word)
        traits = [word if count > 1 else "", word[-1:], word[-2:], word[-3:], lemma, word in spellings]
        rows.append([ids.setdefault(trait, len(ids)) for trait in enumerate(traits)])
    return torch.tensor(rows)


@click.command(help=__doc__)
@click.argument("code", metavar="LANGUAGE")
@click.option("--passes", default=8, show_default=True, help="Passes over the text.")
def main(code: str, passes: int) -> None:
    torch.manual_seed(0)
    random, language = np.random.default_rng(0), language_of(code)
    frequencies, spellings = general_words(language, [])
    listed = sorted(frequencies)
    texts = texts_in(Vocabulary(listed, {}), language)
    size = LARGE if texts[1:] else SMALL
    # A large text has all the common words. A small one leans on the word list.
    merits = np.array([frequencies[word] for word in listed])
    if size is LARGE:
        merits = np.bincount(np.concatenate([texts[0], texts[0], *texts]))[: len(listed)]
    vocabulary = Vocabulary(
        sorted(listed[id_] for id_ in np.argsort(-merits, kind="stable")[: size.words]), {}
    )

    everyday, *others = (examples_of(ids, vocabulary.boundary) for ids in texts_in(vocabulary, language))
    other = np.concatenate([everyday[:0], *others])
    # The last pass leans towards Everyday, which is most like what people type.
    mixes = [[everyday, other]] * (passes - 1) + [[everyday, other[::3]]]
    stream = np.concatenate([random.permutation(np.concatenate(mix).astype(np.int16)) for mix in mixes])
    counts = np.bincount(stream[:, 0]) / passes
    shares = priors = torch.tensor(counts / counts.sum(), dtype=torch.float32)
    traits = torch.arange(len(vocabulary))[:, None]
    if size is SMALL:
        priors = torch.tensor([*map(frequencies.get, vocabulary.words), *shares[-2:]])
        traits = traits_of(vocabulary.words, counts, language, spellings)
    network = Trainable(size, traits, shares, priors)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    batches = torch.tensor(stream).split(size.batch)[:-1]
    with click.progressbar(batches, label="Training") as progress:
        for step, batch in enumerate(progress, 1):
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(step / 50, 1.01 - step / len(batches))
            optimizer.zero_grad()
            network(batch.long()).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()

    weights = network.state_dict()
    del weights["trait_vectors"]
    weights["vectors"] = network.vectors(torch.arange(len(vocabulary))).detach()
    weights["hidden.weight"] *= INPUT_GAIN
    arrays = {name: tensor.half().numpy() for name, tensor in weights.items()}
    with replacing(NETWORKS / f"{code}.weights") as file:
        write_archive(file, {"version": 1, "words": vocabulary.words}, arrays)


if __name__ == "__main__":
    main()
