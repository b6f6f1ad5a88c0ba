"""Aggregates, window functions and sort keys."""

import json
from dataclasses import dataclass, replace

from sqlglot import exp

from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.helpers import dates, groups, numbers
from core.languages.sql.translate.functions import concatenated
from core.languages.sql.translate.parsing import allow, line_of, unsupported
from core.languages.sql.translate.scope import Clause, Scope
from core.languages.sql.translate.types import storable
from core.languages.sql.translate.values import INTERVALS, MOMENTS, NUMBERS, Kind, Value, call, string

_RANKS = dict.fromkeys(("row_number", "rank", "dense_rank", "ntile"), Kind.INTEGER)
_RANKS |= dict.fromkeys(("percent_rank", "cume_dist"), Kind.DOUBLE)
_WINDOW_ONLY = {*_RANKS, "lag", "lead", "first_value", "last_value", "nth_value"}
_SPREADS = {"stddev_pop", "stddev_samp", "var_pop", "var_samp", "std", "stddev", "variance"}
_ORDERED_SETS = {"percentile_cont", "percentile_disc", "mode"}
NAMES = {"count", "sum", "avg", "min", "max", "any_value", "bool_and", "bool_or", "every", "string_agg"}
NAMES |= _WINDOW_ONLY | _SPREADS


def sort_key(sql: str, ordered: exp.Expr) -> str:
    """sqlglot has already worked out where the dialect puts NULLs."""
    allow(ordered, "this", "desc", "nulls_first")
    direction = "DESC" if ordered.args.get("desc") else "ASC"
    return f"{sql} {direction} NULLS {'FIRST' if ordered.args.get('nulls_first') else 'LAST'}"


@dataclass(frozen=True)
class _Call:
    """An aggregate's arguments, and the FILTER and OVER that follow each SQLite aggregate made for it."""

    name: str
    values: list[Value]
    distinct: bool
    order: list[tuple[Value, exp.Expr]]
    suffix: str
    windowed: bool
    scope: Scope

    def over(self, function: str, argument: str) -> Value:
        return Value(f"{function}({argument}){self.suffix}", Kind.INTEGER, big=True)

    def of(self, function: str, argument: str) -> Value:
        return self.over(function, f"DISTINCT {argument}" if self.distinct else argument)


def aggregate(node: exp.Expr, scope: Scope) -> Value:
    """A call with its FILTER, WITHIN GROUP and OVER, if it has them."""
    window, line = (node if isinstance(node, exp.Window) else None), line_of(node)
    node = node.this if window else node
    condition, node = (node.expression.this, node.this) if isinstance(node, exp.Filter) else (None, node)
    within, node = (node.expression, node.this) if isinstance(node, exp.WithinGroup) else (None, node)
    if not isinstance(node, exp.Anonymous | exp.GroupConcat):
        raise unsupported(node)
    name = node.name.lower() if isinstance(node, exp.Anonymous) else "group_concat"
    _check_place(name, bool(window), scope, line)
    scope.frame.aggregated |= not window
    inner = scope if window else replace(scope, in_aggregate=True)
    nodes, distinct, order = _arguments(node)
    if bool(within) != (name in _ORDERED_SETS) or (distinct and window):
        raise unsupported(window or within or node)
    suffix = f" FILTER (WHERE {scope.rules.truth(inner.value(condition)).sql})" if condition else ""
    suffix += f" OVER ({_window(window, scope)})" if window else ""
    values = [storable(inner.value(item)) for item in nodes if not (name == "count" and isinstance(item, exp.Star))]
    keys = [(inner.value(_keyed(item.this, nodes)), item) for item in (within.expressions if within else order)]
    made = _Call(name, values, distinct, keys, suffix, bool(window), scope)
    if result := _basic(made) or _positional(made) or _gathered(made):
        return result
    raise unsupported(node)


def _keyed(key: exp.Expr, arguments: list[exp.Expr]) -> exp.Expr:
    return arguments[0] if key.is_int and key.name == "1" and arguments else key


