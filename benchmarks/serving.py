"""A server on loopback for a benchmark to measure, and text to feed it."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from corpora import loaders

ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    def peak_megabytes(self) -> float:
        """The most memory that it has held so far, as Linux records it."""
        (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        return int(kibibytes) * 1024 / 1e6


@contextmanager
def serving(cache: str | None = None) -> Iterator[Server]:
    """Start the app as a host would. An empty `cache` folder makes it a first start."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    command = [sys.executable, "-m", "streamlit", "run", "streamlit_app.py", "--server.headless=true"]
    command += [f"--server.address={address[0]}", f"--server.port={address[1]}"]
    environment = os.environ | ({"PREDICTOR_CACHE": cache} if cache else {})
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            while not _is_listening(address):
                if process.poll() is not None:
                    raise RuntimeError("The server did not start.")
                time.sleep(0.02)
            yield Server(f"http://{address[0]}:{address[1]}", process.pid)
        finally:
            process.kill()


def _is_listening(address: tuple[str, int]) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def upload_text(megabytes: float) -> bytes:
    """Real prose of that size, cut at a line's end."""
    text = "\n".join(loaders.speeches()).encode()
    return text[: text.rindex(b"\n", 0, int(megabytes * 1e6))]


def report(name: str, value: float, unit: str, target: float | None = None) -> None:
    """Print a figure beside the most that it should be."""
    verdict = "" if target is None else f"  (at most {target:g}: {'met' if value <= target else 'MISSED'})"
    print(f"{name:<58}{value:>8.{1 if unit == 's' else 0}f} {unit}{verdict}", flush=True)
