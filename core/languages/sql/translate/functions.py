"""Scalar functions and casts."""

from collections.abc import Callable
from dataclasses import replace

from sqlglot import exp

from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.helpers import dates, formats, groups, numbers, text
from core.languages.sql.translate.catalogue import PLAIN, Plain
from core.languages.sql.translate.parsing import line_of
from core.languages.sql.translate.scope import Scope
from core.languages.sql.translate.types import Rules
from core.languages.sql.translate.values import INTERVALS, NUMBERS, TEXTS, Kind, Value, call, string

_I, _T, _D, _S = Kind.INTEGER, Kind.TEXT, Kind.DATE, Kind.TIMESTAMP
_FOREIGN = {
    True: {"date_trunc", "date_part", "split_part", "string_agg", "initcap", "generate_series", "trunc"},
    False: {"if", "ifnull", "datediff", "date_format", "date_sub", "year", "month", "day", "group_concat"},
}
_LONGEST_TIME = 839 * 3_600 - 1


def refuse_foreign(name: str, rules: Rules, line: int | None) -> None:
    """Another database's function is the learner's mistake, not our gap."""
    if name in _FOREIGN[rules.mysql]:
        raise QueryError(f"{'MySQL' if rules.mysql else 'PostgreSQL'} has no function {name.upper()}.", line)


def function(name: str, nodes: list[exp.Expr], scope: Scope, line: int | None) -> Value:
    """A scalar function, by its name in lower case."""
    rules = scope.rules
    if rules.mysql and name in ("timestampdiff", "timestampadd") and len(nodes) == 3:
        unit, first, second = nodes[0].name.lower(), scope.value(nodes[1]), scope.value(nodes[2])
        interval = rules.lasting(first, unit) if name == "timestampadd" else None
        return (
            rules.arithmetic(second, "+", interval) if interval else call(_I, dates.units_between, unit, first, second)
        )
    if not rules.mysql and name == "date_part" and len(nodes) == 2 and nodes[0].is_string:
        return Value(extract(nodes[0].name, nodes[1], scope).sql, Kind.DOUBLE)
    values = [scope.value(node) for node in nodes]
    for rule in (_numeric, _general, _mysql if rules.mysql else _postgres):
        if result := rule(name, values, rules):
            return result
    plain = PLAIN[rules.mysql].get(name)
    if plain and sum(map(str.islower, plain.takes)) <= len(values) <= len(plain.takes):
        return replace(_plain(plain, values, rules), zoned=not rules.mysql and _is_zoned(name, values))
    if plain and name == "datediff":
        raise QueryError("MySQL's DATEDIFF takes two dates, and no unit.", line)
    raise UnsupportedError(f"{name[:40].upper()} with {len(values)} argument{'s' * (len(values) != 1)}", line)


def _is_zoned(name: str, values: list[Value]) -> bool:
    """PostgreSQL has no DATE_TRUNC of a date, and takes one for a timestamp with a zone."""
    if name == "date_trunc":
        return values[1].zoned or values[1].kind is not _S
    return name in ("now", "current_timestamp")


def _plain(plain: Plain, values: list[Value], rules: Rules) -> Value:
    if any(value.kind in INTERVALS for value in values):
        raise UnsupportedError("this function of an interval")
    binary = any(value.kind is Kind.BINARY for value in values)
    if binary and plain.gives is not Kind.TEXT:
        raise UnsupportedError("this function of binary text")
    convert: dict[str, Callable[[Value], Value]]
    convert = {"t": rules.text, "i": rules.integer, "n": rules.number, "d": lambda value: value}
    values = [convert[letter](value) for letter, value in zip(plain.takes.lower(), values, strict=False)]
    kind = Kind.BINARY if binary else plain.gives
    if isinstance(plain.target, str):
        written = [value.sql for value in values]
        return Value(plain.target.format(*written, all=", ".join(written)), kind)
    return call(kind, plain.target, *plain.fixed, *values)


