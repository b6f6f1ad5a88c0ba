"""Adinath's whiteboard: "why" after every answer, no results until the review, and over within ten turns."""

from collections.abc import Callable
from functools import partial

from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.grades import Grade
from core.domain.runs import Status
from core.grading.coding.complexity import contradiction
from core.rounds.budget import spend_llm_call
from core.rounds.coding import follow_ups, judging
from core.rounds.coding.closing import close_whiteboard
from core.rounds.coding.context import Context
from core.rounds.coding.outcomes import Outcome, Result
from core.rounds.state import Phase, Stage
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.questions import Rubric

# His opening is the first turn of ten and the review the last, so the learner has nine.
_MOST_REPLIES = 9
_PRESSES_AFTER = 5
_BEFORE_CODE = (
    "Why that approach, and not another?",
    "Why is that the best you can do? Answer it in your explanation. Submit the code.",
    "Why is there no code yet? Submit it.",
)


def hear(context: Context, text: str) -> None:
    """Take a reply in words."""
    context.hear(text)
    # A prepared follow-up may be about another solution or a changed problem, whose cost says nothing of this code.
    if rubric := follow_ups.rubric_of(context.round.prompt, context.problem):
        context.update(phase=Phase.GRADING)
        spent = spend_llm_call(context.turn)
        context.turn.later(GradeFollowUp(round_key=context.round.key, rubric=rubric, text=text, skip_llm_because=spent))
        return
    if context.judged:
        outcome = context.judged[-1][1]
        if not outcome.contradiction and (claim := contradiction(text, outcome.run, context.problem)):
            context.amend(outcome.model_copy(update={"contradiction": claim}))
    _next(context)


class GradeFollowUp(Job):
    """Grades the latest reply in silence, and goes on."""

    kind = "adinath-follow-up"
    round_key: str
    rubric: Rubric
    text: str
    skip_llm_because: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        grade = await services.panel.grade(self.rubric, self.text, skip_llm_because=self.skip_llm_because)
        return partial(self._finish, grade)

    def _finish(self, grade: Grade, turn: Turn) -> None:
        if context := Context.still_at(turn, self.round_key):
            *earlier, latest = context.round.exchanges
            context.update(exchanges=(*earlier, latest.model_copy(update={"grade": grade})))
            _next(context)


class HoldResult(judging.JudgeSubmission):
    """Says nothing of the result, unless the code could not be run through no fault of the learner's."""

    kind = "adinath-submission"

    def carry_on(self, context: Context, outcome: Outcome) -> None:
        may_retry = context.round.turns < _MOST_REPLIES and not context.out_of_time
        if outcome.run and outcome.run.status is Status.UNSUPPORTED and may_retry:
            context.ask(Stage.CODE, "Unsupported here. Write it another way.", Card(literal(outcome.run.message)))
        else:
            _next(context, "Received. ")


def _next(context: Context, opening: str = "") -> None:
    round_ = context.round
    if round_.turns >= _MOST_REPLIES or context.out_of_time:
        close_whiteboard(context)
        return
    last = "Last turn. " if round_.turns == _MOST_REPLIES - 1 else ""
    if not context.judged:
        stage = Stage.APPROACH if round_.turns == 1 else Stage.CODE
        context.ask(stage, last + _BEFORE_CODE[min(round_.turns, len(_BEFORE_CODE)) - 1])
        return
    outcome = context.judged[-1][1]
    gaps = [gap for gap in outcome.gaps if gap not in round_.pressed and not round_.mock]
    asked = [exchange.asked for exchange in round_.exchanges]
    probes = [probe for probe in _probes(context, outcome) if not any(probe in line for line in asked)]
    scored = [probe for probe in probes if follow_ups.rubric_of(probe, context.problem)]
    if len(scored) >= _MOST_REPLIES - round_.turns:  # The turns that are left go to the questions that are scored.
        gaps, probes = [], scored
    if gaps and round_.turns >= _PRESSES_AFTER:
        context.update(pressed=(*round_.pressed, gaps[0]))
        context.ask(Stage.QUESTIONS, f"{opening}{last}{literal(gaps[0])} Why do your words and your code differ?")
    elif probes:
        context.ask(Stage.QUESTIONS, f"{opening}{last}{probes[0]}")
    else:
        close_whiteboard(context)


def _probes(context: Context, outcome: Outcome) -> list[str]:
    """His questions on the submission. There are enough of them to reach the turn from which he presses."""
    blind = context.round.mock is not None  # In a mock, even the choice of question must not tell how the code did.
    fitted = literal(outcome.dry_run.question) if outcome.dry_run and not blind else ""
    on_the_solution, what_if = (follow_up.question for follow_up in context.problem.follow_ups)
    questions = [
        fitted or "Why is it correct?",
        "What does it cost in time and space?",
        "Which input is most likely to break it?",
        on_the_solution if outcome.result is Result.FULL and not blind else "Which line are you least sure of?",
        what_if,
    ]
    return [question if "why" in question.lower() else f"{question} Why?" for question in questions]
