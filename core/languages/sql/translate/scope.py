"""What the names in a query refer to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from sqlglot import exp

from core.languages.sql.errors import QueryError
from core.languages.sql.translate.parsing import line_of
from core.languages.sql.translate.schema import Relation
from core.languages.sql.translate.types import Rules
from core.languages.sql.translate.values import Value


class Clause(StrEnum):
    """Where an expression stands, which decides what it may use."""

    WHERE = "WHERE or ON"
    SET = "SET"
    GROUP = "GROUP BY"
    HAVING = "HAVING"
    SELECT = "SELECT"
    ORDER = "ORDER BY"


@dataclass(frozen=True)
class Field:
    """A column that FROM brings in."""

    table: str
    name: str
    value: Value
    hidden: bool = False
    """USING merged it with another, so it must be named with its table."""
    key: bool = False
    source: str = ""
    """Its table's name in the translation."""
    relation: Relation | None = None


@dataclass
class Frame:
    """What is known of one SELECT so far."""

    fields: list[Field] = field(default_factory=list)
    outputs: list[tuple[str, exp.Expr | Field]] = field(default_factory=list)
    windows: dict[str, exp.Window] = field(default_factory=dict)
    groups: list[tuple[exp.Expr | Field, Value]] = field(default_factory=list)
    aggregated: bool = False
    totalled: frozenset[str] = frozenset()
    """The grouped expressions that this level of a ROLLUP shows as NULL."""
    loose: list[tuple[Field, int | None]] = field(default_factory=list)
    """Columns that were used outside any aggregate or grouped expression, with their lines."""


@dataclass(frozen=True)
class Scope:
    """The place of an expression. It carries the two entry points, because expressions and queries nest each other."""

    rules: Rules
    tables: dict[str, Relation]
    serials: Iterator[int]
    translate_value: Callable[[exp.Expr, "Scope"], Value]
    translate_query: Callable[[exp.Expr, "Scope"], Relation]
    frame: Frame = field(default_factory=Frame)
    outer: "Scope | None" = None
    clause: Clause = Clause.WHERE
    in_aggregate: bool = False

    def value(self, node: exp.Expr | Field) -> Value:
        return self._use(node, None) if isinstance(node, Field) else self.translate_value(node, self)

    def query(self, node: exp.Expr) -> Relation:
        """A subquery, which can see this scope's columns."""
        return self.translate_query(node, replace(self, outer=self))

    def rolled_up(self, value: Value) -> Value:
        hidden = value.sql in self.frame.totalled and self.clause is not Clause.WHERE and not self.in_aggregate
        return value.rewritten("NULL") if hidden else value

    def at(self, clause: Clause) -> "Scope":
        return replace(self, clause=clause)

    def fresh(self) -> str:
        """A name that nothing else in the translation has, so that SQLite cannot resolve it differently."""
        return f"coach_{next(self.serials)}"

    def candidates(self, column: exp.Column) -> list[Field]:
        name, table = column.name.lower(), column.table.lower()
        named = (item for item in self.frame.fields if item.name.lower() == name)
        return [item for item in named if (item.table == table if table else not item.hidden)]

    def output(self, column: exp.Column) -> exp.Expr | Field | None:
        """The entry of the select list that has this name."""
        found = [node for name, node in self.frame.outputs if not column.table and name.lower() == column.name.lower()]
        return found[0] if found else None

    def column(self, column: exp.Column) -> Value:
        line, scope = line_of(column), self
        while True:
            found = scope.candidates(column)
            if (chosen := scope._alias(column, found)) is not None:
                return scope.at(Clause.SELECT).value(chosen)
            if len(found) > 1:
                raise QueryError(f"The column {column.name} is ambiguous; put its table's name before it.", line)
            if found:
                return scope._use(found[0], line)
            if scope.outer is None:
                break
            scope = scope.outer
        name = ".".join(part.name for part in column.parts)
        advice = ""
        if self.output(column) is not None:
            advice = f"; an alias from the select list cannot be used in {self.clause}"
        elif column.this.args.get("quoted") and not self.rules.mysql:
            advice = "; PostgreSQL's strings take single quotes"
        raise QueryError(f"Unknown column {name[:80]}{advice}.", line)

    def _alias(self, column: exp.Column, found: list[Field]) -> exp.Expr | Field | None:
        """MySQL lets later clauses use the select list, and in HAVING it even hides a column that is not grouped."""
        if not self.rules.mysql or self.clause in (Clause.WHERE, Clause.SELECT):
            return None
        if self.clause is Clause.HAVING and not self.in_aggregate:
            grouped = [item for item in found if any(item.value.sql == key.sql for _, key in self.frame.groups)]
            return grouped[0] if grouped else self.output(column)
        return None if len(found) == 1 else self.output(column)

    def _use(self, item: Field, line: int | None) -> Value:
        if self.clause not in (Clause.WHERE, Clause.GROUP) and not self.in_aggregate:
            self.frame.loose.append((item, line))
        return self.rolled_up(item.value)
