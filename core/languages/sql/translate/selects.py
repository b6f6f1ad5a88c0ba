"""One SELECT."""

# ruff: noqa: S608 - Writing SQL is this module's job; names are generated or quoted, and strings are escaped.

from dataclasses import replace

from sqlglot import ErrorLevel, exp

from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.translate import sources
from core.languages.sql.translate.aggregates import sort_key
from core.languages.sql.translate.parsing import allow, line_of, unsupported
from core.languages.sql.translate.schema import Relation
from core.languages.sql.translate.scope import Clause, Field, Frame, Scope
from core.languages.sql.translate.values import Value

ENDINGS = ("with_", "order", "limit", "offset")


def relation_of(sql: str, names: list[str], values: list[Value]) -> Relation:
    """A query whose columns are called c0, c1 and so on."""
    columns = ((name, value.rewritten(f"c{i}")) for i, (name, value) in enumerate(zip(names, values, strict=True)))
    return Relation(f"({sql})", tuple(columns))


def listed(items: list[str], prefix: str = "c") -> str:
    """A select list with numbered names."""
    return ", ".join(f"{item} AS {prefix}{index}" for index, item in enumerate(items))


def select(node: exp.Select, scope: Scope) -> Relation:
    """A ROLLUP is the union of its levels, each of which groups by one key fewer."""
    keys, rollup = _group_keys(node)
    if not rollup:
        return _level(node, scope, None)
    if node.args.get("distinct") or node.find(exp.Window):
        raise UnsupportedError("ROLLUP together with DISTINCT or a window", line_of(node.args["group"]))
    levels = [_level(node, scope, kept) for kept in range(len(keys), -1, -1)]
    order = node.args["order"].expressions if node.args.get("order") else []
    columns = ", ".join(value.sql for _, value in levels[0].columns)
    union = " UNION ALL ".join(level.sql[1:-1] for level in levels)
    ending = ordering([f"k{index}" for index in range(len(order))], order) + limit(node, scope)
    return replace(levels[0], sql=f"(SELECT {columns} FROM ({union}){ending})")


def _group_keys(node: exp.Select) -> tuple[list[exp.Expr], bool]:
    """What is grouped by, and whether it is rolled up."""
    if not (group := node.args.get("group")):
        return [], False
    allow(group, "expressions", "rollup")
    items = [*group.expressions, *(group.args.get("rollup") or [])]
    if isinstance(last := items[-1], exp.Rollup):
        if last.expressions and len(items) > 1:
            raise unsupported(group)
        return last.expressions or items[:-1], True
    return [part for key in items for part in (key.expressions if isinstance(key, exp.Tuple) else [key])], False


