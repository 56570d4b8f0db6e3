"""The Type page."""

from predictor.app.typing.component import page

__all__ = ["page"]
