"""Settings for the whole server process that a configuration file cannot hold."""

import logging
import sys
import threading
import time
import traceback
from functools import cache
from typing import Any

from starlette.formparsers import MultiPartParser
from streamlit import config, runtime

from predictor.app import limits
from predictor.app.memory import share_one_heap
from predictor.app.visitors import drop_departed
from predictor.app.workspace import Workspace

_SWEEP_SECONDS = 10


@cache
def prepare() -> None:
    """Run once, before any visitor's text arrives."""
    limits.check_all()
    share_one_heap()
    Workspace().pin_typing()
    config.set_option("server.maxUploadSize", max(map(limits.megabytes, (limits.TEXT, limits.MODEL_FILE))))
    MultiPartParser.spool_max_size = sys.maxsize  # Or an upload past 1 MB passes through a temporary file.
    logging.setLogRecordFactory(WordlessRecord)
    threading.Thread(target=_sweep, name="sweep", daemon=True).start()


class WordlessRecord(logging.LogRecord):
    """Gives an exception's type and place but not its message, which may quote a visitor."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.msg = _wordless(self.msg)
        if isinstance(self.args, tuple):
            self.args = tuple(map(_wordless, self.args))
        if self.exc_info:
            _, error, frames = self.exc_info
            self.exc_info, self.exc_text = None, "".join(traceback.format_tb(frames)) + type(error).__name__


def _wordless(value: object) -> object:
    return type(value).__name__ if isinstance(value, BaseException) else value


def _sweep() -> None:
    """Streamlit discards a closed session only when another closes, which may be never."""
    while True:
        time.sleep(_SWEEP_SECONDS)
        if runtime.exists():
            grace = config.get_option("server.disconnectedSessionTTL") + _SWEEP_SECONDS
            drop_departed(runtime.get_instance().is_active_session, grace)
