"""The open round, as it is stored between turns. It is data: a new field needs a default."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Literal, TypeVar

from pydantic import Field, TypeAdapter

from core.chat.actions import Action, Verb
from core.domain.attempts import Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.interviews import Interviewer, Kind
from core.grading.coding import Defence
from core.rounds.mock import alarms
from core.storage.store import Store
from core.turn import Turn
from corpus.questions import Difficulty, Question, Record

_LONGEST_PAUSE = timedelta(minutes=30)


class Plan(Record):
    """Where a round's questions come from: first the queue, and then, in practice, a draw from the topics."""

    source: Source = Source.PRACTICE
    queue: tuple[str, ...] = ()
    position: int = 0
    """How many of the queue have been asked."""
    topics: tuple[str, ...] = ()
    """Empty for the learner's own tracks."""
    difficulty: Difficulty | None = None
    kind: Kind | None = None
    """None for concept questions, unless the topics have only problems."""
    interviewer: Interviewer | None = None


class Phase(StrEnum):
    """Whose move it is."""

    ASKING = "asking"
    GRADING = "grading"
    FEEDBACK = "feedback"


class Sitting(Record):
    """How far a mock interview has got. Its questions are the plan's queue."""

    started_at: datetime
    deadline: datetime
    """For the questions, then for deciding on a coding round, and then for that."""
    attempts: tuple[int | None, ...] = ()
    """One for each question that is done with; None if it was skipped."""
    ended_at: datetime | None = None
    """When the questions ended."""
    timed_out: bool = False


class BaseRound(Record):
    """A run of questions or problems in one conversation. Each of them is a step."""

    version: Literal[1] = 1
    id: str
    step: int
    account_id: int
    room: str
    active_at: datetime
    plan: Plan
    phase: Phase = Phase.ASKING
    attempt_id: int | None = None
    held_text: str = ""
    """What was typed after a long silence, until the learner says whether it is an answer."""
    told_unreadable: bool = False
    successor: Plan | None = None
    """What to start, should the learner confirm that this round is to be abandoned."""
    claim: str = ""
    """The claim from the learner's résumé that this step probes."""
    mock: Sitting | None = None

    def action(self, verb: Verb, *more: object) -> Action:
        """An action that works at this step of this round, and nowhere else."""
        return Action(verb, (self.id, str(self.step), *map(str, more)))

    def owns(self, action: Action) -> bool:
        return action.args[:2] == (self.id, str(self.step))


class Round(BaseRound):
    """A concept question."""

    kind: Literal["concept"] = "concept"
    question: Question
    hinted: bool = False
    follow_up: str = ""
    """The question that is open after a partial answer, whose attempt has been graded already."""
    interviewer: Interviewer | None = None


class Stage(StrEnum):
    """What a coding round's interviewer is waiting for."""

    APPROACH = "approach"
    BOTTLENECK = "bottleneck"
    CODE = "code"
    QUESTIONS = "questions"


class Exchange(Record):
    """Something that the interviewer asked, and the learner's reply."""

    stage: Stage
    asked: str
    said: str
    grade: Grade | None = None
    """For a follow-up that has a rubric."""


class CodingRound(BaseRound):
    """A problem. Its submissions are in the ledger, under `key`."""

    kind: Literal["whiteboard", "reasoning"]
    problem_id: str
    interviewer: Interviewer
    language: str
    """What the code is written in: a language, or for a SQL problem a dialect."""
    approach_only: bool = False
    started_at: datetime
    time_taken: timedelta = timedelta()
    """Up to `active_at`, without absences."""
    stage: Stage = Stage.APPROACH
    prompt: str = ""
    """The interviewer's last words."""
    exchanges: tuple[Exchange, ...] = ()
    remarks: tuple[str, ...] = ()
    """The words that came with code."""
    turns: int = 0
    """The learner's replies and submissions so far. Forms carry it, so that each counts once."""
    code: str = ""
    """The latest code, which the next form opens with."""
    unexplained: bool = False
    """Whether that code is waiting for its explanation."""
    reminded: bool = False
    """Whether Finish has already offered to submit that code."""
    hints: tuple[tuple[int, str], ...] = ()
    """The tier and text of each hint given."""
    pressed: tuple[str, ...] = ()
    """The gaps between explanation and code that have been raised."""
    approach: Grade | None = None
    defence: Defence | None = None

    @property
    def key(self) -> str:
        return f"{self.id}:{self.step}"

    @property
    def has_work(self) -> bool:
        return self.phase is not Phase.FEEDBACK and bool(self.turns or self.code or self.hints)

    def time_taken_by(self, now: datetime) -> timedelta:
        """The time taken, in which no pause counts for more than half an hour."""
        return self.time_taken + min(now - self.active_at, _LONGEST_PAUSE)

    def said(self, stage: Stage) -> list[str]:
        return [exchange.said for exchange in self.exchanges if exchange.stage is stage]


