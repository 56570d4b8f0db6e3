"""A visitor without a browser. It speaks Streamlit's protocol, so that a crowd costs little to simulate."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import msgspec
import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from websockets.asyncio.client import ClientConnection, connect

from predictor.conversation.messages import Request

_PATIENCE_SECONDS = 300
_MOST_IN_FLIGHT = 3  # As in link.js.


class SocketVisitor:
    def __init__(self, url: str, socket: ClientConnection) -> None:
        self._url, self._socket = url, socket
        self._session_id = self._page = ""
        self.query = ""
        """The address's query string, as the server last set it."""
        self._uploader = "", ""
        """Its id and its fragment's."""
        self._finished = asyncio.Event()
        self._in_flight: list[int] = []
        self._held: Request | None = None
        self.first_seen: dict[str, float] = {}
        """When each kind of element first arrived."""
        self.replies: dict[int, float] = {}
        """When each of the Write page's requests was answered."""
        self.errors: list[str] = []

    @property
    def is_waiting(self) -> bool:
        return not self._finished.is_set()

    async def listen(self) -> None:
        async for frame in self._socket:
            assert isinstance(frame, bytes)
            message = ForwardMsg.FromString(frame)
            kind = message.WhichOneof("type")
            if kind == "new_session":
                self._session_id = message.new_session.initialize.session_id
            elif kind == "page_info_changed":
                self.query = message.page_info_changed.query_string
            elif kind == "delta":
                self._note(message.delta)
            elif kind == "backend_operation_response":
                reply = json.loads(message.backend_operation_response.dataframe_chunk.source_id or "{}")
                if reply.get("answer"):
                    self.replies.setdefault(reply["id"], time.perf_counter())
                if self._held:
                    await self.ask(self._held)
            elif kind == "script_finished" and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                self._finished.set()

    def _note(self, delta: Any) -> None:
        if delta.HasField("new_transient") and delta.new_transient.elements:
            self.first_seen.setdefault("spinner", time.perf_counter())
        if kind := delta.new_element.WhichOneof("type"):
            self.first_seen.setdefault(kind, time.perf_counter())
            element = getattr(delta.new_element, kind)
            if kind == "file_uploader":
                self._uploader = element.id, delta.fragment_id
            elif kind == "exception" or (kind == "html" and 'role="alert"' in element.body):
                self.errors.append(str(element))

    async def _run(self, state: ClientState, wait: bool = True) -> None:
        self._finished.clear()
        state.page_name, state.query_string = self._page, self.query
        await self._socket.send(BackMsg(rerun_script=state).SerializeToString())
        if wait:
            await asyncio.wait_for(self._finished.wait(), _PATIENCE_SECONDS)

    async def open(self, page: str = "", query: str = "", wait: bool = True) -> None:
        """Go to an address as Back would, since any other run keeps the settings that it had."""
        self._page, self.query = page, query
        await self._run(ClientState(is_history_navigation=True), wait)

    async def ask(self, request: Request) -> None:
        """Send what the Write page sends for a key. Like the page, hold it back while too many are out."""
        self._in_flight = [id_ for id_ in self._in_flight if id_ > max(self.replies, default=0)]
        self._held = request if len(self._in_flight) >= _MOST_IN_FLIGHT else None
        if not self._held:
            self._in_flight.append(request.id)
            for column in msgspec.json.encode(request).decode(), "":
                message = BackMsg()
                operation = message.backend_operation_request
                operation.session_id = self._session_id
                operation.dataframe_chunk.source_id, operation.dataframe_chunk.sort.column = (
                    self._page,
                    column,
                )
                await self._socket.send(message.SerializeToString())

    async def answered(self, request: Request) -> None:
        await self.ask(request)
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while request.id not in self.replies:
                await asyncio.sleep(0.01)

    async def train_on(self, text: bytes) -> bool:
        """Upload a text. False means that the server refused it."""
        uploader = WidgetState()
        upload = uploader.file_uploader_state_value.uploaded_file_info.add(name="a.txt", file_id="a")
        await asyncio.to_thread(self._put, upload.file_id, upload.name, text)
        uploader.id, fragment = self._uploader
        await self._run(ClientState(fragment_id=fragment, widget_states=WidgetStates(widgets=[uploader])))
        return "corpus=own" in self.query

    def _put(self, file_id: str, name: str, data: bytes) -> None:
        with requests.Session() as http:
            http.trust_env = False
            token = http.get(f"{self._url}/_stcore/health").cookies["_streamlit_xsrf"] or ""
            address = f"{self._url}/_stcore/upload_file/{self._session_id}/{file_id}"
            http.put(address, files={"file": (name, data)}, headers={"X-Xsrftoken": token}).raise_for_status()


@asynccontextmanager
async def arriving(url: str) -> AsyncIterator[SocketVisitor]:
    address = f"{url.replace('http', 'ws')}/_stcore/stream"
    async with connect(address, max_size=None, proxy=None, ping_interval=None) as socket:
        visitor = SocketVisitor(url, socket)
        async with asyncio.TaskGroup() as tasks:
            listening = tasks.create_task(visitor.listen())
            yield visitor
            listening.cancel()
