"""Verdicts on a query, or on a change to a table."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection

from core.domain.runs import CaseResult, Run, Status
from core.languages.sql.compare import Row, same_but_for_column_order, same_rows, shown
from core.languages.sql.dialect import Dialect
from core.languages.sql.engine import SECONDS, Database, RefusedError, Table, located, quoted
from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.foreign import foreign_spelling
from core.languages.sql.helpers.groups import AGGREGATES
from core.languages.sql.helpers.registry import FUNCTIONS
from core.languages.sql.helpers.text import CASE_BLIND, compare_blind
from core.languages.sql.pasted import clean
from core.languages.sql.translate.changes import translate_change
from core.languages.sql.translate.queries import translate
from core.languages.sql.translate.schema import learn
from corpus.problems.model import Edge, Rows, SqlProblem

# MySQL prints a quotient or an average of whole numbers to four places; we keep every digit.
_PRINTED_PLACES = {Dialect.MYSQL: 4}


@dataclass(frozen=True)
class _Case:
    fill: Callable[[Connection], object]
    expected: Sequence[Row]
    given: str = ""
    sample: bool = True
    edge: Edge = Edge.TYPICAL


def judge_problem(problem: SqlProblem, code: str, dialect: Dialect, samples_only: bool = False) -> Run:
    """Run a query on each of the problem's data sets, samples first."""
    sets = problem.samples if samples_only else problem.samples + problem.hidden
    cases = [
        _Case(
            partial(_fill, problem, data.tables),
            data.expected,
            _given(problem, data.tables),
            index < len(problem.samples),
            data.edge,
        )
        for index, data in enumerate(sets)
    ]
    return _judge(
        cases, code, Dialect(dialect), problem.ordered, len(problem.columns), problem.columns, problem.changes
    )


def judge_query(setup: str, code: str, expected: Sequence[Row], ordered: bool, dialect: Dialect) -> Run:
    """Run a query on the tables that `setup`, in SQLite's dialect, makes."""
    case = _Case(lambda connection: connection.executescript(setup), expected)
    return _judge([case], code, Dialect(dialect), ordered, len(expected[0]) if expected else None)


def rows_of(problem: SqlProblem, code: str, tables: Mapping[str, Sequence[Row]]) -> Rows:
    """What a query in SQLite's dialect returns on these rows, or what a change leaves. Raises `QueryError`."""
    query = clean(code, Dialect.SQLITE, problem.changes)
    return _run(
        partial(_fill, problem, tables), query, Dialect.SQLITE, time.monotonic() + SECONDS, problem.changes
    ).rows


def _fill(problem: SqlProblem, tables: Mapping[str, Sequence[Row]], connection: Connection) -> None:
    if unknown := sorted(tables.keys() - problem.tables.keys()):
        raise QueryError(f"the problem has no table called {unknown[0]}.")
    for name, columns in problem.tables.items():
        declared = ", ".join(f"{quoted(column)} {kind}" for column, kind in columns.items())
        connection.execute(f"CREATE TABLE {quoted(name)} ({declared})")
        marks = ", ".join("?" * len(columns))
        connection.executemany(f"INSERT INTO {quoted(name)} VALUES ({marks})", tables.get(name, ()))  # noqa: S608


def _given(problem: SqlProblem, tables: Mapping[str, Rows]) -> str:
    return "\n".join(
        f"{name} ({', '.join(columns)}):\n{shown(tables.get(name, ()))}" for name, columns in problem.tables.items()
    )


def _run(fill: Callable[[Connection], object], query: str, dialect: Dialect, deadline: float, changes: str) -> Table:
    with closing(Database(deadline)) as database:
        with database.filling() as connection:
            fill(connection)
            schema = {} if dialect is Dialect.SQLITE else learn(connection)
        try:
            if dialect is Dialect.SQLITE:
                if changes:
                    database.change(query, changes)
                return database.read(f"SELECT * FROM {quoted(changes)}" if changes else query)  # noqa: S608
            database.define(FUNCTIONS, AGGREGATES)
            database.collate(CASE_BLIND, compare_blind)
            if changes:
                touched = database.read(translate_change(query, dialect, schema, changes))
                return _afterwards(database.read(f"SELECT rowid, * FROM {quoted(changes)}"), touched)  # noqa: S608
            return database.read(translate(query, dialect, schema))
        except RefusedError as error:
            if dialect is Dialect.SQLITE:
                raise located(error, query) from error
            # The learner's own mistakes were caught in translation, so this is a limit of SQLite's.
            raise UnsupportedError("this query") from error


def _afterwards(before: Table, touched: Table) -> Table:
    """A table with the touched rows replaced, or removed if they have no values. Each row starts with its rowid."""
    new: dict[object, list[str | int | float | None]] = {}
    for place, *row in touched.rows:
        if place is not None and new.setdefault(place, row) != row:
            raise QueryError(
                "The join gives one row several different new values, and a server would pick any one of them; "
                "make each row match once."
            )
    rows = (new.get(place, row) for place, *row in before.rows)
    return Table(before.width - 1, tuple(tuple(row) for row in rows if row))


def _wrong_width(width: int, wanted: int, names: Sequence[str]) -> str:
    listed = f": {', '.join(names)}" if names else ""
    return f"The query returns {width} column{'s' * (width != 1)}, but the answer has {wanted}{listed}."


def _wrong_column_order(names: Sequence[str]) -> str:
    listed = f"; the answer has {', '.join(names)}" if names else ""
    return f"These are the right columns in the wrong order{listed}."


def _judge(
    cases: Sequence[_Case],
    code: str,
    dialect: Dialect,
    ordered: bool,
    width: int | None,
    names: Sequence[str] = (),
    changes: str = "",
) -> Run:
    deadline = time.monotonic() + SECONDS
    results: list[CaseResult] = []
    status, message = Status.PASSED, ""
    try:
        query = clean(code, dialect, changes)
    except QueryError as error:
        return Run(status=error.status, passed=0, total=len(cases), message=str(error))
    for case in cases:
        try:
            table = _run(case.fill, query, dialect, deadline, changes)
        except QueryError as error:
            cause = (error.status is not Status.TIMEOUT and foreign_spelling(query, dialect)) or error
            status, message = cause.status, str(cause)
            if status is not Status.UNSUPPORTED:
                results.append(_result(case, False, message))
            elif results and not case.sample:  # The cause may quote a hidden value.
                message = str(UnsupportedError("this query on a hidden data set"))
            break
        places = _PRINTED_PLACES.get(dialect)
        passed, actual = same_rows(table.rows, case.expected, ordered, places), shown(table.rows)
        if width is not None and table.width != width:
            passed = False
            actual = message = _wrong_width(table.width, width, names)
        elif ordered and not passed and same_rows(table.rows, case.expected, False, places):
            actual += "\nThese are the right rows in the wrong order."
        elif not (passed or changes) and same_but_for_column_order(table.rows, case.expected, places):
            remark = _wrong_column_order(names)
            actual += f"\n{remark}"
            message = remark if case.sample else message
        results.append(_result(case, passed, actual))
        status = status if passed else Status.FAILED
    count = sum(result.passed for result in results)
    return Run(status=status, passed=count, total=len(cases), cases=tuple(results), message=message)


def _result(case: _Case, passed: bool, actual: str) -> CaseResult:
    if passed and not case.sample:
        return CaseResult(passed=True, edge=case.edge)
    expected = shown(case.expected)
    return CaseResult(
        passed=passed, sample=case.sample, edge=case.edge, given=case.given, expected=expected, actual=actual
    )
