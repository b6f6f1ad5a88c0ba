"""What every repository shares: its transaction, and upserts in either dialect."""

from collections.abc import Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql


class Repository:
    """Queries on one subject, inside a transaction that someone else opened."""

    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection

    def _add(self, table: sa.Table, row: Mapping[str, Any]) -> int:
        """Insert the row and return its id."""
        row_id: int = self._db.execute(_returning_id(table), row).scalar_one()
        return row_id

    def _add_once(self, table: sa.Table, row: Mapping[str, Any]) -> bool:
        """Insert the row unless its key is taken, and say whether it was new."""
        return self._db.execute(_unless_taken(self._db.dialect.name, table), row).rowcount == 1

    def _put(self, table: sa.Table, row: Mapping[str, Any]) -> None:
        """Insert the row, or replace the one with its key."""
        self._db.execute(_upsert(self._db.dialect.name, table, tuple(row), adding=False), row)

    def _accumulate(self, table: sa.Table, row: Mapping[str, Any]) -> None:
        """Insert the row, or add its numbers to the one with its key."""
        self._db.execute(_upsert(self._db.dialect.name, table, tuple(row), adding=True), row)


# Each statement is built once, since building one costs more than running it.
@cache
def _returning_id(table: sa.Table) -> sa.Executable:
    return table.insert().returning(table.c.id)


@cache
def _unless_taken(dialect: str, table: sa.Table) -> sa.Insert:
    return _insert(dialect, table).on_conflict_do_nothing()


@cache
def _upsert(dialect: str, table: sa.Table, columns: tuple[str, ...], *, adding: bool) -> sa.Insert:
    insert = _insert(dialect, table)
    changes = {
        name: table.c[name] + insert.excluded[name] if adding else insert.excluded[name]
        for name in columns
        if name not in table.primary_key.columns
    }
    return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)


def _insert(dialect: str, table: sa.Table) -> "sqlite.Insert | postgresql.Insert":
    if dialect == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql  # Slow to import, and already here if it is in use.

    return postgresql.insert(table)
