"""A learner, their settings and their accounts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, time
from enum import StrEnum
from zoneinfo import ZoneInfo

from pydantic import Field

from core.domain.accounts import Account
from core.domain.interviews import Interviewer
from core.domain.preparation import Slot
from core.domain.roles import Level
from corpus.questions import Record

_USUAL_MINUTES = 30


class Schedule(StrEnum):
    """How reviews are spaced."""

    ADAPTIVE = "adaptive"
    FIXED = "fixed"


class Preferences(Record):
    """What the learner chose in /settings. Stored as JSON, so a new field needs a default."""

    timezone: str = ""
    remind: time | None = None
    quiet: tuple[int, ...] = ()
    """Weekdays with no reminder; Monday is 0."""
    cap: int = 20
    paused_until: date | None = None
    """The first day on which reminders come again."""
    schedule: Schedule = Schedule.ADAPTIVE
    tracks: tuple[str, ...] = ()
    leaderboard: bool = True
    interviewer: Interviewer | None = None
    language: str = "python"
    dialect: str = "mysql"
    minutes: int | None = None
    level: Level | None = None
    role: str = ""
    """A key of `ROLES`."""
    studies: str = ""
    """A key of `LANGUAGES`, once they have chosen one. It need not be one that can be run."""
    placement: dict[str, bool] = Field(default_factory=dict)
    """Whether each placement question that they answered was right."""

    @property
    def daily_minutes(self) -> int:
        return self.minutes or _USUAL_MINUTES

    @property
    def asks_for_plan(self) -> bool:
        """Whether they want a daily plan even with no interview to come."""
        return bool(self.minutes or self.role or self.level)

    def rests_on(self, day: date) -> bool:
        """Whether the day is quiet or paused."""
        return day.weekday() in self.quiet or (self.paused_until is not None and day < self.paused_until)


@dataclass(slots=True)
class Learner:
    """One person. A turn changes this record freely, and stores it when it ends."""

    id: int
    preferences: Preferences = field(default_factory=Preferences)
    platform_timezone: str = ""
    recent: tuple[str, ...] = ()
    """The ids of the last questions asked, oldest first."""
    reminders_offered: bool = False
    remind_account_id: int | None = None
    remind_at: datetime | None = None
    reminded_on: date | None = None
    snoozed: bool = False
    ignored_reminders: int = 0
    date_offered: bool = False
    """Whether they have been asked for the date of their interview."""
    slot: Slot = Slot.IDLE

    @property
    def timezone(self) -> str:
        """The chosen zone, else the platform's, else nothing."""
        return self.preferences.timezone or self.platform_timezone

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone or "UTC")

    def prefer(self, **changes: object) -> None:
        self.preferences = self.preferences.model_copy(update=changes)


@dataclass(frozen=True, slots=True)
class Login:
    """An account as it is stored, with the learner that it belongs to."""

    id: int
    learner_id: int
    account: Account
    name: str = ""
    rooms: Mapping[str, str] = field(default_factory=dict)
    dms_closed: bool = False
