"""After a partial answer, one follow-up before the feedback, as a person would ask.

The partial verdict is in the ledger already, so a learner who never comes back loses nothing.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from core.chat.actions import Verb
from core.chat.cards import Button, Card, Tone
from core.domain.attempts import Attempt
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading.panel import gives_up
from core.rounds import ledger, sessions, state
from core.rounds.budget import spend_llm_call
from core.rounds.concept.probes import probe
from core.rounds.concept.state import ConceptRound
from core.rounds.feedback import give_feedback
from core.rounds.kind import open_round
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.questions import Rubric


def ask(turn: Turn, attempt: Attempt, grade: Grade) -> bool:
    """Ask the follow-up if the round is waiting and the grade leaves a point to aim at, and say whether it does."""
    round_ = current.round if (current := open_round(turn)) else None
    if not isinstance(round_, ConceptRound) or round_.attempt_id != attempt.id:
        return False
    marked = list(zip(round_.question.key_points, grade.marks, strict=False))
    made = [point for point, mark in marked if mark is Mark.MET]
    # A point that was left out comes before one that is in doubt or wrong.
    open_points = sorted(
        (each for each in marked if each[1] is not Mark.MET), key=lambda each: each[1] is not Mark.MISSING
    )
    if grade.verdict is not Verdict.PARTIAL or not open_points:
        return False
    round_.phase, round_.follow_up = Phase.ASKING, probe(round_.question, open_points[0][0], made)
    # It is a step of its own, so that the first answer, sent twice, is not taken for the reply.
    round_.step += 1
    state.store(turn, round_)
    show(turn, round_)
    return True


def show(turn: Turn, round_: ConceptRound) -> None:
    """Post the follow-up."""
    buttons = (Button("Answer", round_.action(Verb.ANSWER), Tone.PRIMARY), Button("Pass", round_.action(Verb.REVEAL)))
    body = f"You have part of it. {round_.follow_up}"
    turn.post(Card(body, "One follow-up", rows=(buttons,), tone=Tone.MIXED, question_id=round_.question.id))


def take(turn: Turn, round_: ConceptRound, text: str) -> None:
    """Take the reply. With none, the learner has passed."""
    sessions.touch(turn)
    attempt, grade = turn.store.ledger.any_attempt(round_.attempt_id or 0)
    round_.phase, round_.follow_up = Phase.GRADING, ""
    state.save(turn, round_)
    if grade and (not text or gives_up(text)):
        give_feedback(turn, attempt, grade, ledger.standing(turn, attempt))
        return
    rubric, refused = attempt.question.rubric, spend_llm_call(turn).refused_because
    turn.later(GradeFollowUp(attempt_id=attempt.id, rubric=rubric, addition=text, skip_llm_because=refused))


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
        grade = _together(first, added).model_copy(update={"addition": self.addition})
        # Like a hint, the follow-up was a help, so the question comes back sooner.
        ledger.regrade(turn, replace(attempt, hinted=True), grade, first)
        give_feedback(turn, attempt, grade, ledger.standing(turn, attempt))


def _together(first: Grade, added: Grade) -> Grade:
    """The first grade with the points that the reply made. That can raise the verdict, and never lowers it."""
    marks = tuple(new if new is Mark.MET else old for old, new in zip_longest(first.marks, added.marks))
    if marks == first.marks:
        return first
    misconceptions = tuple(sorted({*first.misconceptions, *added.misconceptions}))
    share = marks.count(Mark.MET) / len(marks)
    verdict = Verdict.CORRECT if share == 1 and not misconceptions else Verdict.PARTIAL
    # An LLM's explanation of either half would speak of gaps that are no longer there.
    changes = {"verdict": verdict, "score": max(first.score or 0, share), "explanation": ""}
    return added.model_copy(update=changes | {"marks": marks, "misconceptions": misconceptions})
