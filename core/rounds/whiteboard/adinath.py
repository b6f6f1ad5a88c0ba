"""Adinath's whiteboard: "why" after every answer, no results until the review, and over within ten turns."""

from collections.abc import Callable
from functools import partial

from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.grades import Grade
from core.domain.runs import Status
from core.grading.coding.complexity import contradiction
from core.rounds.budget import spend_llm_call
from core.rounds.coding import judging
from core.rounds.coding.outcomes import Outcome, Result
from core.rounds.coding.state import PREPARED, About, Probe, Stage
from core.rounds.whiteboard.board import Board
from core.rounds.whiteboard.follow_ups import rubric_of
from core.rounds.whiteboard.review import close_whiteboard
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


def hear(context: Board, text: str) -> None:
    """Take a reply in words."""
    context.note_reply(text)
    # A prepared follow-up may be about another solution or a changed problem, whose cost says nothing of this code.
    if context.round.exchanges[-1].about in PREPARED:
        context.await_grade()
        answers = {
            place: (rubric, each.said, spend_llm_call(context.turn).refused_because)
            for place, each in enumerate(context.round.exchanges)
            if not each.grade and (rubric := rubric_of(each.about, context.problem))
        }
        context.turn.later(GradeFollowUps(round_key=context.round.key, answers=answers))
        return
    if context.judged:
        outcome = context.judged[-1][1]
        if not outcome.contradiction and (claim := contradiction(text, outcome.run, context.problem)):
            context.amend(outcome.model_copy(update={"contradiction": claim}))
    _next(context)


class GradeFollowUps(Job):
    """Grades in silence the answers to prepared follow-ups that have no grade yet, and goes on."""

    kind = "adinath-follow-up"
    round_key: str
    answers: dict[int, tuple[Rubric, str, str]]
    """By its place among the exchanges: the rubric, the answer, and why the LLM is to be passed over."""

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        grades = {
            place: await services.panel.grade(rubric, text, skip_llm_because=refused)
            for place, (rubric, text, refused) in self.answers.items()
        }
        return partial(self._finish, grades)

    def _finish(self, grades: dict[int, Grade], turn: Turn) -> None:
        if context := Board.still_at(turn, self.round_key):
            for place, grade in grades.items():
                context.round.exchanges[place].grade = grade
            _next(context)


class HoldResult(judging.JudgeSubmission):
    """Says nothing of the result, unless the code could not be run through no fault of the learner's."""

    kind = "adinath-submission"

    def carry_on(self, context: Board, outcome: Outcome) -> None:
        may_retry = context.round.turns < _MOST_REPLIES and not context.out_of_time
        if outcome.run and outcome.run.status is Status.UNSUPPORTED and may_retry:
            context.ask(Stage.CODE, "Unsupported here. Write it another way.", Card(literal(outcome.run.message)))
        else:
            _next(context, "Received. ")


def _next(context: Board, opening: str = "") -> None:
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
    gaps = [gap for gap in outcome.gaps if gap not in round_.pressed and not round_.rules.holds_feedback]
    asked = {exchange.about for exchange in round_.exchanges}
    probes = [probe for probe in _probes(context, outcome) if probe.about not in asked]
    scored = [probe for probe in probes if probe.about in PREPARED]
    if len(scored) >= _MOST_REPLIES - round_.turns:  # The turns that are left go to the questions that are scored.
        gaps, probes = [], scored
    if gaps and round_.turns >= _PRESSES_AFTER:
        round_.pressed += (gaps[0],)
        probes = [Probe(about=About.GAP, question=f"{literal(gaps[0])} Why do your words and your code differ?")]
    if probes:
        context.ask(Stage.QUESTIONS, f"{opening}{last}{probes[0].question}", probe=probes[0])
    else:
        close_whiteboard(context)


def _probes(context: Board, outcome: Outcome) -> list[Probe]:
    """His questions on the submission. There are enough of them to reach the turn from which he presses."""
    blind = context.round.rules.holds_feedback  # Then even the choice of question must not tell how the code did.
    fitted = literal(outcome.dry_run.question) if outcome.dry_run and not blind else ""
    prepared = [(about, each.question) for about, each in zip(PREPARED, context.problem.follow_ups, strict=False)]
    passed = outcome.result is Result.FULL and not blind
    questions = [
        (About.CORRECTNESS, fitted or "Why is it correct?"),
        (About.COST, "What does it cost in time and space?"),
        (About.BREAKING_INPUT, "Which input is most likely to break it?"),
        prepared[0] if passed and prepared else (About.DOUBTS, "Which line are you least sure of?"),
        *prepared[1:],
    ]
    return [Probe(about=about, question=text if "why" in text.lower() else f"{text} Why?") for about, text in questions]
