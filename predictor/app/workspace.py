"""The text and settings that the sidebar chose, and everything built from them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TypeVar

import streamlit as st

import corpora
from predictor.app.store import STORE
from predictor.arrays import Ints
from predictor.models.base import Model
from predictor.models.data import TrainingData
from predictor.models.training import METHODS, check_method
from predictor.text.catalogue import corpus_text
from predictor.text.splits import Split, split
from predictor.text.vocabulary import build_vocabulary

T = TypeVar("T")


@dataclass(frozen=True)
class Workspace:
    """Holds only names. Ask it again on each run and keep nothing it returns, so that memory can be freed."""

    corpus: str
    min_count: int
    punctuation: bool
    is_private: bool = False
    uploaded_model: Model | None = None

    @property
    def title(self) -> str:
        return corpora.CATALOGUE[self.corpus].title

    @property
    def examples(self) -> tuple[str, ...]:
        return corpora.CATALOGUE[self.corpus].examples

    @property
    def split(self) -> Split:
        key = ("split", self.corpus, self.punctuation)
        return STORE.get(key, lambda: split(corpus_text(self.corpus, self.punctuation)))

    @property
    def data(self) -> TrainingData:
        def build() -> TrainingData:
            parts = self.split
            return TrainingData.of(parts.train, build_vocabulary(parts.train, self.min_count), parts.dev)

        return self.remember("data", build)

    @property
    def test_ids(self) -> Ints:
        return self.remember("test_ids", lambda: self.data.vocabulary.encode(self.split.test))

    def model(self, method: str, order: int) -> Model:
        def build() -> Model:
            check_method(method, order)
            self.data.counts(max(order, 3))
            return METHODS[method](self.data, order)

        return self.remember(("model", method, order), build)

    def blend(self, language: str = "en"):  # type: ignore[no-untyped-def]
        from predictor.keyboard import build_blend

        return STORE.get(("blend", self.corpus, language), lambda: build_blend(self.corpus, language))

    def remember(self, key: Hashable, build: Callable[[], T], light: bool = False) -> T:
        return STORE.get((self, key), build, light)

    def has(self, key: Hashable) -> bool:
        return (self, key) in STORE


def current() -> Workspace:
    """This visitor's workspace."""
    workspace: Workspace = st.session_state["workspace"]
    return workspace
