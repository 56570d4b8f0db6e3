"""A plain static host on loopback: no compression and no special headers."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self

from benchmarks.serving import free_port

PREFIX = "/some/folder"


class FileServer:
    """Serves `folder`, which may be changed, below a path. It can be stopped and started again."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._port = folder, free_port()
        self.url = f"http://127.0.0.1:{self._port}{PREFIX}"
        self.requests: list[str] = []
        self.bytes_sent = 0
        """Of files, without their headers."""
        self.flowing = threading.Event()
        """Clear this, and each large file stops half way until it is set."""
        self.flowing.set()

    def start(self) -> Self:
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, self))
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self, *_: object) -> None:
        self.flowing.set()
        self._server.shutdown()
        self._server.server_close()

    __enter__, __exit__ = start, stop


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host: FileServer, *connection: Any) -> None:
        self._host = host
        super().__init__(*connection, directory=str(host.folder))

    def translate_path(self, path: str) -> str:
        self._host.requests.append(path.removeprefix(PREFIX))
        return super().translate_path(path.removeprefix(PREFIX)) if path.startswith(PREFIX) else ""

    def copyfile(self, source: Any, outputfile: Any) -> None:
        contents = source.read()
        self._host.bytes_sent += len(contents)
        half = len(contents) // 2
        try:
            outputfile.write(contents[:half])
            if "/files/" in self.path:
                self._host.flowing.wait()
            outputfile.write(contents[half:])
        except ConnectionError:
            pass  # The browser has left.

    def log_message(self, *_: Any) -> None:
        pass
