"""Whether two results are the same, and how a result is shown."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from itertools import islice

Row = Sequence[object]
_Cell = str | int | float | None

_MIDNIGHT = re.compile(r"(\d{4}-\d\d-\d\d)[ T]00:00:00(?:\.0+)?")
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(?:\.\d+)?")
_TOLERANCE = 1e-6
_ORDERS_TRIED = 120
_SHOWN_ROWS = 12
_SHOWN_CHARACTERS = 40


def _plain(cell: object) -> _Cell:
    if isinstance(cell, Decimal):
        return float(cell)
    if cell is None or isinstance(cell, int | float):
        return cell
    text = str(cell)
    midnight = _MIDNIGHT.fullmatch(text) if isinstance(cell, str | date) else None
    return midnight[1] if midnight else text


def _same_cell(actual: _Cell, expected: _Cell, places: int | None) -> bool:
    if actual == expected:
        return True
    if actual is None or expected is None or (isinstance(actual, str) and isinstance(expected, str)):
        return False
    # A result is read as a printed table, where '2020' and 2020 look alike.
    if any(isinstance(cell, str) and not _NUMBER.fullmatch(cell) for cell in (actual, expected)):
        return False
    ours, theirs = Decimal(actual), Decimal(expected)
    if not (ours.is_finite() and theirs.is_finite()) or (ours == int(ours) and theirs == int(theirs)):
        return bool(ours == theirs)
    if math.isclose(ours, theirs, rel_tol=1e-9, abs_tol=_TOLERANCE):
        return True
    if places is None or round(float(theirs), places) != float(theirs):
        return False
    return bool(abs(float(ours - theirs)) <= 0.5 * 10**-places + 1e-12)


def same_rows(actual: Sequence[Row], expected: Sequence[Row], ordered: bool, places: int | None = None) -> bool:
    """By position, and as a multiset unless ordered. With `places`, an expected number may be rounded to that many."""
    if len(actual) != len(expected):
        return False
    ours, theirs = ([tuple(map(_plain, row)) for row in rows] for rows in (actual, expected))

    def same(left: Sequence[_Cell], right: Sequence[_Cell]) -> bool:
        return len(left) == len(right) and all(_same_cell(a, b, places) for a, b in zip(left, right, strict=True))

    if ordered:
        return all(map(same, ours, theirs))
    unmatched = list((Counter(theirs) - Counter(ours)).elements())
    for row in (Counter(ours) - Counter(theirs)).elements():
        partner = next((index for index, other in enumerate(unmatched) if same(row, other)), None)
        if partner is None:
            return False
        del unmatched[partner]
    return True


def same_but_for_column_order(actual: Sequence[Row], expected: Sequence[Row], places: int | None = None) -> bool:
    """Whether some order of the columns gives the expected rows, themselves in any order."""
    if not actual or len(actual) != len(expected) or len(actual[0]) != len(expected[0]):
        return False
    ours, theirs = (
        [[(cell,) for cell in column] for column in zip(*rows, strict=False)] for rows in (actual, expected)
    )
    fits = [[place for place, own in enumerate(ours) if same_rows(own, column, False, places)] for column in theirs]
    if not all(len(fit) >= fits.count(fit) for fit in fits):
        return False

    def orders(chosen: list[int]) -> Iterator[list[int]]:
        if len(chosen) == len(fits):
            yield chosen
            return
        for place in fits[len(chosen)]:
            if place not in chosen:
                yield from orders([*chosen, place])

    return any(
        same_rows([[row[place] for place in order] for row in actual], expected, False, places)
        for order in islice(orders([]), _ORDERS_TRIED)
    )


def _shown_cell(cell: object) -> str:
    if cell is None:
        return "NULL"
    text = f"{cell:.10g}" if isinstance(cell, float) else str(cell).replace("\n", "\\n")
    text = text if len(text) <= _SHOWN_CHARACTERS else text[: _SHOWN_CHARACTERS - 1] + "…"
    return f"'{text}'" if isinstance(cell, str) else text


def shown(rows: Sequence[Row]) -> str:
    """The first rows, one a line, as SQL writes values."""
    lines = [f"({', '.join(map(_shown_cell, row))[:300]})" for row in rows[:_SHOWN_ROWS]]
    if len(rows) > _SHOWN_ROWS:
        lines.append(f"… and {len(rows) - _SHOWN_ROWS:,} more")
    return "\n".join(lines) or "no rows"
