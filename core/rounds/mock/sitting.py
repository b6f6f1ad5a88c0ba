"""Runs a mock: its questions against the clock, the offer of a coding round, and the ways out."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from core.chat.actions import Verb
from core.chat.cards import Card, File
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.interviews import Interviewer, Kind
from core.rounds import hooks, ledger, picking, sessions, state
from core.rounds.answering import GradeAnswer, have_graded
from core.rounds.coding import opening
from core.rounds.coding.closing import close_whiteboard
from core.rounds.coding.context import JUDGING_AT_MOST, Context
from core.rounds.mock import alarms, ending
from core.rounds.mock.cards import TIME_PER_QUESTION, TIME_TO_CODE, TIME_TO_DECIDE, mock_card
from core.rounds.mock.results import Coding
from core.rounds.state import AnyRound, CodingRound, Phase, Plan, Round, Sitting
from core.selection.draw import remember
from core.storage.database import Database
from core.turn import Send, Services, Turn
from corpus.problems.model import AnyProblem

_STILL_THERE = timedelta(minutes=5)


def start(turn: Turn, plan: Plan, round_id: str) -> None:
    """Start the clock, and ask the first of the plan's queue."""
    sitting = Sitting(started_at=turn.now, deadline=turn.now + len(plan.queue) * TIME_PER_QUESTION)
    alarms.set_alarm(turn, CallTime(sitting=round_id), sitting.deadline)
    if not _ask(turn, plan, sitting, round_id, step=1):
        raise RefusalError(f"Those questions have been withdrawn. {turn.command('mock')} draws new ones.")


def show(turn: Turn, round_: Round, sitting: Sitting) -> None:
    """Show where the mock stands, here."""
    turn.post(mock_card(state.save(turn, round_, held_text="", successor=None), sitting, turn.now))


def take(turn: Turn, round_: Round, sitting: Sitting, text: str) -> None:
    """Save the answer, have it graded in silence, and move on. With no text, the question is skipped."""
    late = turn.now >= sitting.deadline
    if text and (late or sitting.timed_out):
        _hand_back(turn, text)
    if late:
        _call_time(turn, round_, sitting)
    elif sitting.ended_at and text:
        show(turn, round_, sitting)
    elif sitting.ended_at:
        ending.finish(turn, round_, sitting)
    else:
        state.bring_alarm(turn, round_)
        sitting = sitting.model_copy(update={"attempts": (*sitting.attempts, _save(turn, round_, text))})
        if not _ask(turn, round_.plan, sitting, round_.id, round_.step + 1):
            # Any that are left in the queue have been withdrawn.
            plan = round_.plan.model_copy(update={"queue": round_.plan.queue[: len(sitting.attempts)]})
            ended = sitting.model_copy(update={"ended_at": turn.now})
            _offer_coding(turn, round_.model_copy(update={"plan": plan}), ended)


def turn_away_if_late(turn: Turn, round_: CodingRound, text: str) -> bool:
    """End the mock if its coding time is up and the alarm has yet to ring, and say whether it was."""
    if round_.mock is None or turn.now < round_.mock.deadline:
        return False
    if text:
        _hand_back(turn, text)
    leave(turn, round_, round_.mock)
    return True


def start_coding(turn: Turn, round_: Round, sitting: Sitting) -> None:
    """Set the problem, on a clock of its own. An unused hook's problem comes first."""
    profile = turn.store.profiles.get(turn.learner.id)
    wanted = Plan(kind=Kind.WHITEBOARD, interviewer=Interviewer.ADINATH)
    probe = hooks.next_probe(turn, wanted, profile)
    within = wanted.model_copy(update={"topics": round_.plan.topics})
    problem = probe.question if probe else picking.pick(turn, within, profile)
    if not isinstance(problem, AnyProblem):
        raise RefusalError("I have no coding problem to set. Press Scorecard to finish.")
    sessions.touch(turn)
    turn.learner.recent = remember(turn.learner.recent, problem.id)
    sitting = sitting.model_copy(update={"deadline": turn.now + TIME_TO_CODE})
    alarms.set_alarm(turn, CallTime(sitting=round_.id), sitting.deadline)
    opening.start(turn, round_.plan, problem, round_.id, round_.step + 1, probe.claim if probe else "", sitting)


