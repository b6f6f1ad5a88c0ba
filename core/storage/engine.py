"""Database URLs, and engines that are set up to be safe."""

import re
import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from core.storage import libpq, postgres

_DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgresql": "postgresql+asyncpg", "postgres": "postgresql+asyncpg"}
_BUSY_TIMEOUT_MS = 15_000
_SQLITE_OUTAGES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
# In order: no connection; no disk, memory or free connection; stopping or starting; a failed read or write; a standby
# that is not promoted yet; a transaction that idled too long; a lock that was not freed in time.
_POSTGRES_OUTAGES = ("08", "53", "57P", "58", "25006", "25P03", "55P03")
# A serialisation failure; a deadlock; a parent row deleted, or a key taken, since this transaction looked.
_CONFLICTS = ("40001", "40P01", "23503", "23505")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class StorageError(Exception):
    """The database cannot be used. The message is one line that names the cause."""


def is_outage(error: BaseException) -> bool:
    """Whether the database is away, full or too busy, so that the same work may succeed later."""
    if isinstance(error, StorageError) and error.__cause__:
        return is_outage(error.__cause__)
    if isinstance(error, postgres.UnreachableError | sa.exc.TimeoutError):
        return True
    cause = error.orig if isinstance(error, sa.exc.DBAPIError) else error
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    return is_disconnect(error) or _state(error).startswith(_POSTGRES_OUTAGES)


def is_disconnect(error: BaseException) -> bool:
    """Whether a connection that had been open turned out to be dead."""
    if isinstance(error, postgres.UnreachableError):
        return isinstance(error.__cause__, ConnectionResetError | BrokenPipeError)
    return isinstance(error, sa.exc.DBAPIError) and error.connection_invalidated


def is_conflict(error: BaseException) -> bool:
    """Whether another transaction may have got in the way, as by erasing a learner whom this one had just found."""
    return isinstance(error, sa.exc.NoResultFound) or _state(error) in _CONFLICTS


def _state(error: BaseException) -> str:
    return getattr(getattr(error, "orig", None), "sqlstate", None) or ""


def sqlite_url(path: Path) -> str:
    """The URL of a SQLite file."""
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def parse_url(text: str) -> sa.URL:
    """The URL with our driver in it. Raises ValueError, without repeating a password, if we cannot use it."""
    try:
        url = sa.make_url(libpq.with_hosts_as_options(text))
        url = url.set(drivername=_DRIVERS[url.drivername.partition("+")[0]])
    except (sa.exc.ArgumentError, KeyError, ValueError):
        raise ValueError("use sqlite:///path/to/coach.db or postgresql://user:password@host/name") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise ValueError("SQLite needs a file, as in sqlite:///path/to/coach.db")
    if not sqlite_file(url):
        libpq.options_of(url)
    return url


def sqlite_file(url: sa.URL) -> Path | None:
    """The database's file, if it is SQLite."""
    return Path(url.database) if url.get_backend_name() == "sqlite" and url.database else None


def describe(url: sa.URL) -> str:
    """The database's file, or its URL without the password or the options, which can hold one too."""
    return str(sqlite_file(url) or url.set(drivername="postgresql", query={}).render_as_string())


def create_engine(url: sa.URL, *, foreign_keys: bool = True, impatient: bool = False) -> AsyncEngine:
    """An engine whose errors hold no learner's text. On SQLite, the option `writes` takes the write lock at once."""
    engine = _sqlite_engine(url, foreign_keys) if sqlite_file(url) else postgres.create_engine(url, impatient=impatient)
    sa.event.listen(engine.sync_engine, "before_cursor_execute", _storable_parameters, retval=True)
    return engine


def _storable_parameters(
    _connection: object, _cursor: object, statement: str, parameters: Any, _context: object, _many: bool
) -> tuple[str, Any]:
    return statement, _storable(parameters)


def _storable(values: Any) -> Any:
    """PostgreSQL's text cannot hold NUL, and neither database takes half a surrogate pair. Both become U+FFFD."""
    if isinstance(values, list):
        return [_storable(row) for row in values]
    if isinstance(values, tuple):
        for value in values:
            if isinstance(value, str) and ("\0" in value or not value.isascii()):
                return tuple(_UNSTORABLE.sub("\ufffd", each) if isinstance(each, str) else each for each in values)
    return values


def _sqlite_engine(url: sa.URL, foreign_keys: bool) -> AsyncEngine:
    engine = create_async_engine(url, hide_parameters=True)

    @sa.event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        # The driver's own transaction handling issues no BEGIN for reads or DDL.
        connection.isolation_level = None
        cursor = connection.cursor()
        cursor.execute(f"PRAGMA busy_timeout={_BUSY_TIMEOUT_MS}")
        cursor.execute("PRAGMA journal_mode=WAL")
        cursor.execute("PRAGMA synchronous=FULL")  # An answer that was acknowledged must outlive a power cut.
        cursor.execute("PRAGMA fullfsync=ON")  # On macOS, a plain fsync stops at the drive's cache.
        cursor.execute("PRAGMA secure_delete=ON")  # What a learner erases must not linger in free pages.
        cursor.execute(f"PRAGMA foreign_keys={int(foreign_keys)}")
        cursor.close()

    @sa.event.listens_for(engine.sync_engine, "begin")
    def begin(connection: sa.Connection) -> None:
        # A transaction that reads and then writes fails at once, whatever the timeout, if another committed between.
        connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")

    return engine
