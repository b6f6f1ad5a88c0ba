"""Time a live quiz with a full room: `python -m benchmarks.quiz`.

docs/develop/measurements.md gives the method. The exit status is 1 if a target is missed.
"""

import asyncio
import re
import sys
import time
from collections import Counter
from random import Random

from benchmarks.common import Result, percentile, report, serving, warm_caches
from tests.contract.discord_wire import DiscordWire
from tests.contract.driver import Person, WirePlatform
from tests.contract.slack_wire import SlackWire

MEMBERS, BURST_SECONDS = 200, 5
ACKNOWLEDGEMENT_MS, REVEAL_MS = 100, 2_000

_SECONDS = 8
_LAST_TAP_BEFORE = 0.2
"""The burst ends at the deadline, so that the reveal competes with its replies."""
_PATIENCE_SECONDS = 120


async def read_to(person: Person, *words: str) -> str:
    """The next message with any of the words."""
    while True:
        text = (await person.sees(_PATIENCE_SECONDS)).text
        if any(each in text for each in words):
            return text


async def tap(person: Person, letter: str, at: float) -> tuple[float, float]:
    """Tap at that moment. Returns the milliseconds to the acknowledgement, and to the private reply."""
    await asyncio.sleep(at - time.perf_counter())
    began = time.perf_counter()
    await person.press(letter)
    await read_to(person, "is in for", "Time is up")
    return 1000 * person.acknowledged_in, 1000 * (time.perf_counter() - began)


async def measure(name: str, wire: WirePlatform) -> list[Result]:
    """One question, which members whom the bot has never seen answer at random moments of its last seconds."""
    rng, admin = Random(1), wire.person("admin")
    people = [wire.person(f"member{number}") for number in range(MEMBERS)]
    letters = rng.choices("AB", k=MEMBERS)
    await admin.command("quiz start", topic="java", count="1", seconds=str(_SECONDS))
    await read_to(admin, "Question 1 of 1")
    deadline = time.perf_counter() + _SECONDS
    moments = [deadline - _LAST_TAP_BEFORE - rng.uniform(0, BURST_SECONDS) for _ in people]
    tapping = asyncio.gather(*map(tap, people, letters, moments))
    first = await read_to(admin, "How the room split")
    reveal_ms = 1000 * (time.perf_counter() - deadline)
    acknowledgements, replies = zip(*await tapping, strict=True)
    await read_to(admin, "Podium")
    final = next(post.text for post in wire.posts() if "How the room split" in post.text)

    def miscounted(reveal: str) -> int:
        split = {letter: int(taps) for letter, taps in re.findall(r"\b([A-E]): (\d+) \(", reveal)}
        return sum(abs(split.get(letter, 0) - Counter(letters)[letter]) for letter in "ABCDE")

    return [
        Result(f"{name}: taps lost or doubled", miscounted(final), "taps", 1, MEMBERS),
        Result(f"{name}: taps added by editing the reveal", miscounted(first), "taps", None, MEMBERS),
        Result(f"{name}: acknowledgement p99", percentile(acknowledgements, 99), "ms", ACKNOWLEDGEMENT_MS, MEMBERS),
        Result(f"{name}: private reply p99", percentile(replies, 99), "ms", None, MEMBERS),
        Result(f"{name}: deadline to reveal", reveal_ms, "ms", REVEAL_MS),
    ]


async def main() -> int:
    """Measure each platform, and print the table."""
    await warm_caches()
    results = []
    for name, platform in (("Discord", DiscordWire), ("Slack", SlackWire)):
        async with platform() as wire, serving([wire]) as server:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while not server.warm():  # noqa: ASYNC110 - only the log tells
                    await asyncio.sleep(0.2)
            results += await measure(name, wire)
    return report(results)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