def _numeric(name: str, values: list[Value], rules: Rules) -> Value | None:
    match name, values:
        case "round" | "truncate" | "trunc", [value, *rest] if len(rest) <= 1:
            value, places = rules.number(value), rules.integer(rest[0]) if rest else Value("0", _I)
            nearest = numbers.rounded_to_even if value.kind is Kind.DOUBLE else numbers.rounded
            kind = value.kind if value.kind is Kind.DOUBLE or rules.mysql else Kind.DECIMAL
            scale = int(places.sql) if places.sql.isdigit() and (rules.mysql or kind is Kind.DECIMAL) else None
            return call(kind, nearest if name == "round" else numbers.truncated, value, places, scale=scale)
        case "floor" | "ceil" | "ceiling", [value]:
            kind = _I if rules.mysql else Kind.DECIMAL if value.kind is Kind.DECIMAL else Kind.DOUBLE
            return call(kind, numbers.floor if name == "floor" else numbers.ceiling, rules.number(value), scale=0)
        case "abs", [value]:
            value = rules.number(value)
            return value.rewritten(f"abs({value.sql})")
        case "mod" | "div", [left, right]:
            return rules.arithmetic(left, "%" if name == "mod" else "div", right)
        case "pow" | "power", [left, right] if not rules.mysql and Kind.DECIMAL in (left.kind, right.kind):
            return call(Kind.DECIMAL, numbers.power, rules.number(left), rules.number(right))
    return None


def _general(name: str, values: list[Value], rules: Rules) -> Value | None:
    match name, values:
        case ("coalesce", [_, *_]) | ("ifnull", [_, _]):
            kind, values = rules.common(values)
            return kind.rewritten(f"coalesce({', '.join(value.sql for value in values)}, NULL)")
        case "nullif", [left, right]:
            equal = " = ".join(rules.comparable(left, right))
            # PostgreSQL gives the type in which the two were compared.
            kind = rules.common(values)[0] if left.kind is _I and right.kind in NUMBERS and not rules.mysql else left
            return kind.rewritten(f"CASE WHEN {equal} THEN NULL ELSE {left.sql} END")
        case "greatest" | "least", [_, *_]:
            compared = rules.compared_as(values)
            kind, values = rules.common([rules.convert(value, compared) for value in values])
            return kind.rewritten(call(kind.kind, groups.pick, name == "greatest", rules.mysql, *values).sql)
        case "concat", [_, *_] if rules.mysql:
            return concatenated(values, rules)
        case "concat" | "concat_ws", [_, *_]:
            if not rules.mysql and any(value.kind is Kind.BOOLEAN for value in values):
                raise UnsupportedError("CONCAT of a boolean")
            return call(_T, text.concat_ws, *[string("")] * (name == "concat"), *map(rules.text, values))
        case "regexp_like", [subject, pattern, *flags] if len(flags) <= 1:
            return matching(subject, pattern, rules, *flags)
    return None


def _mysql(name: str, values: list[Value], rules: Rules) -> Value | None:
    match name, values:
        case "date_add" | "adddate" | "date_sub" | "subdate", [start, amount]:
            if amount.kind is not Kind.INTERVAL and name.startswith("date_"):
                raise QueryError(f"{name.upper()} needs an interval, such as INTERVAL 1 DAY.")
            amount = amount if amount.kind is Kind.INTERVAL else rules.lasting(amount, "day")
            return rules.arithmetic(start, "+" if "add" in name else "-", amount)
        case "str_to_date", [source, pattern] if pattern.literal is not None:
            kind = _S if "%H" in pattern.literal or "%T" in pattern.literal else _D
            return call(kind, formats.parse_date, rules.text(source), pattern, 1)
        case "timediff", [end, start] if end.kind is start.kind and end.kind in (_S, Kind.TIME):
            return Value(f"({call(_I, dates.epoch, end).sql} - {call(_I, dates.epoch, start).sql})", Kind.DIFFERENCE)
        case "time_to_sec", [span] if span.kind is Kind.DIFFERENCE:
            return Value(f"max(min({span.sql}, {_LONGEST_TIME}), -{_LONGEST_TIME})", _I)
        case "format", [_, places] if places.literal and not places.literal.isdigit():
            raise QueryError("MySQL's FORMAT takes a number and how many places to show.")
        case "field", [needle, *choices] if choices:
            needle_sql, *others = rules.comparable(needle, *choices)
            arms = " ".join(f"WHEN {other} THEN {place}" for place, other in enumerate(others, 1))
            return Value(f"CASE {needle_sql} {arms} ELSE 0 END", _I)
        case "strcmp", [left, right]:
            first, second = rules.comparable(rules.text(left), rules.text(right))
            return Value(f"(({first} > {second}) - ({first} < {second}))", _I)
    return None


