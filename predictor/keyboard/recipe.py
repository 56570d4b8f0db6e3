"""What goes into the best blend, and in what proportions."""

from functools import cache, lru_cache

import corpora
from corpora.loaders import package_folder
from predictor.formats.sphinx import read_sphinx
from predictor.keyboard.blend import Blend, WordList
from predictor.keyboard.learnable import is_learnable
from predictor.keyboard.spelling import CONTRACTIONS, with_apostrophes
from predictor.keyboard.wordlists import LANGUAGES, word_frequencies
from predictor.models.base import Model
from predictor.models.training import train
from predictor.text.catalogue import corpus_text
from predictor.text.encoding import EncodedText
from predictor.text.splits import split


@cache
def _general() -> list[tuple[Model, float]]:
    models = [(train(corpus_text("everyday"), 4, "kneser-ney", 1), 0.3)]
    if folder := package_folder("pocketsphinx"):
        models.append((read_sphinx(folder / "model/en-us/en-us.lm.bin"), 0.45))
    return models


def build_blend(
    corpus: str = corpora.DEFAULT, language: str = "en", own: EncodedText | Model | None = None
) -> Blend:
    frequencies = word_frequencies(language)
    models = []
    if language == "en":
        models = [
            *_general(),
            (train(with_apostrophes(split(corpus_text(corpus)).train), 4, "kneser-ney", 2), 0.1),
        ]
    if own is not None:
        models.append((own if isinstance(own, Model) else train(own, 3, "kneser-ney", 1), 0.1))
    spellings: dict[str, str] = {}
    for model, _ in models:
        spellings |= model.vocabulary.spellings
        frequencies = dict.fromkeys(filter(is_learnable, model.vocabulary.words), 0.0) | frequencies
    words = WordList({w: f for w, f in frequencies.items() if w not in CONTRACTIONS}, spellings)
    return Blend(language, words, models, f"Smoothed models mixed with general {LANGUAGES[language]}.")


shared_blend = lru_cache(maxsize=2)(build_blend)
