"""Comparisons, and subqueries inside expressions."""

# ruff: noqa: S608 - Writing SQL is this module's job; names are generated or quoted, and strings are escaped.

from collections.abc import Sequence

from sqlglot import exp

from core.languages.sql.errors import QueryError
from core.languages.sql.helpers import groups, text
from core.languages.sql.translate.numeric_dates import as_dates
from core.languages.sql.translate.parsing import allow, line_of, unsupported
from core.languages.sql.translate.scope import Scope
from core.languages.sql.translate.sources import split
from core.languages.sql.translate.values import Kind, Value, call, string

COMPARISONS: dict[type[exp.Expr], str] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
    exp.NullSafeEQ: "IS",
    exp.NullSafeNEQ: "IS NOT",
}
_OPPOSITES = {"=": "<>", "<>": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}


def boolean(sql: str, negate: object = False) -> Value:
    """A condition, or its opposite."""
    return Value(f"(NOT ({sql}))" if negate else f"({sql})", Kind.BOOLEAN)


def _row(node: exp.Expr, scope: Scope) -> list[Value]:
    while isinstance(node, exp.Paren):
        node = node.this
    return [scope.value(item) for item in (node.expressions if isinstance(node, exp.Tuple) else [node])]


def _comparable(values: Sequence[Value], scope: Scope) -> list[str]:
    return scope.rules.comparable(*(as_dates(values) if scope.rules.mysql else values))


def _aligned(rows: list[list[Value]], node: exp.Expr, scope: Scope) -> list[str]:
    """Each row's values, ready to be compared with the others'."""
    if len({len(row) for row in rows}) > 1:
        raise QueryError("The two sides of a comparison have different numbers of columns.", line_of(node))
    columns = [_comparable(column, scope) for column in zip(*rows, strict=True)]
    return [", ".join(row) for row in zip(*columns, strict=True)]


def _against(left: exp.Expr, query: exp.Expr, scope: Scope) -> tuple[str, str, str]:
    """A row, what it is compared with in each row of a subquery, and that subquery."""
    row, relation = _row(left, scope), scope.query(query)
    ours, theirs = _aligned([row, [value for _, value in relation.columns]], left, scope)
    return ours, theirs, relation.sql


def single(columns: str, source: str) -> str:
    """A subquery for aggregates of a source that may have one row at most."""
    check = call(Kind.BOOLEAN, groups.only, Value("count(*)", Kind.INTEGER)).sql
    return f"(SELECT {columns} FROM (SELECT * FROM {source} LIMIT 2) HAVING {check})"


def scalar(node: exp.Expr, scope: Scope) -> Value:
    """A subquery that stands for one value."""
    relation = scope.query(node)
    if len(relation.columns) != 1:
        raise QueryError("A subquery that is used as one value must have one column.", line_of(node))
    value = relation.columns[0][1]
    return value.rewritten(single(f"max({value.sql})", relation.sql))


def comparison(node: exp.Expr, scope: Scope) -> Value:
    """Of two values or rows, or with ANY or ALL."""
    operator, left, right = COMPARISONS[type(node)], node.this, node.expression
    # sqlglot groups a = b > c from the right, and MySQL from the left.
    if type(right) in COMPARISONS:
        raise unsupported(node)
    if isinstance(right, exp.Anonymous) and right.name.lower() in ("all", "some") and len(right.expressions) == 1:
        return _quantified(left, operator, right.expressions[0], right.name.lower() == "all", scope)
    if isinstance(right, exp.All | exp.Any):
        return _quantified(left, operator, right.this, isinstance(right, exp.All), scope)
    if isinstance(left, exp.Tuple) and isinstance(right, exp.Subquery):
        row, relation = _row(left, scope), scope.query(right)
        tops = [value.rewritten(f"max({value.sql})") for _, value in relation.columns]
        ours, theirs = _aligned([row, tops], node, scope)
        return boolean(f"({ours}) {operator} {single(theirs, relation.sql)}")
    ours, theirs = _aligned([_row(left, scope), _row(right, scope)], node, scope)
    return boolean(f"({ours}) {operator} ({theirs})")


