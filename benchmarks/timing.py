"""Timing calls and whole processes."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PREDICTOR = (sys.executable, "-m", "predictor")


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def run(*command: object, stdin: Path = Path(os.devnull)) -> Run:
    """Wall time and peak memory. GNU time reads the peak, as our own child would inherit this process's."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    with stdin.open("rb") as source, tempfile.NamedTemporaryFile("r") as report:
        timed = ["time", "--format=%M", f"--output={report.name}", *map(str, command)]
        wall = seconds(
            lambda: subprocess.run(timed, stdin=source, env=environment, capture_output=True, check=True)
        )
        return Run(wall, int(report.read()) * 1024 / 1e6)


def taking_turns(rounds: int, *programs: Callable[[], Run]) -> list[Run]:
    """Each program's median. They alternate, so that a busy spell slows them all."""
    results = zip(*([program() for program in programs] for _ in range(rounds)), strict=True)
    return [Run(median(r.seconds for r in runs), median(r.megabytes for r in runs)) for runs in results]


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """As Markdown."""
    for row in (heads, ["---"] * len(heads), *rows):
        print(f"| {' | '.join(row)} |")
