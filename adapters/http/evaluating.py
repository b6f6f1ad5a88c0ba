"""The evaluator as HTTP callers get it: within the bot's daily LLM budget."""

import asyncio
from collections.abc import Awaitable, Callable
from http import HTTPStatus

import structlog

from adapters.http.errors import ApiError
from core.chat.wording import listed
from core.domain.grades import Grade
from core.domain.runs import Run, RunnerUnavailableError
from core.grading.coding import Defence, Evaluator
from core.grading.panel import gives_up
from core.languages.registry import answering, detected, native
from core.runner import Runner
from corpus.problems.model import AnyProblem, Problem

_SECONDS_TO_COUNT = 5
_log = structlog.get_logger()


class BudgetedEvaluator:
    """Counts each LLM call before it is made. Past the budget, the local grader takes over and the result says why."""

    def __init__(self, evaluator: Evaluator, spend_call: Callable[[], Awaitable[str]], runner: Runner) -> None:
        """`spend_call` takes one call from the budget, or says in a clause why it cannot."""
        self._evaluator = evaluator
        self._spend_call = spend_call
        self._runner = runner

    async def run(self, problem: AnyProblem, code: str, language: str) -> Run:
        """The tests' verdict on the code, in a language or dialect of the problem's, or with "auto" in its own."""
        languages = answering(problem)
        chosen = next((each for each in languages if language.lower() in (each.name, *each.aliases)), None)
        if chosen is None and language.lower() != "auto":
            raise ApiError(
                f"language: for this problem it can be {listed([*(each.name for each in languages), 'auto'], 'or')}."
            )
        try:
            return await (chosen or detected(problem, code) or native(problem)).judge(self._runner, problem, code)
        except RunnerUnavailableError as error:
            raise ApiError(f"The code cannot be run just now: {error}.", HTTPStatus.SERVICE_UNAVAILABLE) from error

    async def approach(self, problem: Problem, text: str) -> Grade:
        obstacle = "" if gives_up(text) else await self._obstacle()
        return await self._evaluator.approach(problem, text, skip_llm_because=obstacle)

    async def defence(
        self, problem: Problem, approach_text: str, code: str, run: Run | None, answers: tuple[str, str]
    ) -> Defence:
        obstacle = await self._obstacle()
        return await self._evaluator.defence(problem, approach_text, code, run, answers, skip_llm_because=obstacle)

    async def _obstacle(self) -> str:
        if not self._evaluator.has_llm:
            return ""
        try:
            async with asyncio.timeout(_SECONDS_TO_COUNT):
                return await self._spend_call()
        except Exception as error:  # The local grader needs no database, so an outage need not fail the request.
            _log.warning("An LLM call could not be counted", error=type(error).__name__)
            return "the LLM budget could not be checked"