def _check_place(name: str, windowed: bool, scope: Scope, line: int | None) -> None:
    if name in _WINDOW_ONLY and not windowed:
        raise QueryError(f"{name.upper()} needs an OVER clause.", line)
    if scope.in_aggregate:
        raise QueryError(f"{name.upper()} cannot be used inside an aggregate; use a subquery.", line)
    if scope.clause is Clause.WHERE and not windowed and scope.outer and scope.outer.clause is not Clause.WHERE:
        raise UnsupportedError("an aggregate in the WHERE of a subquery", line)
    if scope.clause in (Clause.WHERE, Clause.SET, Clause.GROUP) or (windowed and scope.clause is Clause.HAVING):
        raise QueryError(f"{name.upper()} cannot be used in {scope.clause}.", line)


def _arguments(node: exp.Expr) -> tuple[list[exp.Expr], bool, list[exp.Expr]]:
    nodes = [node.this] if isinstance(node, exp.GroupConcat) else list(node.expressions)
    order: list[exp.Expr] = []
    for index, item in enumerate(nodes):
        if isinstance(item, exp.Order):
            order, nodes[index] = item.expressions, item.this
    distinct = bool(nodes) and isinstance(nodes[0], exp.Distinct)
    nodes = [*nodes[0].expressions, *nodes[1:]] if distinct else nodes
    if isinstance(node, exp.GroupConcat):
        nodes.append(node.args.get("separator") or exp.Literal.string(","))
    elif distinct and len(nodes) == 1 and isinstance(nodes[0], exp.Tuple) and node.name.lower() == "count":
        # A row is never NULL, whatever it holds.
        nodes = [exp.Anonymous(this="coach_row", expressions=[item.copy() for item in nodes[0].expressions])]
    return nodes, distinct, order


def _basic(made: _Call) -> Value | None:
    rules = made.scope.rules
    match made.name, made.values:
        case "count", []:
            return made.over("count", "*")
        case "count", [value]:
            return made.of("count", rules.collated(value))
        case "count", values if made.distinct and rules.mysql:
            present = " AND ".join(f"{value.sql} IS NOT NULL" for value in values)
            row = Value(f"CASE WHEN {present} THEN {row_key(values).sql} END", Kind.TEXT)
            return made.of("count", rules.collated(row))
        case "sum" | "avg", [value]:
            return _total(made, value)
        case "min" | "max" | "any_value", [value]:
            if made.windowed:
                return value.rewritten(made.over(made.name, rules.collated(value)).sql)
            blind = rules.mysql and value.kind is Kind.TEXT
            return value.rewritten(call(value.kind, groups.Extreme, value, made.name == "max", blind).sql + made.suffix)
        case "bool_and" | "bool_or" | "every", [value]:
            extreme = made.over("max" if made.name == "bool_or" else "min", rules.truth(value).sql)
            return Value(extreme.sql, Kind.BOOLEAN)
    return None


def row_key(values: list[Value]) -> Value:
    """One text that is the same for equal rows."""
    return Value(f"json_array({', '.join(value.sql for value in values)})", Kind.TEXT)


def _total(made: _Call, value: Value) -> Value:
    rules = made.scope.rules
    if value.kind is Kind.BOOLEAN and not rules.mysql:
        raise QueryError(f"PostgreSQL has no {made.name.upper()} of a boolean; cast it with ::int.")
    value = Value(value.sql, Kind.INTERVAL) if value.kind in INTERVALS else rules.number(value)
    kind = Kind.INTEGER if value.kind is Kind.BOOLEAN else value.kind
    total = Value(made.of("sum", value.sql).sql, kind, value.scale, big=True)
    if kind is not Kind.INTEGER:
        total = call(kind, numbers.tidy, total, scale=value.scale)
    if made.name == "sum":
        return Value(total.sql, Kind.DECIMAL, 0) if kind is Kind.INTEGER and value.big and not rules.mysql else total
    scale = value.places + 4 if rules.mysql and value.places is not None else None
    kind = Kind.DECIMAL if kind is Kind.INTEGER else kind
    return call(kind, numbers.calculate, total, "/", made.of("count", value.sql), scale=scale)


def _positional(made: _Call) -> Value | None:
    rules = made.scope.rules
    match made.name, made.values:
        case name, values if name in _RANKS and len(values) == (name == "ntile"):
            return Value(
                made.over(name, ", ".join(value.sql for value in values)).sql, _RANKS[name], big=name != "ntile"
            )
        case "lag" | "lead", [value, offset, default]:
            kind, (value, default) = rules.common([value, default])
            return kind.rewritten(made.over(made.name, f"{value.sql}, {offset.sql}, {default.sql}").sql)
        case name, [value, *rest] if name in _WINDOW_ONLY:
            return value.rewritten(made.over(name, ", ".join(item.sql for item in (value, *rest))).sql)
    return None


