"""What Adinath's questions on a submission add to its score. Pure."""

from dataclasses import dataclass

from core.domain.grades import Grade, Verdict
from core.grading.coding.scoring import graded_value, marked_value
from core.grading.panel import gives_up
from core.rounds.cards import graded_by
from core.rounds.state import CodingRound, Exchange, Stage
from corpus.problems.model import AnyProblem
from corpus.questions import Rubric

_RESULTS = {Verdict.CORRECT: "✅ Right", Verdict.PARTIAL: "🟡 Partly right", Verdict.INCORRECT: "❌ Missed"}
_UNANSWERED = "❌ Not answered"


@dataclass(frozen=True, slots=True)
class FollowUp:
    """A question, and what its answer earned."""

    question: str
    result: str
    value: float | None
    """From 0 to 1, or None if the answer was not judged."""
    rubric: Rubric | None = None


def prepared(round_: CodingRound, problem: AnyProblem) -> tuple[Rubric, ...]:
    """The follow-ups with a rubric that a pass is scored on. In a mock, the first would tell that the code passed."""
    return problem.follow_ups[1:] if round_.mock else problem.follow_ups


def judged(round_: CodingRound, problem: AnyProblem) -> list[FollowUp]:
    """Each question that was put, and then each prepared one that the round ended without."""
    found = [_judged(each, problem) for each in round_.exchanges if each.stage is Stage.QUESTIONS]
    unanswered = (rubric for rubric in prepared(round_, problem) if all(each.rubric != rubric for each in found))
    return [*found, *(FollowUp(rubric.question, _UNANSWERED, 0, rubric) for rubric in unanswered)]


def rubric_of(prompt: str, problem: AnyProblem) -> Rubric | None:
    """The prepared follow-up that the prompt asks, if it asks one."""
    return next((rubric for rubric in problem.follow_ups if rubric.question in prompt), None)


def _judged(exchange: Exchange, problem: AnyProblem) -> FollowUp:
    rubric = rubric_of(exchange.asked, problem)
    question = rubric.question if rubric else exchange.asked.removeprefix("Received. ").removeprefix("Last turn. ")
    if exchange.grade:
        return FollowUp(question, *_earned(exchange.grade), rubric)
    # Every question asks why, which one word cannot answer.
    if gives_up(exchange.said) or len(exchange.said.split()) < 2:
        return FollowUp(question, _UNANSWERED, 0, rubric)
    return FollowUp(question, "➖ Not judged, so not counted", None, rubric)


def _earned(grade: Grade) -> tuple[str, float | None]:
    if grade.verdict is Verdict.UNSURE and grade.marks:
        return f"❔ Unsure, so counted by the points that I found. {graded_by(grade)}", marked_value(grade.marks)
    return f"{_RESULTS.get(grade.verdict, '➖ Not counted')}. {graded_by(grade)}", graded_value(grade)
