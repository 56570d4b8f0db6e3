"""A language's pack, by one recipe: whichever models its file names, and a cleaned word list."""

from collections.abc import Iterable

from corpora.loaders import package_folder
from predictor.formats.sphinx import read_sphinx
from predictor.keyboard.blend import Ingredient
from predictor.keyboard.build.capitals import known_names, usual_spellings
from predictor.keyboard.build.dictionary import dictionary_entries
from predictor.keyboard.build.elisions import elided_words
from predictor.keyboard.build.pruning import pruned
from predictor.keyboard.build.spelling import rightly_spelled
from predictor.keyboard.build.unfolding import unfolded
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.data import NETWORKS
from predictor.keyboard.learnable import is_learnable
from predictor.keyboard.network import Network
from predictor.models.training import train
from predictor.storage import read_archive
from predictor.text.catalogue import corpus_text
from predictor.text.languages import Language
from predictor.text.vocabulary import Vocabulary

# Tuned for keystroke savings, against 1 for word frequency.
_NETWORK_WEIGHT, _EVERYDAY_WEIGHT, _CMU_WEIGHT = 16, 13, 8
_EVERYDAY_FADING = 0.9
_ENOUGH_WORDS = 400_000
"""The models of a smaller text weigh less in proportion, as more right words are beyond them."""
_LEAST_WORTH = 6.2e-8
"""Prunes CMU's model enough to keep the pack under 10 MB."""


def general_models(language: Language) -> dict[str, Ingredient]:
    """Each by what to call it."""
    models = {}
    if language.corpus:
        text = corpus_text(language.corpus)
        trust = min(text.word_count / _ENOUGH_WORDS, 1)
        everyday = train(text, 4, "kneser-ney", min_count=1)
        models["Kneser-Ney on model-written everyday messages"] = Ingredient(
            everyday, _EVERYDAY_WEIGHT * trust, fading=_EVERYDAY_FADING
        )
        with (NETWORKS / f"{language.code}.weights").open("rb") as file:
            header, weights = read_archive(file, file.name)
        network = Network(Vocabulary(header["words"], {}), weights)
        models["a small neural network"] = Ingredient(network, _NETWORK_WEIGHT * trust)
    if language.sphinx_model and (folder := package_folder("pocketsphinx")):
        general = pruned(read_sphinx(folder / language.sphinx_model), _LEAST_WORTH)
        models["CMU’s general model"] = Ingredient(general, _CMU_WEIGHT, is_reference=True)
    return models


def general_words(language: Language, modelled: Iterable[str]) -> tuple[dict[str, float], dict[str, str]]:
    """The rightly spelled words of wordfreq and of some models: their frequencies, and their casing."""
    text = corpus_text(language.corpus) if language.corpus else None
    counted = {word: n for word, n in text.word_totals().items() if is_learnable(word)} if text else {}
    listed = word_frequencies(language.code)
    others = {*language.words.lower().split(), *counted, *modelled}
    entries = dictionary_entries(language.dictionary, [*listed, *others])
    found = dict.fromkeys(filter(is_learnable, others), 0.0) | unfolded(listed, language, entries, counted)
    names = known_names(language, found)
    right = rightly_spelled(found, language, entries, counted, names)
    frequencies = {word: found[word] for word in right} | elided_words(
        found, right, language, entries, counted
    )
    if text:
        length = text.word_count
        frequencies = {word: (each + counted.get(word, 0) / length) / 2 for word, each in frequencies.items()}
    return frequencies, usual_spellings(frequencies, language, entries, text, names)
