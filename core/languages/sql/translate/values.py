"""An expression in SQLite's dialect, with the type that it has in the learner's."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from core.languages.sql.helpers.registry import name_of


class Kind(StrEnum):
    """A type, as messages name it."""

    NULL = "NULL"
    BOOLEAN = "a boolean"
    INTEGER = "an integer"
    DECIMAL = "a decimal"
    DOUBLE = "a double"
    TEXT = "text"
    BINARY = "binary text"
    DATE = "a date"
    TIMESTAMP = "a timestamp"
    TIME = "a time"
    INTERVAL = "an interval"
    DIFFERENCE = "a difference of times"
    """An interval in which every 24 hours have been made a day, so that it has well-defined parts."""


NUMBERS = (Kind.BOOLEAN, Kind.INTEGER, Kind.DECIMAL, Kind.DOUBLE)
TEXTS = (Kind.TEXT, Kind.BINARY)
MOMENTS = (Kind.DATE, Kind.TIMESTAMP)
INTERVALS = (Kind.INTERVAL, Kind.DIFFERENCE)


@dataclass(frozen=True)
class Value:
    """`sql` needs no further brackets. For an interval it gives the seconds."""

    sql: str
    kind: Kind
    scale: int | None = None
    """The places that a decimal is written with, if they are known."""
    literal: str | None = None
    """The text of a string literal, whose type depends on where it is used."""
    months: str | None = None
    """SQL for an interval's months."""
    whole_days: bool = False
    """Whether an interval leaves a MySQL date a date."""
    big: bool = False
    """Whether an integer is a bigint, whose sum PostgreSQL makes a decimal."""
    zoned: bool = False
    """Whether a timestamp is PostgreSQL's timestamptz, whose text ends in its zone. That is always UTC."""
    column: bool = False
    """Whether it is a bare column, beside which MySQL reads a number as a date."""

    @property
    def places(self) -> int | None:
        return 0 if self.kind in (Kind.INTEGER, Kind.BOOLEAN, Kind.NULL) else self.scale

    def rewritten(self, sql: str) -> "Value":
        """Another expression of the same type."""
        return Value(sql, self.kind, self.scale, big=self.big, zoned=self.zoned)


NULL = Value("NULL", Kind.NULL)


def string(text: str) -> Value:
    """A string literal."""
    return Value("'" + text.replace("'", "''") + "'", Kind.TEXT, literal=text)


def call(kind: Kind, function: Callable[..., Any], *arguments: Value | str | int, scale: int | None = None) -> Value:
    """A call of a helper. A plain `str` is passed as a string."""
    written = (
        item.sql if isinstance(item, Value) else string(item).sql if isinstance(item, str) else str(int(item))
        for item in arguments
    )
    return Value(f"{name_of(function)}({', '.join(written)})", kind, scale)
