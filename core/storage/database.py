"""Transactions.

Each one runs a plain function, which cannot await. So no transaction can span a model call or a platform request.
"""

import asyncio
import random
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from typing import TypeVar

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from core.storage.engine import (
    StorageError,
    create_engine,
    describe,
    is_conflict,
    is_disconnect,
    parse_url,
    sqlite_file,
)
from core.storage.postgres import UnreachableError
from core.storage.purge.purger import RETRY_SECONDS, Purger
from core.storage.store import Store
from core.storage.upgrade import upgrade

T = TypeVar("T")

_TRIES = 6
_PAUSE_SECONDS = 0.005


class Database:
    """An open, up-to-date database."""

    def __init__(self, engine: AsyncEngine, purger: Purger | None = None) -> None:
        self._file = sqlite_file(engine.url)
        self._purger = purger
        # A read sees one moment throughout, as it does on SQLite.
        self._reader = (
            engine if sqlite_file(engine.url) else engine.execution_options(isolation_level="REPEATABLE READ")
        )
        self._writer = engine.execution_options(writes=True)
        # SQLite takes one writer at a time. A queue here is fair, where its own busy handler polls.
        self._turnstile = asyncio.Lock() if sqlite_file(engine.url) else nullcontext()

    async def read(self, work: Callable[[Store], T]) -> T:
        return await _run(self._reader, work, commit=False)

    async def write(self, work: Callable[[Store], T]) -> T:
        """Run the function, and commit unless it raises. It runs again if another transaction got in its way.

        If it erases a learner, the files are purged of them before this returns.
        """
        erased = False

        def note(store: Store, learner_id: int) -> None:
            nonlocal erased
            if self._purger:
                erased = True
                self._purger.note(store, learner_id)

        def watched(store: Store) -> T:
            store.personal.before_erasing = partial(note, store)
            return work(store)

        async with self._turnstile:
            result = await _run(self._writer, watched, commit=True)
        if erased:
            await self.purge()
        return result

    async def purge(self) -> None:
        """Finish the erasures that have not reached every file yet."""
        if self._purger:
            await self._purger.catch_up(self.write, self._file, self._turnstile)


async def _run(engine: AsyncEngine, work: Callable[[Store], T], *, commit: bool) -> T:
    committing = False

    def transaction(connection: sa.Connection) -> T:
        nonlocal committing
        result = work(Store(connection))
        if commit:
            committing = True
            connection.commit()
        return result

    tries = 0
    while True:
        tries, committing = tries + 1, False
        try:
            async with engine.connect() as connection:
                return await connection.run_sync(transaction)
        except Exception as error:
            # Trying again finds the connections that a restart killed, at no cost to every other transaction.
            # But a commit that got no answer may have happened.
            if tries == _TRIES or not (is_conflict(error) or (is_disconnect(error) and not committing)):
                raise
        await asyncio.sleep(random.uniform(0, _PAUSE_SECONDS * 2**tries))


@asynccontextmanager
async def open_database(location: str, purger: Purger | None = None) -> AsyncIterator[Database]:
    """Create or upgrade the database at that URL, and close it afterwards. To erase a learner takes a purger."""
    url = parse_url(location)
    try:
        if (file := sqlite_file(url)) and not file.exists():
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
        await upgrade(url)
    except (OSError, sqlite3.Error, sa.exc.DBAPIError, UnreachableError) as error:
        cause = " ".join(str(getattr(error, "orig", error)).split()).rstrip(".")
        raise StorageError(
            f"Cannot open the database {describe(url)}: {cause}. Check COACH_DATA_DIR or COACH_DATABASE_URL."
        ) from error
    engine = create_engine(url, impatient=True)
    database, closed = Database(engine, purger), asyncio.Event()
    retrying = asyncio.create_task(_keep_purging(database, closed))
    try:
        await database.purge()
        yield database
    finally:
        closed.set()
        await retrying
        await engine.dispose()


async def _keep_purging(database: Database, closed: asyncio.Event) -> None:
    """For a step that failed, and for the erasure of another process that was killed."""
    while not closed.is_set():
        try:
            await asyncio.wait_for(closed.wait(), RETRY_SECONDS)
        except TimeoutError:
            await database.purge()
