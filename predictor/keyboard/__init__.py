"""A predictive keyboard on top of the models: blending, ranking, casing, slips and personal words."""

from predictor.keyboard.blend import Blend
from predictor.keyboard.checking import Doubt
from predictor.keyboard.keyboard import Keyboard, Suggestion
from predictor.keyboard.languages import LANGUAGES
from predictor.keyboard.personal import Personal

__all__ = ["LANGUAGES", "Blend", "Doubt", "Keyboard", "Personal", "Suggestion"]
