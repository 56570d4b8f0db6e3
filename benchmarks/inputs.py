"""The text that the speed benchmarks work on."""

import random
from collections import Counter
from functools import cached_property
from pathlib import Path

import corpora
from predictor.text.catalogue import corpus_text
from predictor.text.splits import split
from predictor.text.tokenizer import Tokenizer

_SENTENCES_TYPED = 300


class Inputs:
    """Chat, Speeches and Shakespeare together, as files in a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def raw(self) -> Path:
        names = "chat", "speeches", "shakespeare"
        return self.write("raw", [document for name in names for document in corpora.CATALOGUE[name].load()])

    @cached_property
    def tokenized(self) -> Path:
        return self.write("tokenized", list(map(" ".join, Tokenizer().sentences(self.raw.read_text()))))

    @cached_property
    def tenfold(self) -> Path:
        """Ten copies. Each after the first swaps words of like frequency, so that its n-grams are new."""
        lines = [line.split() for line in self.tokenized.read_text().splitlines()]
        ranked = [word for word, _ in Counter(word for line in lines for word in line).most_common()]
        copies = [self.tokenized.read_text().rstrip()]
        for seed in range(9):
            shuffle = random.Random(seed)
            jostled = sorted(range(len(ranked)), key=lambda rank: (rank + 20) * shuffle.uniform(1, 4))
            renamed = dict(zip(ranked, (ranked[rank] for rank in jostled), strict=True))
            copies.append("\n".join(" ".join(map(renamed.__getitem__, line)) for line in lines))
        return self.write("tenfold", copies)

    def write(self, name: str, lines: list[str]) -> Path:
        path = self.folder / f"{name}.txt"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path


def typed_contexts() -> list[str]:
    """The text before the caret at every key of some held-out chat."""
    text = split(corpus_text("chat")).test
    lines = " ".join(text.words[id_] for id_ in text.ids[:20_000]).split("\n")[:_SENTENCES_TYPED]
    return [line[:end] for line in map(str.strip, lines) for end in range(len(line))]
