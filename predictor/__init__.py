"""N-gram language models, and a predictive keyboard built on them."""

from importlib import import_module
from typing import TYPE_CHECKING

from predictor.errors import InputError
from predictor.evaluation.orders import compare_orders
from predictor.formats.saved import load
from predictor.keyboard import Keyboard
from predictor.models.base import Model
from predictor.models.training import train
from predictor.text.vocabulary import END, UNK

__all__ = [
    "END",
    "UNK",
    "InputError",
    "Keyboard",
    "Model",
    "compare_orders",
    "corpus",
    "load",
    "plot_orders",
    "train",
]

if TYPE_CHECKING:
    from predictor.charts.orders import plot_orders
    from predictor.text.catalogue import corpus
else:

    def __getattr__(name: str) -> object:
        """These two need more than answering a key does, so they load when they are first asked for."""
        modules = {"corpus": "predictor.text.catalogue", "plot_orders": "predictor.charts.orders"}
        if name not in modules:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(modules[name]), name)
