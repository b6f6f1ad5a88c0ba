"""Work that an admin sets for a class, and how far a member has got with each item."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from core.domain.grades import Grade

LATE_FOR = timedelta(days=14)
"""How long after its deadline an assignment is still open."""


@dataclass(frozen=True, slots=True)
class Assignment:
    """The same questions for every member. `number` counts within the channel, and `kind` is None for each its own."""

    id: int
    channel_id: int
    number: int
    title: str
    items: tuple[str, ...]
    kind: str | None
    due_at: datetime
    withdrawn: bool = False

    @property
    def key(self) -> str:
        return f"assignment:{self.id}"

    @property
    def name(self) -> str:
        return f"Assignment {self.number}"

    def is_open(self, now: datetime) -> bool:
        return not self.withdrawn and now < self.due_at + LATE_FOR


@dataclass(frozen=True, slots=True)
class Opened:
    """An item that a member has been asked. `waiting` is its round, if they left it before their attempt."""

    account_id: int
    question_id: str
    skipped: bool = False
    waiting: dict[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class History:
    """What became of an attempt: whether it had a hint, whether anything was said, and its grades, oldest first."""

    hinted: bool
    blank: bool
    grades: list[Grade]
