"""A predictive keyboard on top of the models: blending, ranking, casing, slips and personal words."""

from predictor.keyboard.blend import Blend
from predictor.keyboard.keyboard import Keyboard, Suggestion
from predictor.keyboard.personal import Personal
from predictor.keyboard.recipe import build_blend
from predictor.keyboard.wordlists import LANGUAGES

__all__ = ["LANGUAGES", "Blend", "Keyboard", "Personal", "Suggestion", "build_blend"]