def _quantified(left: exp.Expr, operator: str, right: exp.Expr, every: bool, scope: Scope) -> Value:
    if isinstance(array := right.unnest(), exp.Array) and array.expressions:
        first, *others = scope.rules.comparable(scope.value(left), *map(scope.value, array.expressions))
        return boolean((" AND " if every else " OR ").join(f"{first} {operator} {other}" for other in others))
    if (operator, every) in (("=", False), ("<>", True)) and (fields := split(array, "string_to_array", scope)):
        wanted, field = scope.rules.comparable(scope.value(left), fields.rewritten("value"))
        found = f"{wanted} IN (SELECT {field} FROM json_each({fields.sql}))"
        return boolean(f"CASE WHEN {fields.sql} IS NOT NULL THEN {found} END", every)
    if not isinstance(right.unnest(), exp.Query) or operator not in _OPPOSITES:
        raise unsupported(right)
    ours, theirs, source = _against(left, right, scope)
    # ANY is the negation of ALL with the opposite operator.
    operator = operator if every else _OPPOSITES[operator]
    if operator == "<>":
        return boolean(f"({ours}) NOT IN (SELECT {theirs} FROM {source})", not every)
    extremes = {"=": ("min", "max"), "<": ("min",), ">": ("max",)}[operator[0]]
    tests = [f"{ours} {operator} (SELECT {extreme}({theirs}) FROM {source})" for extreme in extremes]
    no_nulls = f"(SELECT CASE WHEN count(*) = count({theirs}) THEN 1 END FROM {source})"
    empty = f"NOT EXISTS {source}"
    return boolean(f"{empty} OR ({' AND '.join([*tests, no_nulls])})", not every)


def membership(node: exp.In, scope: Scope) -> Value:
    """IN, with a list or a subquery."""
    allow(node, "this", "expressions", "query")
    if query := node.args.get("query"):
        ours, theirs, source = _against(node.this, query, scope)
        return boolean(f"({ours}) IN (SELECT {theirs} FROM {source})")
    if not node.expressions:
        raise QueryError("Syntax error: IN needs at least one value.", line_of(node))
    rows = [_row(item, scope) for item in (node.this, *node.expressions)]
    ours, *others = _aligned(rows, node, scope)
    if len(rows[0]) == 1:
        return boolean(f"{ours} IN ({', '.join(others)})")
    return boolean(" OR ".join(f"({ours}) = ({other})" for other in others))


def between(node: exp.Between, scope: Scope) -> Value:
    """Both ends are included."""
    allow(node, "this", "low", "high")
    value, low, high = _comparable([scope.value(node.args[name]) for name in ("this", "low", "high")], scope)
    return boolean(f"{value} BETWEEN {low} AND {high}")


def like(node: exp.Expr, scope: Scope) -> Value:
    """LIKE and ILIKE, with or without ESCAPE."""
    escape = string("\\")
    if isinstance(node, exp.Escape):
        node, escape = node.this, scope.value(node.expression)
    if not isinstance(node, exp.Like | exp.ILike):
        raise unsupported(node)
    if isinstance(node.expression, exp.Any) and isinstance(array := node.expression.this.unnest(), exp.Array):
        return boolean(" OR ".join(_like(node, pattern, escape, scope).sql for pattern in array.expressions))
    return _like(node, node.expression, escape, scope)


def _like(node: exp.Expr, wanted: exp.Expr, escape: Value, scope: Scope) -> Value:
    subject, pattern = (scope.rules.text(scope.value(side)) for side in (node.this, wanted))
    blind = scope.rules.mysql and Kind.BINARY not in (subject.kind, pattern.kind)
    folding = "accents" if blind else "case" if isinstance(node, exp.ILike) else ""
    return boolean(call(Kind.BOOLEAN, text.like, subject, pattern, escape, folding).sql, node.args.get("negate"))


def identity(node: exp.Is, scope: Scope) -> Value:
    """IS NULL, IS TRUE and IS FALSE."""
    value, other = scope.value(node.this), node.expression
    if isinstance(other, exp.Boolean):
        return boolean(f"{scope.rules.truth(value).sql} IS {int(other.this)}", node.args.get("negate"))
    if not isinstance(other, exp.Null):
        raise QueryError("Syntax error: IS goes with NULL, TRUE or FALSE.", line_of(node))
    return boolean(f"{value.sql} IS NULL", node.args.get("negate"))
