"""Train the blend's neural model and write its weights into the package. Needs the `network` extra.

    python tools/train_network.py

It reads Everyday and the training parts of Chat and Speeches, so held-out text stays unseen.
"""

from dataclasses import replace

import click
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from predictor.arrays import Ints
from predictor.keyboard.build.general import general_models, general_words
from predictor.keyboard.data import FOLDER
from predictor.keyboard.network import HISTORY_WORDS, NEAR_WORDS
from predictor.storage import replacing, write_archive
from predictor.text.catalogue import corpus_text
from predictor.text.languages import language_of
from predictor.text.splits import split
from predictor.text.vocabulary import Vocabulary

ENGLISH = language_of("en")
WORDS, VECTOR_SIZE, HIDDEN_SIZE = 9000, 96, 384
BATCH, LEARNING_RATE, WEIGHT_DECAY, DROPOUT = 2048, 6e-3, 0.1, 0.1
INPUT_GAIN = 3
RIVALS = 1000
SPEECH_TOKENS = slice(-600_000, -200_000)
"""The mid-twentieth century. The latest presidents are kept for measuring learning."""


class Trainable(nn.Module):
    """The twin of predictor.keyboard.network.Network, for batches."""

    def __init__(self, shares: Tensor) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.randn(len(shares), VECTOR_SIZE) * 0.1)
        self.word_biases = nn.Parameter(shares.log())
        self.hidden = nn.Linear(VECTOR_SIZE * (NEAR_WORDS + 1), 2 * HIDDEN_SIZE)
        self.output = nn.Linear(HIDDEN_SIZE, VECTOR_SIZE)
        self.chance_in_batch = 1 - (1 - RIVALS / len(shares)) * torch.exp(-BATCH * shares)

    def forward(self, examples: Tensor) -> Tensor:
        """The loss, by a softmax over the batch's own words and a sample of the others."""
        vectors = functional.embedding(examples[:, 1:], self.vectors)
        inputs = torch.cat([vectors[:, :NEAR_WORDS].flatten(1), vectors[:, NEAR_WORDS:].mean(1)], 1)
        rivals = torch.randperm(len(self.vectors))[:RIVALS]
        words, places = torch.cat([examples[:, 0], rivals]).unique(return_inverse=True)
        biases = self.word_biases[words] - self.chance_in_batch[words].log()
        with torch.autocast("cpu", torch.bfloat16):
            gates, values = self.hidden(functional.dropout(inputs * INPUT_GAIN, DROPOUT)).chunk(2, 1)
            scores = functional.linear(self.output(gates.relu() * values), self.vectors[words], biases)
        return functional.cross_entropy(scores, places[: len(examples)])


def examples_of(ids: Ints, boundary: int) -> Ints:
    """A row for each token: its id, then its history as Network.history gives it."""
    columns, in_sentence = [ids], np.ones(len(ids), np.bool_)
    for back in range(1, HISTORY_WORDS + 1):
        in_sentence &= np.roll(ids, back) != boundary
        columns.append(np.where(in_sentence, np.roll(ids, back), boundary))
    return np.stack(columns, axis=1)


def texts_in(vocabulary: Vocabulary) -> list[Ints]:
    """Everyday, Chat with the apostrophes that it leaves out, and Speeches."""
    chat, speeches = (split(corpus_text(name)).train for name in ("chat", "speeches"))
    forms = [ENGLISH.mended.get(word, form) for form, word in zip(chat.forms, chat.words, strict=True)]
    texts = corpus_text("everyday"), replace(chat, forms=forms)
    return [*map(vocabulary.encode, texts), vocabulary.encode(speeches)[SPEECH_TOKENS]]


def commonest_words() -> Vocabulary:
    listed = sorted(general_words(ENGLISH, list(general_models(ENGLISH).values()))[0])
    everyday, *others = texts_in(Vocabulary(listed, {}))
    counts = np.bincount(np.concatenate([*[everyday] * 3, *others]))[: len(listed)]
    return Vocabulary(sorted(listed[id_] for id_ in np.argsort(-counts, kind="stable")[:WORDS]), {})


@click.command(help=__doc__)
@click.option("--passes", default=8, show_default=True, help="Passes over the text.")
def main(passes: int) -> None:
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    vocabulary = commonest_words()
    everyday, *others = (examples_of(ids, vocabulary.boundary) for ids in texts_in(vocabulary))
    other = np.concatenate(others)
    # The last pass leans towards Everyday, which is most like what people type.
    mixes = [[everyday, other]] * (passes - 1) + [[everyday, other[::3]]]
    stream = np.concatenate([random.permutation(np.concatenate(mix).astype(np.int16)) for mix in mixes])
    network = Trainable(torch.tensor(np.bincount(stream[:, 0]) / len(stream), dtype=torch.float32))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    batches = torch.tensor(stream).split(BATCH)[:-1]
    with click.progressbar(batches, label="Training") as progress:
        for step, batch in enumerate(progress, 1):
            optimizer.param_groups[0]["lr"] = LEARNING_RATE * min(step / 50, 1.01 - step / len(batches))
            optimizer.zero_grad()
            network(batch.long()).backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()

    weights = network.state_dict()
    weights["hidden.weight"] *= INPUT_GAIN
    arrays = {name: tensor.half().numpy() for name, tensor in weights.items()}
    with replacing(FOLDER / ENGLISH.network) as file:
        write_archive(file, {"version": 1, "words": vocabulary.words}, arrays)


if __name__ == "__main__":
    main()
