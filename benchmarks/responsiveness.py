"""Time a whole `coach serve` as its learners feel it: `python -m benchmarks.responsiveness`.

docs/develop/measurements.md gives the method. The exit status is 1 if a target is missed.
"""

import asyncio
import itertools
import sys
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field

from benchmarks.common import Result, Server, percentile, report, serving, warm_caches
from tests.contract.discord_wire import DiscordWire
from tests.contract.driver import Person, WirePlatform
from tests.contract.slack_wire import SlackWire
from tests.harness import BANK
from tests.servers.llm import LlmServer

START_MS, ACKNOWLEDGEMENT_MS, QUESTION_MS, RESIDENT_MB = 4_000, 25, 250, 1_000

_WIRES: Mapping[str, Callable[[], AbstractAsyncContextManager[WirePlatform]]] = {
    "Discord": DiscordWire,
    "Slack": SlackWire,
}
_STARTS = 3
_IDLE_SAMPLES = 100
_ASKERS = 5
_WRITERS = 4
_LONG_ANSWER = 8_000
_PAUSE_SECONDS = 0.01
_PATIENCE_SECONDS = 120
_NO_ACTION_LIMIT = {"COACH_ACTIONS_PER_MINUTE": "100000"}
_QUESTIONS = list(BANK.concepts.values())


@dataclass
class Timings:
    """Milliseconds from each action to its acknowledgement, and to its question."""

    acknowledgements: list[float] = field(default_factory=list)
    questions: list[float] = field(default_factory=list)

    def results(self, name: str) -> list[Result]:
        count = len(self.questions)
        figures = (
            ("acknowledgement p99", percentile(self.acknowledgements, 99), ACKNOWLEDGEMENT_MS),
            ("question median", percentile(self.questions, 50), QUESTION_MS),
            ("question p99", percentile(self.questions, 99), QUESTION_MS),
        )
        return [Result(f"{name}: {what}", measured, "ms", target, count) for what, measured, target in figures]


async def read_until(person: Person, *wordings: str) -> None:
    """Read past any notice that a model is loading, to a message that must hold one of the wordings."""
    while "still loading" in (text := (await person.sees(_PATIENCE_SECONDS)).text):
        pass
    if not any(words in text for words in wordings):
        raise RuntimeError(f"Expected a message with one of {wordings}, and got {text!r}")


async def read_question(person: Person, track: str = "") -> None:
    """Read a question, so that a quick refusal never counts as a quick answer."""
    seen = await person.sees(_PATIENCE_SECONDS)
    if not ("Answer" in seen.buttons and f"{track}/" in seen.text):
        raise RuntimeError(f"Expected a question, and got {seen.text!r}")


async def ask_until(wire: WirePlatform, group: str, over: Callable[[Timings], bool]) -> Timings:
    """Have newcomers take turns at `/practice java` and Skip until the phase is over."""
    timings = Timings()
    people = [wire.person(f"{group}{number}") for number in range(_ASKERS)]
    turns = itertools.cycle(itertools.product((False, True), people))
    async with asyncio.timeout(_PATIENCE_SECONDS):
        while not over(timings):
            skips, person = next(turns)
            began = time.perf_counter()
            await (person.press("Skip") if skips else person.command("practice", topic="java"))
            await read_question(person, "java")
            timings.questions.append(1000 * (time.perf_counter() - began))
            timings.acknowledgements.append(1000 * person.acknowledged_in)
            await asyncio.sleep(_PAUSE_SECONDS)
    return timings


async def hand_in_long_answer(wire: WirePlatform, number: int) -> Person:
    """A new learner attaches 8,000 characters of technical prose, unlike any other learner's, to a question."""
    person: Person = wire.person(f"writer{number}")
    question = _QUESTIONS[number]
    prose = " ".join(other.answer for other in _QUESTIONS[number::_WRITERS] + _QUESTIONS)
    await person.command("practice", topic=question.id)
    await read_question(person)
    await person.press("Answer")
    await person.submit(attach=("answer.txt", prose[:_LONG_ANSWER].encode()))
    return person


