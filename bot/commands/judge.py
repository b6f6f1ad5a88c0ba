"""`coach judge`: the runner that chat uses, over JSON Lines."""

from functools import cache, partial
from typing import Any, Self

from pydantic import field_validator, model_validator

from adapters.terminal.adapter import TerminalError
from adapters.terminal.lines import answer_lines
from bot.commands.sandbox import build_sandboxes
from core.chat.wording import listed
from core.domain.runs import Run
from core.languages.language import AnyLanguage, GivenTests
from core.languages.registry import LANGUAGES, native, offered, to_run
from core.languages.sql.dialect import Dialect
from core.runner import Runner
from corpus.problems import load_problems
from corpus.problems.model import AnyProblem


class _JudgeLine(GivenTests):
    """Other keys are allowed, so that a data set's own lines can be piped in as they are."""

    code: str
    problem_id: str | None = None
    language: str | None = None
    dialect: Dialect = Dialect.SQLITE

    def choose(self, languages: list[AnyLanguage]) -> AnyLanguage:
        """The one that the line asks for, or else the first."""
        return max(languages, key=lambda language: (language.tag == self.language, language.name == self.dialect))

    @field_validator("language")
    @classmethod
    def _as_a_tag(cls, name: str | None) -> str | None:
        spellings = {
            each: language.tag
            for language in offered("language").values()
            for each in (language.name, *language.aliases)
        }
        return name and spellings.get(name.lower(), name.lower())

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        tags = {language.tag for language in LANGUAGES}
        if self.language is not None and self.language not in tags:
            raise ValueError(
                f"language can be {listed(dict.fromkeys(each.tag for each in LANGUAGES if each.setting), 'or')}"
            )
        if self.problem_id:
            return self
        if self.language is None:
            raise ValueError("a line needs problem_id or language")
        if fault := self.choose(LANGUAGES).lacks(self):
            raise ValueError(fault)
        return self


async def judge() -> None:
    """Judge each line of standard input. Nothing is stored."""
    async with Runner() as runner:
        await answer_lines(_JudgeLine, partial(_answer, runner))


async def _answer(runner: Runner, line: _JudgeLine) -> dict[str, Any]:
    return (await _run(runner, line)).model_dump(mode="json", exclude={"failed_midway"})


async def _run(runner: Runner, line: _JudgeLine) -> Run:
    problem = _problems().get(line.problem_id) if line.problem_id else None
    if line.problem_id and not problem:
        raise TerminalError(f"there is no coding problem with the id {line.problem_id!r}")
    language = line.choose([each for each in LANGUAGES if not problem or each.answers == problem.language])
    if problem and not line.language:
        language = to_run(problem, line.code, language)
    await build_sandboxes(runner, [language, *([native(problem)] if problem else [])])
    if problem:
        return await language.judge(runner, problem, line.code)
    return await language.judge_given(runner, line, line.code)


@cache
def _problems() -> dict[str, AnyProblem]:
    return {problem.id: problem for problem in load_problems()[1].values()}
