"""What Adinath's questions on a submission add to its score. Pure."""

from dataclasses import dataclass

from core.domain.grades import Grade, Verdict
from core.grading.coding.scoring import graded_value, marked_value
from core.grading.panel import gives_up
from core.rounds.cards import graded_by
from core.rounds.coding.state import PREPARED, About, CodingRound, Exchange, Probe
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


def judged(round_: CodingRound, problem: AnyProblem) -> list[FollowUp]:
    """Each question that was put, and then each prepared one that the round ended without, if any is prepared."""
    found = [_judged(each, each.probe, problem) for each in round_.exchanges if each.probe]
    # Where results are held, the first prepared one is never put, since that would tell that the code passed.
    due = problem.follow_ups[1:] if round_.rules.holds_feedback else problem.follow_ups
    unanswered = (rubric for rubric in due if all(each.rubric != rubric for each in found))
    return [*found, *(FollowUp(rubric.question, _UNANSWERED, 0, rubric) for rubric in unanswered)] if due else []


def rubric_of(about: About | None, problem: AnyProblem) -> Rubric | None:
    """The prepared follow-up on that, if there is one."""
    return next((each for on, each in zip(PREPARED, problem.follow_ups, strict=False) if on is about), None)


def _judged(exchange: Exchange, probe: Probe, problem: AnyProblem) -> FollowUp:
    rubric = rubric_of(probe.about, problem)
    question = rubric.question if rubric else probe.question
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
