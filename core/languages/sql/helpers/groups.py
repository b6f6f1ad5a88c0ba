"""Aggregates. Most take a group as a JSON array, which works in a window too and needs no recent SQLite."""

import json
import math
import statistics
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from itertools import count
from typing import Any

from core.languages.sql.errors import QueryError, TooSlowError
from core.languages.sql.helpers import dates
from core.languages.sql.helpers.numbers import calculate
from core.languages.sql.helpers.registry import helper, name_of, null_aware_helper
from core.languages.sql.helpers.text import blind_key

_SERIES_LENGTH = 40_000
_SPREADS: dict[str, Callable[[list[float]], float]] = {
    "stddev_pop": statistics.pstdev,
    "stddev_samp": statistics.stdev,
    "var_pop": statistics.pvariance,
    "var_samp": statistics.variance,
}


def _key(value: Any, blind: int) -> tuple[bool, Any]:
    return (True, blind_key(value) if blind else value) if isinstance(value, str) else (False, value)


class Extreme:
    """MIN or MAX. SQLite's own would make ungrouped columns follow the extreme row, hiding a classic mistake."""

    def __init__(self) -> None:
        self._best: Any = None

    def step(self, value: Any, largest: int, blind: int) -> None:
        if value is not None:
            choose = max if largest else min
            self._best = value if self._best is None else choose(self._best, value, key=partial(_key, blind=blind))

    def finalize(self) -> Any:
        return self._best


AGGREGATES: dict[str, Callable[[], Any]] = {name_of(Extreme): Extreme}


def _sorted(rows: list[list[Any]], column: int, descending: bool, nulls_first: bool, blind: int) -> list[list[Any]]:
    nulls = [row for row in rows if row[column] is None]
    others = [row for row in rows if row[column] is not None]
    others.sort(key=lambda row: _key(row[column], blind), reverse=descending)
    return nulls + others if nulls_first else others + nulls


@helper
def joined(group: str, orders: str, distinct: int, blind: int) -> str | None:
    """GROUP_CONCAT of rows of a text, its separator and sort keys. `orders` has each key's direction and NULL order."""
    rows = [row for row in json.loads(group) if row[0] is not None]
    if distinct:
        rows = list({_key(row[0], blind): row for row in reversed(rows)}.values())
    for column, (descending, nulls_first) in reversed(list(enumerate(json.loads(orders), 2))):
        rows = _sorted(rows, column, descending, nulls_first, blind)
    return rows[0][0] + "".join((row[1] or "") + row[0] for row in rows[1:]) if rows else None


def _values(group: str) -> list[Any]:
    return [value for value in json.loads(group) if value is not None]


@helper
def spread(name: str, group: str) -> float | None:
    """A variance or a standard deviation."""
    values = _values(group)
    return float(_SPREADS[name](values)) if len(values) > name.endswith("samp") else None


@helper
def ordered_set(name: str, group: str, descending: int, fraction: float = 0) -> Any:
    """PERCENTILE_CONT, PERCENTILE_DISC or MODE."""
    if not 0 <= fraction <= 1:
        raise QueryError("A percentile must be between 0 and 1.")
    if not (values := sorted(_values(group), reverse=bool(descending))):
        return None
    if name == "mode":
        return statistics.mode(values)
    if name == "percentile_disc":
        return values[max(math.ceil(fraction * len(values)) - 1, 0)]
    place = fraction * (len(values) - 1)
    low, high = values[math.floor(place)], values[math.ceil(place)]
    return low + (high - low) * (place % 1)


@null_aware_helper
def pick(largest: int, mysql: int, *values: Any) -> Any:
    """GREATEST or LEAST. A NULL spoils MySQL's, and PostgreSQL's passes over it."""
    present = [value for value in values if value is not None]
    if not present or (mysql and None in values):
        return None
    return (max if largest else min)(present, key=partial(_key, blind=mysql))


@helper
def only(value_count: int) -> int:
    """SQLite would take the first of several rows where the servers refuse."""
    if value_count > 1:
        raise QueryError("A subquery that is used as one value returns more than one row.")
    return 1


@helper
def series(start: Any, stop: Any, step: float, months: int = 0) -> str:
    """GENERATE_SERIES of numbers, or of timestamps with a step in seconds and months, as a JSON array."""
    if not (step or months):
        raise QueryError("The step of GENERATE_SERIES cannot be zero.")
    values = []
    forwards = timedelta(days=30 * months, seconds=step) > timedelta(0) if months else step > 0
    for length in count():
        if start > stop if forwards else start < stop:
            break
        if length == _SERIES_LENGTH:
            raise TooSlowError
        values.append(start)
        start = dates.shift(start, months, step) if isinstance(start, str) else calculate(start, "+", step)
    return json.dumps(values)
