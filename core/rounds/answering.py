"""Takes an answer, saves it, and has it graded."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from core.chat.actions import Action, Verb
from core.chat.cards import Card, Field, FieldKind, File, Form
from core.domain.attempts import Attempt
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge, Verdict
from core.grading.panel import ANSWER_LIMIT, check_length, gives_up
from core.rounds import follow_up, ledger, sessions, state
from core.rounds.budget import spend_llm_call
from core.rounds.cards import feedback_card
from core.rounds.state import AnyRound, Phase, Round
from core.selection.search import SAME_QUESTION, SearchUnavailableError
from core.storage.database import Database
from core.turn import Job, Send, Services, Turn
from corpus.questions import Rubric

ANSWER_FIELDS = (
    Field("answer", "Your answer", FieldKind.PARAGRAPH, limit=ANSWER_LIMIT),
    Field("file", "Or attach a text file", FieldKind.FILE),
)
_GAVE_UP = Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.LEARNER)
_UNGRADED = Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="the card has no answer")


def answer_form(turn: Turn, action: Action) -> Form:
    """The form, with the question above it."""
    round_ = state.at_step(turn, action, Round, Phase.ASKING)
    return Form("Your answer", action, ANSWER_FIELDS, round_.follow_up or round_.question.question)


def submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the form's answer, or hand it back if its question closed while the learner was typing."""
    text = answer_text(turn, fields.get("answer", ""))
    round_ = state.load(turn)
    if isinstance(round_, Round) and round_.owns(action) and round_.phase is Phase.ASKING:
        submit(turn, round_, text)
    else:
        hand_back(turn, text)


def hand_back(turn: Turn, text: str) -> None:
    """Return what was written for a question that has closed."""
    line = "That question had already closed, so I didn't grade this. Your text is attached."
    turn.reply(Card(line, files=(File("answer.txt", text.encode()),)))


def reveal(turn: Turn, action: Action) -> None:
    """Show the answer, which counts as a miss."""
    round_ = state.at_step(turn, action, Round, Phase.ASKING)
    if round_.mock:
        raise RefusalError("In a mock, the answers come with the scorecard. Say “I don't know”, or skip.")
    submit(turn, round_, "")


def answer_text(turn: Turn, typed: str) -> str:
    """What was typed and what was attached, as one answer within the limit."""
    text = "\n\n".join(filter(None, (part.strip() for part in (typed, *(upload.text() for upload in turn.uploads)))))
    if not text:
        raise RefusalError("That answer was empty. Write a sentence or two, or “I don't know”.")
    check_length(text)
    return text


def submit(turn: Turn, round_: Round, text: str) -> None:
    """Save the answer first; grade it after the commit."""
    if round_.follow_up:
        follow_up.take(turn, round_, text)
        return
    attempt = ledger.record_attempt(
        turn, round_.question, text, source=round_.plan.source, session_id=sessions.touch(turn), hinted=round_.hinted
    )
    state.save(turn, round_, phase=Phase.GRADING, attempt_id=attempt.id, held_text="")
    turn.store.drafts.discard(turn.learner.id, round_.action(Verb.ANSWER).encode())
    have_graded(turn, attempt, GradeAnswer)


def have_graded(turn: Turn, attempt: Attempt, kind: type["GradeAnswer"], **fields: Any) -> None:
    """Leave a job of that kind to grade the attempt. Giving up needs no grader, and gets its feedback at once."""
    gave_up = not attempt.answer or gives_up(attempt.answer)
    rubric = attempt.question.rubric
    spent = spend_llm_call(turn) if rubric.answer and not gave_up else ""
    job = kind(attempt_id=attempt.id, rubric=rubric, answer=attempt.answer, skip_llm_because=spent, **fields)
    if gave_up and rubric.answer:
        job.give_feedback(turn, attempt, _GAVE_UP)
        return
    if turn.services.panel.llm and rubric.answer and not spent:
        turn.announce_wait("Saved. Grading…", job.sender(turn))
    elif not turn.services.panel.local.ready:
        line = "Saved. My grading models are still loading, so your feedback will follow in a moment."
        turn.announce_wait(line, job.sender(turn))
    turn.later(job)


class GradeAnswer(Job):
    """Grades a saved answer and gives the feedback."""

    kind = "grade"
    attempt_id: int
    rubric: Rubric
    answer: str
    skip_llm_because: str = ""

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        if not self.rubric.answer:
            grade = _UNGRADED if self.answer and not gives_up(self.answer) else _GAVE_UP
            return partial(self._finish, await _with_similar(services, self.rubric, grade))
        grade = await services.panel.grade(self.rubric, self.answer, skip_llm_because=self.skip_llm_because)
        return partial(self._finish, grade)

    def _finish(self, grade: Grade, turn: Turn) -> None:
        if found := turn.store.ledger.attempt(turn.learner.id, self.attempt_id):
            self.give_feedback(turn, found[0], grade)

    def give_feedback(self, turn: Turn, attempt: Attempt, grade: Grade) -> None:
        scheduled = ledger.record_grade(turn, attempt, grade)
        round_ = round_at(turn, attempt)
        if isinstance(round_, Round) and follow_up.ask(turn, round_, grade):
            return
        if round_:
            round_ = state.store(turn, round_, phase=Phase.FEEDBACK)
        turn.post(feedback_card(attempt, grade, scheduled, turn.today, round_))
        turn.after_feedback = turn.post

    def sender(self, turn: Turn) -> Send:
        """How what concerns this answer reaches the learner."""
        return turn.post


async def _with_similar(services: Services, rubric: Rubric, grade: Grade) -> Grade:
    with suppress(SearchUnavailableError):
        for match in await services.search.find(rubric.question):
            if match.similarity >= SAME_QUESTION and (twin := services.catalogue.concepts.get(match.question_id)):
                similar = f"The closest question of my own is: {twin.question}\n\n{twin.answer}"
                return grade.model_copy(update={"similar": similar, "similar_id": twin.id})
    return grade


def round_at(turn: Turn, attempt: Attempt) -> AnyRound | None:
    """The open round, if it has not moved on from the attempt."""
    round_ = state.load(turn)
    return round_ if round_ and round_.attempt_id == attempt.id else None
