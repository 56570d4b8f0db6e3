"""Settings for the whole server process that a configuration file cannot hold."""

import logging
import os
import sys
import traceback
from functools import cache
from typing import Any

from starlette.formparsers import MultiPartParser
from streamlit import config
from streamlit.runtime import forward_msg_queue

from predictor.app.host.sweeping import start_sweeping
from predictor.app.state import limits
from predictor.app.state.memory import share_one_heap
from predictor.app.state.workspace import Workspace

SHOW_ERRORS = "PREDICTOR_SHOW_ERRORS"


@cache
def prepare() -> None:
    """Run once, before any visitor's text arrives."""
    limits.check_all()
    share_one_heap()
    Workspace().pin_typing()
    config.set_option("server.maxUploadSize", limits.largest_file_megabytes())
    MultiPartParser.spool_max_size = sys.maxsize  # Or an upload past 1 MB passes through a temporary file.
    _keep_upload_answers()
    _hide_error_messages()
    start_sweeping()


def _keep_upload_answers() -> None:
    """A run that starts would drop the unsent answer to a request to upload, and the file would vanish."""
    is_kept = forward_msg_queue._is_retained_on_clear
    forward_msg_queue._is_retained_on_clear = lambda msg, fragment_ids_this_run: (
        msg.HasField("file_urls_response") or is_kept(msg, fragment_ids_this_run)
    )


def _hide_error_messages() -> None:
    """A message may quote a visitor. These are set here because a host's options override the file's."""
    is_shown = os.environ.get(SHOW_ERRORS) == "1"
    config.set_option("client.showErrorDetails", "full" if is_shown else "none")
    config.set_option("logger.enableRich", False)  # Rich tracebacks bypass the log.
    if not is_shown:
        logging.setLogRecordFactory(WordlessRecord)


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
