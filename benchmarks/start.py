"""Compare a warm start and memory with another checkout's: `python -m benchmarks.start OTHER [ROUNDS]`.

Both run on this environment, in turns. Each has a migrated, empty database, and warm caches.
The exit status is 1 if a target is missed.
"""

import asyncio
import json
import shutil
import statistics
import sys
import tempfile
import time
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial
from pathlib import Path

from benchmarks.common import Result, Server, report, serving
from benchmarks.responsiveness import graded, read_question, read_until
from tests.contract.discord_wire import DiscordWire
from tests.contract.driver import WirePlatform
from tests.contract.slack_wire import SlackWire
from tests.harness import ROOT, run_coach, start_coach

TIME_PERCENT, MEMORY_PERCENT = 60, 110
_QUESTION, _ANSWER = "dsa/stack-vs-queue", "They both keep their items sorted by size."

_Started = tuple[float, Callable[[], Awaitable[float]]]
"""Milliseconds to the first question, and a way to warm the models and count the megabytes."""
_Way = Callable[[Mapping[str, str]], AbstractAsyncContextManager[_Started]]


@asynccontextmanager
async def chat(env: Mapping[str, str]) -> AsyncIterator[_Started]:
    """`coach chat --json`, once it has asked a question."""
    began = time.perf_counter()
    process = await start_coach(Path(env["COACH_DATA_DIR"]), "chat", "--json", env=env, stdin=PIPE, stdout=PIPE)

    async def say(text: str, expected: str) -> None:
        process.stdin.write(json.dumps({"say": text}).encode() + b"\n")
        if expected not in (reply := (await process.stdout.readline()).decode()):
            raise RuntimeError(f"Expected {expected!r}, and got {reply!r}")

    async def memory() -> float:
        await say(f"/practice {_QUESTION}", _QUESTION)
        await say(_ANSWER, "Graded by the local grader")
        await say("/practice hashmap internals", "java/")
        bot = Server(process.pid, Path(), began)
        workers = bot.processes()[1:]
        for worker in workers:
            worker.cpu_percent()
        while await asyncio.sleep(1, True) and sum(worker.cpu_percent() for worker in workers):
            pass  # The index is still filling.
        return bot.resident_megabytes()

    try:
        await say("/practice java", '"question_id": "java/')
        yield 1000 * (time.perf_counter() - began), memory
    finally:
        process.stdin.close()
        await process.wait()


@asynccontextmanager
async def serve(platform: Callable[[], WirePlatform], env: Mapping[str, str]) -> AsyncIterator[_Started]:
    """`coach serve` on one platform, once it has asked a newcomer a question."""
    async with platform() as wire, serving([wire], env) as server:
        person = wire.person("first")

        async def memory() -> float:
            while not server.warm():  # noqa: ASYNC110 - only its log tells
                await asyncio.sleep(0.5)
            await person.command("practice", topic=_QUESTION)
            await read_until(person, _QUESTION)
            await person.press("Answer")
            await person.submit(attach=("answer.txt", _ANSWER.encode()))
            await graded([person])
            searcher = wire.person("searcher")
            await searcher.command("practice", topic="hashmap internals")
            await read_until(searcher, "java/")
            return server.resident_megabytes()

        await person.command("practice", topic="java")
        await read_question(person, "java")
        yield 1000 * (time.perf_counter() - server.started), memory


async def compare(name: str, way: _Way, other: Path, rounds: int, scratch: str) -> list[Result]:
    """The median start of each checkout, and its memory after the last."""
    sides = {"other": other, "this": ROOT}
    envs = {side: {"PYTHONPATH": str(path), "PYTHONPYCACHEPREFIX": scratch} for side, path in sides.items()}
    migrated = {side: Path(tempfile.mkdtemp(dir=scratch)) for side in sides}
    for side in sides:
        await run_coach(migrated[side], "chat", "--json", env=envs[side])
    starts: dict[str, list[float]] = {side: [] for side in sides}
    resident: dict[str, float] = {}
    for number in range(rounds + 1):
        for side in sorted(sides, reverse=number % 2 == 1):
            data = shutil.copytree(migrated[side], tempfile.mkdtemp(dir=scratch), dirs_exist_ok=True)
            async with way(envs[side] | {"COACH_DATA_DIR": data}) as (milliseconds, memory):
                starts[side] += [milliseconds] * (number > 0)
                if number == rounds:
                    resident[side] = await memory()
    ratio = statistics.median(ours / theirs for ours, theirs in zip(starts["this"], starts["other"], strict=True))
    return [
        *(Result(f"{name}: start, {side}", statistics.median(starts[side]), "ms", samples=rounds) for side in sides),
        Result(f"{name}: start, median of the pairs", 100 * ratio, "%", TIME_PERCENT, rounds),
        *(Result(f"{name}: resident, {side}", resident[side], "MB") for side in sides),
        Result(f"{name}: resident", 100 * resident["this"] / resident["other"], "%", MEMORY_PERCENT),
    ]


async def main(other: str, rounds: str = "7") -> int:
    """Measure every way to start, and print the table."""
    ways: dict[str, _Way] = {
        "chat --json": chat,
        "serve, Discord": partial(serve, DiscordWire),
        "serve, Slack": partial(serve, SlackWire),
    }
    with tempfile.TemporaryDirectory() as scratch:
        results = [await compare(name, way, Path(other).resolve(), int(rounds), scratch) for name, way in ways.items()]  # noqa: ASYNC240
    return report([result for each in results for result in each])


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])) if sys.argv[1:] else __doc__)
