"""Copies rows and id counters between two databases of one schema, whatever its tables are."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from core.storage.tables import metadata
from core.storage.upgrade import migrate

_BATCH = 500


@dataclass(frozen=True, slots=True)
class Moved:
    """What a transfer did.

    `mended` counts each column's texts that held a NUL, which PostgreSQL cannot store. `kept` is a replaced file.
    `left_out` counts the learners of a backup who have since been erased.
    """

    rows: int
    mended: Mapping[str, int]
    kept: Path | None = None
    left_out: int = 0


class _VerbatimJson(sa.TypeDecorator[str]):
    """JSON as its text, since parsing it would confuse JSON's null with SQL's."""

    impl = sa.Text
    cache_ok = True

    def column_expression(self, column: sa.ColumnElement[str]) -> sa.ColumnElement[str]:
        return sa.cast(column, sa.Text)


def own_tables(connection: sa.Connection) -> list[sa.Table]:
    """Those of our tables that this database has, parents first. An older schema has fewer."""
    present = set(sa.inspect(connection).get_table_names())
    return [table for table in metadata.sorted_tables if table.name in present]


def count_rows(connection: sa.Connection) -> int:
    """In all of our tables."""
    counts = (sa.select(sa.func.count()).select_from(table) for table in own_tables(connection))
    return sum(connection.execute(count).scalar_one() for count in counts)


def pour(source: sa.Connection, target: sa.Connection, revision: str) -> Moved:
    """Build the source's schema in a target that has none of our tables, and fill it a batch at a time."""
    others = set(sa.inspect(target).get_table_names()) | {"alembic_version"}
    migrate(target, revision)
    built = sa.MetaData()
    built.reflect(target, only=lambda name, _: name not in others)
    rows, mended = 0, Counter[str]()
    for table in built.sorted_tables:
        rows += _pour_table(source, target, table, mended)
    raise_counters(target, counters(source))
    return Moved(rows, mended)


def _pour_table(source: sa.Connection, target: sa.Connection, table: sa.Table, mended: Counter[str]) -> int:
    to_postgres = target.dialect.name == "postgresql"
    json = {column.name for column in table.c if isinstance(column.type, sa.JSON)}
    # Generic types, since each side must convert dates and truth values in its own way.
    columns = [sa.column(c.name, _VerbatimJson() if c.name in json else c.type.as_generic()) for c in table.c]
    plain = sa.table(table.name, *columns)
    insert = plain.insert()
    if to_postgres:
        insert = insert.values({name: sa.cast(sa.bindparam(name, type_=sa.Text), sa.JSON) for name in json})
    # In the order of the key, which is the quickest to index.
    select = plain.select().order_by(*(plain.c[key.name] for key in table.primary_key))
    rows = 0
    with source.execute(select.execution_options(yield_per=_BATCH)) as result:
        for batch in result.mappings().partitions():
            values = [dict(row) for row in batch]
            if to_postgres:
                mended.update(f"{table.name}.{name}" for name in _with_nul(values))
            target.execute(insert, values)
            rows += len(values)
    return rows


def _with_nul(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    """The column of each text in which the engine will replace a NUL."""
    return [name for row in rows for name, value in row.items() if isinstance(value, str) and "\0" in value]


def counters(connection: sa.Connection) -> dict[str, int]:
    """The last id that each table has handed out, which is above its highest if that row has been deleted."""
    if connection.dialect.name == "sqlite":
        if not connection.exec_driver_sql("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").first():
            return {}
        return {row.name: row.seq for row in connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence")}
    found = {
        name: connection.scalar(sa.select(sa.func.pg_sequence_last_value(_sequence(name))))
        for name in _numbered(connection)
    }
    return {name: last for name, last in found.items() if last}


def raise_counters(connection: sa.Connection, floors: Mapping[str, int]) -> None:
    """Make each table's next id higher than its floor and than any id that it holds. Buttons in chat carry ids."""
    present = counters(connection)
    for name in _numbered(connection):
        highest = connection.scalar(sa.select(sa.func.max(metadata.tables[name].c.id)))
        last = max(highest or 0, present.get(name, 0), floors.get(name, 0))
        if not last:
            continue
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
            connection.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, last))
        else:
            connection.execute(sa.select(sa.func.setval(_sequence(name), sa.literal(last, sa.BigInteger))))


def _numbered(connection: sa.Connection) -> list[str]:
    return [table.name for table in own_tables(connection) if table.autoincrement_column is not None]


def _sequence(table: str) -> sa.ColumnElement[Any]:
    return sa.func.regclass(sa.func.pg_get_serial_sequence(table, "id"))
