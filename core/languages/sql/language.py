"""Each dialect of SQL as a `Language`. The jobs import the engine late, which keeps it out of the bot's own process."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from core.domain.runs import Run
from core.languages.language import GivenTests, Language, ProblemError
from core.languages.python.jobs import generate
from core.languages.python.language import PYTHON
from core.languages.sql import queries
from core.languages.sql.dialect import DIALECT_NAMES, Dialect
from core.languages.sql.errors import QueryError
from core.runner import Limits, Runner
from corpus.problems.model import DataSet, SqlProblem


class Sql(Language[SqlProblem]):
    """A query does not show its dialect, so none is ever detected: the learner's setting decides."""

    tag = answers = "sql"
    suffixes = (".sql",)
    setting = "dialect"
    fixed_once_judged = False
    obstacle = ""
    noun, case_noun = "query", "data set"
    preamble = re.compile(rf"^\s*(?:(?:select|with)\s|{queries.CHANGE})", re.IGNORECASE | re.MULTILINE)

    def __init__(self, dialect: Dialect, *aliases: str) -> None:
        self.dialect, self.aliases = dialect, aliases
        self.name, self.label = dialect.value, DIALECT_NAMES[dialect]
        self.native = dialect is Dialect.SQLITE
        self.lexer = "sql" if self.native else self.name

    def extract(self, problem: SqlProblem, message: str, *, prefer_words: bool) -> tuple[str, str]:
        return queries.sort(problem, message, prefer_words=prefer_words)

    def goal(self, problem: SqlProblem) -> str:
        return "leaves just those rows" if problem.changes else "gives just those rows"

    def notice(self, command: Callable[[str, str], str], *, has_llm: bool) -> str:
        other = Dialect.MYSQL if self.dialect is Dialect.POSTGRES else Dialect.POSTGRES
        return f"Write {self.label}, or change that with {command('settings', f'dialect:{other}')}."

    async def judge(self, runner: Runner, problem: SqlProblem, code: str, *, samples_only: bool = False) -> Run:
        total = len(problem.samples) + (0 if samples_only else len(problem.hidden))
        return await runner.verdict(partial(_judge, problem, code, self.dialect, samples_only), code, total)

    def lacks(self, tests: GivenTests) -> str:
        return "a SQL line needs expected" if tests.expected is None else ""

    async def judge_given(self, runner: Runner, tests: GivenTests, code: str) -> Run:
        return await runner.verdict(partial(_judge_given, tests, code, self.dialect), code, 1)

    async def draw_cases(self, runner: Runner, problem: SqlProblem, count: int) -> list[Any]:
        return await PYTHON.draw(runner, _draw_data_sets, problem, count)


DIALECTS = (Sql(Dialect.MYSQL, "mariadb"), Sql(Dialect.POSTGRES, "postgresql"), Sql(Dialect.SQLITE))


def _judge(problem: SqlProblem, code: str, dialect: Dialect, samples_only: bool) -> Run:
    from core.languages.sql.judge import judge_problem

    return judge_problem(problem, code, dialect, samples_only)


def _judge_given(tests: GivenTests, code: str, dialect: Dialect) -> Run:
    from core.languages.sql.judge import judge_query

    return judge_query(tests.setup, code, tests.expected or (), tests.ordered, dialect)


def _draw_data_sets(path: Path, limits: Limits, problem: SqlProblem, count: int) -> list[DataSet]:
    from core.languages.sql.judge import rows_of

    drawn = []
    for tables in generate(path, limits, problem.inputs, "random_tables", dict, count):
        try:
            given = DataSet(tables=tables, expected=())
            drawn.append(DataSet(tables=given.tables, expected=rows_of(problem, problem.reference, given.tables)))
        except (QueryError, ValueError) as error:
            raise ProblemError(f"the reference fails on {tables}. {' '.join(str(error).split())}") from None
    return drawn