def _postgres(name: str, values: list[Value], rules: Rules) -> Value | None:
    match name, values:
        case "to_char", [value, pattern] if value.kind not in (*INTERVALS, Kind.TIME):
            return call(_T, formats.number_to_char if value.kind in NUMBERS else formats.to_char, value, pattern)
        case "substring", [source, pattern] if pattern.kind in TEXTS:
            return call(_T, text.first_match, rules.text(source), pattern, "p", 1)
        case "regexp_replace", [source, pattern, replacement, *flags] if len(flags) <= 1:
            options = Value(" || ".join(["'p'", *(flag.sql for flag in flags)]), _T)
            return call(_T, text.replace_matches, rules.text(source), pattern, replacement, options)
    return None


def concatenated(values: list[Value], rules: Rules) -> Value:
    """NULL if any part is."""
    kind = Kind.BINARY if any(value.kind is Kind.BINARY for value in values) else Kind.TEXT
    return Value(f"({' || '.join(rules.text(value).sql for value in values)})", kind)


def matching(subject: Value, pattern: Value, rules: Rules, flags: Value | None = None) -> Value:
    """Whether a regular expression is found. MySQL ignores case unless told otherwise."""
    default = "'p'" if not rules.mysql else "'c'" if Kind.BINARY in (subject.kind, pattern.kind) else "'i'"
    options = Value(f"{default} || {flags.sql}" if flags else default, _T)
    return call(Kind.BOOLEAN, text.matches, rules.text(subject), rules.text(pattern), options)


def extract(unit: str, source: exp.Expr, scope: Scope) -> Value:
    """EXTRACT, which gives an integer in MySQL and a decimal in PostgreSQL."""
    unit, mysql = unit.lower().removesuffix("s"), scope.rules.mysql
    kind, scale = (_I if mysql else Kind.DECIMAL), (None if unit in ("epoch", "second") else 0)
    if not mysql and isinstance(source, exp.Anonymous) and source.name.lower() == "age" and unit in ("year", "month"):
        *end, start = [scope.value(node) for node in source.expressions]
        months = call(_I, dates.units_between, "month", start, end[0] if end else Value("date('now')", _D))
        return Value(f"({months.sql} {'/' if unit == 'year' else '%'} 12)", kind, 0)
    value = scope.value(source)
    if value.kind in INTERVALS and mysql:
        raise UnsupportedError("EXTRACT from a TIMEDIFF")
    if value.kind in INTERVALS:
        parts = {"day": "/ 86400", "hour": "% 86400 / 3600", "minute": "% 3600 / 60"}
        if unit == "epoch" and not value.months:
            return Value(value.sql, kind)
        if value.kind is Kind.DIFFERENCE and unit in parts:
            return Value(f"(CAST({value.sql} AS INTEGER) {parts[unit]})", kind, 0)
    elif unit == "epoch":
        return call(kind, dates.epoch, value)
    elif mysql and unit == "week":
        return call(kind, dates.week, value)
    elif unit in dates.PARTS:
        return call(kind, dates.part, "exact_second" if unit == "second" and not mysql else unit, value, scale=scale)
    raise UnsupportedError(f"{unit[:20].upper()} of {value.kind}", line_of(source))
