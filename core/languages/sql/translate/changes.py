"""An UPDATE or a DELETE, as a query for the rows that it touches."""

# ruff: noqa: S608 - Writing SQL is this module's job; names are generated or quoted, and strings are escaped.

import re
from dataclasses import replace
from functools import partial

from sqlglot import exp

from core.languages.sql.dialect import Dialect
from core.languages.sql.errors import OtherTableError, QueryError, UnsupportedError
from core.languages.sql.helpers import numbers
from core.languages.sql.translate.parsing import allow, line_of, parse_change, unsupported
from core.languages.sql.translate.predicates import single
from core.languages.sql.translate.queries import translated
from core.languages.sql.translate.schema import Relation
from core.languages.sql.translate.scope import Clause, Field, Frame, Scope
from core.languages.sql.translate.selects import limit, ordering
from core.languages.sql.translate.sources import joined
from core.languages.sql.translate.types import Rules
from core.languages.sql.translate.values import INTERVALS, MOMENTS, NULL, NUMBERS, TEXTS, Kind, Value, call

_Change = exp.Update | exp.Delete


def translate_change(statement: str, dialect: Dialect, schema: dict[str, Relation], table: str) -> str:
    """A SQLite query for the rowid of each match in `table`, then for an UPDATE its new row. Raises `QueryError`."""
    stored = schema[table.lower()]
    numbered = replace(stored, sql=stored.sql.replace("SELECT", "SELECT rowid AS place,", 1))
    body = partial(_touched, table.lower(), numbered)
    return translated(parse_change(statement, dialect), dialect, schema | {table.lower(): numbered}, body)


def _touched(table: str, stored: Relation, node: _Change, scope: Scope) -> Relation:
    allow(node, "this", "tables", "using", "expressions", "from_", "where", "order", "limit", "returning", "with_")
    scope = replace(scope, frame=Frame())
    first, joins, name = _in_mysql(node, table) if scope.rules.mysql else _in_postgres(node)
    tables = joined(first, joins, scope)
    several = bool(joins or first.args.get("joins"))
    if several and (node.args.get("order") or node.args.get("limit")):
        raise QueryError(f"MySQL allows no ORDER BY or LIMIT when {node.key.upper()} joins tables.")
    name = name or _assigned_table(node, scope)
    target = [field for field in scope.frame.fields if field.table == name]
    if not target:
        raise QueryError(f"The table to delete from, {name[:80]}, is not among those that are joined.")
    if target[0].relation is not stored:
        raise OtherTableError(table)
    where = node.args.get("where")
    test = scope.rules.truth(scope.value(where.this)).sql if where else "1"
    order = node.args["order"].expressions if node.args.get("order") else []
    ending = ordering([scope.rules.collated(scope.value(item.this)) for item in order], order) + limit(node, scope)
    if returning := node.args.get("returning"):
        for item in returning.expressions:
            if not item.is_star:
                scope.value(item.unalias())
    row = _new_row(node, target, several, scope) if isinstance(node, exp.Update) else []
    return Relation(f"(SELECT {', '.join([f'{target[0].source}.place', *row])} FROM {tables} WHERE {test}{ending})", ())


def _in_mysql(node: _Change, table: str) -> tuple[exp.Expr, list[exp.Join], str]:
    """The tables that are joined, and the name of the one to delete from."""
    if node.args.get("from_"):
        raise QueryError("MySQL has no UPDATE … FROM; write UPDATE a JOIN b ON … SET …, or choose PostgreSQL.")
    if node.args.get("returning"):
        raise QueryError("MySQL has no RETURNING; leave it out.")
    for source in node.find_all(exp.Table):
        if source.name.lower() == table and _is_read_directly(source):
            raise QueryError(
                f"MySQL does not let a subquery read {table} while it is being changed (error 1093); "
                "wrap the subquery, as in (SELECT * FROM (…) AS x), or use a join.",
                line_of(source),
            )
    if isinstance(node, exp.Update):
        return node.this, [], ""
    using, named = node.args.get("using"), node.args.get("tables")
    if not (using or named) and node.this.args.get("joins"):
        raise QueryError("With a join, name the table to delete from, as in DELETE a FROM a JOIN b ON ….")
    targets = named or [node.this]
    if len(targets) > 1 or (using and (named or node.this.args.get("joins"))):
        raise UnsupportedError("a DELETE from several tables")
    first, *others = using or [node.this]
    return first, [exp.Join(this=other.copy()) for other in others], targets[0].alias_or_name.lower()


def _is_read_directly(source: exp.Table) -> bool:
    """Whether it is in a subquery, and in no derived table or named query, of which MySQL would make a copy."""
    query = source.find_ancestor(exp.Select)
    part: exp.Expr | None = query
    while part:
        if isinstance(part, exp.CTE) or (isinstance(part, exp.Subquery) and part.alias):
            return False
        part = part.parent
    return query is not None


