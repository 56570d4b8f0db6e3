"""The tool: a whole window to write in, on the blend."""

from predictor.app.host.board import show_board
from predictor.app.state.workspace import current


def page() -> None:
    """The box comes first, so that typing can start while the blend is built."""
    show_board("write")
    current().blend()
