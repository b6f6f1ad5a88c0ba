"""Has a problem written in three jobs: the draft, a second solution, and the interviewer's notes.

Each job makes one call, which the turn before it has counted. So a restart repeats at most that call.
"""

import secrets
from collections.abc import Callable
from functools import partial

import structlog
from pydantic import JsonValue, ValidationError

from core.company import building, closest, prompts
from core.company.order import Order
from core.company.replies import Draft, Notes, Solution
from core.company.vetting import FaultError
from core.domain.grades import GraderUnavailableError
from core.domain.runs import RunnerUnavailableError
from core.feature import Feature
from core.grading.llm.client import LanguageModel
from core.languages.python.language import PYTHON
from core.rounds.budget import spend_llm_call
from core.runner import Runner
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.problems.model import GENERATED, PythonProblem

_NO_LLM = "this bot has no LLM"
_FAILED = "what the LLM wrote failed my checks twice"
_FAULT_LIMIT = 800
_log = structlog.get_logger()

Finish = Callable[[Turn], None]

feature = Feature()


def start(turn: Turn, order: Order) -> None:
    """Have the problem written, or if that cannot be done, serve the closest bundled one."""
    if _draft(turn, order):
        turn.announce_wait(f"I'm writing and testing a problem for {order.occasion}. That can take a few minutes.")


class _Step(Job):
    """One call to the model, and the checks on its reply."""

    order: Order
    repaired: bool = False
    """Whether the one second try has been used."""

    async def run(self, services: Services, database: Database) -> Finish:
        if services.llm is None:
            return partial(self._give_up, _NO_LLM)
        try:
            return await self.attempt(services.llm, services.runner)
        except (GraderUnavailableError, RunnerUnavailableError) as error:
            return partial(self._give_up, str(error))

    async def attempt(self, model: LanguageModel, runner: Runner) -> Finish:
        raise NotImplementedError

    def redraft(self, draft: Draft, error: Exception, turn: Turn) -> None:
        """Send the draft back with its faults, once."""
        faults = error.args if isinstance(error, FaultError) else ("an input or a result is not a plain JSON value",)
        if self.repaired:
            self._give_up(_FAILED, turn)
        else:
            _draft(turn, self.order, draft, tuple(fault[:_FAULT_LIMIT] for fault in faults))

    def _give_up(self, cause: str, turn: Turn) -> None:
        _log.warning("No problem was generated", step=self.kind, cause=cause)
        closest.serve(turn, self.order, cause)


@feature.job
class DraftProblem(_Step):
    """Asks for the statement, the code and the inputs, and runs them."""

    kind = "company-draft"
    commission: str
    patterns: tuple[str, ...]

    async def attempt(self, model: LanguageModel, runner: Runner) -> Finish:
        await PYTHON.warm(runner)  # With no sandbox, the call would be wasted.
        draft = await model.ask(Draft, prompts.DRAFTING, self.commission, lengthy=True)
        try:
            results = await building.run_draft(draft, self.order, self.patterns, runner)
        except (FaultError, ValidationError) as error:
            return partial(self.redraft, draft, error)
        return partial(_then, SolveProblem(order=self.order, repaired=self.repaired, draft=draft, results=results))


@feature.job
class SolveProblem(_Step):
    """Asks for a solution from the statement alone, which must agree with the reference."""

    kind = "company-solve"
    draft: Draft
    results: list[JsonValue]

    async def attempt(self, model: LanguageModel, runner: Runner) -> Finish:
        problem = building.outline(self.draft, self.results)
        second = await model.ask(Solution, prompts.SOLVING, prompts.to_solve(problem), lengthy=True)
        try:
            await building.compare(problem, second.code, runner)
        except (FaultError, ValidationError) as error:
            return partial(self.redraft, self.draft, error)
        return partial(_then, ExplainProblem(**dict(self)))


@feature.job
class ExplainProblem(_Step):
    """Asks for the notes last, so that they explain real outputs, and are never paid for a problem that fails."""

    kind = "company-explain"
    draft: Draft
    results: list[JsonValue]

    async def attempt(self, model: LanguageModel, runner: Runner) -> Finish:
        problem = building.outline(self.draft, self.results)
        notes = await model.ask(Notes, prompts.EXPLAINING, prompts.to_explain(problem), lengthy=True)
        try:
            return partial(self._serve, building.complete(problem, notes, self.order, GENERATED + secrets.token_hex(6)))
        except (FaultError, ValidationError):
            if self.repaired:
                return partial(self._give_up, _FAILED)
            return partial(_then, self.model_copy(update={"repaired": True}))

    def _serve(self, problem: PythonProblem, turn: Turn) -> None:
        turn.store.generated.add(turn.learner.id, problem, self.order.company, self.order.round, turn.now)
        closest.set_problem(turn, self.order, problem.id, "")


def _draft(turn: Turn, order: Order, rejected: Draft | None = None, faults: tuple[str, ...] = ()) -> bool:
    patterns = tuple(topic.id for topic in turn.catalogue.topics_of("coding"))
    commission = prompts.commission(turn, order, rejected, faults)
    step = DraftProblem(order=order, repaired=bool(faults), commission=commission, patterns=order.patterns or patterns)
    return _afford(step, turn)


def _then(step: _Step, turn: Turn) -> None:
    _afford(step, turn)


def _afford(step: _Step, turn: Turn) -> bool:
    """Count the step's call and leave the step to be run, or else fall back. Says which."""
    cause = spend_llm_call(turn).refused_because if turn.services.llm else _NO_LLM
    if cause:
        closest.serve(turn, step.order, cause)
    else:
        turn.later(step)
    return not cause