def _gathered(made: _Call) -> Value | None:
    rules = made.scope.rules
    match made.name, made.values:
        case "group_concat" | "string_agg", [value, separator]:
            order = made.order or [(value, exp.Ordered())] * made.distinct
            row = row_key([concatenated([value], rules), separator, *(key for key, _ in order)])
            ways = json.dumps([[bool(item.args.get("desc")), bool(item.args.get("nulls_first"))] for _, item in order])
            rows = made.over("json_group_array", row.sql)
            return call(Kind.TEXT, groups.joined, rows, string(ways), made.distinct, rules.mysql)
        case name, [value] if name in _SPREADS:
            name = {"std": "stddev", "variance": "var"}.get(name, name)
            name += "" if "_" in name else "_pop" if rules.mysql else "_samp"
            kind = Kind.DOUBLE if rules.mysql else Kind.DECIMAL
            return call(kind, groups.spread, name, made.of("json_group_array", rules.number(value).sql))
        case name, values if name in _ORDERED_SETS and len(made.order) == 1 and len(values) == (name != "mode"):
            key, ordered = made.order[0]
            key = Value(key.sql, Kind.DOUBLE) if name == "percentile_cont" and key.kind in NUMBERS else key
            rows, descending = made.over("json_group_array", key.sql), bool(ordered.args.get("desc"))
            return call(key.kind, groups.ordered_set, name, rows, descending, *values, scale=key.scale)
    return None


def _window(node: exp.Window, scope: Scope) -> str:
    parts: dict[str, exp.Expr | list[exp.Expr]] = {}
    for _ in range(len(scope.frame.windows) + 1):
        allow(node, "this", "partition_by", "order", "spec", "alias", "over")
        parts = {name: part for name, part in node.args.items() if part} | parts
        if not node.alias:
            break
        if node.alias.lower() not in scope.frame.windows:
            raise QueryError(f"There is no window called {node.alias}.", line_of(node))
        node = scope.frame.windows[node.alias.lower()]
    # MySQL lets a window use the select list's aliases where no column has the name.
    scope = scope.at(Clause.ORDER)
    merged = {name: part if isinstance(part, list) else [part] for name, part in parts.items()}
    partition = [scope.rules.collated(scope.value(item)) for item in merged.get("partition_by", [])]
    ordering = [item for order in merged.get("order", []) for item in order.expressions]
    keys = [scope.value(item.this) for item in ordering]
    frame = ""
    for spec in merged.get("spec", []):
        frame, keys = _frame(spec, keys, scope)
    order = [sort_key(scope.rules.collated(key), item) for key, item in zip(keys, ordering, strict=True)]
    clauses = (("PARTITION BY", partition), ("ORDER BY", order))
    return " ".join([*(f"{word} {', '.join(items)}" for word, items in clauses if items), frame])


def _frame(spec: exp.Expr, keys: list[Value], scope: Scope) -> tuple[str, list[Value]]:
    """The frame, and the sort keys, which become seconds if the frame is measured in time."""
    allow(spec, "kind", "start", "start_side", "end", "end_side", "exclude")
    unit, bounds, timed = str(spec.args["kind"]).upper(), [], False
    for side in ("start", "end"):
        bound = spec.args.get(side) or "CURRENT ROW"
        if isinstance(bound, exp.Expr):
            offset = scope.value(bound)
            if unit == "RANGE" and keys and (keys[0].kind not in NUMBERS or offset.kind in INTERVALS):
                if keys[0].kind not in (*MOMENTS, Kind.NULL):
                    raise unsupported(bound)
                offset, timed = storable(scope.rules.interval(offset)), True
            bound = offset.sql
        bounds.append(f"{bound} {spec.args.get(f'{side}_side') or ''}")
    exclude = f" EXCLUDE {spec.args['exclude'].name}" if spec.args.get("exclude") else ""
    keys = [call(Kind.DECIMAL, dates.epoch, key) for key in keys] if timed else keys
    return f"{unit} BETWEEN {bounds[0]} AND {bounds[1]}{exclude}", keys
