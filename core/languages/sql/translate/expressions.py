"""Sends each kind of expression to its rule."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sqlglot import exp

from core.languages.sql.errors import QueryError
from core.languages.sql.helpers import numbers, text
from core.languages.sql.translate import aggregates, casts, functions, predicates
from core.languages.sql.translate.parsing import allow, line_of, unsupported
from core.languages.sql.translate.predicates import boolean
from core.languages.sql.translate.scope import Scope
from core.languages.sql.translate.values import NULL, Kind, Value, call, string

_ARITHMETIC = {exp.Add: "+", exp.Sub: "-", exp.Mul: "*", exp.Div: "/", exp.Mod: "%", exp.IntDiv: "div"}
_CONNECTIVES: dict[type[exp.Expr], str] = {exp.And: "AND", exp.Or: "OR", exp.Xor: "<>"}
_BITS = {exp.BitwiseAnd: "&", exp.BitwiseOr: "|"}
_NAMED: dict[type[exp.Expr], tuple[str, ...]] = {
    exp.Substring: ("substring", "this", "start", "length"),
    exp.StrPosition: ("position", "substr", "this"),
    exp.Pow: ("power", "this", "expression"),
    exp.CurrentDate: ("current_date",),
    exp.CurrentTimestamp: ("current_timestamp",),
}
_SQL_LIMIT = 400_000


def translate_value(node: exp.Expr, scope: Scope) -> Value:
    """Any expression."""
    if type(node) not in _RULES:
        raise unsupported(node)
    loose = len(scope.frame.loose)
    try:
        value = _RULES[type(node)](node, scope)
    except QueryError as error:
        error.line = error.line or line_of(node)
        raise
    # Some rules repeat an operand, so deep nesting could double the text at every level.
    if len(value.sql) > _SQL_LIMIT:
        raise unsupported(node)
    if any(value.sql == key.sql or node == source for source, key in scope.frame.groups):
        del scope.frame.loose[loose:]
    return scope.rolled_up(value)


def _literal(node: exp.Expr, _scope: Scope) -> Value:
    if node.is_string or not isinstance(node, exp.Literal):
        return string(node.name)
    if re.fullmatch(r"\d{1,18}", node.name):
        return Value(node.name, Kind.INTEGER)
    if found := re.fullmatch(r"\d{0,18}\.(\d*)", node.name):
        return Value(node.name, Kind.DECIMAL, len(found[1]))
    if re.fullmatch(r"[\d.]+e[-+]?\d+", node.name, re.I):
        return Value(node.name, Kind.DOUBLE)
    raise unsupported(node)


def _column(node: exp.Column, scope: Scope) -> Value:
    allow(node, "this", "table")
    return replace(scope.column(node), column=True)


def _named(node: exp.Expr, scope: Scope) -> Value:
    name, *parts = _NAMED[type(node)]
    allow(node, *parts)
    return functions.function(name, [node.args[part] for part in parts if node.args.get(part)], scope, line_of(node))


def _call(node: exp.Expr, scope: Scope) -> Value:
    name = "group_concat" if isinstance(node, exp.GroupConcat) else node.name.lower()
    functions.refuse_foreign(name, scope.rules, line_of(node))
    if name in aggregates.NAMES or name == "group_concat":
        return aggregates.aggregate(node, scope)
    if name in ("coach_row", "row") and isinstance(node.parent, exp.Distinct | None):
        return aggregates.row_key([scope.value(item) for item in node.expressions])
    match name, node.expressions:
        case "array_to_string", [exp.Anonymous(expressions=[items]) as array, glue] if (
            array.name.lower() == "array_agg"
        ):
            return _joined_array(items, glue, scope)
    return functions.function(name, node.expressions, scope, line_of(node))


def _joined_array(items: exp.Expr, glue: exp.Expr, scope: Scope) -> Value:
    """As STRING_AGG, except that an array of NULLs gives the empty text."""
    joined = scope.value(exp.Anonymous(this="string_agg", expressions=[items.copy(), glue.copy()]))
    return joined.rewritten(f"CASE WHEN count(*) > 0 THEN coalesce({joined.sql}, '') END")


def _exclusive_bits(node: exp.BitwiseXor, scope: Scope) -> Value:
    # MySQL binds ^ more tightly than any arithmetic, and sqlglot does not.
    if any(isinstance(side, exp.Binary | exp.Neg) for side in (node.left, node.right)):
        raise unsupported(node)
    left, right = (scope.rules.integer(scope.value(side)) for side in (node.left, node.right))
    left, right = (call(Kind.INTEGER, numbers.unsigned, side) for side in (left, right))
    return left.rewritten(f"(({left.sql} | {right.sql}) - ({left.sql} & {right.sql}))")


def _similar(node: exp.SimilarTo, scope: Scope) -> Value:
    allow(node, "this", "expression")
    if not node.expression.is_string or "\\" in node.expression.name:
        raise unsupported(node)
    spelling = {"%": ".*", "_": ".", ".": r"\.", "^": r"\^", "$": r"\$"}
    pattern = re.sub(r"\[[^\]]*\]|.", lambda piece: spelling.get(piece[0], piece[0]), node.expression.name)
    return functions.matching(scope.value(node.this), string(f"^(?:{pattern})$"), scope.rules)


def _case(node: exp.Case | exp.If, scope: Scope) -> Value:
    rules = scope.rules
    if isinstance(node, exp.If):
        functions.refuse_foreign("if", rules, line_of(node))
        if not node.args.get("false"):
            raise QueryError("IF takes a condition and two values.")
    arms = node.args["ifs"] if isinstance(node, exp.Case) else [node]
    if isinstance(node, exp.Case) and node.this:
        subject = scope.value(node.this)
        tests = [" = ".join(rules.comparable(subject, scope.value(arm.this))) for arm in arms]
    else:
        tests = [rules.truth(scope.value(arm.this)).sql for arm in arms]
    otherwise = node.args.get("default") or node.args.get("false") or exp.Null()
    kind, results = rules.common([*(scope.value(arm.args["true"]) for arm in arms), scope.value(otherwise)])
    whens = " ".join(f"WHEN {test} THEN {result.sql}" for test, result in zip(tests, results, strict=False))
    return kind.rewritten(f"CASE {whens} ELSE {results[-1].sql} END")


def _interval(node: exp.Interval, scope: Scope) -> Value:
    amount, unit = scope.value(node.this), node.args.get("unit")
    if unit and not isinstance(unit, exp.Var):
        raise unsupported(node)
    return scope.rules.lasting(amount, unit.name) if unit else scope.rules.interval(amount)


def _trim(node: exp.Trim, scope: Scope) -> Value:
    allow(node, "this", "expression", "position")
    subject, side = scope.rules.text(scope.value(node.this)), str(node.args.get("position") or "BOTH").upper()
    unwanted = scope.rules.text(scope.value(node.expression)) if node.expression else string(" ")
    if scope.rules.mysql:
        return call(subject.kind, text.trim_text, subject, unwanted, side)
    name = {"LEADING": "ltrim", "TRAILING": "rtrim", "BOTH": "trim"}[side]
    return subject.rewritten(f"{name}({subject.sql}, {unwanted.sql})")


def _collate(node: exp.Collate, scope: Scope) -> Value:
    name, value = node.expression.name.lower(), scope.rules.text(scope.value(node.this))
    if scope.rules.mysql and name.endswith("_bin"):
        return replace(value, kind=Kind.BINARY)
    if name.endswith(("_general_ci", "_ai_ci", "_unicode_ci")) or name == "c":
        return replace(value, kind=Kind.TEXT)
    raise unsupported(node)


def _regexp(node: exp.Expr, scope: Scope) -> Value:
    allow(node, "this", "expression")
    flags = string("i") if isinstance(node, exp.RegexpILike) else None
    return functions.matching(scope.value(node.this), scope.value(node.expression), scope.rules, flags)


def _negative(node: exp.Neg, scope: Scope) -> Value:
    return scope.rules.arithmetic(Value("(-1)", Kind.INTEGER), "*", scope.value(node.this))


def _arithmetic(node: exp.Binary, scope: Scope) -> Value:
    return scope.rules.arithmetic(scope.value(node.left), _ARITHMETIC[type(node)], scope.value(node.right))


def _connective(node: exp.Binary, scope: Scope) -> Value:
    left, right = (scope.rules.truth(scope.value(side)).sql for side in (node.left, node.right))
    return boolean(f"{left} {_CONNECTIVES[type(node)]} {right}")


def _bits(node: exp.Binary, scope: Scope) -> Value:
    left, right = (scope.rules.integer(scope.value(side)).sql for side in (node.left, node.right))
    return Value(f"({left} {_BITS[type(node)]} {right})", Kind.INTEGER)


def _concatenation(node: exp.Expr, scope: Scope) -> Value:
    parts = node.expressions or [node.this, node.expression]
    return functions.concatenated([scope.value(part) for part in parts], scope.rules)


_RULES: dict[type[exp.Expr], Callable[[Any, Scope], Value]] = {
    exp.Literal: _literal,
    exp.ByteString: _literal,
    exp.RawString: _literal,
    exp.Null: lambda _node, _scope: NULL,
    exp.Boolean: lambda node, _scope: Value(str(int(node.this)), Kind.BOOLEAN),
    exp.Column: _column,
    exp.Paren: lambda node, scope: scope.value(node.this),
    exp.Anonymous: _call,
    exp.GroupConcat: _call,
    exp.Case: _case,
    exp.If: _case,
    exp.Cast: casts.cast,
    exp.Extract: lambda node, scope: functions.extract(node.name, node.expression, scope),
    exp.Interval: _interval,
    exp.Trim: _trim,
    exp.Collate: _collate,
    exp.BitwiseXor: _exclusive_bits,
    exp.SimilarTo: _similar,
    exp.Neg: _negative,
    exp.Not: lambda node, scope: boolean(scope.rules.truth(scope.value(node.this)).sql, negate=True),
    exp.Exists: lambda node, scope: boolean(f"EXISTS {scope.query(node.this).sql}"),
    exp.In: predicates.membership,
    exp.Between: predicates.between,
    exp.Is: predicates.identity,
    **dict.fromkeys((exp.Subquery, exp.Select, exp.Union), predicates.scalar),
    **dict.fromkeys((exp.Like, exp.ILike, exp.Escape), predicates.like),
    **dict.fromkeys((exp.RegexpLike, exp.RegexpILike), _regexp),
    **dict.fromkeys((exp.Window, exp.Filter, exp.WithinGroup), aggregates.aggregate),
    **dict.fromkeys((exp.DPipe, exp.Concat), _concatenation),
    **dict.fromkeys(predicates.COMPARISONS, predicates.comparison),
    **dict.fromkeys(_ARITHMETIC, _arithmetic),
    **dict.fromkeys(_CONNECTIVES, _connective),
    **dict.fromkeys(_BITS, _bits),
    **dict.fromkeys(_NAMED, _named),
}
