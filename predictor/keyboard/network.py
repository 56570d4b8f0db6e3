"""A small feed-forward neural language model (Bengio and others, 2003).

Each word is a learned vector, so what was seen of "tea" carries over to "coffee" as no count can.
`tools/train_network.py` makes its weights.
"""

from collections.abc import Sequence

import numpy as np

from predictor.arrays import Arrays, Floats
from predictor.text.vocabulary import Vocabulary

NEAR_WORDS = 4
"""These keep their order; the vectors of the words before them are averaged."""
HISTORY_WORDS = 8
_BLOCKS = 3


class Network:
    kind = "network"

    def __init__(self, vocabulary: Vocabulary, arrays: Arrays) -> None:
        self.vocabulary, self._stored = (
            vocabulary,
            {name: each.astype(np.float16) for name, each in arrays.items()},
        )
        weights = {name: array.astype(np.float32) for name, array in arrays.items()}
        self._word_biases = weights["word_biases"]
        self._vectors = weights["vectors"].reshape(len(self.vocabulary), -1)
        # Given one large product, BLAS wakes threads that then spin and starve the server.
        self._vector_blocks = [block.T.copy() for block in np.array_split(self._vectors, _BLOCKS)]
        self._hidden, self._output = (
            (weights[f"{layer}.weight"].reshape(len(weights[f"{layer}.bias"]), -1), weights[f"{layer}.bias"])
            for layer in ("hidden", "output")
        )

    def arrays(self) -> Arrays:
        return self._stored

    def history(self, context: Sequence[str]) -> list[int]:
        """The last words' ids, latest first, filled out with <s>."""
        ids = [self.vocabulary.id(word) for word in context[: -HISTORY_WORDS - 1 : -1]]
        return ids + [self.vocabulary.boundary] * (HISTORY_WORDS - len(ids))

    def distribution(self, history: Sequence[int]) -> Floats:
        vectors = self._vectors.take(history, axis=0)
        vectors[NEAR_WORDS] = vectors[NEAR_WORDS:].sum(axis=0) / (HISTORY_WORDS - NEAR_WORDS)
        gates, values = _layer(self._hidden, vectors[: NEAR_WORDS + 1].ravel()).reshape(2, -1)
        meaning = _layer(self._output, np.maximum(gates, 0) * values)
        scores = np.concatenate([meaning @ block for block in self._vector_blocks])
        scores += self._word_biases
        scores -= scores.max()
        chances: Floats = np.exp(scores, out=scores)
        chances /= chances.sum()
        return chances


def _layer(layer: tuple[Floats, Floats], inputs: Floats) -> Floats:
    weights, biases = layer
    return weights @ inputs + biases
