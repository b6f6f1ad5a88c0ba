"""FROM and its joins."""

from dataclasses import replace

from sqlglot import exp

from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.helpers import groups, text
from core.languages.sql.translate.parsing import allow, line_of, unsupported
from core.languages.sql.translate.schema import Relation
from core.languages.sql.translate.scope import Field, Scope
from core.languages.sql.translate.values import INTERVALS, Kind, Value, call


def renamed(relation: Relation, node: exp.Expr) -> Relation:
    """With the column names that an alias gives."""
    if not (names := node.alias_column_names):
        return relation
    if len(names) > len(relation.columns):
        raise QueryError(f"{node.alias} names more columns than it has.", line_of(node))
    columns = ((names[i] if i < len(names) else name, value) for i, (name, value) in enumerate(relation.columns))
    return replace(relation, columns=tuple(columns))


def split(node: exp.Expr, function: str, scope: Scope) -> Value | None:
    """The fields as JSON, if this is a call of that PostgreSQL function with a text and a literal delimiter."""
    if not (isinstance(node, exp.Anonymous) and node.name.lower() == function and not scope.rules.mysql):
        return None
    if len(node.expressions) != 2 or not node.expressions[1].is_string:
        raise unsupported(node)
    return call(Kind.TEXT, text.fields, *(scope.rules.text(scope.value(part)) for part in node.expressions))


def is_series(node: exp.Expr, scope: Scope) -> bool:
    """Whether this is a call of one of PostgreSQL's functions that give rows."""
    named = isinstance(node, exp.Anonymous) and node.name.lower() in ("generate_series", "unnest", "string_to_table")
    return (named or isinstance(node, exp.Unnest)) and not scope.rules.mysql


def series(node: exp.Expr, name: str, scope: Scope) -> Relation:
    """Such a call as a table, which may use the columns to its left. Its column has the name, or the function's."""
    allow(node, "this", "expressions", "alias", "joins")
    function = node.name.lower() if isinstance(node, exp.Anonymous) else node.key
    name = name or function
    if function == "unnest" and len(node.expressions) == 1:
        fields = split(node.expressions[0], "string_to_array", scope)
    else:
        fields = split(node, "string_to_table", scope)
    if fields:
        return Relation(f"json_each({fields.sql})", ((name, fields.rewritten("value")),))
    if function != "generate_series" or len(node.expressions) not in (2, 3):
        raise unsupported(node)
    rules = scope.rules
    start, stop, step = [*map(scope.value, node.expressions), Value("1", Kind.INTEGER)][:3]
    if step.kind in INTERVALS or step.literal is not None:
        zoned = start.zoned or stop.zoned or Kind.TIMESTAMP not in (start.kind, stop.kind)
        step, kind = rules.interval(step), Value("", Kind.TIMESTAMP, zoned=zoned)
        ends = [rules.moment(end, Kind.TIMESTAMP) for end in (start, stop)]
        values = call(Kind.TEXT, groups.series, *ends, step, Value(step.months or "0", Kind.INTEGER))
    else:
        kind, arguments = rules.common([rules.number(value) for value in (start, stop, step)])
        values = call(Kind.TEXT, groups.series, *arguments)
    return Relation(f"json_each({values.sql})", ((name, kind.rewritten("value")),))


def _relation(node: exp.Expr, scope: Scope) -> Relation:
    if isinstance(node, exp.Lateral) and is_series(node.this, scope):
        return series(node.this, node.alias, scope)
    if isinstance(node, exp.Unnest) and is_series(node, scope):
        return series(node, node.alias, scope)
    if isinstance(node, exp.Subquery | exp.Values):
        return scope.translate_query(node, scope)
    if not isinstance(node, exp.Table):
        raise unsupported(node)
    allow(node, "this", "alias", "joins", "hints")
    if is_series(node.this, scope):
        return series(node.this, node.alias, scope)
    if not isinstance(node.this, exp.Identifier):
        raise unsupported(node)
    if node.name.lower() in scope.tables:
        return scope.tables[node.name.lower()]
    if node.name.lower() == "dual" and scope.rules.mysql:
        return Relation("(SELECT 1)", ())
    known = f"; the tables are {', '.join(scope.tables)[:200]}" if scope.tables else ""
    raise QueryError(f"There is no table called {node.name[:80]}{known}.", line_of(node))


