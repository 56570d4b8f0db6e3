"""What goes into the best blend: a language's pack, then a chosen corpus and the user's own text."""

import math
from functools import cache, lru_cache, partial

import corpora
from predictor.cache import cached
from predictor.keyboard.blend import Blend, Ingredient
from predictor.keyboard.build.general import general_models, general_words
from predictor.keyboard.learnable import is_learnable
from predictor.keyboard.lexicon import Lexicon, unmarked
from predictor.keyboard.mistakes import UNLISTED_FREQUENCY
from predictor.keyboard.pack import read_pack, write_pack
from predictor.models.base import Model
from predictor.models.training import train
from predictor.text.catalogue import corpus_named, corpus_text
from predictor.text.encoding import EncodedText
from predictor.text.languages import DEFAULT, language_of
from predictor.text.splits import split

_COMMON_WORDS = 20_000
_LEAST_FREQUENCY = 1e-9
# Shares of the whole blend. Any corpus but the default was picked for its voice.
_CORPUS_SHARE, _OWN_MODEL_SHARE, _MOST_BY_SIZE, _MOST_FOR_FOREIGN = 0.75, 0.5, 0.6, 0.95


def build_blend(
    corpus: str = corpora.DEFAULT,
    language: str | None = None,
    own: EncodedText | Model | None = None,
    holds_out: bool = False,
) -> Blend:
    """A language's pack, mixed with the corpus if that is in the language, and with a user's text or model.

    One that `holds_out` reads only the corpus's training part, so that it can be tested on the rest.
    """
    language = language or corpus_named(corpus).language
    blend = _shared_pack() if language == DEFAULT else _from_pack(language)
    if corpus != corpora.DEFAULT and corpus_named(corpus).language == language:
        text = split(corpus_text(corpus)).train if holds_out else corpus_text(corpus)
        name = f"Kneser-Ney on {corpora.CATALOGUE[corpus].title}"
        blend = _mixed(blend, train(text, 3, "kneser-ney"), _CORPUS_SHARE, name, is_trusted=True)
    if isinstance(own, Model):
        return _mixed(blend, own, max(_OWN_MODEL_SHARE, _foreign_share(blend, own)), "your model")
    if own is not None:
        model = train(own, 3, "kneser-ney", min_count=1)
        by_size = min(max(math.log10(own.word_count) - 1, 1) / 8, _MOST_BY_SIZE)  # An eighth for each digit.
        return _mixed(blend, model, max(by_size, _foreign_share(blend, model)), "your text")
    return blend


shared_blend = lru_cache(maxsize=2)(build_blend)


def _from_pack(language: str) -> Blend:
    code = language_of(language).code
    return cached(f"pack-{code}", lambda file: write_pack(_general(code), file, gzipped=False), read_pack)


_shared_pack = cache(partial(_from_pack, DEFAULT))
"""Every blend in the default language shares its models."""


def _general(code: str) -> Blend:
    language = language_of(code)
    models = general_models(language)
    ingredients = list(models.values())
    modelled = (word for each in ingredients for word in each.model.vocabulary.words)
    frequencies, spellings = general_words(language, modelled)
    listed = f"{language.name} word frequencies from wordfreq"
    description = f"{', '.join(models)} and {listed}." if models else f"{listed}."
    return Blend(code, description, *_common_and_rare(frequencies), spellings, ingredients)


def _common_and_rare(frequencies: dict[str, float]) -> tuple[Lexicon, Lexicon]:
    least = sorted(frequencies.values())[-_COMMON_WORDS:][0]
    return _parted(frequencies, {word for word, frequency in frequencies.items() if frequency >= least})


def _parted(frequencies: dict[str, float], in_context: set[str]) -> tuple[Lexicon, Lexicon]:
    """The words that context is used for, and the rest. An accented word stays with its plain twin."""
    wanted: dict[str, float] = {}
    rest: dict[str, float] = {}
    for word, frequency in frequencies.items():
        is_wanted = word in in_context or (not word.isascii() and unmarked(word) in in_context)
        (wanted if is_wanted else rest)[word] = frequency or _LEAST_FREQUENCY
    return Lexicon.of(wanted), Lexicon.of(rest)


def _mixed(blend: Blend, model: Model, share: float, name: str, is_trusted: bool = False) -> Blend:
    """The blend with a model as this share of the whole, and with its words.

    Unless it `is_trusted`, its lower case may be mere haste, and its unlisted words may be mistakes.
    """
    vocabulary = model.vocabulary
    is_foreign = _foreign_share(blend, model) > _MOST_FOR_FOREIGN / 2
    least = _LEAST_FREQUENCY if is_trusted or is_foreign else UNLISTED_FREQUENCY
    added = {word: least for word in vocabulary.words if is_learnable(word) and word == word.lower()}
    lexicons = _parted(added | _frequencies(blend), {*blend.lexicon.words, *added})
    spellings = {w: form for w, form in blend.spellings.items() if not (is_trusted and w in added)}
    weight = (1 + sum(other.weight for other in blend.ingredients)) * share / (1 - share)
    ingredients = [*blend.ingredients, Ingredient(model, weight)]
    description = f"{blend.description.removesuffix('.')}, mixed with {name}."
    return Blend(blend.language, description, *lexicons, spellings | vocabulary.spellings, ingredients)


def _frequencies(blend: Blend) -> dict[str, float]:
    return blend.lexicon.to_dict() | blend.rare_words[0].to_dict()


def _foreign_share(blend: Blend, model: Model) -> float:
    """Text whose words the blend lacks is in another language, and all but takes over."""
    listed, unigrams = _frequencies(blend), model.distribution([])[: model.vocabulary.unknown]
    is_foreign = [word not in listed for word in model.vocabulary.words]
    return _MOST_FOR_FOREIGN * float(unigrams[is_foreign].sum() / (unigrams.sum() or 1))
