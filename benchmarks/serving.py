"""A server on loopback for benchmarks and tests, and text to feed it."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from corpora import loaders

ROOT = Path(__file__).parents[1]
STREAMLIT = "streamlit", "run", "streamlit_app.py", "--server.address=127.0.0.1"
_PATIENCE_SECONDS = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Server:
    """The app as a host would start it, or else by `command`. It can be stopped and started again."""

    def __init__(
        self,
        *options: str,
        env: Mapping[str, str] = {},
        log: Path = Path(os.devnull),
        command: Sequence[str] = (sys.executable, "-m", *STREAMLIT),
    ) -> None:
        self.port, self.log = free_port(), log
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [*command, *options]
        self._env = {
            **os.environ,
            "STREAMLIT_SERVER_HEADLESS": "true",
            "STREAMLIT_SERVER_PORT": str(self.port),
            **env,
        }

    def start(self) -> Self:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self._command, cwd=ROOT, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    __enter__, __exit__ = start, stop

    def peak_megabytes(self) -> float:
        """The most memory that it has held so far, as Linux records it."""
        (kibibytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())
        return int(kibibytes) * 1024 / 1e6


def serving(cache: str | None = None) -> Server:
    """An empty `cache` folder makes it a first start."""
    return Server(env={"PREDICTOR_CACHE": cache} if cache else {})


def upload_text(megabytes: float) -> bytes:
    """Real prose of that size, cut at a line's end."""
    text = "\n".join(loaders.speeches()).encode()
    return text[: text.rindex(b"\n", 0, int(megabytes * 1e6))]


def report(name: str, value: float, unit: str) -> None:
    print(f"{name:<58}{value:>8.{1 if unit == 's' else 0}f} {unit}", flush=True)