AnyRound = Round | CodingRound
R = TypeVar("R", bound=BaseRound)
_STORED: TypeAdapter[AnyRound] = TypeAdapter(Annotated[AnyRound, Field(discriminator="kind")])


def load(turn: Turn) -> AnyRound | None:
    """The learner's open round."""
    state = turn.store.rounds.get(turn.learner.id)
    return _STORED.validate_python(state) if state else None


def in_mock(turn: Turn) -> bool:
    """Whether a mock is open, whose results nothing may show yet."""
    round_ = load(turn)
    return bool(round_ and round_.mock)


def check_no_mock(turn: Turn, what: str) -> None:
    """Refuse something that would show how an open mock is going."""
    if in_mock(turn):
        raise RefusalError(f"{what} would give results away during a mock. Finish or stop it first.")


def open_key(store: Store, learner_id: int) -> str:
    """The key of the submissions whose results the learner may not see in full yet, if there are any."""
    state = store.rounds.get(learner_id)
    round_ = _STORED.validate_python(state) if state else None
    return round_.key if isinstance(round_, CodingRound) and round_.has_work else ""


def here(turn: Turn) -> dict[str, object]:
    """The fields that bind a round to the conversation that the learner has just acted in."""
    return {"account_id": turn.login.id, "room": turn.origin.room, "active_at": turn.now}


def save(turn: Turn, round_: R, **changes: object) -> R:
    """Store the round with the changes. It follows the learner to whichever conversation they act in."""
    if isinstance(round_, CodingRound):
        changes["time_taken"] = round_.time_taken_by(turn.now)
    bring_alarm(turn, round_)
    return store(turn, round_, **here(turn) | changes)


def bring_alarm(turn: Turn, round_: BaseRound) -> None:
    """If a mock is moving to another linked account, its time will be called there."""
    if round_.mock and round_.account_id != turn.login.id:
        alarms.bring_here(turn, round_.id, round_.mock.deadline)


def store(turn: Turn, round_: R, **changes: object) -> R:
    """Store the round with the changes, which are no act of the learner's."""
    round_ = round_.model_copy(update=changes)
    turn.store.rounds.put(turn.learner.id, round_.model_dump(mode="json"))
    return round_


def at_step(turn: Turn, action: Action, kind: type[R], phase: Phase | None = None) -> R:
    """The round that the action belongs to. Refuses an action that is stale or someone else's."""
    round_ = load(turn)
    if not isinstance(round_, kind) or not round_.owns(action):
        raise stale(turn)
    if phase:
        expect(round_, phase)
    return round_


def expect(round_: BaseRound, phase: Phase) -> None:
    """Refuses an act that belongs to another phase."""
    if round_.phase is not phase:
        raise RefusalError(
            {
                Phase.ASKING: "That comes after the feedback. Answer the question first, or skip it.",
                Phase.GRADING: "I have your answer to that question, and I'm grading it.",
                Phase.FEEDBACK: "That question is already answered. Press Next for another.",
            }[round_.phase]
        )


def stale(turn: Turn) -> RefusalError:
    """The one line that a stale or foreign button gets."""
    return RefusalError(
        "That button is from an earlier question or from someone else's round. "
        f"{turn.command('practice')} starts a new one."
    )
