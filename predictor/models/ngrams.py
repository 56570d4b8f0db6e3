"""Every seen n-gram of one length, as a DataFrame. Only `Model.ngrams` imports this, and with it pandas."""

import numpy as np
import pandas as pd

from predictor.arrays import Floats
from predictor.models.mle import MLE
from predictor.text.vocabulary import END, START, UNK


def ngram_table(counted: MLE, n: int, probabilities: Floats) -> pd.DataFrame:
    """Commonest first, then alphabetically. `probabilities` has one for each row of the trie's level."""
    trie, counts, words = counted.trie, counted.counts[n - 1], counted.vocabulary.words
    as_context, as_predicted = (pd.Index([*words, UNK, marker]) for marker in (START, END))
    contexts = as_context if n > 1 else pd.Index([""])  # The text of each row of the level below.
    for keys in trie.keys[1 : n - 1]:
        contexts = contexts.take(keys // trie.size) + " " + as_context.take(keys % trie.size)
    rows = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
    context_rows, ids = np.divmod(trie.keys[n - 1][rows], trie.size)
    return pd.DataFrame(
        {
            "context": contexts.take(context_rows),
            "word": as_predicted.take(ids),
            "count": counts[rows].astype(np.int64),
            "probability": probabilities[rows].astype(np.float64),
        }
    )