def bring_in(relation: Relation, name: str, scope: Scope) -> tuple[str, list[Field]]:
    """An entry of FROM, and its columns."""
    alias = scope.fresh()
    fields = [
        Field(
            name.lower(),
            column,
            value.rewritten(f"{alias}.{value.sql}"),
            key=column.lower() in relation.key,
            source=alias,
            relation=relation,
        )
        for column, value in relation.columns
    ]
    return f"{relation.sql} AS {alias}", fields


def _source(node: exp.Expr, scope: Scope) -> tuple[str, list[Field]]:
    inner = node.this if isinstance(node, exp.Subquery) and not node.alias else None
    if inner and (isinstance(inner, exp.Table) or inner.args.get("joins")):
        nested = replace(scope, frame=replace(scope.frame, fields=[]))
        sql = joined(inner, [], nested)
        return (f"({sql})" if inner.args.get("joins") else sql), nested.frame.fields
    name = node.alias or (node.name if isinstance(node, exp.Table) else "")
    if name and any(item.table == name.lower() for item in scope.frame.fields):
        raise QueryError(f"The name {name} is used for two tables; give each its own alias.", line_of(node))
    return bring_in(renamed(_relation(node, scope), node), name, scope)


def joined(first: exp.Expr, joins: list[exp.Join], scope: Scope) -> str:
    """The text after FROM. The scope gains its columns."""
    sql, scope.frame.fields = _source(first, scope)
    after_comma = False
    for join in [*(first.args.get("joins") or []), *joins]:
        allow(join, "this", "on", "using", "side", "kind", "method")
        if join.kind not in ("", "INNER", "OUTER", "CROSS", "STRAIGHT_JOIN") or join.method not in ("", "NATURAL"):
            raise unsupported(join)
        if join.this.args.get("joins") or (after_comma and join.side in ("RIGHT", "FULL")):
            raise UnsupportedError("this nesting of joins without brackets", line_of(join))
        if join.side == "FULL" and scope.rules.mysql:
            raise QueryError("MySQL has no FULL JOIN; take the UNION of a left and a right join.", line_of(join))
        after_comma |= not any(part for name, part in join.args.items() if name != "this")
        source, fields = _source(join.this, scope)
        tests = _merge(join, fields, scope)
        if on := join.args.get("on"):
            tests.append(scope.rules.truth(scope.value(on)).sql)
        if join.side and not tests and not join.method:
            raise QueryError(f"A {join.side} JOIN needs ON or USING.", line_of(join))
        sql += f" {join.side} JOIN {source} ON {' AND '.join(tests) or 1}"
    return sql


def _merge(join: exp.Join, right: list[Field], scope: Scope) -> list[str]:
    """Add a table's columns, making one of each pair that USING or NATURAL names, and return the pairs' tests."""
    left, rules = scope.frame.fields, scope.rules
    names = [name.name.lower() for name in join.args.get("using") or []]
    if join.method:
        shared = {item.name.lower() for item in right}
        names = [item.name.lower() for item in left if not item.hidden and item.name.lower() in shared]
    merged, tests = [], []
    for name in names:
        sides = [[item for item in side if item.name.lower() == name and not item.hidden] for side in (left, right)]
        if [len(side) for side in sides] != [1, 1]:
            raise QueryError(f"The column {name} must be on each side of the join exactly once.", line_of(join))
        (ours,), (theirs,) = sides
        tests.append(" = ".join(rules.comparable(ours.value, theirs.value)))
        kept = theirs if join.side == "RIGHT" else ours
        if join.side == "FULL":
            kind, pair = rules.common([ours.value, theirs.value])
            kept = Field("", ours.name, kind.rewritten(f"coalesce({pair[0].sql}, {pair[1].sql})"))
        merged.append(replace(kept, table=""))
    both = right + left if names and rules.mysql and join.side == "RIGHT" else left + right
    scope.frame.fields = merged + [replace(item, hidden=True) if item.name.lower() in names else item for item in both]
    return tests