def _level(node: exp.Select, scope: Scope, kept: int | None) -> Relation:
    """Clauses are translated in the order in which their names become visible."""
    allow(node, "expressions", "distinct", "from_", "joins", "where", "group", "having", "windows", *ENDINGS)
    frame = Frame(windows={window.name.lower(): window for window in node.args.get("windows") or []})
    scope = replace(scope, frame=frame, clause=Clause.WHERE, in_aggregate=False)
    rules, start = scope.rules, node.args.get("from_")
    tables = [sources.joined(start.this, node.args.get("joins") or [], scope)] if start else []
    generated = _outputs(node, scope)
    filters = [rules.truth(scope.value(where.this)).sql] if (where := node.args.get("where")) else []
    grouping = _grouping(node, scope.at(Clause.GROUP))
    if kept is not None:
        frame.totalled = frozenset(value.sql for _, value in frame.groups[kept:])
        frame.aggregated, grouping = True, grouping[:kept]
    values = [scope.at(Clause.SELECT).value(output) for _, output in frame.outputs]
    having = node.args.get("having")
    frame.aggregated |= bool(having) and not rules.mysql  # Only MySQL lets HAVING filter ungrouped rows.
    tests = [rules.truth(scope.at(Clause.HAVING).value(having.this)).sql] if having else []
    order = node.args["order"].expressions if node.args.get("order") else []
    keys = [rules.collated(_sorted_by(item.this, values, scope)) for item in order]
    distinct = node.args.get("distinct")
    on = distinct.args["on"].expressions if distinct and distinct.args.get("on") else []
    if distinct and not on and not rules.mysql:
        _check_listed(order, keys, values, scope)
    firsts = [rules.collated(_sorted_by(item, values, scope)) for item in on]
    if frame.aggregated or grouping:
        _check_grouped(scope, generated)
    else:
        filters, tests = filters + tests, []
    if kept == 0 and rules.mysql:
        tests = [" AND ".join([*tests, "count(*) > 0"])]
    clauses = (("FROM", ", ", tables + generated), ("WHERE", " AND ", filters), ("GROUP BY", ", ", grouping))
    body = " ".join(f"{word} {glue.join(items)}" for word, glue, items in (*clauses, ("HAVING", "", tests)) if items)
    columns = listed([rules.collated(value) for value in values])
    if kept is not None:
        columns = ", ".join(filter(None, (columns, listed(keys, "k"), "count(*)")))
        return relation_of(f"SELECT {columns} {body}", [name for name, _ in frame.outputs], values)
    if firsts:
        sql = _first_of_each(columns, len(values), body, firsts, keys, order)
    elif not distinct and (frame.aggregated or (scope.outer and keys)):
        # SQLite sees outer columns, and that a query aggregates, only in the select list.
        inner = ", ".join(filter(None, (columns, listed(keys, "k"), "count(*)" * frame.aggregated)))
        by = ordering([f"k{index}" for index in range(len(keys))], order)
        sql = f"SELECT {', '.join(f'c{index}' for index in range(len(values)))} FROM (SELECT {inner} {body}){by}"
    else:
        sql = f"SELECT {'DISTINCT ' * bool(distinct)}{columns} {body}{ordering(keys, order)}"
    return relation_of(sql + limit(node, scope), [name for name, _ in frame.outputs], values)


def ordering(keys: list[str], order: list[exp.Expr]) -> str:
    """ORDER BY, if there are keys. A whole number would be taken for a position."""
    keys = [f"({key} + 0)" if key.strip("(-)").isdigit() else key for key in keys]
    return f" ORDER BY {', '.join(map(sort_key, keys, order))}" if keys else ""


def _first_of_each(columns: str, width: int, body: str, on: list[str], keys: list[str], order: list[exp.Expr]) -> str:
    """DISTINCT ON."""
    inner = ", ".join(filter(None, (columns, listed(on, "d"), listed(keys, "k"))))
    by = ordering([f"k{index}" for index in range(len(keys))], order)
    partition = ", ".join(f"d{index}" for index in range(len(on)))
    ranked = f"SELECT *, row_number() OVER (PARTITION BY {partition}{by}) AS place FROM (SELECT {inner} {body})"
    return f"SELECT {', '.join(f'c{index}' for index in range(width))} FROM ({ranked}) WHERE place = 1{by}"


def _name(node: exp.Expr, mysql: bool) -> str:
    if isinstance(node, exp.Alias | exp.Column):
        return node.alias_or_name
    if isinstance(node, exp.Paren) or (not mysql and isinstance(node, exp.Cast | exp.Window | exp.Filter)):
        return _name(node.this, mysql)
    if mysql:
        return node.name if node.is_string else node.sql("mysql", unsupported_level=ErrorLevel.IGNORE)
    return node.name if isinstance(node, exp.Anonymous) else node.key


def _outputs(node: exp.Select, scope: Scope) -> list[str]:
    """Fill in the select list, with stars spelt out. Returns the tables that its functions that give rows need."""
    frame = scope.frame
    generated: list[str] = []
    for item in node.expressions:
        if isinstance(item, exp.Star | exp.Column) and item.is_star:
            allow(item if isinstance(item, exp.Star) else item.this)
            table = item.text("table").lower()
            fields = [field for field in frame.fields if (field.table == table if table else not field.hidden)]
            if not fields:
                raise QueryError(f"There is no table for {item.sql()} to list.", line_of(item))
            frame.outputs += [(field.name, field) for field in fields]
            continue
        output = item.this if isinstance(item, exp.Alias) else item
        inner = output.this if isinstance(output, exp.Cast) else output
        if sources.is_series(inner, scope) and not generated:
            name = scope.fresh()
            table, (field,) = sources.bring_in(sources.series(inner, name, scope), name, scope)
            frame.fields.append(replace(field, hidden=True))
            generated.append(table)
            column = exp.column(name, name)
            output = column if output is inner else exp.Cast(this=column, to=output.args["to"].copy())
        frame.outputs.append((_name(item, scope.rules.mysql), output))
    return generated


