"""Many visitors on one server (Linux): python -m benchmarks.load {typists,tour,uploads,classes}"""

import argparse
import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial
from itertools import count, product
from tempfile import TemporaryDirectory

import numpy as np
import psutil

import corpora
from benchmarks.serving import Server, report, serving, upload_text
from benchmarks.socket_visitor import SocketVisitor, arriving
from predictor.app.sidebar.choices import THRESHOLDS
from predictor.conversation.messages import LIMITS, Job, Learn, Load, Request
from predictor.models.training import MAX_ORDER, METHODS

CROWD, TYPISTS, KEYS_A_SECOND, TYPING_SECONDS, UPLOADERS = 10, 20, 4, 20, 15
_LANGUAGES = ("de", "es", "fr", "it")
_COMPARE_VIEWS = (
    "Orders",
    "Methods",
    "Training size",
    "Threshold",
    "Other corpora",
    "Keystrokes",
)


async def cold_visits(server: Server, visitors: int) -> tuple[float, float]:
    """The longest that anyone saw no sign of progress, and the server's CPU seconds until all could type."""

    async def visit() -> float:
        start = time.perf_counter()
        async with arriving(server.url) as visitor:
            await visitor.open("write")
            return min(visitor.first_seen.get(kind, np.inf) for kind in ("spinner", "bidi_component")) - start

    waits = await asyncio.gather(*(visit() for _ in range(visitors)))
    return max(waits), sum(psutil.Process(server.process.pid).cpu_times()[:2])


def keystrokes(lines: list[str]) -> Iterator[Request]:
    """What the page sends as someone types: the words first, then each key, and each finished line."""
    numbers, text = count(1), ""
    yield Request(next(numbers), text, job=Load(0, None))
    for line in lines:
        for key in line + "\n":
            text, number = (text + key)[-LIMITS["before"] :], next(numbers)
            job: Job | None = Learn(number, line[-LIMITS["sentence"] :]) if key == "\n" else None
            yield Request(number, text, job=job)


async def type_until(visitor: SocketVisitor, lines: list[str], is_over: Callable[[], bool]) -> list[float]:
    """For each key, the milliseconds until it or a later one is answered."""
    requests, pace = keystrokes(lines), random.Random(lines[0])
    await visitor.answered(next(requests))
    pressed = {}
    while not is_over():
        await asyncio.sleep(pace.uniform(0.5, 1.5) / KEYS_A_SECOND)
        request = next(requests)
        pressed[request.id] = time.perf_counter()
        await visitor.ask(request)
    await visitor.answered(next(requests))
    answered = visitor.replies.items()
    return [1000 * (min(at for id_, at in answered if id_ >= key) - start) for key, start in pressed.items()]


async def typists(server: Server, meanwhile: Callable[[], Awaitable[object]]) -> list[float]:
    """Everyone types their own conversations for as long as `meanwhile` lasts."""
    documents = corpora.CATALOGUE["chat"].load()
    seated = asyncio.Barrier(TYPISTS + 1)
    over = asyncio.Event()

    async def typist(place: int) -> list[float]:
        lines = "\n".join(documents[place::TYPISTS]).splitlines()
        async with arriving(server.url) as visitor:
            await visitor.open("write")
            await seated.wait()
            return await type_until(visitor, lines, over.is_set)

    everyone = asyncio.gather(*map(typist, range(TYPISTS)))
    await seated.wait()
    await meanwhile()
    over.set()
    return [delay for delays in await everyone for delay in delays]


async def upload(server: Server, text: bytes, *pages: str) -> bool:
    async with arriving(server.url) as visitor:
        await visitor.open("write")
        accepted = await visitor.train_on(text)
        _check(error for error in visitor.errors if "There is no room" not in error)
        for page in pages if accepted else ():
            await visitor.open(page, visitor.query)
        return accepted


async def tour(server: Server) -> None:
    """Every corpus at every threshold, with every order of every method; then a stream of uploads."""
    for corpus in corpora.listed():
        async with arriving(server.url) as visitor:
            await visitor.open("write", f"corpus={corpus}")
            for view in _COMPARE_VIEWS:
                await visitor.open("compare", f"corpus={corpus}&view={view}")
            for threshold, method in product(THRESHOLDS, METHODS):
                if method != "classes" or threshold == THRESHOLDS[0]:  # Slow, and largest at the lowest.
                    link = f"corpus={corpus}&threshold={threshold}&method={method}"
                    await visitor.open("generate", link)
                    await visitor.open("explore", f"{link}&topic=Factor by factor&orders={MAX_ORDER}")
            await visitor.open("compare", f"corpus={corpus}&threshold=1&view=Methods&classes=on")
            refused = [error for error in visitor.errors if "word classes above" in error]
            _check(set(visitor.errors).difference(refused))
        report(
            f"  peak after {corpus}{' (top orders of classes refused)' * bool(refused)}",
            server.peak_megabytes(),
            "MB",
        )
    text = upload_text(10)
    accepted = [await upload(server, text, "compare", "generate") for _ in range(UPLOADERS)]
    report(f"Of {UPLOADERS} visitors with 10 MB each, refused with a message", accepted.count(False), "")
    report("Peak memory through the tour", server.peak_megabytes(), "MB")


