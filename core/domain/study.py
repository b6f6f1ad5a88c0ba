"""A study channel, its posts and its members' results."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from core.domain.accounts import Mention, Place
from core.domain.grades import Mark, Verdict
from corpus.questions import Question


class Term(BaseModel, frozen=True):
    """A class's figures count the attempts and the posts whose ids come after these."""

    number: int = 1
    after_attempt: int = 0
    after_post: int = 0


class ChannelState(BaseModel):
    """What an admin set up, and where the channel has got to. Stored as JSON, so a new field needs a default."""

    version: Literal[1] = 1
    set_up: bool = False
    """False while the channel has only had single questions, and its zone is a guess."""
    topics: tuple[str, ...] = ()
    """Ids of tracks and topics; empty for all."""
    at: time = time(9)
    timezone: str = "UTC"
    days: tuple[int, ...] = tuple(range(7))
    mention: Mention | None = None
    """Whom a new post notifies."""
    queue: tuple[str, ...] = ()
    used: tuple[str, ...] = ()
    """The questions posted since the pool was last used up, oldest first."""
    term: Term = Term()
    open_post: int | None = None
    post_at: datetime | None = None
    """None while daily questions are off."""
    posted_on: date | None = None
    """The day of the last daily question."""
    reveal_at: datetime | None = None
    recap_at: datetime | None = None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    def next_digest(self, now: datetime) -> datetime:
        """When admins hear of a dispute that is made now: at the posting time, on whichever day."""
        today = datetime.combine(now.astimezone(self.zone).date(), self.at, self.zone)
        return today if today > now else today + timedelta(days=1)

    @property
    def due_at(self) -> datetime | None:
        return min(filter(None, (self.post_at, self.reveal_at, self.recap_at)), default=None)


@dataclass(frozen=True, slots=True)
class Channel:
    """A channel that questions are posted in."""

    id: int
    place: Place
    state: ChannelState


@dataclass(frozen=True, slots=True)
class Post:
    """One question in a channel. `day` is the channel's calendar day, which decides the week that points count in."""

    id: int
    place: Place
    question: Question
    day: date
    revealed: bool = False

    @property
    def key(self) -> str:
        return f"study:{self.id}"


@dataclass(frozen=True, slots=True)
class Entry:
    """A member's answer to a post. `verdict` is the grader's or an admin's, and None until it is graded."""

    post_id: int
    account_id: int
    attempt_id: int
    name: str
    in_time: bool
    verdict: Verdict | None = None
    settled: bool = False


@dataclass(frozen=True, slots=True)
class Member:
    """How many of one member's answers that earn points got each verdict."""

    account_id: int
    name: str
    hidden: bool
    verdicts: dict[Verdict | None, int]


class Purpose(StrEnum):
    """What an answer was given for."""

    POST = "post"
    QUIZ = "quiz"
    ASSIGNMENT = "assignment"


@dataclass(frozen=True, slots=True)
class Enrolment:
    """One account's place in a class. `hidden` is whether they keep their name off leaderboards."""

    id: int
    account_id: int
    learner_id: int
    user: str
    name: str
    joined_at: datetime
    hidden: bool


@dataclass(frozen=True, slots=True)
class Work:
    """An answer given for a class. `ref` is the id of its post, quiz or assignment, and `day` the channel's day.

    `verdict` is an admin's if it is `settled`, or else the grader's first: never the member's own.
    """

    attempt_id: int
    channel_id: int
    account_id: int
    learner_id: int
    purpose: Purpose
    ref: int
    question_id: str
    topic: str
    at: datetime
    day: date
    in_time: bool
    verdict: Verdict | None
    settled: bool

    @property
    def counts(self) -> bool:
        """Whether it is in the class's figures. Late work is, but not an answer that came after the model answer."""
        return self.in_time or self.purpose is Purpose.ASSIGNMENT

    @property
    def earns_points(self) -> bool:
        """Assignments are private, so they stay off the leaderboard."""
        return self.in_time and self.purpose is not Purpose.ASSIGNMENT


@dataclass(frozen=True, slots=True)
class Marked:
    """How a grader marked each of a question's key points, in one member's answer."""

    account_id: int
    question: Question
    marks: tuple[Mark, ...]
