"""N-gram language models, and a predictive keyboard built on them."""

from predictor.errors import InputError
from predictor.formats.saved import load
from predictor.keyboard import Keyboard
from predictor.models.base import Model
from predictor.models.training import train
from predictor.text.vocabulary import END, UNK

__all__ = ["END", "UNK", "InputError", "Keyboard", "Model", "load", "train"]