async def uploads(server: Server) -> None:
    """Ten visitors at once go through the corpora at different thresholds, then each uploads 2 MB."""
    lines = upload_text(12).splitlines(keepends=True)
    everyone = asyncio.Barrier(CROWD)

    async def visit(place: int) -> None:
        own = b"".join(lines[len(lines) * place // (CROWD + 2) :])[:2_000_000].rpartition(b" ")[0]
        async with arriving(server.url) as visitor:
            for step, corpus in enumerate(corpora.listed()):
                await visitor.open(
                    "write", f"corpus={corpus}&threshold={THRESHOLDS[(place + step) % len(THRESHOLDS)]}"
                )
            if not await visitor.train_on(own):
                raise RuntimeError("An upload was refused.")
            for page in ("compare", "generate", "explore", "write"):
                await visitor.open(page, visitor.query)
            _check(visitor.errors)
            await everyone.wait()

    await asyncio.gather(*map(visit, range(CROWD)))
    report(f"Peak memory, {CROWD} visitors with 2 MB each", server.peak_megabytes(), "MB")


async def changes(visitor: SocketVisitor) -> dict[str, float]:
    """The milliseconds that each change takes on Write. None has been made before on this server."""
    steps = {
        f"corpus {corpus}": partial(visitor.open, "write", f"corpus={corpus}")
        for corpus in corpora.listed()
        if corpus != corpora.DEFAULT
    }
    for number, language in enumerate(_LANGUAGES, 1):
        request = Request(number, "", language=language, job=Load(number, None))
        steps[f"language {language}"] = partial(visitor.answered, request)
    times = {}
    for name, step in steps.items():
        await asyncio.sleep(0.5)  # The slow build gets going again.
        start = time.perf_counter()
        await step()
        times[name] = 1000 * (time.perf_counter() - start)
    _check(visitor.errors)
    return times


async def classes(cache: str) -> None:
    """The same changes on an idle server, and on one where another visitor builds word classes on Chat."""
    for _ in range(2):  # The first fills the disk cache.
        with serving(cache) as server:
            async with arriving(server.url) as visitor:
                await visitor.open("write")
                idle = await changes(visitor)
    with serving(cache) as server:
        async with arriving(server.url) as visitor, arriving(server.url) as builder:
            await visitor.open("write")
            await builder.open("generate")
            await builder.open("generate", "method=classes", wait=False)
            busy = await changes(visitor)
            if not builder.is_waiting:
                raise RuntimeError("The build ended before the changes did.")
        for name, milliseconds in busy.items():
            report(f"Change to {name} during a build (idle: {idle[name]:.0f} ms)", milliseconds, "ms")
        await asyncio.sleep(2)
        report("CPU use 2 s after the builder left", psutil.Process(server.process.pid).cpu_percent(1), "%")
        report("Peak memory", server.peak_megabytes(), "MB")


async def crowd(server: Server) -> None:
    blank, cpu = await cold_visits(server, CROWD)
    report(f"Cold start for {CROWD} at once, CPU time", cpu, "s")
    report("  longest wait for a sign of progress", blank, "s")

    delays = await typists(server, partial(asyncio.sleep, TYPING_SECONDS))
    report(f"{TYPISTS} typists, reply p50", float(np.median(delays)), "ms")
    report(f"{TYPISTS} typists, reply p95", float(np.percentile(delays, 95)), "ms")
    report("Peak memory so far", server.peak_megabytes(), "MB")

    delays = await typists(server, partial(upload, server, upload_text(5)))
    report("While another trains on 5 MB, reply p50", float(np.median(delays)), "ms")
    report("While another trains on 5 MB, reply p95", float(np.percentile(delays, 95)), "ms")
    report("Peak memory so far", server.peak_megabytes(), "MB")


def _check(errors: Iterable[str]) -> None:
    for error in errors:
        raise RuntimeError(error)


async def main(part: str) -> None:
    if part == "typists":
        with TemporaryDirectory() as cache, serving(cache) as server:
            report("Cold start for one visitor, CPU time", (await cold_visits(server, 1))[1], "s")
    with TemporaryDirectory() as cache:
        if part == "classes":
            await classes(cache)
        else:
            with serving(cache) as server:
                await {"typists": crowd, "tour": tour, "uploads": uploads}[part](server)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["typists", "tour", "uploads", "classes"])
    asyncio.run(main(parser.parse_args().part))
