"""General English: the models and the words that its pack is made of."""

from corpora.loaders import package_folder
from predictor.formats.sphinx import read_sphinx
from predictor.keyboard.blend import Ingredient
from predictor.keyboard.build.pruning import pruned
from predictor.keyboard.build.spelling import rightly_spelled
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.data import NETWORK_WEIGHTS
from predictor.keyboard.learnable import is_learnable
from predictor.keyboard.network import Network
from predictor.models.training import train
from predictor.storage import read_archive
from predictor.text.catalogue import corpus_text
from predictor.text.vocabulary import Vocabulary

# Tuned for keystroke savings, against 1 for word frequency.
_NETWORK_WEIGHT, _EVERYDAY_WEIGHT, _CMU_WEIGHT = 16, 13, 8
_EVERYDAY_FADING = 0.9
_CMU_FILE = "model/en-us/en-us.lm.bin"
_LEAST_WORTH = 6.2e-8
"""Prunes CMU's model enough to keep the pack under 10 MB."""


def english_ingredients() -> tuple[list[Ingredient], str]:
    """The models, and what to call them."""
    everyday = train(corpus_text("everyday"), 4, "kneser-ney", min_count=1)
    with NETWORK_WEIGHTS.open("rb") as file:
        header, weights = read_archive(file, NETWORK_WEIGHTS.name)
    ingredients = [
        Ingredient(everyday, _EVERYDAY_WEIGHT, fading=_EVERYDAY_FADING),
        Ingredient(Network(Vocabulary(header["words"], {}), weights), _NETWORK_WEIGHT),
    ]
    description = "A small neural network, Kneser-Ney on model-written everyday messages"
    if not (folder := package_folder("pocketsphinx")):
        return ingredients, f"{description} and word frequencies (CMU’s model needs pocketsphinx)"
    cmu = Ingredient(pruned(read_sphinx(folder / _CMU_FILE), _LEAST_WORTH), _CMU_WEIGHT, is_reference=True)
    return [*ingredients, cmu], f"{description}, CMU’s general English model and word frequencies"


def english_frequencies(ingredients: list[Ingredient]) -> dict[str, float]:
    """The words of wordfreq and of the models that are rightly spelled."""
    general, text = word_frequencies("en"), corpus_text("everyday")
    everyday, length = text.word_totals(), text.word_count
    found = set(general).union(*(ingredient.model.vocabulary.words for ingredient in ingredients))
    words = rightly_spelled(filter(is_learnable, found), everyday)
    return {word: (general.get(word, 0) + everyday.get(word, 0) / length) / 2 for word in words}
