"""What the measures share: their sizes, new databases, and bots on loopback platforms."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from sqlalchemy.ext.asyncio import AsyncEngine

from benchmarks.common import Server, percentile, serving
from core.storage.engine import create_engine, parse_url, sqlite_url
from tests.contract.discord_wire import DiscordWire
from tests.contract.driver import WirePlatform
from tests.contract.slack_wire import SlackWire
from tests.postgres import Postgres

K = TypeVar("K")

WIRES: Mapping[str, Callable[[], AbstractAsyncContextManager[WirePlatform]]] = {
    "Discord": DiscordWire,
    "Slack": SlackWire,
}
PATIENCE_SECONDS = 180
WARM_UP = 20
PAUSE_SECONDS = 0.025  # Long enough for a bot to finish what follows its message, before the other is timed.


@dataclass(frozen=True)
class Size:
    """How much each measure does."""

    samples: int
    crowd: int
    crowd_pause_seconds: float
    learners: int
    turns: int


FULL = Size(samples=200, crowd=500, crowd_pause_seconds=30, learners=100_000, turns=50_000)
SMALL = Size(samples=60, crowd=100, crowd_pause_seconds=6, learners=2_000, turns=1_000)


class Rig:
    """The size of a run, and where its databases go: the server if there is one, or else the folder."""

    def __init__(self, size: Size, folder: Path, postgres: Postgres | None = None) -> None:
        self.size = size
        self.folder = folder
        self.filled = ""
        """The URL of the database with a history, once it is built."""
        self._postgres = postgres
        self._names = (f"bench{number}" for number in itertools.count())

    async def new_database(self) -> str:
        """The URL of a database with no tables."""
        name = next(self._names)
        if self._postgres is None:
            return sqlite_url(self.folder / f"{name}.db")
        async with (
            connected(self._postgres.url()) as engine,
            engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection,
        ):
            await connection.exec_driver_sql(f"CREATE DATABASE {name}")
        return str(self._postgres.url(name))


@asynccontextmanager
async def connected(url: str, *, foreign_keys: bool = True) -> AsyncIterator[AsyncEngine]:
    """The benchmark's own way into a database."""
    engine = create_engine(parse_url(url), foreign_keys=foreign_keys)
    try:
        yield engine
    finally:
        await engine.dispose()


@asynccontextmanager
async def platforms() -> AsyncIterator[dict[str, WirePlatform]]:
    """Both loopback platforms, by name."""
    async with AsyncExitStack() as stack:
        yield {name: await stack.enter_async_context(wire()) for name, wire in WIRES.items()}


@asynccontextmanager
async def coach_on(url: str, *wires: WirePlatform) -> AsyncIterator[Server]:
    """`coach serve` on that database, once it has finished loading."""
    env = {"COACH_DATABASE_URL": url, "COACH_ACTIONS_PER_MINUTE": "100000"}
    async with serving(wires, env) as server:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not server.warm():  # noqa: ASYNC110 - only the log tells
                await asyncio.sleep(0.1)
        yield server


async def medians(acts: Mapping[K, Callable[[int], Awaitable[float]]], samples: int) -> dict[K, float]:
    """The median of the times that each act gives. They alternate, and swap who goes first, to meet the same load."""
    times: dict[K, list[float]] = {key: [] for key in acts}
    for number in range(WARM_UP + samples):
        for key in list(acts)[:: -1 if number % 2 else 1]:
            times[key].append(await acts[key](number))
            await asyncio.sleep(PAUSE_SECONDS)
    return {key: percentile(values[WARM_UP:], 50) for key, values in times.items()}
