"""Each dialect's conversions and operators."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.helpers import dates, numbers
from core.languages.sql.helpers.text import CASE_BLIND
from core.languages.sql.translate.numeric_dates import require_digits_agree
from core.languages.sql.translate.values import INTERVALS, MOMENTS, NUMBERS, TEXTS, Kind, Value, call, string

_TRUTHS = dict.fromkeys(("t", "true", "y", "yes", "1"), "1") | dict.fromkeys(("f", "false", "n", "no", "0"), "0")
_UNITS = {"mon": "month", "min": "minute", "sec": "second", "hr": "hour", "h": "hour", "d": "day", "yr": "year"}
_MYSQL_QUOTIENT_PLACES = 4


@dataclass(frozen=True)
class Rules:
    """MySQL's rules, or else PostgreSQL's."""

    mysql: bool

    def number(self, value: Value) -> Value:
        if value.kind in NUMBERS or value.kind is Kind.NULL:
            return value
        if value.literal is not None and re.fullmatch(r"-?\d{1,18}", value.literal):
            return Value(f"({int(value.literal)})", Kind.INTEGER)
        if value.kind in TEXTS and (self.mysql or value.literal is not None):
            return call(Kind.DOUBLE if self.mysql else Kind.DECIMAL, numbers.number, value, not self.mysql)
        if self.mysql and value.kind in (*MOMENTS, Kind.TIME):
            return call(Kind.INTEGER, dates.as_digits, value)
        raise UnsupportedError(f"{value.kind} as a number")

    def integer(self, value: Value) -> Value:
        value = self.number(value)
        rounding = numbers.rounded_to_even if value.kind is Kind.DOUBLE else numbers.rounded
        return Value(value.sql, Kind.INTEGER) if value.kind is Kind.INTEGER else call(Kind.INTEGER, rounding, value)

    def text(self, value: Value) -> Value:
        if value.kind in INTERVALS or (value.kind is Kind.DECIMAL and value.scale is None):
            raise UnsupportedError(f"{value.kind} as text without rounding it first")
        if value.kind is Kind.BOOLEAN and not self.mysql:
            return Value(f"CASE {value.sql} WHEN 1 THEN 'true' WHEN 0 THEN 'false' END", Kind.TEXT)
        if value.kind in NUMBERS:
            return call(Kind.TEXT, numbers.written, value, -1 if value.places is None else value.places)
        if value.zoned:
            return Value(f"({value.sql} || '+00')", Kind.TEXT)
        return value if value.kind in TEXTS else Value(value.sql, Kind.TEXT)

    def moment(self, value: Value, kind: Kind) -> Value:
        """As a date, a timestamp or a time."""
        if value.kind is kind:
            return value
        if value.kind in INTERVALS:
            raise UnsupportedError(f"{value.kind} as {kind}")
        convert = {Kind.DATE: dates.as_date, Kind.TIMESTAMP: dates.as_timestamp, Kind.TIME: dates.as_time}[kind]
        if value.literal is not None:
            # PostgreSQL reads the month first unless it is set up otherwise.
            text = value.literal if self.mysql else re.sub(r"^(\d\d?)/(\d\d?)/(\d{4})", r"\3-\1-\2", value.literal)
            return Value(string(convert(text)).sql, kind)
        return call(kind, convert, value)

    def truth(self, value: Value) -> Value:
        if value.literal is not None and not self.mysql and value.literal.lower() in _TRUTHS:
            return Value(_TRUTHS[value.literal.lower()], Kind.BOOLEAN)
        return value if value.kind is Kind.BOOLEAN else Value(f"({self.number(value).sql} <> 0)", Kind.BOOLEAN)

    def interval(self, value: Value) -> Value:
        """An interval, from one of PostgreSQL's texts if need be."""
        if value.kind in INTERVALS or value.kind is Kind.NULL:
            return value
        term = r"\s*([-+]?\d+(?:\.\d+)?)\s*([a-z]+)\s*"
        if value.literal is None or not re.fullmatch(f"(?:{term})+", value.literal.lower()):
            raise UnsupportedError("this way of writing an interval")
        terms = re.findall(term, value.literal.lower())
        total, *others = (self.lasting(Value(f"({amount})", Kind.DECIMAL), unit) for amount, unit in terms)
        for other in others:
            total = self.arithmetic(total, "+", other)
        return total

    def lasting(self, amount: Value, unit: str) -> Value:
        """An interval of so many units."""
        unit = unit.lower().removesuffix("s")
        unit = _UNITS.get(unit, unit)
        amount = self.integer(amount) if self.mysql and unit != "second" else self.number(amount)
        if unit in dates.MONTHS_IN:
            return Value("0", Kind.INTERVAL, months=f"({amount.sql} * {dates.MONTHS_IN[unit]})", whole_days=True)
        if unit not in dates.SECONDS_IN:
            raise UnsupportedError(f"an interval in {unit.upper()}")
        return Value(f"({amount.sql} * {dates.SECONDS_IN[unit]})", Kind.INTERVAL, whole_days=unit in ("day", "week"))

    def convert(self, value: Value, kind: Kind) -> Value:
        if kind is Kind.NULL or value.kind is Kind.NULL:
            return value
        if kind in INTERVALS:
            return storable(self.interval(value))
        if kind in TEXTS:
            return self.text(value)
        if kind in NUMBERS:
            return self.truth(value) if kind is Kind.BOOLEAN else self.number(value)
        return self.moment(value, kind)

    def collated(self, value: Value, kind: Kind | None = None) -> str:
        """SQL that compares, sorts and groups as the dialect does."""
        kind = kind or value.kind
        if not self.mysql or kind not in TEXTS:
            return storable(value).sql
        return f"({value.sql} COLLATE {CASE_BLIND if kind is Kind.TEXT else 'BINARY'})"

    def compared_as(self, values: Sequence[Value]) -> Kind:
        """The type in which values are compared."""
        kinds = {value.kind for value in values} - {Kind.NULL}
        typed = {value.kind for value in values if value.literal is None} - {Kind.NULL}
        if kinds <= set(TEXTS):
            return Kind.BINARY if Kind.BINARY in kinds else Kind.TEXT
        if kinds & set(NUMBERS):
            if not self.mysql and not typed <= set(NUMBERS):
                raise QueryError(f"PostgreSQL cannot compare or mix {' and '.join(sorted(typed))}; add a cast.")
            boolean = typed == {Kind.BOOLEAN} and not self.mysql
            return Kind.BOOLEAN if boolean else Kind.DECIMAL
        if kinds & set(INTERVALS):
            return Kind.INTERVAL
        if Kind.TIME in kinds:
            return Kind.TIME
        timed = self.mysql and any(value.kind in TEXTS and ":" in (value.literal or ":") for value in values)
        return Kind.TIMESTAMP if timed or Kind.TIMESTAMP in kinds else Kind.DATE

    def comparable(self, *values: Value) -> list[str]:
        """SQL for each value, such that SQLite compares them as the dialect would."""
        if self.mysql:
            require_digits_agree(values)
        kind = self.compared_as(values)
        return [self.collated(self.convert(value, kind), kind) for value in values]

    def common(self, values: Sequence[Value]) -> tuple[Value, list[Value]]:
        """The type of a CASE or a UNION with these branches, and the branches converted to it."""
        kinds = {value.kind for value in values} - {Kind.NULL}
        if len(kinds) <= 1:
            kind = next(iter(kinds), Kind.NULL)
        elif self.mysql and not (kinds <= set(NUMBERS) or kinds <= set(MOMENTS)):
            kind = Kind.BINARY if Kind.BINARY in kinds else Kind.TEXT
        else:
            kind = self.compared_as(values)
        converted = [self.convert(value, kind) for value in values]
        if kind not in NUMBERS:
            return Value("", kind, zoned=any(value.zoned for value in converted)), converted
        places = {value.places for value in converted if value.kind is not Kind.NULL}
        kind = max((value.kind for value in converted if value.kind in NUMBERS), key=NUMBERS.index)
        # Each of PostgreSQL's values keeps its own places.
        known = None not in places and (self.mysql or len(places) == 1)
        scale = max(place or 0 for place in places) if known else None
        return Value("", kind, scale, big=any(value.big for value in values)), converted

    def arithmetic(self, left: Value, operator: str, right: Value) -> Value:
        if Kind.NULL in (left.kind, right.kind):
            return Value(f"({left.sql} + {right.sql})", Kind.NULL)
        kinds = {left.kind, right.kind}
        if kinds & set(INTERVALS) or (not self.mysql and kinds & {*MOMENTS, Kind.TIME}):
            return self._temporal(left, operator, right)
        left, right = self.number(left), self.number(right)
        kind = max(left.kind, right.kind, Kind.INTEGER, key=NUMBERS.index)
        if not self.mysql and operator in ("/", "%"):
            guarded = f"CASE WHEN {left.sql} IS NULL THEN NULL ELSE {call(kind, numbers.divisor, right).sql} END"
            right = right if re.fullmatch(r"[1-9][\d.]*", right.sql) else right.rewritten(guarded)
        if operator == "div" or (operator == "/" and kind is Kind.INTEGER and not self.mysql):
            return replace(call(Kind.INTEGER, numbers.calculate, left, "div", right), big=left.big or right.big)
        if kind is Kind.INTEGER and operator != "/":
            return Value(f"({left.sql} {operator} {right.sql})", kind, big=left.big or right.big)
        kind = max(kind, Kind.DECIMAL, key=NUMBERS.index)
        return call(kind, numbers.calculate, left, operator, right, scale=self._scale(left, operator, right))

    def _scale(self, left: Value, operator: str, right: Value) -> int | None:
        if left.places is None or right.places is None:
            return None
        if operator == "/":
            return left.places + _MYSQL_QUOTIENT_PLACES if self.mysql else None
        return left.places + right.places if operator == "*" else max(left.places, right.places)

    def _temporal(self, left: Value, operator: str, right: Value) -> Value:
        swap = (operator == "+" and left.kind not in MOMENTS and right.kind in (*MOMENTS, *TEXTS)) or (
            operator == "*" and right.kind in INTERVALS
        )
        left, right = (right, left) if swap else (left, right)
        if left.kind in INTERVALS:
            return self._interval_arithmetic(left, operator, right)
        if right.literal is not None and re.search("[a-z]{3}", right.literal.lower()):
            right = self.interval(right)
        if operator in "+-" and right.kind in INTERVALS and left.kind is not Kind.TIME:
            return self._shifted(left, operator, right)
        if operator in "+-" and left.kind is Kind.DATE and right.kind is Kind.INTEGER:
            return call(Kind.DATE, dates.shift, left, 0, right.rewritten(f"{operator}{right.sql} * {dates.DAY}"), 1)
        if operator == "-" and Kind.TIME in (left.kind, right.kind) and left.kind is not right.kind:
            raise UnsupportedError("arithmetic on a time of day")
        if operator == "-" and not {left.kind, right.kind} & set(NUMBERS):
            if self.compared_as([left, right]) is Kind.DATE:
                return call(Kind.INTEGER, dates.days_between, left, right)
            end, start = (call(Kind.DECIMAL, dates.epoch, value).sql for value in (left, right))
            return Value(f"({end} - {start})", Kind.DIFFERENCE)
        raise UnsupportedError(f"{left.kind} {operator} {right.kind}")

    def _shifted(self, start: Value, sign: str, by: Value) -> Value:
        keep = self.mysql and by.whole_days
        if start.literal is not None:
            start = self.moment(start, Kind.TIMESTAMP if ":" in start.literal else Kind.DATE)
        kind = (start.kind if start.kind in MOMENTS else Kind.TEXT) if keep else Kind.TIMESTAMP
        months, seconds = (Value(f"{sign}{amount}", Kind.DECIMAL) for amount in (by.months or "0", by.sql))
        return replace(call(kind, dates.shift, start, months, seconds, keep), zoned=start.zoned)

    def _interval_arithmetic(self, left: Value, operator: str, right: Value) -> Value:
        if self.mysql or operator not in ("+", "-", "*", "/"):
            raise UnsupportedError(f"{left.kind} {operator} {right.kind}")
        if operator in "+-":
            right = self.interval(right)
            months = f"({left.months or 0} {operator} {right.months or 0})" if left.months or right.months else None
            return Value(f"({left.sql} {operator} {right.sql})", Kind.INTERVAL, months=months)
        factor = self.number(right).sql
        scaled = Value(f"({left.sql} * 1.0 {operator} {factor})", Kind.INTERVAL)
        return replace(scaled, months=left.months and f"({left.months} * 1.0 {operator} {factor})")


def storable(value: Value) -> Value:
    """A value that fits in one column."""
    if value.months:
        raise UnsupportedError("an interval of months anywhere but added to a date")
    return value
