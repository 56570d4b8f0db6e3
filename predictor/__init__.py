"""N-gram language models, and a predictive keyboard built on them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from predictor.charts.orders import plot_orders as plot_orders
    from predictor.errors import InputError as InputError
    from predictor.evaluation.orders import compare_orders as compare_orders
    from predictor.formats.saved import load as load
    from predictor.keyboard import Keyboard as Keyboard
    from predictor.models.base import Model as Model
    from predictor.models.training import train as train
    from predictor.text.catalogue import corpus as corpus
    from predictor.text.vocabulary import END as END
    from predictor.text.vocabulary import UNK as UNK
else:
    _MODULES = {
        "END": "text.vocabulary",
        "UNK": "text.vocabulary",
        "InputError": "errors",
        "Keyboard": "keyboard",
        "Model": "models.base",
        "compare_orders": "evaluation.orders",
        "corpus": "text.catalogue",
        "load": "formats.saved",
        "plot_orders": "charts.orders",
        "train": "models.training",
    }
    __all__ = list(_MODULES)

    def __getattr__(name: str) -> object:
        """A name loads when it is first asked for, so that nothing waits for what it does not use."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
