"""A coding round, as it is stored. It is data: a new field needs a default."""

from datetime import datetime, timedelta
from enum import StrEnum

from pydantic import BaseModel

from core.domain.grades import Grade
from core.domain.interviews import Interviewer
from core.rounds.state import Round
from corpus.questions import Record

_LONGEST_PAUSE = timedelta(minutes=30)


class Stage(StrEnum):
    """What a coding round's interviewer is waiting for."""

    APPROACH = "approach"
    BOTTLENECK = "bottleneck"
    CODE = "code"
    QUESTIONS = "questions"


class About(StrEnum):
    """What a question on a submission is about. The last two are the problem's prepared follow-ups."""

    CORRECTNESS = "correctness"
    COST = "cost"
    BREAKING_INPUT = "breaking-input"
    DOUBTS = "doubts"
    GAP = "gap"
    SOLUTION = "solution"
    WHAT_IF = "what-if"


PREPARED = (About.SOLUTION, About.WHAT_IF)


class Probe(Record):
    """A question on a submission."""

    about: About
    question: str


class Exchange(BaseModel):
    """Something that the interviewer asked, and the learner's reply."""

    stage: Stage
    asked: str
    said: str
    probe: Probe | None = None
    grade: Grade | None = None
    """For a follow-up that has a rubric."""

    @property
    def about(self) -> About | None:
        return self.probe.about if self.probe else None


class CodingRound(Round):
    """A problem. Its submissions are in the ledger, under `key`."""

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
    probe: Probe | None = None
    """The question in them, if it is about a submission."""
    exchanges: tuple[Exchange, ...] = ()
    remarks: tuple[str, ...] = ()
    """The words that came with code."""
    turns: int = 0
    """The learner's replies and submissions so far. Forms carry it, so that each counts once."""
    code: str = ""
    """The latest code, which the next form opens with."""
    reminded: bool = False
    """Whether Finish has already offered to submit that code."""
    approach: Grade | None = None

    def note_activity(self, now: datetime) -> None:
        self.time_taken, self.active_at = self.time_taken_by(now), now

    def time_taken_by(self, now: datetime) -> timedelta:
        """The time taken, in which no pause counts for more than half an hour."""
        return self.time_taken + min(now - self.active_at, _LONGEST_PAUSE)

    def said(self, stage: Stage) -> list[str]:
        return [exchange.said for exchange in self.exchanges if exchange.stage is stage]
