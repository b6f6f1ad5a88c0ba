"""Whole queries: WITH, set operations, VALUES and brackets."""

# ruff: noqa: S608 - Writing SQL is this module's job; names are generated or quoted, and strings are escaped.

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from sqlglot import exp

from core.languages.sql.dialect import Dialect
from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.translate.expressions import translate_value
from core.languages.sql.translate.parsing import allow, line_of, parse, unsupported
from core.languages.sql.translate.schema import Relation
from core.languages.sql.translate.scope import Clause, Frame, Scope
from core.languages.sql.translate.selects import ENDINGS, limit, listed, ordering, position, relation_of, select
from core.languages.sql.translate.sources import bring_in, renamed
from core.languages.sql.translate.types import Rules
from core.languages.sql.translate.values import INTERVALS, Kind, Value

_Body = Callable[[Any, Scope], Relation]


def translate(query: str, dialect: Dialect, schema: dict[str, Relation]) -> str:
    """SQLite's spelling of a MySQL or PostgreSQL query. Raises `QueryError`."""
    return translated(parse(query, dialect), dialect, schema, _main)


def translated(tree: exp.Expr, dialect: Dialect, schema: dict[str, Relation], body: _Body) -> str:
    """The same for any statement, with `body` as the rule for what follows its WITH."""
    scope = Scope(Rules(dialect is Dialect.MYSQL), schema, count(), translate_value, _query)
    try:
        relation = _query(tree, scope, body)
    except QueryError:
        raise
    except RecursionError:
        raise UnsupportedError("a query that is nested so deeply") from None
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        # sqlglot reads many dialects' syntax, and a tree in a shape that no rule expects is our gap.
        raise UnsupportedError("this query") from error
    if any(value.kind in INTERVALS for _, value in relation.columns):
        raise UnsupportedError("an interval as a result (EXTRACT a number from it)")
    return relation.sql[1:-1]


def _main(node: exp.Expr, scope: Scope) -> Relation:
    return select(node, scope) if isinstance(node, exp.Select) else _ended(_body(node, scope), node, scope)


def _query(node: exp.Expr, scope: Scope, main: _Body = _main) -> Relation:
    definitions = []
    if named := node.args.get("with_"):
        allow(named, "expressions", "recursive")
        for table in named.expressions:
            allow(table, "this", "alias", "materialized")
            name = scope.fresh()
            relation = _definition(table, name, bool(named.args.get("recursive")), scope)
            definitions.append(f"{name} AS {relation.sql}")
            scope = replace(scope, tables=scope.tables | {table.alias.lower(): replace(relation, sql=name)})
    relation = main(node, scope)
    if not definitions:
        return relation
    body = f"SELECT * FROM {relation.sql}" if relation.sql.startswith("(WITH") else relation.sql[1:-1]
    return replace(relation, sql=f"(WITH RECURSIVE {', '.join(definitions)} {body})")


def _body(node: exp.Expr, scope: Scope) -> Relation:
    if isinstance(node, exp.Subquery):
        allow(node, "this", "alias", "joins", *ENDINGS)
        return _query(node.this, scope)
    if isinstance(node, exp.Values):
        scope = replace(scope, frame=Frame(), clause=Clause.WHERE)
        rows = [[scope.value(item) for item in row.expressions] for row in node.expressions]
        kinds, rows = _united(rows, node, scope)
        sql = " UNION ALL ".join(f"SELECT {listed([value.sql for value in row])}" for row in rows)
        return relation_of(sql, [f"column{index + 1}" for index in range(len(kinds))], kinds)
    if not isinstance(node, exp.SetOperation):
        raise unsupported(node)
    allow(node, "this", "expression", "distinct", *ENDINGS)
    arms = [_query(node.this, scope), _query(node.expression, scope)]
    sides = [_result(arm, side) for arm, side in zip(arms, (node.this, node.expression), strict=True)]
    kinds, rows = _united(sides, node, scope)
    selects = [
        f"SELECT {listed([scope.rules.collated(value, kind.kind) for value, kind in zip(row, kinds, strict=True)])} "
        f"FROM {arm.sql}"
        for row, arm in zip(rows, arms, strict=True)
    ]
    sql = f" {_operator(node)} ".join(selects)
    if _operator(node) == "UNION":
        # Of two spellings that count as equal, SQLite's UNION keeps the last, and MySQL's the first.
        sql = f"SELECT DISTINCT * FROM ({' UNION ALL '.join(selects)})"
    return relation_of(sql, [name for name, _ in arms[0].columns], kinds)


