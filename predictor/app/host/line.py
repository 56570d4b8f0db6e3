"""Answers a visitor's keys over Streamlit's socket, without running the page.

A run costs the server some milliseconds and the browser some tens. So requests go the way of those for
a large table's rows, which cause none. The app shows no such table. mount.js is the other side.
"""

import asyncio
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import streamlit as st
from streamlit import runtime
from streamlit.proto.BackMsg_pb2 import BackendOperationRequest
from streamlit.proto.ForwardMsg_pb2 import BackendOperationResponse

from predictor.app.host.allowance import Allowance
from predictor.app.host.session import session_id
from predictor.app.state.workspace import Workspace
from predictor.conversation.typist import Typist

_ALLOWANCE = Allowance()
_SENDING_SECONDS = 0.01
"""Looking ahead waits this long, or it would keep the interpreter from sending the answer."""
# Threads start only when all are busy. A visitor takes one at a time, and may wait in it for a build.
_THREADS = ThreadPoolExecutor(max_workers=1000)


def answer_keys(page: str, workspace: Workspace) -> None:
    """From now on, answer this page from this workspace."""
    line: _Line = st.session_state.setdefault("line for keys", _Line())
    line.serving = page, workspace
    if info := runtime.get_instance()._session_mgr.get_session_info(session_id()):
        info.session._backend_operation_dispatcher.register("dataframe_chunk", line)


class _Line:
    serving: tuple[str, Workspace]

    def __init__(self) -> None:
        self._typists: defaultdict[str, Typist] = defaultdict(Typist)
        self._turn = asyncio.Lock()
        self._requests = 0

    async def handle(self, request: BackendOperationRequest, session_id: str) -> BackendOperationResponse:
        """An empty request asks to look ahead. An empty reply is none: only the latest must be answered."""
        # Streamlit never logs the name of a column to sort by.
        page, asked = request.dataframe_chunk.source_id, request.dataframe_chunk.sort.column
        number = self._requests = self._requests + bool(asked)
        if not asked:
            await asyncio.sleep(_SENDING_SECONDS)
        async with self._turn:
            is_latest, loop = number == self._requests, asyncio.get_running_loop()
            reply = await loop.run_in_executor(_THREADS, self._reply, page, asked) if is_latest else ""
        response = BackendOperationResponse(request_id=request.request_id)
        response.dataframe_chunk.source_id = reply
        return response

    def _reply(self, page: str, asked: str) -> str:
        shown, workspace = self.serving
        if page != shown:
            return ""
        typist = self._typists[page]
        with _ALLOWANCE.answering() as strips:
            reply = typist.reply(workspace, asked) if asked else typist.look_ahead(strips)
        # An upload has gone. The run that is under way will have the page ask again.
        return "" if any(source.is_discarded for source in workspace.sources) else reply
