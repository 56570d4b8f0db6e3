"""Many visitors on one server, from a first start (Linux): python -m benchmarks.load [--no-tour]"""

import argparse
import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from itertools import count, product
from tempfile import TemporaryDirectory

import numpy as np
import psutil

import corpora
from benchmarks.serving import Server, report, serving, upload_text
from benchmarks.socket_visitor import SocketVisitor, arriving
from predictor.app.sidebar import THRESHOLDS
from predictor.app.typing.messages import LIMITS, Job, Learn, Load, Request
from predictor.models.training import MAX_ORDER, METHODS

CROWD, TYPISTS, KEYS_A_SECOND, TYPING_SECONDS, UPLOADERS = 10, 20, 4, 20, 15
_COMPARE_VIEWS = (
    "Orders",
    "Methods",
    "Training size",
    "Threshold",
    "Other corpora",
    "Accuracy",
    "Keystrokes",
)


async def cold_visits(server: Server, visitors: int) -> tuple[float, float]:
    """The longest that anyone saw no sign of progress, and the server's CPU seconds until all could type."""

    async def visit() -> float:
        start = time.perf_counter()
        async with arriving(server.url) as visitor:
            await visitor.open()
            return min(visitor.first_seen.get(kind, np.inf) for kind in ("spinner", "bidi_component")) - start

    waits = await asyncio.gather(*(visit() for _ in range(visitors)))
    return max(waits), sum(psutil.Process(server.pid).cpu_times()[:2])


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
            await visitor.open()
            await seated.wait()
            return await type_until(visitor, lines, over.is_set)

    everyone = asyncio.gather(*map(typist, range(TYPISTS)))
    await seated.wait()
    await meanwhile()
    over.set()
    return [delay for delays in await everyone for delay in delays]


async def upload(server: Server, text: bytes, *pages: str) -> bool:
    async with arriving(server.url) as visitor:
        await visitor.open()
        accepted = await visitor.train_on(text)
        for page in pages if accepted else ():
            await visitor.open(page)
        return accepted


async def tour(server: Server) -> None:
    """Every corpus at every threshold, with every order of every method; then a stream of uploads."""
    for corpus in corpora.installed():
        async with arriving(server.url) as visitor:
            await visitor.open("", f"corpus={corpus}")
            for view in _COMPARE_VIEWS:
                await visitor.open("compare", f"corpus={corpus}&view={view}")
            for threshold, method in product(THRESHOLDS, METHODS):
                if method != "classes" or threshold == THRESHOLDS[0]:  # Slow, and largest at the lowest.
                    link = f"corpus={corpus}&threshold={threshold}&method={method}"
                    await visitor.open("generate", link)
                    await visitor.open("explore", f"{link}&topic=Factor by factor&orders={MAX_ORDER}")
            if visitor.errors:
                raise RuntimeError(visitor.errors[0])
        report(f"  peak after {corpus}", server.peak_megabytes(), "MB")
    text = upload_text(10)
    accepted = [await upload(server, text, "compare", "generate") for _ in range(UPLOADERS)]
    report(f"Of {UPLOADERS} visitors with 10 MB each, refused with a message", accepted.count(False), "")
    report("Peak memory through the tour", server.peak_megabytes(), "MB", 1000)


async def main(with_tour: bool) -> None:
    with TemporaryDirectory() as cache, serving(cache) as server:
        report("Cold start for one visitor, CPU time", (await cold_visits(server, 1))[1], "s")
    with TemporaryDirectory() as cache, serving(cache) as server:
        blank, cpu = await cold_visits(server, CROWD)
        report(f"Cold start for {CROWD} at once, CPU time", cpu, "s")
        report("  longest wait for a sign of progress", blank, "s")

        delays = await typists(server, partial(asyncio.sleep, TYPING_SECONDS))
        report(f"{TYPISTS} typists, reply p50", float(np.median(delays)), "ms")
        report(f"{TYPISTS} typists, reply p95", float(np.percentile(delays, 95)), "ms", 100)
        report("Peak memory so far", server.peak_megabytes(), "MB", 690)

        delays = await typists(server, partial(upload, server, upload_text(5)))
        report("While another trains on 5 MB, reply p50", float(np.median(delays)), "ms")
        report("While another trains on 5 MB, reply p95", float(np.percentile(delays, 95)), "ms")
        report("Peak memory so far", server.peak_megabytes(), "MB", 690)
        if with_tour:
            await tour(server)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-tour", action="store_true", help="skip the memory tour, which takes minutes")
    asyncio.run(main(not parser.parse_args().no_tour))
