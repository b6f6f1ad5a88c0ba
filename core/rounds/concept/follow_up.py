"""After a partial or a doubtful answer, one follow-up before the feedback, as a person would ask.

The first verdict is in the ledger already, so a learner who never comes back loses nothing.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from core.chat.actions import Verb
from core.chat.cards import Button, Card, Tone
from core.domain.attempts import Attempt
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading.panel import gives_up
from core.rounds import ledger, sessions, state
from core.rounds.budget import spend_llm_call
from core.rounds.concept.probes import make_sure, probe
from core.rounds.concept.second_grade import passed, together
from core.rounds.concept.state import ConceptRound
from core.rounds.feedback import give_feedback
from core.rounds.kind import open_round
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.questions import Question, Rubric

_AFTERTHOUGHT = timedelta(minutes=2)


def ask(turn: Turn, attempt: Attempt, grade: Grade) -> bool:
    """Ask the follow-up if the round is waiting and the grade leaves a point to aim at, and say whether it does."""
    round_ = current.round if (current := open_round(turn)) else None
    if not isinstance(round_, ConceptRound) or round_.attempt_id != attempt.id or round_.phase is Phase.FEEDBACK:
        return False
    if not (asking := _question(round_.question, grade)):
        return False
    round_.phase, round_.follow_up, round_.in_doubt = Phase.ASKING, asking, grade.verdict is Verdict.UNSURE
    # It is a step of its own, so that the first answer, sent twice, is not taken for the reply.
    round_.step += 1
    state.store(turn, round_)
    show(turn, round_)
    return True


def _question(question: Question, grade: Grade) -> str:
    if grade.verdict is Verdict.UNSURE and Mark.PARTIAL in grade.marks:
        return make_sure(question, grade)
    marked = list(zip(question.key_points, grade.marks, strict=False))
    made = [point for point, mark in marked if mark is Mark.MET]
    # A point that was left out comes before one that is in doubt or wrong.
    open_points = sorted(
        (each for each in marked if each[1] is not Mark.MET), key=lambda each: each[1] is not Mark.MISSING
    )
    return probe(question, open_points[0][0], made) if grade.verdict is Verdict.PARTIAL and open_points else ""


def buttons(round_: ConceptRound) -> tuple[Button, ...]:
    """Those under the follow-up."""
    return Button("Answer", round_.action(Verb.ANSWER), Tone.PRIMARY), Button("Pass", round_.action(Verb.REVEAL))


def show(turn: Turn, round_: ConceptRound) -> None:
    """Post the follow-up."""
    opening, tone = (
        ("Let me make sure I follow.", Tone.NEUTRAL) if round_.in_doubt else ("You have part of it.", Tone.MIXED)
    )
    body = f"{opening} {round_.follow_up}"
    turn.post(Card(body, "One follow-up", rows=(buttons(round_),), tone=tone, question_id=round_.question.id))


def drop(turn: Turn, round_: ConceptRound) -> None:
    """Give the feedback on the first answer as it stands. To leave is not to pass, so a doubt stays a doubt."""
    attempt, grade = _close(turn, round_)
    if grade:
        give_feedback(turn, attempt, grade, ledger.standing(turn, attempt))


def take(turn: Turn, round_: ConceptRound, text: str) -> None:
    """Take the reply. With none, the learner has passed."""
    attempt, first = _close(turn, round_)
    if first and (not text or gives_up(text)):
        if (grade := passed(first)) != first:
            ledger.regrade(turn, attempt, grade, first)
        give_feedback(turn, attempt, grade, ledger.standing(turn, attempt))
        return
    _have_graded(turn, attempt, text)


def add(turn: Turn, round_: ConceptRound, text: str) -> bool:
    """Take an afterthought as the reply to a follow-up would be taken, and say whether it could still count."""
    if round_.plan.set_work:  # The feedback has shown the answer, and someone else relies on the grade.
        return False
    attempt, grade = turn.store.ledger.any_attempt(round_.attempt_id or 0)
    if not (grade and grade.marks) or grade.verdict is Verdict.CORRECT or turn.now - round_.active_at > _AFTERTHOUGHT:
        return False
    _close(turn, round_)
    _have_graded(turn, attempt, text)
    return True


def with_more(turn: Turn, attempt_id: int, text: str) -> str:
    """The text with whatever has been added while it was being graded. Empty if nothing has."""
    current = open_round(turn)
    if not (current and current.round.attempt_id == attempt_id and current.round.parts):
        return ""
    more = current.with_parts("")
    current.store()
    return f"{text}\n{more}".strip()


def _have_graded(turn: Turn, attempt: Attempt, text: str) -> None:
    rubric, refused = attempt.question.rubric, spend_llm_call(turn).refused_because
    turn.later(GradeFollowUp(attempt_id=attempt.id, rubric=rubric, addition=text, skip_llm_because=refused))


def _close(turn: Turn, round_: ConceptRound) -> tuple[Attempt, Grade | None]:
    sessions.touch(turn)
    round_.phase, round_.follow_up, round_.in_doubt = Phase.GRADING, "", False
    state.save(turn, round_)
    return turn.store.ledger.any_attempt(round_.attempt_id or 0)


class GradeFollowUp(Job):
    """Grades the reply by itself, so that a stray word in it cannot borrow sense from the first answer."""

    kind = "grade-follow-up"
    attempt_id: int
    rubric: Rubric
    addition: str
    skip_llm_because: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        grade = await services.panel.grade(self.rubric, self.addition, skip_llm_because=self.skip_llm_because)
        return partial(self._finish, grade)

    def _finish(self, added: Grade, turn: Turn) -> None:
        attempt, first = turn.store.ledger.any_attempt(self.attempt_id)
        if first is None or first.grader is Judge.LEARNER:  # They have overruled it meanwhile, and their word stands.
            return
        if whole := with_more(turn, attempt.id, self.addition):
            _have_graded(turn, attempt, whole)
            return
        grade = together(first, added).model_copy(update={"addition": f"{first.addition}\n{self.addition}".strip()})
        # Being pointed at a gap is a help, like a hint, so the question comes back sooner. Clearing up a doubt is not.
        helped = attempt.hinted or first.verdict is not Verdict.UNSURE
        ledger.regrade(turn, replace(attempt, hinted=helped), grade, first)
        give_feedback(turn, attempt, grade, ledger.standing(turn, attempt))
