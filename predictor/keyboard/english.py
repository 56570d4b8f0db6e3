"""General English, built once from the installed packages and shared by every blend."""

from collections.abc import Callable
from functools import cache
from itertools import islice
from weakref import WeakValueDictionary

import numpy as np

from corpora.loaders import package_folder
from predictor.arrays import Arrays
from predictor.cache import cached
from predictor.formats.sphinx import read_sphinx
from predictor.keyboard.learnable import is_learnable
from predictor.keyboard.spelling import misspellings, usual_spellings, with_apostrophes
from predictor.keyboard.wordlists import WordList, word_frequencies
from predictor.models.backoff import BackoffModel
from predictor.models.base import Fit
from predictor.models.data import TrainingData
from predictor.models.kneser_ney import fit_kneser_ney
from predictor.storage import Header
from predictor.text.catalogue import corpus_text
from predictor.text.encoding import EncodedText
from predictor.text.splits import split
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary, build_vocabulary, starting_threshold

_SPHINX_FILE = "model/en-us/en-us.lm.bin"
_LABELLED_WORDS = 50_000  # The misspellings among the commonest words are listed one by one.
_IN_USE: WeakValueDictionary[str, BackoffModel] = WeakValueDictionary()


def smoothed(text: EncodedText, order: int, min_count: int) -> BackoffModel:
    return fit_kneser_ney(TrainingData.of(text, build_vocabulary(text, min_count)), order)


def counted_text(corpus: str, holds_out: bool) -> EncodedText:
    """A corpus, or only its training part, with the apostrophes that chat leaves out."""
    text = split(corpus_text(corpus)).train if holds_out else corpus_text(corpus)
    return with_apostrophes(text) if corpus == "chat" else text


def corpus_model(corpus: str, holds_out: bool) -> BackoffModel:
    """A Kneser-Ney trigram on a corpus. Blends share it, and it goes with the last of them."""

    def build() -> BackoffModel:
        text = counted_text(corpus, holds_out)
        return smoothed(text, 3, starting_threshold(text))

    name = f"model-{corpus}{'-training' * holds_out}"
    return _IN_USE.get(name) or _IN_USE.setdefault(name, _cached_model(name, build))


@cache
def everyday_model() -> BackoffModel:
    """A Kneser-Ney 4-gram on all of Everyday."""
    return _cached_model("model-everyday-whole", lambda: smoothed(corpus_text("everyday"), 4, 1))


@cache
def sphinx_model() -> BackoffModel | None:
    """CMU's general trigram model, where pocketsphinx is installed."""
    folder = package_folder("pocketsphinx")
    return _cached_model("model-sphinx", lambda: read_sphinx(folder / _SPHINX_FILE)) if folder else None


@cache
def english_words() -> WordList:
    """The words of wordfreq, CMU and Everyday, less the misspellings."""

    def build() -> tuple[Header, Arrays]:
        edited = [model.vocabulary.words for model in (everyday_model(), sphinx_model()) if model]
        general, everyday = word_frequencies("en"), _shares(corpus_text("everyday"))
        words = filter(is_learnable, set(general).union(*edited))
        frequencies = {word: (general.get(word, 0) + everyday.get(word, 0)) / 2 for word in words}
        trusted = set(islice(general, _LABELLED_WORDS)).union(*edited)
        for word in misspellings(frequencies, trusted):
            frequencies.pop(word, None)
        listed = WordList.of(frequencies, usual_spellings(frequencies))
        return {"words": listed.words, "spellings": listed.spellings}, {"frequencies": listed.frequencies}

    header, arrays = cached("english-words", build)
    return WordList(header["words"], arrays["frequencies"], header["spellings"])


def _shares(text: EncodedText) -> dict[str, float]:
    """Each word's share of a text."""
    shares: dict[str, float] = {}
    for word, share in zip(text.words, (np.bincount(text.ids) / text.word_count).tolist(), strict=True):
        shares[word] = shares.get(word, 0) + share
    return shares


def _cached_model(name: str, fit: Callable[[], BackoffModel]) -> BackoffModel:
    def build() -> tuple[Header, Arrays]:
        model = fit()
        return vars(model.vocabulary), model.arrays()

    header, arrays = cached(name, build)
    return BackoffModel.from_arrays(Vocabulary(**header), Tokenizer(), Fit(name), arrays)
