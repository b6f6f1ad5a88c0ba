"""A real coach, on a real database and the real local models, for tests to talk to."""

import asyncio
import json
import math
import os
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random

import sqlalchemy as sa

from adapters.terminal.adapter import TerminalAdapter
from adapters.terminal.saved import SavedFiles
from adapters.terminal.script import Script, ScriptLine
from core.coach import Coach
from core.domain.clock import SettableClock
from core.grading.coding import Evaluator
from core.grading.local import LocalGrader
from core.grading.panel import Panel
from core.routes import ROUTES
from core.runner import Runner
from core.runner.worker import Worker
from core.selection.search import Search
from core.storage.database import open_database
from core.storage.engine import create_engine, parse_url, sqlite_url
from core.storage.purge.purger import Purger
from core.turn import Policy, Services
from corpus.bank import load_bank
from tests.postgres import Databases

BANK = load_bank()
QUESTION = BANK.questions["dsa/stack-vs-queue"]
WRONG = "Bananas are yellow, and they grow in warm countries."
MONDAY_NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
QUIET = Policy(actions_per_minute=10_000, announce_waits=False)
ROOT = Path(__file__).parent.parent
DATABASES = Databases(server) if (server := os.environ.get("COACH_TEST_POSTGRES")) else None

_POSTGRES_JSON = 114
_KEPT = ("COACH_OUTSIDE_DATA", "COACH_CACHE_DIR", "COACH_TEST_")


def is_setting(name):
    ours = name.startswith(("COACH_", "DISCORD_", "SLACK_", "LANGSMITH_", "LANGCHAIN_")) or name.endswith("_API_KEY")
    return ours and not name.startswith(_KEPT)


class Models:
    def __init__(self, worker):
        self.worker = worker
        self.speech_worker = Worker()
        self.runner = Runner()
        self.grader = LocalGrader(worker)
        self.search = Search(worker, BANK)

    def forget_decks(self):
        """Each test's database numbers its decks from 1, and the search that they share knows a deck by its number."""
        for job in self.search._jobs.values():
            job.named = -math.inf
        self.search.index([])


def database_url(folder):
    """The folder's own database: a file in it, or one on the server that COACH_TEST_POSTGRES names."""
    return DATABASES.of(folder) if DATABASES else sqlite_url(folder / "coach.db")


async def rows(folder, query):
    """What a query finds in the folder's database, read apart from the product's own repositories.

    Dates and JSON come as text from either database.
    """
    engine = create_engine(parse_url(database_url(folder)))
    try:
        async with engine.begin() as connection:
            result = await connection.execute(sa.text(query))
            if not result.returns_rows:
                return []
            kinds = [column[1] for column in result.cursor.description]
            return [tuple(map(_as_sqlite_has_it, row, kinds)) for row in result]
    finally:
        await engine.dispose()


def _as_sqlite_has_it(value, kind):
    if kind == _POSTGRES_JSON and value is not None:
        return json.dumps(value)
    if isinstance(value, datetime):
        return value.isoformat(" ", "microseconds")
    return value.isoformat() if isinstance(value, date) else value


async def until(folder, query, expected):
    """Wait for another process to bring the database to that state."""
    for _ in range(2_000):
        if await rows(folder, query) == expected:
            return
        await asyncio.sleep(0.02)
    raise AssertionError(f"{query} never gave {expected}")


_EMPTY = []


async def _prepare(folder):
    """Give a new folder a copy of an empty database, since migrating one takes longer than most tests."""
    file = folder / "coach.db"
    if DATABASES or file.exists():
        return
    if _EMPTY:
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(_EMPTY[0])
    else:
        async with open_database(database_url(folder)):
            pass
        _EMPTY.append(file.read_bytes())


@asynccontextmanager
async def open_coach(folder, models, clock=None, *, llm=None, model=None, policy=QUIET, catalogue=BANK):
    """A coach on the folder's database. Opening it again is a restart."""
    services = Services(
        catalogue,
        Panel(models.grader, llm),
        models.search,
        models.worker,
        Random(1),
        policy,
        evaluator=Evaluator(models.grader, model, model),
        runner=models.runner,
        routes=ROUTES,
        speech_worker=models.speech_worker,
        llm=model,
    )
    await _prepare(folder)
    async with open_database(database_url(folder), Purger(folder, [SavedFiles(folder / "terminal")])) as database:
        coach = Coach(database, services, clock or SettableClock())
        try:
            yield coach
        finally:
            await coach.stop()


@dataclass(frozen=True)
class Reply:
    to: str
    text: str
    buttons: list
    files: list
    question_id: str | None
    shown: list
    edited: bool

    def __contains__(self, words):
        return words in self.text


def only(replies):
    """The one reply. Silence and a surplus reply both fail."""
    assert len(replies) == 1, [reply.text for reply in replies]
    return replies[0]


class Chat:
    """A transcript in the form of `coach chat --json --simulate`, starting at noon UTC on Monday 4 January 2027."""

    def __init__(self, folder, models, *, timezone="UTC", **options):
        self.folder = folder
        self.clock = SettableClock(MONDAY_NOON)
        self._models, self._timezone, self._options = models, timezone, options

    async def __aenter__(self):
        self._stack = AsyncExitStack()
        self.coach = await self._stack.enter_async_context(
            open_coach(self.folder, self._models, self.clock, **self._options)
        )
        self.terminal = TerminalAdapter(self.coach, self.folder / "terminal", self._timezone)
        self.coach.attach(self.terminal)
        self.script = Script(self.terminal, self.clock)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()

    async def restart(self, **options):
        await self.__aexit__()
        self._timezone = options.pop("timezone", self._timezone)
        self._options |= options
        await self.__aenter__()

    async def line(self, who="ana", channel=None, **line):
        line = ScriptLine.model_validate({"as": who, **line} | ({"in": channel} if channel else {}))
        return [Reply(**reply) for reply in (await self.script.answer(line))["replies"]]

    async def say(self, text, **more):
        return await self.line(say=text, **more)

    async def press(self, label, **more):
        return await self.line(press=label, **more)

    async def at(self, moment):
        return await self.line(at=moment)

    async def wait(self, **span):
        return await self.at(self.clock.now() + timedelta(**span))

    async def answer(self, text, question=QUESTION, **more):
        """Ask for the question, answer it, and return the feedback."""
        await self.say(f"/practice {question.id}", **more)
        return (await self.say(text, **more))[0]

    async def miss(self, question=QUESTION, **more):
        return await self.answer("show answer", question, **more)

    async def rows(self, query):
        return await rows(self.folder, query)


async def start_coach(folder, *arguments, env=None, **streams):
    """The `coach` command as a process of its own, with its data in the folder."""
    environment = {name: value for name, value in os.environ.items() if not is_setting(name)}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of dozens of processes compiles the project anew.
    if DATABASES:
        environment["COACH_DATABASE_URL"] = database_url(folder)
    environment |= {"COACH_DATA_DIR": str(folder), "PYTHONPATH": str(ROOT), "TZ": "UTC"} | (env or {})
    return await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", *arguments, cwd=folder, env=environment, **streams
    )


async def run_coach(folder, *arguments, stdin="", env=None):
    """Run the command to its end, and return its exit status, output and errors."""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    process = await start_coach(folder, *arguments, env=env, **pipes)
    try:
        out, err = await asyncio.wait_for(process.communicate(stdin.encode()), 120)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), err.decode()
