"""The keyboard: from the text before the caret to words ready to insert."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from os import PathLike
from typing import Self

from predictor.errors import InputError, require_whole
from predictor.keyboard.adaptation import Adaptation
from predictor.keyboard.caret import WINDOW, Caret, read_caret
from predictor.keyboard.casing import cased
from predictor.keyboard.checking import Checker, Doubt, Word, words_to_check
from predictor.keyboard.marked_words import MARKED_WORD_CHANCE, marked_words
from predictor.keyboard.matches import Chances
from predictor.keyboard.mistakes import Mistakes
from predictor.keyboard.offensive import is_offensive
from predictor.keyboard.personal import Changes, Personal
from predictor.keyboard.sources import SingleModel, Source
from predictor.models.base import Model
from predictor.text.languages import language_of

_LEAST_GHOST_CHANCE = 0.4
_MOST_GHOST_WORDS = 5
_LONGEST_ACRONYM = 4
_EVERYDAY_FREQUENCY = 1e-5


@dataclass(frozen=True)
class Suggestion:
    """`probability` is the chance of the word, given the context and the letters typed so far."""

    word: str
    probability: float


@dataclass(frozen=True)
class _Place:
    """What holds for every letter of one word, and so is worked out once."""

    head: str
    joined: str
    """What touches the word from before, such as the "Anne-" of "Anne-Sophie"."""
    previous: str
    """The word before it in its sentence, or ""."""
    chances: Chances

    @property
    def opens_sentence(self) -> bool:
        return not self.previous


class Keyboard:
    """One person's keyboard. Keyboards may share a model or a blend, and each learns on its own."""

    def __init__(self, source: Model | Source, personal: Personal | None = None) -> None:
        if isinstance(source, str | PathLike):
            raise InputError("Keyboard takes a model, not a file's name. Open the file with load first.")
        self.source: Source = SingleModel(source) if isinstance(source, Model) else source
        self.personal = Personal() if personal is None else personal
        self.allow_offensive = False
        self.hide_passed = False
        """Leave out the words that were offered at an earlier letter and not taken."""
        self._mistakes = Mistakes(self.source, self.personal)
        self._adapt()

    @classmethod
    def default(cls, corpus: str = "chat", language: str | None = None) -> Self:
        """A keyboard on the best blend, which is built from the installed packages on first use.

        Its language is the corpus's, unless one is given.
        """
        from predictor.keyboard.build.recipe import shared_blend  # A keyboard on a pack needs none of those.

        return cls(shared_blend(corpus, language))

    def suggest(self, before: str, k: int = 5) -> list[Suggestion]:
        """The k likeliest words for the place where `before` ends, cased as they should be inserted."""
        require_whole("k", k, 0)
        caret = read_caret(before, self.source.tokenizer)
        place = self._place(caret)
        passed: set[Suggestion] = set()
        for length in range(len(caret.prefix) if self.hide_passed else 0):
            passed |= set(islice(self._offers(place, caret.prefix[:length], passed), k))
        return list(islice(self._offers(place, caret.prefix, passed), k))

    def next_letters(self, before: str) -> dict[str, float]:
        """The chance of each next letter, best first; " " stands for the word's end."""
        caret = read_caret(before, self.source.tokenizer)
        return self._place(caret).chances.next_letters(self._as_counted(caret.prefix))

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
            if not best or (chance := chance * best[0].probability) < _LEAST_GHOST_CHANCE:
                break
            words.append(best[0].word)
        ghost = " ".join(words)
        return ghost[len(prefix) :] if len(words) > 1 and ghost.startswith(prefix) else ""

    def check(self, text: str, k: int = 5) -> list[Doubt]:
        """The words that may be misspelled, each with up to k corrections. Nothing is changed or learned."""
        require_whole("k", k, 0)
        if not isinstance(text, str):
            raise InputError(f"Check one string at a time, not a {type(text).__name__}.")
        self._catch_up()
        unlearned = Adaptation(self.source, Personal())
        checker, doubts = Checker(self.source, self.personal, self._mistakes, self._may_offer), []
        for start, form, following in words_to_check(text):
            caret, counted = (
                Caret(text[max(0, start - WINDOW) : start], form, self.source.tokenizer),
                self._as_counted(form),
            )
            # Or a slip that is a real word would vouch for itself, once its sentence had been learned.
            place = self._place_in(
                unlearned if self._mistakes.is_listed(counted) else self._adaptation, caret
            )
            is_name = (
                len(form) <= _LONGEST_ACRONYM
                if form.isupper()
                else form[0].isupper() and not place.opens_sentence
            )
            word = Word(counted, is_name, place.chances, self._as_counted(following))
            if checker.is_doubtful(word):
                found = (self._written(each, form, place) for each in checker.corrections(word, max(k, 1)))
                written = list(
                    dict.fromkeys(each.replace("'", "’") if "’" in form else each for each in found)
                )
                if form not in written:  # Capitals can hide a mark, as in "STRASSE".
                    doubts.append(Doubt(start, start + len(form), form, written[:k]))
        return doubts

    def learn(self, text: str) -> Changes:
        """Learn from finished sentences. Like `add` and `forget`, it returns what changed in `personal`."""
        return self._adapted_to(self.personal.learn(text, self.source.language))

    def add(self, word: str) -> Changes:
        """Offer a word from now on, spelled as given. A word that was forgotten comes back as it was."""
        return self._adapted_to(self.personal.add(word, self.source.language, self._is_known))

    def forget(self, word: str) -> Changes:
        """Stop offering a word until it is added again."""
        return self._adapted_to(self.personal.forget(word, self.source.language))

    def _adapted_to(self, changes: Changes) -> Changes:
        self._adapt()  # Now, so that the next key does not wait for it.
        return changes

    def _adapt(self) -> None:
        self._revision = self.personal.revision
        self._learned = Personal() if self.source.is_pure else self.personal
        self._adaptation = Adaptation(self.source, self._learned)
        self._last_place: _Place | None = None

    def _catch_up(self) -> None:
        if self._revision != self.personal.revision:
            self._adapt()

    def _place(self, caret: Caret) -> _Place:
        self._catch_up()
        place = self._last_place
        if place is None or place.head != caret.head:
            place = self._last_place = self._place_in(self._adaptation, caret)
        return place

    @staticmethod
    def _place_in(adaptation: Adaptation, caret: Caret) -> _Place:
        context = caret.context
        previous = next((word for word in reversed(context) if any(map(str.isalnum, word))), "")
        return _Place(
            caret.head, caret.joined, "" if caret.opens_speech else previous, adaptation.chances(context)
        )

    def _offers(self, place: _Place, typed: str, passed: set[Suggestion]) -> Iterator[Suggestion]:
        source = self.source
        joined, prefix = self._as_counted(place.joined), self._as_counted(typed)
        seen = {self._as_counted(offer.word) for offer in passed}
        shown: set[str] = set()  # Capitals can make two words look alike.
        matches = place.chances.ranked(prefix, forgiving=not source.is_pure)
        if language_of(source.language).is_elided(prefix):  # Its apostrophe is no slip.
            matches = (match for match in matches if "'" in match[0])
        if own := marked_words(self._learned, source, joined, prefix):
            others = ((word, chance * (1 - MARKED_WORD_CHANCE)) for word, chance in matches)
            matches = chain(((word, MARKED_WORD_CHANCE / len(own)) for word in own), others)
        for rank, (word, probability) in enumerate(matches):
            if word not in seen and self._may_offer(word):
                seen.add(word)  # A rare word that the user types is in two lexicons.
                letters = place.joined + typed if word.startswith(joined + prefix) else typed
                written = self._written(word, letters, place)
                # A word typed in full saves no keys. It keeps first place, so that Tab does not change it.
                if source.is_pure or not (written in shown or (rank and written == typed)):
                    shown.add(written)
                    yield Suggestion(written, probability)

    def _as_counted(self, form: str) -> str:
        return self.source.tokenizer.word(form)

    def _may_offer(self, word: str) -> bool:
        if " " in word:
            return all(map(self._may_offer, word.split(" ")))
        if word in self.personal.added or self.personal.is_removed(word):
            return word in self.personal.added
        is_word = word[0].isalnum() or any(map(str.isalnum, word))
        if not self.source.is_pure and word in language_of(self.source.language).parts_of_words:
            return False
        if not is_word or (is_offensive(word, self.source.language) and not self.allow_offensive):
            return False
        return self._mistakes.is_listed(word) or not self._mistakes.is_mistake(word)

    def _is_known(self, word: str) -> bool:
        """Whether a word would be offered had it never been added or removed."""
        is_listed = any(
            each.id(word) is not None for each in (self.source.lexicon, self.source.rare_words[0])
        )
        is_typed = self.personal.counts.get(word, 0) > 1
        return (is_listed or is_typed) and not is_offensive(word, self.source.language)

    def _written(self, word: str, typed: str, place: _Place) -> str:
        source = self.source
        if source.tokenizer.tokenized:
            return word
        usual = source.spellings
        spelling = " ".join(
            self._own_spelling(each) or usual.get(f"{previous} {each}") or usual.get(each, each)
            for previous, each in pairwise([place.previous, *word.split(" ")])
        )
        return cased(spelling, typed, place.opens_sentence, source.language)

    def _own_spelling(self, word: str) -> str | None:
        learned, source = self._learned, self.source
        if word in learned.added:
            return learned.added[word]
        if learned.has_spellings(word):
            # Titles, quotations and shouting capitalize everyday words, so a full list keeps their casing.
            id_ = source.lexicon.id(word)
            if (
                id_ is None
                or source.lexicon.frequencies[id_] < _EVERYDAY_FREQUENCY
                or not source.has_dictionary
            ):
                return learned.spelling(word, is_common=id_ is not None)
        elif word.endswith("'s") and (owner := self._own_spelling(word[:-2])):
            return f"{owner}'s"
        return None
