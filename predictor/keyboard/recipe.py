"""What goes into the best blend, and in what proportions."""

import math
from functools import lru_cache

import numpy as np

import corpora
from predictor.arrays import Mask
from predictor.keyboard import english
from predictor.keyboard.blend import Blend, Ingredient
from predictor.keyboard.lexicon import unmarked
from predictor.keyboard.network import shipped_network
from predictor.keyboard.wordlists import LANGUAGES, WordList, word_frequencies
from predictor.models.base import Model
from predictor.text.encoding import EncodedText
from predictor.text.vocabulary import find_word

# Tuned for keystroke savings, against 1 for word frequency.
_NETWORK, _EVERYDAY, _SPHINX, _CHAT = 16, 13, 8, 0.7
_EVERYDAY_FADING = 0.9
_CHOSEN_CORPUS = 0.75
"""Any corpus but the default was picked for its voice."""
_OWN_MODEL = 0.5
_COMMON_WORDS = 20_000
_MOST_FOR_OWN = 0.95


def build_blend(
    corpus: str = corpora.DEFAULT,
    language: str = "en",
    own: EncodedText | Model | None = None,
    holds_out: bool = False,
) -> Blend:
    """A blend for a language, with a user's own text or model mixed in. The corpora are all English.

    One that `holds_out` reads only the corpus's training part, so that it can be tested on the rest.
    """
    ingredients: list[Ingredient] = []
    voices: list[Model] = []  # The models whose every word is wanted.
    if language == "en":
        words, chosen = english.english_words(), english.corpus_model(corpus, holds_out)
        ingredients, description = _general_english()
        description = f"Kneser-Ney on {corpora.CATALOGUE[corpus].title}, {description}"
        if corpus == corpora.DEFAULT:  # The words that only chat has are mostly typos.
            ingredients.append(Ingredient(chosen, _CHAT))
        else:
            ingredients.append(_taking(_CHOSEN_CORPUS, chosen, ingredients))
            words = words.including(chosen, trust_lower_case=True)
            voices.append(chosen)
    else:
        words = WordList.of(word_frequencies(language), {})
        description = f"{LANGUAGES[language]} word frequencies from wordfreq"
    if own is not None:
        voices.append(model := own if isinstance(own, Model) else english.smoothed(own, 3, 1))
        ingredients.append(_taking(_own_share(own, model, words), model, ingredients))
        words = words.including(model, trust_lower_case=False)
        description += f", mixed with your {'model' if own is model else 'text'}"
    in_context = _in_context(words, voices)
    return Blend(language, words.where(in_context), words.where(~in_context), ingredients, f"{description}.")


shared_blend = lru_cache(maxsize=2)(build_blend)


def _general_english() -> tuple[list[Ingredient], str]:
    ingredients = [
        Ingredient(english.everyday_model(), _EVERYDAY, fading=_EVERYDAY_FADING),
        Ingredient(shipped_network(), _NETWORK),
    ]
    description = "everyday messages, a small neural network and word frequencies"
    if sphinx := english.sphinx_model():
        ingredients.append(Ingredient(sphinx, _SPHINX, is_reference=True))
        return ingredients, f"CMU’s general English model, {description}"
    return ingredients, f"{description} (without CMU’s model, as pocketsphinx is not installed)"


def _in_context(words: WordList, voices: list[Model]) -> Mask:
    """The commonest words, and those of the voices. An accented word stays with its plain twin."""
    least = np.sort(words.frequencies)[-_COMMON_WORDS:][0]
    wanted = set(words.where(words.frequencies >= least).words).union(*(m.vocabulary.words for m in voices))
    return np.array(
        [word in wanted or (not word.isascii() and unmarked(word) in wanted) for word in words.words]
    )


def _taking(share: float, model: Model, others: list[Ingredient]) -> Ingredient:
    """An ingredient whose weight is this share of the whole."""
    return Ingredient(model, (1 + sum(other.weight for other in others)) * share / (1 - share))


def _own_share(own: EncodedText | Model, model: Model, words: WordList) -> float:
    """More text earns more weight, and so does text whose words the list lacks: it is another language."""
    by_size = _OWN_MODEL if isinstance(own, Model) else min(max(math.log10(own.word_count) - 1, 1) / 8, 0.6)
    unigrams = model.distribution([])[: model.vocabulary.unknown]
    is_foreign = [find_word(words.words, word) is None for word in model.vocabulary.words]
    return max(by_size, _MOST_FOR_OWN * float(unigrams[is_foreign].sum() / (unigrams.sum() or 1)))
