"""Acknowledgements while a crowd practises: each learner asks for a question, opens the form and answers."""

import asyncio
import itertools
import math
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from random import Random

from benchmarks.common import Result, percentile
from benchmarks.scale import acts
from benchmarks.scale.rig import WIRES, Rig, coach_on
from tests.contract.driver import Person, WirePlatform
from tests.harness import BANK

P99_MS, LONGEST_MS = 25, 3_000

_ACTS_A_QUESTION = 3

Act = Callable[[], Awaitable[float | None]]


@dataclass
class _Timings:
    acknowledgements: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)
    turned_away: int = 0


async def measure(rig: Rig) -> list[Result]:
    """The slow end of each platform's acknowledgements."""
    results = []
    for platform, new_wire in WIRES.items():
        timings = _Timings()
        try:
            async with new_wire() as wire, coach_on(await rig.new_database(), wire):
                await _practise(rig, wire, timings)
        except AssertionError:
            # The loopback server also objects to a late acknowledgement, which belongs in the table.
            if math.inf not in timings.acknowledgements:
                raise
        name, times = f"{platform}, {rig.size.crowd} learners", timings.acknowledgements
        results += [
            Result(f"{name}: acknowledgement p99", percentile(times, 99), "ms", P99_MS, len(times), 1),
            Result(f"{name}: slowest acknowledgement", max(times), "ms", LONGEST_MS, len(times), 1),
            Result(f"{name}: turned away as too busy", timings.turned_away, "acts", 1, len(times)),
            Result(
                f"{name}: question or feedback p99", percentile(timings.replies, 99), "ms", None, len(timings.replies)
            ),
        ]
    return results


async def _practise(rig: Rig, wire: WirePlatform, timings: _Timings) -> None:
    rng = Random(1)
    people = [wire.person(f"learner{number}") for number in range(rig.size.crowd)]
    scripts = [_script(person, rng) for person in people]
    for number, script in enumerate(scripts):  # So that every kind of act comes at every moment.
        for act in itertools.islice(script, number % _ACTS_A_QUESTION):
            await act()
    every, now = rig.size.crowd_pause_seconds, asyncio.get_running_loop().time()
    async with asyncio.TaskGroup() as group:
        for person, script in zip(people, scripts, strict=True):
            first = now + rng.uniform(0, every)
            group.create_task(_act_at(person, script, [first, first + every], timings))


def _script(person: Person, rng: Random) -> Iterator[Act]:
    while True:
        question = rng.choice(list(BANK.concepts.values()))
        yield partial(acts.practise, person, question.id)
        yield partial(person.press, "Answer")
        yield partial(acts.hand_in, person, question)


async def _act_at(person: Person, script: Iterator[Act], moments: list[float], timings: _Timings) -> None:
    """The moments are fixed beforehand, so that a slow bot is given no less to do."""
    for moment, act in zip(moments, script, strict=False):
        await asyncio.sleep(moment - asyncio.get_running_loop().time())
        person.acknowledged_in = math.inf
        try:
            if reply := await act():
                timings.replies.append(reply)
        except acts.TurnedAwayError:
            timings.turned_away += 1
            return
        except TimeoutError:
            if person.acknowledged_in < math.inf:
                raise
            return
        finally:
            timings.acknowledgements.append(1000 * person.acknowledged_in)
