"""`coach judge`: the runner that chat uses, over JSON Lines."""

from functools import cache, partial
from typing import Any, Literal, Self

from pydantic import BaseModel, JsonValue, model_validator

from adapters.terminal.adapter import TerminalError
from adapters.terminal.lines import answer_lines
from bot.commands.sandbox import build_sandbox
from core.domain.runs import Dialect, Run
from core.runner import Runner
from corpus.problems import load_problems
from corpus.problems.model import AnyProblem, Call, Interface, Rows
from corpus.questions import Prose


class _Case(BaseModel):
    args: tuple[JsonValue, ...]
    expected: JsonValue


class _JudgeLine(BaseModel):
    """Other keys are allowed, so that a data set's own lines can be piped in as they are."""

    code: str
    problem_id: str | None = None
    language: Literal["python", "sql"] | None = None
    entry: Prose | None = None
    cases: tuple[_Case, ...] = ()
    dialect: Dialect = Dialect.SQLITE
    setup: str = ""
    expected: Rows | None = None
    ordered: bool = False

    @model_validator(mode="after")
    def _has_tests(self) -> Self:
        if self.problem_id:
            return self
        if self.language is None:
            raise ValueError("a line needs problem_id or language")
        if self.language == "python" and not (self.entry and self.cases):
            raise ValueError("a Python line needs entry and at least one case")
        if self.language == "sql" and self.expected is None:
            raise ValueError("a SQL line needs expected")
        return self


async def judge() -> None:
    """Judge each line of standard input. Nothing is stored."""
    async with Runner() as runner:
        await answer_lines(_JudgeLine, partial(_answer, runner))


async def _answer(runner: Runner, line: _JudgeLine) -> dict[str, Any]:
    return (await _run(runner, line)).model_dump(mode="json")


async def _run(runner: Runner, line: _JudgeLine) -> Run:
    if line.problem_id:
        if not (problem := _problems().get(line.problem_id)):
            raise TerminalError(f"there is no coding problem with the id {line.problem_id!r}")
        if problem.language == "python":
            await build_sandbox(runner)
        return await runner.judge(problem, line.code, line.dialect)
    if line.language == "python" and line.entry:
        await build_sandbox(runner)
        cases = [Call(args=case.args, expected=case.expected) for case in line.cases]
        return await runner.judge_calls(line.code, Interface(entry=line.entry), cases)
    return await runner.judge_query(line.setup, line.code, line.expected or (), line.ordered, line.dialect)


@cache
def _problems() -> dict[str, AnyProblem]:
    return {problem.id: problem for problem in load_problems()[1].values()}
