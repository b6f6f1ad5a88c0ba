"""Runs code that is not yet final: on the samples, or on the learner's own input beside the reference."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pydantic import JsonValue

from core.chat.cards import Card
from core.chat.markup import fenced, literal
from core.domain.errors import RefusalError
from core.domain.runs import Run, RunnerUnavailableError, Status
from core.languages.calls import read_input
from core.languages.language import ProblemError
from core.languages.python.language import PYTHON
from core.rounds.coding import judging
from core.rounds.coding.context import Context
from core.rounds.coding.findings import printed, sample_results
from core.rounds.reasoning.state import ReasoningRound
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.problems.model import AnyProblem, Call, PythonProblem

_RUN_ON = re.compile(
    r"(?:run|try|test)(?: it| this)?(?: on| with)?:?\s+(`*(?:[-\d\[\"'“‘{]|\w+\(|\w+ *=|true\b|false\b|new ).*)",
    re.IGNORECASE | re.DOTALL,
)
_PROSE = re.compile(r"[A-Za-z]+ [A-Za-z]+")


def input_in(words: str) -> str:
    """The input that a message such as "run [4, 9], 13" names. "Run 2 loops over it" is a sentence, and names none."""
    found = _RUN_ON.fullmatch(words.strip())
    outside_strings = re.sub(r"[\"“][^\"”]*[\"”]|'[^']*'|\bnew ", "", found[1]) if found else ""
    return found[1] if found and not _PROSE.search(outside_strings) else ""


def run(context: Context[ReasoningRound], code: str, own_input: str = "") -> None:
    """Have the code run after the commit."""
    round_, problem, args = context.round, context.problem, None
    if own_input:
        if not isinstance(problem, PythonProblem):
            raise RefusalError("A query runs on the example's tables only. Say “run”.")
        args = read_input(problem, own_input)
    judging.announce_run(context)
    language = context.language.name
    context.turn.later(RunSamples(round_key=round_.key, problem_id=problem.id, code=code, language=language, args=args))


class RunSamples(Job):
    """Shows how the code does on the samples, or on the learner's own input."""

    kind = "samples"
    round_key: str
    problem_id: str
    code: str
    language: str
    args: list[JsonValue] | None = None

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await judging.problem_for(services, database, self.problem_id)
        try:
            card = await self._card(services, problem)
        except RunnerUnavailableError as error:
            card = Card(f"I can't run it, because {literal(str(error))}. You can still submit it.")
        except ProblemError:
            card = Card("The reference solution fails on that input. Is it within the constraints?", "Your input")
        return partial(self._show, card)

    async def _card(self, services: Services, problem: AnyProblem) -> Card:
        if self.args is not None and isinstance(problem, PythonProblem):
            case = await _solve(services, problem, self.args)
            problem = problem.model_copy(update={"samples": (case,)})
        run = await judging.run_code(services, problem, self.code, self.language, samples=True)
        if self.args is not None and run.cases:
            return _side_by_side(run)
        title = "Unsupported" if run.status is Status.UNSUPPORTED else f"Samples · {run.passed} of {run.total} pass"
        return Card("\n\n".join(sample_results(run)), title if self.args is None else "Your input")

    def _show(self, card: Card, turn: Turn) -> None:
        if (context := Context[ReasoningRound].still_at(turn, self.round_key)) and context.round.phase is Phase.ASKING:
            context.post(replace(card, footer="I've kept this code. Say “submit” to make it your final submission."))


async def _solve(services: Services, problem: PythonProblem, args: list[JsonValue]) -> Call:
    """The case that the arguments make, as a reference answers it. Raises `ProblemError`."""
    if problem.reference:
        return await PYTHON.solve(services.runner, problem, args)
    # The other languages give a result only as a run shows it, which is in JSON.
    tag, code = next(iter(problem.references.items()))
    asked = problem.model_copy(update={"samples": (Call(args=tuple(args), expected=None),)})
    run = await judging.run_code(services, asked, code, tag, samples=True)
    if run.status not in (Status.PASSED, Status.FAILED):
        raise ProblemError(run.message)
    try:
        return Call(args=tuple(args), expected=json.loads(run.cases[0].actual))
    except ValueError:
        raise RefusalError("The result for that input is too long to compare. Try a smaller one.") from None


def _side_by_side(run: Run) -> Card:
    case = run.cases[0]
    table = fenced(f"Input:     {case.given}\nYours:     {case.actual}\nReference: {case.expected}")
    if not case.passed:
        verdict = "❌ They differ. The reference assumes that the input keeps to the constraints."
    else:
        verdict = "✅ They agree." if case.actual == case.expected else "✅ Both are right."
    return Card("\n\n".join([table, verdict, *printed(run)]), "Your input")