def position(node: exp.Expr, width: int) -> int:
    """The index of the column that a number in GROUP BY or ORDER BY stands for."""
    if not 1 <= int(node.name) <= width:
        raise QueryError(f"The select list has no column number {node.name}.", line_of(node))
    return int(node.name) - 1


def _grouping(node: exp.Select, scope: Scope) -> list[str]:
    frame = scope.frame
    for item in _group_keys(node)[0]:
        source: exp.Expr | Field = item
        if isinstance(item, exp.Literal) and item.is_int:
            source = frame.outputs[position(item, len(frame.outputs))][1]
        elif isinstance(item, exp.Column) and len(scope.candidates(item)) != 1:
            source = scope.output(item) or item
        # An entry of the select list cannot refer to aliases, its own least of all.
        frame.groups.append((source, (scope if source is item else scope.at(Clause.WHERE)).value(source)))
    keys = [scope.rules.collated(value) for _, value in frame.groups]
    return [f"({key} + 0)" if key.strip("(-)").isdigit() else key for key in keys]


def _sorted_by(node: exp.Expr, values: list[Value], scope: Scope) -> Value:
    if isinstance(node, exp.Literal) and node.is_int:
        return values[position(node, len(values))]
    names = [name.lower() for name, _ in scope.frame.outputs]
    bare = node.unnest() if isinstance(node, exp.Paren) else node
    if isinstance(bare, exp.Column) and not bare.table and bare.name.lower() in names:
        return values[names.index(bare.name.lower())]
    return scope.at(Clause.ORDER).value(node)


def _check_listed(order: list[exp.Expr], keys: list[str], values: list[Value], scope: Scope) -> None:
    """PostgreSQL sorts distinct rows only by what they hold."""
    for item, key in zip(order, keys, strict=True):
        if all(key != value.sql for value in values) and all(item.this != node for _, node in scope.frame.outputs):
            raise QueryError("With SELECT DISTINCT, what you sort by must be in the select list.", line_of(item))


def _check_grouped(scope: Scope, generated: list[str]) -> None:
    """PostgreSQL refuses a column that is neither grouped nor aggregated, unless its table's key is grouped."""
    if generated:
        raise UnsupportedError("a function that gives rows beside an aggregate")
    if scope.rules.mysql:
        return
    grouped = {value.sql for _, value in scope.frame.groups}
    for field, line in scope.frame.loose:
        siblings = [other for other in scope.frame.fields if other.table == field.table]
        key = [other.value.sql in grouped for other in siblings if other.key]
        # With no declared key, any grouped column of the table might be it.
        settled = all(key) if key else any(other.value.sql in grouped for other in siblings)
        if not (settled or field.value.sql in grouped):
            raise QueryError(f"The column {field.name} must be in GROUP BY or inside an aggregate.", line)


def limit(node: exp.Expr, scope: Scope) -> str:
    """LIMIT, OFFSET and FETCH FIRST."""
    most, skip = node.args.get("limit"), node.args.get("offset")
    scope = replace(scope, frame=Frame(), clause=Clause.WHERE)

    def amount(part: exp.Expr | None, default: str) -> str:
        if part is None or (isinstance(part, exp.Column | exp.Var) and part.name.lower() == "all"):
            return default
        if isinstance(part, exp.Neg) or (scope.rules.mysql and not part.is_int):
            raise QueryError("LIMIT and OFFSET take whole numbers that are not negative.", line_of(part))
        return f"coalesce({scope.rules.integer(scope.value(part)).sql}, {default})"

    if isinstance(most, exp.Fetch):
        options = most.args.get("limit_options")
        if options and (options.args.get("with_ties") or options.args.get("percent")):
            raise unsupported(most)
        count = amount(most.args.get("count"), "1")
    else:
        count = amount(most and most.expression, "-1")
        if most:
            allow(most, "expression", "offset")
    offset = skip.expression if skip else most and most.args.get("offset")
    return f" LIMIT {count} OFFSET {amount(offset, '0')}" if most or skip else ""