def _result(arm: Relation, node: exp.Expr) -> list[Value]:
    """An arm's columns. A string literal takes its type from the other arm, so it must stay recognisable."""
    values = [value for _, value in arm.columns]
    if not isinstance(node, exp.Select) or len(node.expressions) != len(values):
        return values
    items = (item.unalias() for item in node.expressions)
    return [
        replace(value, literal=item.name) if item.is_string else value
        for value, item in zip(values, items, strict=True)
    ]


def _operator(node: exp.SetOperation) -> str:
    if node.args.get("distinct"):
        return node.key.upper()
    if not isinstance(node, exp.Union):
        raise UnsupportedError(f"{node.key.upper()} ALL", line_of(node))
    return "UNION ALL"


def _united(rows: list[list[Value]], node: exp.Expr, scope: Scope) -> tuple[list[Value], list[list[Value]]]:
    if len({len(row) for row in rows}) > 1:
        raise QueryError(f"The parts of this {node.key.upper()} have different numbers of columns.", line_of(node))
    columns = [scope.rules.common(column) for column in zip(*rows, strict=True)]
    return [kind for kind, _ in columns], [list(row) for row in zip(*(values for _, values in columns), strict=True)]


def _ended(relation: Relation, node: exp.Expr, scope: Scope) -> Relation:
    """With the ORDER BY and LIMIT that follow a set operation or a bracket."""
    order = node.args["order"].expressions if node.args.get("order") else []
    if not (ending := limit(node, scope)) and not order:
        return relation
    source, fields = bring_in(relation, "", scope)
    scope = replace(scope, frame=Frame(fields), clause=Clause.ORDER, in_aggregate=False)
    keys = [
        scope.rules.collated(scope.value(fields[position(item.this, len(fields))] if item.this.is_int else item.this))
        for item in order
    ]
    return replace(relation, sql=f"(SELECT * FROM {source}{ordering(keys, order)}{ending})")


def _definition(table: exp.CTE, name: str, recursive: bool, scope: Scope) -> Relation:
    """A named query. A recursive one takes its types from its first part, and SQLite wants its last part bare."""
    body = table.this.unnest()
    if not (recursive and any(source.name.lower() == table.alias.lower() for source in body.find_all(exp.Table))):
        return renamed(_query(table.this, scope), table)
    if not isinstance(body, exp.Union):
        raise QueryError(f"The recursive query {table.alias} needs a UNION.", line_of(table))
    allow(body, "this", "expression", "distinct", "limit")
    if any(source.name.lower() == table.alias.lower() for source in body.this.find_all(exp.Table)):
        raise UnsupportedError("more than one recursive part", line_of(table))
    first = renamed(_query(body.this, scope), table)
    inner = replace(scope, tables=scope.tables | {table.alias.lower(): replace(first, sql=name)})
    step = _query(body.expression, inner)
    if len(step.columns) != len(first.columns):
        raise QueryError(f"The parts of {table.alias} have different numbers of columns.", line_of(table))
    for (_, start), (column, later) in zip(first.columns, step.columns, strict=True):
        kinds = {start.kind, later.kind}
        if len(kinds) > 1 and later.kind is not Kind.NULL and not any(kinds <= alike for alike in _ALIKE):
            raise UnsupportedError(f"a recursive column ({column[:40]}) that changes its type", line_of(table))
    columns = tuple(
        (column, later if start.kind is Kind.TEXT and later.kind is Kind.DATE else start)
        for (column, start), (_, later) in zip(first.columns, step.columns, strict=True)
    )
    sql = f"(SELECT * FROM {first.sql} {_operator(body)} {step.sql[1:-1]}{limit(body, scope)})"
    return Relation(sql, columns)


_ALIKE = ({Kind.INTEGER, Kind.BOOLEAN}, {Kind.TEXT, Kind.DATE}, {Kind.DECIMAL, Kind.DOUBLE})
