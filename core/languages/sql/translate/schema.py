"""Learns a database's tables and types, and reads its dates in one spelling."""

# ruff: noqa: S608 - Writing SQL is this module's job; names are generated or quoted, and strings are escaped.

import re
from dataclasses import dataclass
from sqlite3 import Connection

from core.languages.sql.engine import quoted
from core.languages.sql.helpers import dates
from core.languages.sql.translate.values import MOMENTS, Kind, Value, call

_DECLARED = {
    "DATETIME|TIMESTAMP": Kind.TIMESTAMP,
    "DATE": Kind.DATE,
    "TIME": Kind.TIME,
    "BOOL": Kind.BOOLEAN,
    "INT|SERIAL|YEAR": Kind.INTEGER,
    "DEC|NUM|REAL|FLOA|DOUB|MONEY": Kind.DECIMAL,
}
_ISO = re.compile(r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])( \d\d:\d\d:\d\d)?")


@dataclass(frozen=True)
class Relation:
    """A table, a view or a named query: SQL that reads it, and its columns by name, in order."""

    sql: str
    columns: tuple[tuple[str, Value], ...]
    key: frozenset[str] = frozenset()


def _kind(declared: str, values: list[object]) -> Kind:
    """SQLite holds anything anywhere, and dates are often declared as TEXT, so the values have a say."""
    kind = next((kind for words, kind in _DECLARED.items() if re.search(words, declared.upper())), None)
    if not values:
        return kind or Kind.NULL
    if not any(isinstance(value, str | bytes) for value in values):
        whole = all(isinstance(value, int) for value in values) and kind is not Kind.DECIMAL
        return Kind.DECIMAL if not whole else Kind.BOOLEAN if kind is Kind.BOOLEAN else Kind.INTEGER
    timed = [":" in str(value) for value in values]
    if kind in MOMENTS or (all(_ISO.fullmatch(str(value)) for value in values) and len(set(timed)) == 1):
        return Kind.TIMESTAMP if kind is Kind.TIMESTAMP or any(timed) else Kind.DATE
    return Kind.TIME if kind is Kind.TIME else Kind.TEXT


def learn(connection: Connection) -> dict[str, Relation]:
    """Every table and view, by its name in lower case."""
    schema = {}
    listing = "SELECT name, type FROM sqlite_master UNION ALL SELECT name, type FROM sqlite_temp_master"
    for name, sort in connection.execute(listing).fetchall():
        if sort not in ("table", "view"):
            continue
        table, columns, key = quoted(name), [], set()
        for _, column, declared, _, _, keyed, _ in connection.execute(f"PRAGMA table_xinfo({table})").fetchall():
            sql = quoted(column)
            listed = connection.execute(f"SELECT DISTINCT {sql} FROM {table} WHERE {sql} IS NOT NULL")
            values = [value for (value,) in listed]
            scale = re.search(r"(?:DECIMAL|NUMERIC)\s*\(\d+(?:\s*,\s*(\d+))?\)", declared.upper())
            value = Value(
                sql, _kind(declared, values), int(scale[1] or 0) if scale else None, big="BIG" in declared.upper()
            )
            if value.kind in MOMENTS:
                respell = dates.as_date if value.kind is Kind.DATE else dates.as_timestamp
                size = 10 if value.kind is Kind.DATE else 19
                if not all(_ISO.fullmatch(str(item)) and len(item) == size for item in values):
                    value = call(value.kind, respell, value)
            columns.append((column, value))
            key |= {column.lower()} if keyed else set()
        inner = ", ".join(f"{value.sql} AS c{index}" for index, (_, value) in enumerate(columns))
        named = tuple((column, value.rewritten(f"c{index}")) for index, (column, value) in enumerate(columns))
        schema[name.lower()] = Relation(f"(SELECT {inner} FROM {table})", named, frozenset(key))
    return schema
