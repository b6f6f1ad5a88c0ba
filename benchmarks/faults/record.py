"""What happened in a run: what the platform servers showed, what learners wrote, and the faults."""

import math
import re
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

MARKER = re.compile(r"zq(\d+)x\d+z")
"""Every text that a learner writes has one of its own, with the learner's number in it."""


@dataclass(frozen=True)
class Call:
    """The request that a platform is serving."""

    sender: int | None = None
    """The process, unless the request came to an address that both use."""
    unanswered: bool = False
    """The platform acts on it, but its reply never arrives."""


CALL: ContextVar[Call] = ContextVar("call", default=Call())  # noqa: B039 - It is frozen.


@dataclass(eq=False)
class Sighting:
    """A message, an edit or a form, as a platform showed it."""

    readers: Collection[str] | None
    """Who can read it, which for a thread may grow. None is everyone."""
    text: str
    buttons: Mapping[str, str] = field(default_factory=dict)
    """Each button's label, by its action."""
    raw: Any = None
    controls: Mapping[str, Any] = field(default_factory=dict, kw_only=True)
    """Each button or menu entry as the platform drew it then, by its action."""
    call: Call = field(default_factory=CALL.get)
    at: float = field(default_factory=time.monotonic)

    def action(self, prefix: str) -> str:
        """The first action that starts so, or nothing."""
        return next((action for action in self.buttons if action.startswith(prefix)), "")

    @property
    def content(self) -> tuple[str, ...]:
        return (self.text, *self.buttons)

    @property
    def is_receipt(self) -> bool:
        return self.text.startswith("Saved. ")

    @property
    def is_reminder(self) -> bool:
        return "snooze" in self.buttons


@dataclass
class Answer:
    """What a learner wrote for one step. Each time that they had to write it again, it got a new marker."""

    kind: str
    markers: list[str] = field(default_factory=list)
    confirmed: bool = False
    feedback: Sighting | None = None


@dataclass
class Kill:
    """A SIGKILL, and when the next process took that place."""

    bot: int
    at: float
    replaced_at: float = math.inf


@dataclass
class Record:
    """Everything that the checks go by, apart from the database."""

    happened: Counter[str] = field(default_factory=Counter)
    sightings: list[Sighting] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    kills: list[Kill] = field(default_factory=list)
    crashes: list[str] = field(default_factory=list)
    prompts: list[str] = field(default_factory=list)
    users: dict[int, str] = field(default_factory=dict)
    """Each learner's id on their platform, by their number."""
    inboxes: defaultdict[str, list[Sighting]] = field(default_factory=lambda: defaultdict(list))
    """The private messages of each user, in the order of their arrival."""
    cards: set[tuple[str, ...]] = field(default_factory=set)
    """The content of the questions and results, each of which names its round or attempt and so is unique."""
    reminders_due: Counter[str] = field(default_factory=Counter)
    waiting: dict[str, str] = field(default_factory=dict)
    """What each user who is in the middle of a step is waiting for."""
    steps: int = 0
