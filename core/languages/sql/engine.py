"""A throwaway SQLite database that a query can only read, and a change can alter in one table."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from core.languages.sql.errors import (
    NoChangeError,
    OtherTableError,
    QueryError,
    TooSlowError,
    UnsupportedError,
    WriteError,
)
from corpus.problems.model import Rows

SECONDS = 5.0
_STEPS = 30_000_000
_STEPS_A_CHECK = 2_000
_HEAP_BYTES = 128_000_000
VALUE_BYTES = 1_000_000
_RESULT_BYTES = 16_000_000
_RESULT_ROWS = 100_000
_LIMITS = {
    sqlite3.SQLITE_LIMIT_LENGTH: VALUE_BYTES,
    sqlite3.SQLITE_LIMIT_SQL_LENGTH: 5_000_000,
    sqlite3.SQLITE_LIMIT_COLUMN: 200,
    sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH: 1_000,
    sqlite3.SQLITE_LIMIT_ATTACHED: 0,
}
# printf and format can spin inside one step, where the progress handler never runs.
_BARRED_FUNCTIONS = frozenset({"load_extension", "printf", "format", "fts3_tokenizer"})
_READING = frozenset({sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE, sqlite3.SQLITE_FUNCTION})
_OUTSIDE = frozenset({sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_DETACH, sqlite3.SQLITE_CREATE_VTABLE})


class RefusedError(QueryError):
    """SQLite's own complaint about a statement."""


@dataclass(frozen=True)
class Table:
    """What a query returned."""

    width: int
    rows: Rows


def quoted(name: str) -> str:
    """A name as SQLite reads it. Double quotes would let a misspelt name pass for a string."""
    return "`" + name.replace("`", "``") + "`"


class Database:
    """Filled inside `filling`, then used with `read` or `change`. Every failure is a `QueryError`."""

    def __init__(self, deadline: float) -> None:
        self._deadline = deadline
        self._steps = 0
        self._cause: QueryError | None = None
        self._connection = connection = sqlite3.connect(":memory:", isolation_level=None, cached_statements=0)
        connection.execute("PRAGMA temp_store = memory")
        connection.execute(f"PRAGMA hard_heap_limit = {_HEAP_BYTES}")
        # The first use of json_each declares its table, which the authorizer would take for a write.
        connection.execute("SELECT * FROM json_each('[]')")
        for limit, value in _LIMITS.items():
            connection.setlimit(limit, value)
        connection.set_progress_handler(self._spent, _STEPS_A_CHECK)

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def filling(self) -> Iterator[sqlite3.Connection]:
        """The connection, free to write in memory but not to reach a file."""
        self._connection.set_authorizer(self._while_filling)
        try:
            with self._explaining():
                yield self._connection
        except QueryError as error:
            raise QueryError(f"The tables could not be set up: {error}") from error

    def define(self, functions: Mapping[str, Callable[..., Any]], aggregates: Mapping[str, Callable[[], Any]]) -> None:
        """Let queries call Python. A `QueryError` raised there reaches the learner."""
        for name, function in functions.items():
            self._connection.create_function(name, -1, partial(self._call, function), deterministic=True)
        for name, aggregate in aggregates.items():
            self._connection.create_aggregate(name, -1, aggregate)

    def collate(self, name: str, compare: Callable[[str, str], int]) -> None:
        self._connection.create_collation(name, compare)

    def read(self, query: str) -> Table:
        self._connection.set_authorizer(None)
        self._connection.execute("PRAGMA query_only = on")
        self._connection.set_authorizer(self._while_reading)
        rows: list[tuple[Any, ...]] = []
        size = 0
        with self._explaining():
            cursor = self._connection.execute(query)
            if cursor.description is None:
                raise WriteError
            for row in cursor:
                size += sum(len(cell) if isinstance(cell, str | bytes) else 8 for cell in row)
                if size > _RESULT_BYTES:
                    raise QueryError("The query returns far too much data; check its joins.")
                if len(rows) == _RESULT_ROWS:
                    raise TooSlowError
                rows.append(tuple(cell.decode(errors="replace") if isinstance(cell, bytes) else cell for cell in row))
        return Table(len(cursor.description), tuple(rows))

    def change(self, statement: str, table: str) -> None:
        """Run an UPDATE or a DELETE that may touch only that table. It must come before any `read`."""
        self._connection.set_authorizer(partial(self._while_changing, table))
        with self._explaining():
            for _ in self._connection.execute(statement):  # The rows of a RETURNING are not kept.
                pass

    def _call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        try:
            return function(*arguments)
        except QueryError as error:
            self._cause = error
            raise

    def _spent(self) -> bool:
        self._steps += _STEPS_A_CHECK
        if self._steps > _STEPS or time.monotonic() > self._deadline:
            self._cause = TooSlowError()
            return True
        return False

    def _while_filling(self, action: int, first: str | None, second: str | None, *_: str | None) -> int:
        if action == sqlite3.SQLITE_PRAGMA:
            # Dumps start with harmless ones; others would lift the guards.
            return sqlite3.SQLITE_OK if first == "table_xinfo" else sqlite3.SQLITE_IGNORE
        if action in _OUTSIDE:
            return self._deny(QueryError("a setup may only make ordinary tables in memory, and may not touch files."))
        return self._allow(action, second)

    def _while_reading(self, action: int, _first: str | None, second: str | None, *_: str | None) -> int:
        return self._allow(action, second) if action in _READING else self._deny(WriteError())

    def _while_changing(self, table: str, action: int, first: str | None, second: str | None, *_: str | None) -> int:
        if action in (sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE):
            return sqlite3.SQLITE_OK if first == table else self._deny(OtherTableError(table))
        return self._allow(action, second) if action in _READING else self._deny(NoChangeError(table))

    def _allow(self, action: int, name: str | None) -> int:
        if action == sqlite3.SQLITE_FUNCTION and name and name.lower() in _BARRED_FUNCTIONS:
            return self._deny(UnsupportedError(f"{name.upper()}()"))
        return sqlite3.SQLITE_OK

    def _deny(self, cause: QueryError) -> int:
        self._cause = cause
        return sqlite3.SQLITE_DENY

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        self._cause, self._steps = None, 0
        try:
            yield
        except MemoryError as error:
            raise QueryError("The query needs too much memory.") from error
        except (sqlite3.Error, OverflowError, ValueError) as error:
            if self._cause:
                raise self._cause from error
            if "too big" in str(error):
                raise QueryError("The query builds a value that is too long.") from error
            raise RefusedError(f"{str(error)[:200].rstrip('.')}.") from error


def located(error: RefusedError, query: str) -> QueryError:
    """SQLite's complaint, with the line of the word that it names if only one line has that word."""
    message = str(error)
    named = re.search(r'near "(.+)":|(?:no such \w+|column name): (.+)\.$', message)
    word = re.compile(rf"(?<!\w){re.escape(named[1] or named[2])}(?!\w)") if named else None
    lines = [number for number, line in enumerate(query.split("\n"), 1) if word and word.search(line)]
    return QueryError(message[0].upper() + message[1:], lines[0] if len(lines) == 1 else None)