async def graded(people: Sequence[Person]) -> None:
    """Wait until the local grader has given each of them feedback, or a follow-up."""
    for person in people:
        await read_until(person, "Graded by the local grader", "One follow-up")


async def ask_while_grading(wire: WirePlatform) -> Timings:
    """Timings from when the long answers are in until the last has its feedback."""
    writers = await asyncio.gather(*(hand_in_long_answer(wire, number) for number in range(_WRITERS)))
    async with asyncio.TaskGroup() as group:
        grading = group.create_task(graded(writers))
        return await ask_until(wire, "busy", lambda _: grading.done())


async def memory(name: str, wire: WirePlatform, server: Server, target: float | None) -> Result:
    """Resident memory after a search by meaning. The caller has had a long answer graded."""
    person = wire.person("searcher")
    await person.command("practice", topic="hashmap internals")
    await read_until(person, "java/")
    measure = f"{name}: resident in {len(server.processes())} processes"
    return Result(measure, server.resident_megabytes(), "MB", target)


@asynccontextmanager
async def started(
    platforms: Sequence[str], starts: list[float], env: Mapping[str, str]
) -> AsyncIterator[tuple[WirePlatform, Server]]:
    """A new bot that has answered `/practice java` on every platform. How long that took is added to `starts`."""
    async with AsyncExitStack() as stack:
        wires = [await stack.enter_async_context(_WIRES[name]()) for name in platforms]
        server = await stack.enter_async_context(serving(wires, {**_NO_ACTION_LIMIT, **env}))
        people = [wire.person("first") for wire in wires]
        await asyncio.gather(*(person.command("practice", topic="java") for person in people))
        await asyncio.gather(*(read_question(person, "java") for person in people))
        starts.append(1000 * (time.perf_counter() - server.started))
        yield wires[0], server


async def time_starts(platforms: Sequence[str], count: int) -> list[float]:
    """Start and stop the bot that many times."""
    starts: list[float] = []
    for _ in range(count):
        async with started(platforms, starts, {}):
            pass
    return starts


def start_result(name: str, starts: Sequence[float], target: float | None) -> Result:
    """The median start."""
    return Result(f"{name}: start to first question", percentile(starts, 50), "ms", target, len(starts))


async def one_platform(name: str) -> list[Result]:
    """Every figure for a bot on that platform alone."""
    starts = await time_starts([name], _STARTS - 1)
    async with started([name], starts, {}) as (wire, server):
        loading = await ask_until(wire, "early", lambda _: server.models_ready())
        idle = await ask_until(wire, "idle", lambda timings: len(timings.questions) >= _IDLE_SAMPLES)
        busy = await ask_while_grading(wire)
        return [
            start_result(name, starts, START_MS),
            *idle.results(f"{name}, idle"),
            *loading.results(f"{name}, models loading"),
            *busy.results(f"{name}, grading"),
            await memory(name, wire, server, RESIDENT_MB),
        ]


async def both_platforms(name: str, env: Mapping[str, str], count: int, start_target: float | None) -> list[Result]:
    """Start and memory for one bot on both platforms."""
    starts = await time_starts(list(_WIRES), count - 1)
    async with started(list(_WIRES), starts, env) as (wire, server):
        await graded([await hand_in_long_answer(wire, 0)])
        return [start_result(name, starts, start_target), await memory(name, wire, server, RESIDENT_MB)]


async def main() -> int:
    """Measure everything, and print the table."""
    await warm_caches()
    results = [result for name in _WIRES for result in await one_platform(name)]
    results += await both_platforms("Both", {}, _STARTS, START_MS)
    async with LlmServer() as llm:
        # With no budget the local grader takes over, so that its memory and the LLM client's are both counted.
        env = llm.environ("openai") | {"COACH_LLM_CALLS_PER_DAY": "0"}
        results += await both_platforms("Both, with an LLM", env, 1, None)
    return report(results)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
