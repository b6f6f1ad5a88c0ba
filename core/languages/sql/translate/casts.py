"""Explicit conversions."""

from dataclasses import replace

from sqlglot import exp

from core.languages.sql.helpers import numbers, text
from core.languages.sql.translate.parsing import allow, unsupported
from core.languages.sql.translate.scope import Scope
from core.languages.sql.translate.types import Rules
from core.languages.sql.translate.values import NUMBERS, TEXTS, Kind, Value, call

_Type = exp.DataType.Type
_CASTS = {
    Kind.INTEGER: {_Type.INT, _Type.BIGINT, _Type.SMALLINT, _Type.UBIGINT},
    Kind.DECIMAL: {_Type.DECIMAL},
    Kind.DOUBLE: {_Type.DOUBLE, _Type.FLOAT},
    Kind.TEXT: {_Type.TEXT, _Type.VARCHAR, _Type.CHAR},
    Kind.BINARY: {_Type.BINARY},
    Kind.BOOLEAN: {_Type.BOOLEAN},
    Kind.DATE: {_Type.DATE},
    Kind.TIMESTAMP: {_Type.TIMESTAMP, _Type.DATETIME},
    Kind.TIME: {_Type.TIME},
    Kind.INTERVAL: {_Type.INTERVAL},
}


def cast(node: exp.Cast, scope: Scope) -> Value:
    """CAST, CONVERT and `::`."""
    allow(node, "this", "to")
    allow(node.to, "this", "expressions", "nested")
    rules, value = scope.rules, scope.value(node.this)
    kind = next((kind for kind, types in _CASTS.items() if node.to.this in types), None)
    sizes = [int(size.name) for size in node.to.expressions if size.name.isdigit()]
    if kind is None or (sizes and kind not in (Kind.DECIMAL, Kind.TEXT)):
        raise unsupported(node)
    if kind in NUMBERS and kind is not Kind.BOOLEAN:
        number = _as_number(value, kind, sizes, rules, node.to.this is _Type.UBIGINT)
        return replace(number, big=node.to.this is _Type.BIGINT)
    if kind is Kind.INTERVAL:
        return _as_interval(node.this, value, scope)
    converted = Value(rules.convert(value, kind).sql, kind)
    sizes = sizes or ([1] if node.to.this is _Type.CHAR and not rules.mysql else [])
    return call(kind, text.left, converted, sizes[0]) if sizes else converted


def _as_interval(node: exp.Expr, value: Value, scope: Scope) -> Value:
    match node.unnest():
        case exp.DPipe(this=amount, expression=unit) if unit.is_string:
            return scope.rules.lasting(scope.value(amount), unit.name.strip())
    return scope.rules.interval(value)


def _as_number(value: Value, kind: Kind, sizes: list[int], rules: Rules, unsigned: bool) -> Value:
    if value.kind in TEXTS:
        value = call(Kind.DECIMAL, numbers.number, value, not rules.mysql)
        value = call(Kind.INTEGER, numbers.truncated, value) if kind is Kind.INTEGER else value
    value = rules.number(value)
    if kind is Kind.INTEGER:
        return call(kind, numbers.unsigned, rules.integer(value)) if unsigned else rules.integer(value)
    if kind is Kind.DECIMAL and (sizes or rules.mysql):
        digits, places = [*(sizes or [10]), 0][:2]
        return call(kind, numbers.fitted, value, digits, places, scale=places)
    return Value(value.sql, kind, value.places if kind is Kind.DECIMAL else None)
