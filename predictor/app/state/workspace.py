"""The text and settings that the sidebar chose, and everything built from them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
import streamlit as st

import corpora
from predictor.app.state import limits
from predictor.app.state.sources import Role, Source, with_role
from predictor.app.state.store import STORE, Key
from predictor.app.state.visitors import check_text_size
from predictor.arrays import Ints
from predictor.errors import InputError
from predictor.keyboard import Blend
from predictor.keyboard.build.recipe import build_blend
from predictor.models.base import Model
from predictor.models.classes import LONG_TEXT_TOKENS, usual_class_counts
from predictor.models.data import TrainingData
from predictor.models.training import MAX_ORDER, check_method, fit_model
from predictor.text.catalogue import corpus_text
from predictor.text.encoding import EncodedText, encode
from predictor.text.languages import DEFAULT
from predictor.text.splits import Split, split
from predictor.text.tokenizer import Tokenizer
from predictor.text.vocabulary import Vocabulary, build_vocabulary

T = TypeVar("T")
OWN_TITLE, SCRATCH_TITLE = "Your text", "Scratch"
_USUAL_ORDER = 3
_WORDS_A_MEGABYTE = 30_000
"""Each different word costs memory, and time on every key. Only a list has this many."""
_GENERATE_ORDER = 4
_CLUSTERING_BYTES = 10
"""About what each clustering of word classes takes for each token, at each order past the second."""


@dataclass(frozen=True)
class Workspace:
    """Holds only names. Ask it again on each run and keep nothing it returns, so that memory can be freed."""

    corpus: str = corpora.DEFAULT
    """With a visitor's own text, the corpus that it is blended with."""
    min_count: int = 2
    punctuation: bool = False
    sources: tuple[Source, ...] = ()
    """The uploads in use."""
    is_scratch: bool = False
    """Whether the text among them is the scratch corpus."""

    @property
    def title(self) -> str:
        if self.is_scratch:
            return SCRATCH_TITLE
        return OWN_TITLE if self._sources(Role.TEXT) else corpora.CATALOGUE[self.corpus].title

    @property
    def language(self) -> str:
        """Of the text that is counted. A visitor's own is read by the default language's rules."""
        return corpora.CATALOGUE[self.corpus].language

    @property
    def examples(self) -> tuple[str, ...]:
        return () if self._sources(Role.TEXT) else corpora.CATALOGUE[self.corpus].examples

    def uploaded_text(self, role: Role, language: str | None = None) -> EncodedText:
        """The visitor's training or held-out text, whole."""
        tokenizer = Tokenizer(self.punctuation, language=language or self.language)

        def build() -> EncodedText:
            documents = self._documents(role)
            check_text_size(sum(map(len, documents)), OWN_TITLE)  # A Word file holds more than its size.
            text = encode(documents, tokenizer)
            if not len(text.ids):
                raise InputError("The text has no words. Use text with at least one sentence.")
            most = _WORDS_A_MEGABYTE * limits.megabytes(limits.TEXT)
            if len(text.forms) > most:
                raise InputError(f"The text has over {most:,} different words. Use a smaller part of it.")
            return text

        return self._part(("text", tokenizer), [role], build)

    def holding_out(self) -> "HeldOutWorkspace":
        """The same choices, with part of the text kept from the models so as to test them on it."""
        return HeldOutWorkspace(**vars(self))

    @property
    def whole_text(self) -> EncodedText:
        if self._sources(Role.TEXT):
            return self.uploaded_text(Role.TEXT)
        key = ("corpus", self.corpus, self.punctuation)
        return self._part(key, [], lambda: corpus_text(self.corpus, self.punctuation))

    @property
    def text(self) -> EncodedText:
        """What the models count, token for token as in `data.ids`."""
        return self.whole_text

    @property
    def data(self) -> TrainingData:
        return self.remember("data", lambda: TrainingData.of(self.text, self._vocabulary()))

    @property
    def uploaded_model(self) -> Model | None:
        sources = self._sources(Role.MODEL)
        return self._part("model", [Role.MODEL], sources[0].read_model) if sources else None

    def highest_order(self, method: str) -> int:
        """Known in advance, since word classes would take a minute to outgrow the whole budget."""
        if method != "classes":
            return MAX_ORDER
        tokens = len(self.text.ids)
        each_order = tokens * len(usual_class_counts(tokens)) * _CLUSTERING_BYTES
        affordable = 2 + limits.in_bytes(limits.BUILT) // each_order
        return min(max(affordable, _GENERATE_ORDER), MAX_ORDER)

    def model(self, method: str, order: int, **constants: Hashable) -> Model:
        def build() -> Model:
            check_method(method, order)
            tokens = len(self.text.ids)
            if order > (highest := self.highest_order(method)):
                raise InputError(
                    f"On a text this long, word classes above order {highest} need more memory than "
                    "this server allows. Choose a lower order or a shorter text, or use predictor train."
                )
            if is_large := order > _USUAL_ORDER and tokens > LONG_TEXT_TOKENS:
                STORE.make_room()
            data = self.data
            if order < _USUAL_ORDER:
                data.counts(_USUAL_ORDER)  # One count then serves the orders above too.
            model = fit_model(data, order, method, **constants)
            if is_large:
                data.forget_counts_above(_USUAL_ORDER)
            return model

        return self.remember(("model", method, order, *constants.items()), build)

    def blend(self, language: str = DEFAULT) -> Blend:
        """What the strip suggests from. An uploaded model goes before the visitor's text."""

        def build() -> Blend:
            own: EncodedText | Model | None = self.uploaded_model
            if own is None and self._sources(Role.TEXT):
                own = replace(self, punctuation=False).uploaded_text(Role.TEXT, language)
            return build_blend(self.corpus, language, own)

        return self._part(("blend", self.corpus, language), [Role.TEXT, Role.MODEL], build)

    def remember(self, key: Hashable, build: Callable[[], T], light: bool = False) -> T:
        """What `build` returns for this text and these settings. Keep typed text out: it may be shared."""
        return STORE.get(self._key(key), build, light)

    def has(self, key: Hashable) -> bool:
        return self._key(key) in STORE

    def pin_typing(self) -> None:
        """Never evict what Type and Write need here, so that no other visitor's build can hold up typing."""
        STORE.pin(((), ("blend", self.corpus, DEFAULT)))
        for order in range(1, _USUAL_ORDER + 1):
            STORE.pin(self._key(("model", "mle", order)))

    def _vocabulary(self) -> Vocabulary:
        text, allowed = self.text, "\n".join(self._documents(Role.VOCABULARY)) or None
        try:
            return build_vocabulary(text, self.min_count, allowed=allowed)
        except InputError as error:  # Its message names Python's arguments.
            where = " of the fixed vocabulary" if allowed else ""
            raise InputError(
                f"No word{where} reaches the threshold of {self.min_count}. Lower it or change the text."
            ) from error

    def _key(self, key: Hashable) -> Key:
        return self.sources, (type(self).__name__, self.corpus, self.min_count, self.punctuation, key)

    def _part(self, key: Hashable, roles: list[Role], build: Callable[[], T]) -> T:
        """Remember what depends only on `key` and on some of the uploads, so that more can share it."""
        return STORE.get((self._sources(*roles), key), build)

    def _sources(self, *roles: Role) -> tuple[Source, ...]:
        return with_role(self.sources, *roles)

    def _documents(self, role: Role) -> list[str]:
        return [document for source in self._sources(role) for document in source.read().documents]


class HeldOutWorkspace(Workspace):
    """Its models count the training part alone, and are tuned on the development part."""

    @property
    def split(self) -> Split:
        def build() -> Split:
            text = self.whole_text
            if not self._sources(Role.HELD_OUT):
                return split(text)
            test = self.uploaded_text(Role.HELD_OUT)
            if self._sources(Role.TEXT):  # None of it need be spared for testing.
                return Split(text, text.select(np.zeros(len(text.ids), np.bool_)), test)
            return replace(split(text), test=test)

        return self._part(("split", self.corpus, self.punctuation), [Role.TEXT, Role.HELD_OUT], build)

    @property
    def text(self) -> EncodedText:
        return self.split.train

    @property
    def data(self) -> TrainingData:
        return self.remember("data", lambda: TrainingData.of(self.text, self._vocabulary(), self.split.dev))

    @property
    def test_ids(self) -> Ints:
        """The held-out text in this vocabulary; empty where there is too little to hold out."""
        return self.remember("test_ids", lambda: self.data.vocabulary.encode(self.split.test))


def current() -> Workspace:
    """This visitor's workspace."""
    workspace: Workspace = st.session_state["workspace"]
    return workspace
