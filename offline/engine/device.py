"""The conversation's host inside Pyodide. It builds nothing: serve.js brings it files."""

import gc
from pathlib import Path

import corpora
from predictor.conversation.typist import Typist
from predictor.formats.saved import load
from predictor.keyboard import Blend
from predictor.keyboard.pack import read_pack
from predictor.models.base import Model


class Device:
    title = corpora.CATALOGUE[corpora.DEFAULT].title

    def __init__(self) -> None:
        self._blends: dict[str, Blend] = {}
        self._models: dict[str, Model] = {}

    def has(self, name: str) -> bool:
        return name in self._blends or name in self._models

    def open(self, name: str) -> None:
        if name.endswith(".model"):
            self._models[name] = load(name)
            return
        # WebAssembly never gives memory back, so the last language goes before the next one comes.
        self._blends.clear()
        gc.collect()
        with Path(name).open("rb") as file:
            self._blends[name] = read_pack(file)

    def typist(self) -> Typist:
        return Typist()

    def blend(self, language: str) -> Blend:
        return self._blends[f"{language}.pack"]

    def model(self, method: str, order: int) -> Model:
        return self._models[f"{method}-{order}.model"]
