"""The keyboard: from the text before the caret to words ready to insert."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Self

import corpora
from predictor.errors import require_whole
from predictor.keyboard.adaptation import Adaptation
from predictor.keyboard.caret import Caret, read_caret
from predictor.keyboard.casing import cased
from predictor.keyboard.matches import Chances
from predictor.keyboard.offensive import is_offensive
from predictor.keyboard.personal import Changes, Personal
from predictor.keyboard.recipe import shared_blend
from predictor.keyboard.sources import SingleModel, Source
from predictor.models.base import Model

_CONFIDENT = 0.4
_MOST_GHOST_WORDS = 5
_COMMON = 3e-6
_ELIDING = ("ca", "fr", "it")  # Their word lists hold l'homme as "l" and "homme".


@dataclass(frozen=True)
class Suggestion:
    """`probability` is the chance of the word, given the context and the letters typed so far."""

    word: str
    probability: float


@dataclass(frozen=True)
class _Place:
    """What holds for every letter of one word, and so is worked out once."""

    head: str
    opens_sentence: bool
    chances: Chances


class Keyboard:
    """One person's keyboard. Keyboards may share a model or a blend, and each learns on its own."""

    def __init__(self, source: Model | Source, personal: Personal | None = None) -> None:
        self.source: Source = SingleModel(source) if isinstance(source, Model) else source
        self.personal = Personal() if personal is None else personal
        self.allow_offensive = False
        self.hide_passed = False
        """Leave out the words that were offered at an earlier letter and not taken."""
        self._adapt()

    @classmethod
    def default(cls, corpus: str = corpora.DEFAULT, language: str = "en") -> Self:
        """A keyboard on the best blend."""
        return cls(shared_blend(corpus, language))

    def suggest(self, before: str, k: int = 5) -> list[Suggestion]:
        """The k likeliest words for the place where `before` ends, cased as they should be inserted."""
        require_whole("k", k, 0)
        caret = read_caret(before, self.source.tokenizer)
        place = self._place(caret)
        elided, typed = self._split_elision(caret.prefix)
        passed: set[str] = set()
        for length in range(len(typed) if self.hide_passed else 0):
            passed |= {word for word, _ in islice(self._offers(place, typed[:length], passed), k)}
        return [
            Suggestion(elided + self._written(word, typed, place.opens_sentence and not elided), probability)
            for word, probability in islice(self._offers(place, typed, passed), k)
        ]

    def next_letters(self, before: str) -> dict[str, float]:
        """The chance of each next letter, best first; " " stands for the word's end."""
        caret = read_caret(before, self.source.tokenizer)
        prefix = self.source.tokenizer.word(self._split_elision(caret.prefix)[1])
        return self._place(caret).chances.next_letters(prefix)

    def continuation(self, before: str) -> str:
        """What to add after the caret when two or more words in a row are likely enough; otherwise ""."""
        prefix = read_caret(before, self.source.tokenizer).prefix
        text = before[: len(before) - len(prefix)]
        if text and not prefix and not text[-1].isspace():
            return ""
        words: list[str] = []
        chance = 1.0
        while len(words) < _MOST_GHOST_WORDS:
            best = self.suggest(" ".join([text + words[0], *words[1:], ""]) if words else before, 1)
            if not best or (chance := chance * best[0].probability) < _CONFIDENT:
                break
            words.append(best[0].word)
        ghost = " ".join(words)
        return ghost[len(prefix) :] if len(words) > 1 and ghost.startswith(prefix) else ""

    def learn(self, text: str) -> Changes:
        """Learn from finished sentences. Like `add` and `forget`, it returns what changed in `personal`."""
        return self._adapted_to(self.personal.learn(text))

    def add(self, word: str) -> Changes:
        """Offer a word from now on, spelled as given."""
        return self._adapted_to(self.personal.add(word))

    def forget(self, word: str) -> Changes:
        """Stop offering a word until it is added again."""
        return self._adapted_to(self.personal.forget(word))

    def _adapted_to(self, changes: Changes) -> Changes:
        self._adapt()  # Now, so that the next key does not wait for it.
        return changes

    def _adapt(self) -> None:
        self._adaptation = Adaptation(self.source, self.personal)
        self._last_place: _Place | None = None

    def _place(self, caret: Caret) -> _Place:
        if self._adaptation.revision != self.personal.revision:
            self._adapt()
        place = self._last_place
        if place is None or place.head != caret.head:
            context = caret.context
            opens_sentence = not any(word[0].isalnum() for word in context)
            place = self._last_place = _Place(caret.head, opens_sentence, self._adaptation.chances(context))
        return place

    def _split_elision(self, prefix: str) -> tuple[str, str]:
        """ "l'" and "ho" from "l'ho", in the languages that need it."""
        cut = prefix.replace("’", "'").rfind("'") + 1
        if cut and self.source.language in _ELIDING:
            lexicon = self.source.lexicon
            if cut <= 3 or not any(lexicon.branches(self.source.tokenizer.word(prefix))):
                return prefix[:cut], prefix[cut:]
        return "", prefix

    def _offers(self, place: _Place, typed: str, passed: set[str]) -> Iterator[tuple[str, float]]:
        source = self.source
        prefix = source.tokenizer.word(
            typed.replace("İ", "i").replace("I", "ı") if source.language == "tr" else typed
        )
        seen = set(passed)  # A rare word that the user types is in two lexicons.
        for rank, (word, probability) in enumerate(place.chances.ranked(prefix, source.forgiving)):
            # A word typed in full saves no keys. It keeps first place, so that Tab does not change it.
            is_spent = rank and word == prefix and source.forgiving
            if not is_spent and word not in seen and self._may_offer(word):
                seen.add(word)
                yield word, probability

    def _may_offer(self, word: str) -> bool:
        if word in self.personal.choices:
            return bool(self.personal.choices[word])
        is_word = word[0].isalnum() or any(map(str.isalnum, word))
        return is_word and (self.allow_offensive or not is_offensive(word, self.source.language))

    def _written(self, word: str, typed: str, opens_sentence: bool) -> str:
        source = self.source
        if source.tokenizer.tokenized:
            return word
        own = self.personal.spelling(word, is_common=False)
        if own and (id_ := source.lexicon.id(word)) is not None and source.frequencies[id_] > _COMMON:
            own = self.personal.spelling(word, is_common=True)
        return cased(own or source.spellings.get(word, word), typed, opens_sentence, source.language)