def leave(turn: Turn, round_: AnyRound, sitting: Sitting) -> None:
    """End the mock as it stands."""
    if not isinstance(round_, CodingRound) or round_.problem_id not in turn.catalogue.problems:
        ending.finish(turn, round_, sitting)
    elif round_.has_work:
        close_whiteboard(Context(turn, round_))
    else:
        coding = Coding(title=Context(turn, round_).problem.title, timed_out=turn.now >= sitting.deadline)
        ending.finish(turn, round_, sitting, coding)


def _hand_back(turn: Turn, text: str) -> None:
    line = "That came after the time was up, so it doesn't count. Your text is attached."
    turn.reply(Card(line, files=(File("answer.txt", text.encode()),)))


def _save(turn: Turn, round_: Round, text: str) -> int | None:
    session_id = sessions.touch(turn)
    if not text:
        return None
    attempt = ledger.record_attempt(turn, round_.question, text, source=Source.MOCK, session_id=session_id)
    turn.store.drafts.discard(turn.learner.id, round_.action(Verb.ANSWER).encode())
    have_graded(turn, attempt, GradeInSilence, round_id=round_.id)
    return attempt.id


def _ask(turn: Turn, plan: Plan, sitting: Sitting, round_id: str, step: int) -> bool:
    """Ask the next question, and say whether there was one."""
    asked = len(sitting.attempts)
    coming = [question for question in map(turn.catalogue.get, plan.queue[asked:]) if question]
    if not coming:
        return False
    question = coming[0]
    turn.learner.recent = remember(turn.learner.recent, question.id)
    fields = {
        "plan": plan.model_copy(update={"queue": (*plan.queue[:asked], *(each.id for each in coming))}),
        "question": question,
        "interviewer": Interviewer.ADINATH,
        "claim": hooks.claim_behind(turn, question.id),
        "mock": sitting,
    }
    show(turn, Round.model_validate({"id": round_id, "step": step} | fields | state.here(turn)), sitting)
    return True


def _offer_coding(turn: Turn, round_: Round, sitting: Sitting) -> None:
    sitting = sitting.model_copy(update={"deadline": turn.now + TIME_TO_DECIDE})
    alarms.set_alarm(turn, CallTime(sitting=round_.id), sitting.deadline)
    show(turn, round_.model_copy(update={"mock": sitting, "step": round_.step + 1}), sitting)


def _call_time(turn: Turn, round_: AnyRound, sitting: Sitting) -> None:
    if isinstance(round_, Round) and not sitting.ended_at:
        sitting = sitting.model_copy(update={"ended_at": sitting.deadline, "timed_out": True})
        # Someone who was only slow is still offered the coding round. Someone who has left gets the scorecard.
        if turn.now - round_.active_at < _STILL_THERE:
            _offer_coding(turn, round_, sitting)
            return
    if round_.phase is Phase.GRADING and turn.now < sitting.deadline + JUDGING_AT_MOST:
        # The code came in time, and its result will end the round.
        alarms.set_alarm(turn, CallTime(sitting=round_.id), sitting.deadline + JUDGING_AT_MOST)
    else:
        leave(turn, round_, sitting)


class CallTime(alarms.Alarm):
    """Enforces the time limit, whether or not the learner is there."""

    kind = "mock-time"

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return self._ring

    def _ring(self, turn: Turn) -> None:
        round_ = state.load(turn)
        if not (round_ and round_.mock and round_.id == self.sitting):
            return
        if round_.account_id == turn.login.id:
            turn.origin = replace(turn.origin, room=round_.room)
        if turn.now < round_.mock.deadline:
            alarms.set_alarm(turn, self, round_.mock.deadline)
        else:
            _call_time(turn, round_, round_.mock)


class GradeInSilence(GradeAnswer):
    """Grades an answer into the ledger and the reviews, and says nothing until the scorecard."""

    kind = "grade-mock"
    round_id: str

    def give_feedback(self, turn: Turn, attempt: Attempt, grade: Grade) -> None:
        ledger.record_grade(turn, attempt, grade)
        ending.send_if_due(turn, self.round_id)

    def sender(self, turn: Turn) -> Send:
        return lambda _card: None
