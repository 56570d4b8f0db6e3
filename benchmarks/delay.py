"""A proxy on loopback that makes a local server seem far away."""

import queue
import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


@contextmanager
def delayed(url: str, round_trip: float) -> Iterator[str]:
    """The address of a proxy for `url` that holds all bytes for half of `round_trip` seconds each way."""
    target = urlsplit(url)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self) -> None:
            with socket.create_connection((target.hostname, target.port or 80)) as server:
                arguments = (server, self.request, round_trip / 2)
                threading.Thread(target=_carry, args=arguments, daemon=True).start()
                _carry(self.request, server, round_trip / 2)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_address[1]}"
        finally:
            proxy.shutdown()


def _carry(source: socket.socket, sink: socket.socket, delay: float) -> None:
    """Reading goes on while earlier bytes wait, as on a real line, so delays do not add up."""
    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    on_the_way: queue.SimpleQueue[tuple[float, bytes] | None] = queue.SimpleQueue()

    def read() -> None:
        with suppress(OSError):
            while chunk := source.recv(1 << 16):
                on_the_way.put((time.monotonic() + delay, chunk))
        on_the_way.put(None)

    threading.Thread(target=read, daemon=True).start()
    with suppress(OSError):
        for due, chunk in iter(on_the_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(chunk)
        sink.shutdown(socket.SHUT_WR)