def _in_postgres(node: _Change) -> tuple[exp.Expr, list[exp.Join], str]:
    """The same. The changed table comes last, since the others' joins cannot see it."""
    if node.args.get("tables") or node.this.args.get("joins"):
        instead = "UPDATE a SET … FROM b" if isinstance(node, exp.Update) else "DELETE FROM a USING b"
        raise QueryError(f"In PostgreSQL, bring in another table with {instead} WHERE …, or choose MySQL.")
    if node.args.get("order") or node.args.get("limit"):
        raise QueryError(f"PostgreSQL's {node.key.upper()} has no ORDER BY or LIMIT; pick the rows in a subquery.")
    if any(column.name.lower() == "ctid" for column in node.find_all(exp.Column)):
        raise UnsupportedError("ctid")
    target = node.this.copy()
    target.set("only", None)
    start = node.args.get("from_")
    sources: list[exp.Expr] = [start.this] if start else node.args.get("using") or []
    first, *others = [*sources, target]
    return first, [exp.Join(this=other.copy()) for other in others], target.alias_or_name.lower()


def _assigned_table(node: _Change, scope: Scope) -> str:
    """MySQL's UPDATE changes whichever of its tables SET names."""
    names = set()
    for assignment in node.expressions:
        column = _column(assignment.this)
        scope.value(column)
        field = scope.candidates(column)[0]
        names |= {other.table for other in scope.frame.fields if other.table and other.source == field.source}
    if len(names) != 1:
        raise UnsupportedError("an UPDATE of several tables")
    return names.pop()


def _column(node: exp.Expr) -> exp.Column:
    if not isinstance(node, exp.Column):
        raise QueryError("Syntax error: SET takes column = value, with commas between.", line_of(node))
    return node


def _new_row(node: exp.Update, target: list[Field], several: bool, scope: Scope) -> list[str]:
    """PostgreSQL's assignments all see the old row. Each of MySQL's sees those before it, unless tables are joined."""
    fields, mysql = {field.name.lower(): field for field in target}, scope.rules.mysql
    assigned: dict[str, Value] = {}
    for assignment in node.expressions:
        for column, value in _assignments(assignment, scope.at(Clause.SET)):
            name, line = column.name.lower(), line_of(column)
            if column.table and not mysql:
                raise QueryError(f"PostgreSQL's SET takes no table's name; write SET {column.name[:80]} = ….", line)
            if name not in fields:
                raise QueryError(f"Unknown column {column.name[:80]}.", line)
            if name in assigned and not mysql:
                raise QueryError(f"The column {name} is set twice.", line)
            earlier = (re.escape(fields[other].value.sql) for other in assigned)
            if mysql and several and any(re.search(rf"{old}\b", value.sql) for old in earlier):
                raise UnsupportedError("a joined UPDATE that reads a column after setting it", line)
            assigned[name] = _stored(value, fields[name], scope.rules)
            if mysql and not several:
                scope.frame.fields = [
                    replace(fields[key], value=assigned.get(key, fields[key].value)) for key in fields
                ]
    return [assigned.get(name, field.value).sql for name, field in fields.items()]


def _assignments(node: exp.Expr, scope: Scope) -> list[tuple[exp.Column, Value]]:
    """One column and its value, or several for PostgreSQL's `(a, b) = (…)`."""
    if not isinstance(node, exp.EQ):
        raise unsupported(node)
    if scope.rules.mysql or not isinstance(node.this, exp.Tuple):
        return [(_column(node.this), _value(node.expression, scope))]
    given = node.expression.unnest()
    if isinstance(given, exp.Query):
        relation = scope.query(given)
        values = [value.rewritten(single(f"max({value.sql})", relation.sql)) for _, value in relation.columns]
    elif isinstance(given, exp.Tuple):
        values = [_value(item, scope) for item in given.expressions]
    else:
        raise unsupported(given)
    if len(values) != len(node.this.expressions):
        raise QueryError("SET has different numbers of columns and values.", line_of(node))
    return list(zip(map(_column, node.this.expressions), values, strict=True))


def _value(node: exp.Expr, scope: Scope) -> Value:
    """No problem's column has a default."""
    return NULL if node.unnest().sql().upper() == "DEFAULT" else scope.value(node)


def _stored(value: Value, field: Field, rules: Rules) -> Value:
    """The value as the column holds it."""
    column = field.value
    if value.kind in INTERVALS:
        raise UnsupportedError("an interval as a column's value")
    if Kind.NULL in (value.kind, column.kind):
        return value
    if column.kind in TEXTS:
        return column.rewritten(rules.text(value).sql)
    family = NUMBERS if column.kind in NUMBERS else MOMENTS if column.kind in MOMENTS else (column.kind,)
    fits = value.kind in family and (rules.mysql or (value.kind is Kind.BOOLEAN) == (column.kind is Kind.BOOLEAN))
    if not (fits or rules.mysql or value.literal is not None):
        raise QueryError(f"The column {field.name} holds {column.kind}, not {value.kind}; add a cast.")
    if column.kind not in NUMBERS or (column.kind is Kind.BOOLEAN and not rules.mysql):
        return column.rewritten(rules.convert(value, column.kind).sql)
    if value.kind in TEXTS:  # Both servers refuse to store text that is not wholly a number.
        value = call(Kind.DECIMAL, numbers.number, value, True)
    if column.kind is not Kind.DECIMAL:
        return column.rewritten(rules.integer(value).sql)
    value = rules.number(value)
    return column.rewritten(
        (value if column.scale is None else call(column.kind, numbers.rounded, value, column.scale)).sql
    )
