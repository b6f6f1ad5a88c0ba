"""Has a saved answer graded."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from core.domain.attempts import Attempt
from core.domain.grades import Grade, Judge, Verdict
from core.grading.panel import gives_up
from core.rounds import ledger
from core.rounds.budget import spend_llm_call
from core.rounds.concept import follow_up
from core.rounds.feedback import give_feedback
from core.selection.search import SAME_QUESTION, SearchUnavailableError
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.questions import Rubric

_GAVE_UP = Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.LEARNER)
_UNGRADED = Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="the card has no answer")
_STILL_LOADING = "Saved. My grading models are still loading, so your feedback will follow in a moment."


def have_graded(turn: Turn, attempt: Attempt, *, in_place: bool = False, quietly: bool = False) -> None:
    """Leave a job to grade the attempt. Giving up needs no grader, and gets its feedback at once."""
    gave_up, rubric = not attempt.answer or gives_up(attempt.answer), attempt.question.rubric
    if gave_up and rubric.answer:
        _record(turn, attempt, _GAVE_UP, in_place=in_place)
        return
    refused = spend_llm_call(turn).refused_because if rubric.answer else ""
    wait = "" if turn.services.panel.local.ready else _STILL_LOADING
    if turn.services.panel.llm and rubric.answer and not refused:
        wait = "Saved. Grading…"
    if wait and not quietly:
        turn.announce_wait(wait, turn.reply if in_place else turn.post)
    turn.later(
        GradeAnswer(
            attempt_id=attempt.id, rubric=rubric, answer=attempt.answer, skip_llm_because=refused, in_place=in_place
        )
    )


class GradeAnswer(Job):
    """Grades a saved answer and gives the feedback."""

    kind = "grade"
    attempt_id: int
    rubric: Rubric
    answer: str
    skip_llm_because: str = ""
    in_place: bool = False
    addition: str = ""
    """What the learner sent while the answer was first being graded."""

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        if not self.rubric.answer:
            grade = _UNGRADED if self.answer and not gives_up(self.answer) else _GAVE_UP
            return partial(self._finish, await _with_similar(services, self.rubric, grade))
        whole = f"{self.answer}\n{self.addition}".strip()
        grade = await services.panel.grade(self.rubric, whole, skip_llm_because=self.skip_llm_because)
        return partial(self._finish, grade)

    def _finish(self, grade: Grade, turn: Turn) -> None:
        if addition := follow_up.with_more(turn, self.attempt_id, self.addition):
            refused = spend_llm_call(turn).refused_because
            turn.later(self.model_copy(update={"addition": addition, "skip_llm_because": refused}))
        elif found := turn.store.ledger.attempt(turn.learner.id, self.attempt_id):
            _record(turn, found[0], grade.model_copy(update={"addition": self.addition}), in_place=self.in_place)


def _record(turn: Turn, attempt: Attempt, grade: Grade, *, in_place: bool) -> None:
    scheduled = ledger.record_grade(turn, attempt, grade)
    if not follow_up.ask(turn, attempt, grade):
        give_feedback(turn, attempt, grade, scheduled, in_place=in_place)


async def _with_similar(services: Services, rubric: Rubric, grade: Grade) -> Grade:
    with suppress(SearchUnavailableError):
        for match in await services.search.find(rubric.question):
            if match.similarity >= SAME_QUESTION and (twin := services.catalogue.concepts.get(match.question_id)):
                similar = f"The closest question of my own is: {twin.question}\n\n{twin.answer}"
                return grade.model_copy(update={"similar": similar, "similar_id": twin.id})
    return grade
