"""A predictive keyboard on top of the models: blending, ranking, casing, slips and personal words."""

from predictor.keyboard.blend import Blend
from predictor.keyboard.keyboard import Keyboard, Suggestion
from predictor.keyboard.languages import LANGUAGES
from predictor.keyboard.personal import Personal

__all__ = ["LANGUAGES", "Blend", "Keyboard", "Personal", "Suggestion"]
