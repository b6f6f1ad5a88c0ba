"""The ledger's records, and the totals and review cards that are kept beside it."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import IntEnum, StrEnum

from core.domain.learners import Schedule
from core.domain.roles import Level
from corpus.questions import Question

_UNSEEN_NEED = 0.7
_LEAST_NEED = 0.15
_OPENING_DIFFICULTY = 0.35
_ATTEMPTS_TO_JUDGE = 3


class Source(StrEnum):
    """What led to an attempt."""

    PRACTICE = "practice"
    REVIEW = "review"
    STUDY = "study"
    QUIZ = "quiz"
    MOCK = "mock"
    ONSITE = "onsite"
    ASSIGNMENT = "assignment"
    PLACEMENT = "placement"
    TODAY = "today"
    """It only starts a round, whose attempts are reviews and practice."""


class Rating(IntEnum):
    """How well something was remembered, numbered as FSRS numbers it."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


@dataclass(frozen=True, slots=True)
class Attempt:
    """One answer to the question as it was asked. `answer` is empty if the learner asked to see it instead."""

    learner_id: int
    account_id: int
    source: Source
    session_id: int | None
    at: datetime
    day: date
    question: Question
    answer: str
    hinted: bool
    kind: str = "concept"
    id: int = 0


@dataclass(frozen=True, slots=True)
class Review:
    """The rating that stands for an attempt. With none, the question just returns the next day."""

    attempt_id: int
    day: date
    rating: Rating | None
    schedule: Schedule


@dataclass(frozen=True, slots=True)
class Memory:
    """A review card: when a question is due, and FSRS's state once it has been rated."""

    due: date
    stability: float | None = None
    difficulty: float | None = None
    rated_on: date | None = None


@dataclass(frozen=True, slots=True)
class Totals:
    """Answers given, how many of them have a verdict that counts, and the credit that those earned."""

    answered: int = 0
    counted: int = 0
    credit: float = 0.0

    @property
    def accuracy(self) -> float | None:
        return self.credit / self.counted if self.counted else None

    @property
    def need(self) -> float:
        """How strongly a topic draws: the weaker the more, and never so little that it is forgotten."""
        return _UNSEEN_NEED if self.accuracy is None else max(_LEAST_NEED, 1 - self.accuracy)

    def target(self, level: Level | None = None) -> float:
        """The difficulty to aim at: the accuracy once there is one to judge by, or halfway from there to the level."""
        if self.counted < _ATTEMPTS_TO_JUDGE:
            return level.difficulty if level else _OPENING_DIFFICULTY
        accuracy = self.credit / self.counted
        return (accuracy + level.difficulty) / 2 if level else accuracy


@dataclass(frozen=True, slots=True)
class Session:
    """A stretch of practice."""

    id: int
    started_at: datetime
    active_at: datetime
    ended: bool = False
