"""Importing 5,000 and 50,000 cards into a running bot: `python -m benchmarks.decks`. Takes about ten minutes."""

import asyncio
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from benchmarks.common import Result, Server, percentile, report, serving, warm_caches
from benchmarks.responsiveness import ask_until, read_question
from core.storage.engine import sqlite_url
from corpus.models import cache_dir
from tests.contract.discord_wire import DiscordWire
from tests.contract.driver import Person, WirePlatform
from tests.harness import BANK

SMALL, LARGE = 5_000, 50_000
_PATIENCE_SECONDS = 180
_WORDS = sorted({word.lower() for q in BANK.concepts.values() for word in q.answer.split() if word.isalpha()})


def deck_of(cards: int) -> tuple[str, bytes]:
    """A CSV of distinct cards in 40 topics, small enough for Discord to carry."""
    rng = Random(cards)
    rows = (
        f"Topic {n % 40},What is {' '.join(rng.choices(_WORDS, k=7))}?,It is {' '.join(rng.choices(_WORDS, k=11))}."
        for n in range(cards)
    )
    return f"cards{cards}.csv", "\n".join(["Topic,Question,Answer", *rows]).encode()


async def read_until(person: Person, words: str) -> str:
    """The next message with those words, past the greeting and any notice to wait."""
    while words not in (seen := await person.sees(_PATIENCE_SECONDS)).text:
        pass
    return seen.text


async def import_deck(admin: Person, deck: tuple[str, bytes]) -> float:
    """Seconds from submitting the file until the import is confirmed."""
    await admin.command("deck import")
    began = time.perf_counter()
    await admin.submit(attach=deck)
    await read_until(admin, "Preview")
    await admin.press("Confirm")
    await read_until(admin, "Imported")
    return time.perf_counter() - began


async def is_indexing(admin: Person) -> bool:
    """Whether `/deck list` shows a deck that is partly indexed."""
    await admin.command("deck list")
    return "indexing" in await read_until(admin, "Decks")


async def until_indexed(admin: Person) -> None:
    """Wait for indexing to begin, and then to end."""
    for wanted in (True, False):
        async with asyncio.timeout(1_800):
            while await is_indexing(admin) is not wanted:  # noqa: ASYNC110 - the state is in another process.
                await asyncio.sleep(0.2 if wanted else 2)


async def watch_memory(server: Server, readings: list[float]) -> None:
    """Add a reading ten times a second."""
    while True:
        with suppress(psutil.NoSuchProcess):
            readings.append(server.resident_megabytes())
        await asyncio.sleep(0.1)


def vectors_written(cache: Path) -> int:
    """Every vector that is embedded is written to the cache under a new row id, even if it was there before."""
    written = 0
    for file in cache.glob("vectors-*.sqlite"):
        with closing(sqlite3.connect(file)) as database:
            written += database.execute("SELECT coalesce(max(rowid), 0) FROM vectors").fetchone()[0]
    return written


async def first_run(wire: WirePlatform, server: Server) -> list[Result]:
    """Import both decks with nothing else going on, and the large one again while others practise."""
    admin, memory = wire.person("admin"), list[float]()
    await ask_until(wire, "early", lambda _: server.models_ready())
    watching = asyncio.create_task(watch_memory(server, memory))
    small = await import_deck(admin, deck_of(SMALL))
    await admin.command("deck remove", name=f"cards{SMALL}")
    await read_until(admin, "Remove")
    await admin.press("Confirm")
    await read_until(admin, "Removed")
    deck = deck_of(LARGE)
    large = await import_deck(admin, deck)

    began = time.perf_counter()
    await admin.command("practice", topic=f"cards{LARGE}")
    await read_question(admin, "")
    first_question = time.perf_counter() - began
    importing = asyncio.create_task(import_deck(admin, deck))
    busy = await ask_until(wire, "busy", lambda _: importing.done())
    await importing
    embedding = await ask_until(wire, "later", lambda timings: len(timings.questions) >= 200)
    began = time.perf_counter()
    await until_indexed(admin)  # It must be seen under way, so the question above did not wait for it.
    watching.cancel()
    return [
        Result(f"Import {SMALL:,} cards", 1000 * small, "ms"),
        Result(f"Import {LARGE:,} cards", 1000 * large, "ms"),
        Result("The large import against the small", 100 * large / small, "%", 1_200),
        Result("First question from it, before it is embedded", 1000 * first_question, "ms"),
        Result("Acknowledgement p99, importing", percentile(busy.acknowledgements, 99), "ms", 25, len(busy.questions)),
        Result("Acknowledgement p99, embedding", percentile(embedding.acknowledgements, 99), "ms", 25, 200),
        Result("The rest of the embedding", time.perf_counter() - began, "s"),
        Result("Peak resident, all processes", max(memory), "MB", 1_500, len(memory)),
    ]


async def main() -> int:
    """Measure with a copy of the cache, so that the cards are new to it and do not stay in it."""
    await warm_caches()
    with TemporaryDirectory() as folder:
        cache = Path(shutil.copytree(cache_dir(), Path(folder) / "cache", copy_function=_link_or_copy))
        env = {
            "COACH_CACHE_DIR": str(cache),
            "COACH_DATABASE_URL": sqlite_url(Path(folder) / "coach.db"),
            "COACH_ACTIONS_PER_MINUTE": "100000",
        }
        async with DiscordWire() as wire:  # One for both runs: another would hand out the same event ids again.
            async with serving([wire], env) as server:
                results = await first_run(wire, server)
            report(results)
            written = vectors_written(cache)
            async with serving([wire], env) as server:
                await until_indexed(wire.person("admin"))
                results.append(Result("Indexed again after a restart", time.perf_counter() - server.started, "s"))
        results.append(Result("Vectors embedded again", vectors_written(cache) - written, "", 1))
    return report(results)


def _link_or_copy(source: str, target: str) -> None:
    """The models are large and never change. The vector cache does, and must be a real copy."""
    (shutil.copy if ".sqlite" in source else os.symlink)(source, target)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
