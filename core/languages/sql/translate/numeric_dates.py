"""Comparisons of a date with a number such as 20240301, as far as MySQL and MariaDB agree on them."""

import re
from collections.abc import Sequence
from datetime import datetime

from core.languages.sql.errors import UnsupportedError
from core.languages.sql.translate.values import MOMENTS, NUMBERS, Kind, Value, string

_FIRST_YEAR_OF_1900S = "70"
_DIGITS = {Kind.DATE: 8, Kind.TIMESTAMP: 14}


def as_dates(values: Sequence[Value]) -> Sequence[Value]:
    """Where a date column is compared with constants, each number that spells a date becomes that date's text."""
    column = values[-1] if len(values) == 2 and values[-1].column else values[0]
    others = [value for value in values if value is not column and value.kind is not Kind.NULL]
    if not column.column or column.kind not in MOMENTS:
        return values
    if not all(value.literal is not None or _moment(value) for value in others):
        return values
    moments = [_moment(value) for value in values]
    # MySQL drops the time from a number that is compared with a date, and MariaDB keeps it.
    if column.kind is Kind.DATE and any(moment and moment.time() != moment.min.time() for moment in moments):
        return values
    return [string(str(moment)) if moment else value for value, moment in zip(values, moments, strict=True)]


def require_digits_agree(values: Sequence[Value]) -> None:
    """Refuse a date beside a number, unless comparing their digits gives the same as comparing them as dates."""
    kinds = {value.kind for value in values} - {Kind.NULL}
    numbers = [value for value in values if value.kind in NUMBERS]
    if not numbers or not kinds & set(MOMENTS):
        return
    kind, *rest = kinds - set(NUMBERS)
    if rest or not all(_same_digits(number, kind) for number in numbers):
        raise UnsupportedError("this comparison of a date with a number (put the date in quotes, as '2024-03-01')")


def _same_digits(number: Value, kind: Kind) -> bool:
    if not re.fullmatch(r"[\d.]+", number.sql):
        return kind is Kind.DATE
    return number.sql == "0" or (len(number.sql) == _DIGITS[kind] and _moment(number) is not None)


def _moment(value: Value) -> datetime | None:
    """What a literal of the form YYMMDD or YYYYMMDD, with or without hhmmss, stands for."""
    digits = value.sql
    if not digits.isdigit() or len(digits) not in (6, 8, 12, 14):
        return None
    if len(digits) in (6, 12):
        digits = ("20" if digits < _FIRST_YEAR_OF_1900S else "19") + digits
    try:
        return datetime.fromisoformat(f"{digits[:8]}T{digits[8:] or '00'}")
    except ValueError:
        return None
