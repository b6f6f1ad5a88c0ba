"""Who receives a result. Practice and reviews go straight to the learner; a mock or a study post comes between."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import ClassVar

from core.chat.cards import Button, Card
from core.domain.attempts import Attempt, Source
from core.domain.grades import Grade
from core.rounds.kind import OpenRound
from core.rounds.state import Plan, Round, Rules
from core.turn import Turn


@dataclass(frozen=True, slots=True)
class Gap:
    """Something to fix."""

    what: str
    """A sentence of Markdown."""
    question_id: str = ""
    """What to practise for it."""


@dataclass(frozen=True, slots=True)
class Result:
    """How a step ended. An answer that is still being graded has only its attempt, and a skip has nothing."""

    attempt_id: int | None = None
    summary: str = ""
    score: float | None = None
    """Out of 10."""
    review: str = ""
    """In Markdown."""
    evidence: str = ""
    """Two or three short lines of the review, with the learner's own words, for a scorecard of several rounds."""
    gaps: tuple[Gap, ...] = ()
    """The most important first."""
    buttons: tuple[Button, ...] = ()
    """The review's own."""


class Receiver(ABC):
    """Takes the grades of one source's attempts."""

    source: ClassVar[Source]

    @abstractmethod
    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        """Take a grade that is in the ledger, and return what the learner is to be shown."""


class Host(Receiver):
    """Runs a series of steps, of any kinds, under rules that hold their feedback."""

    @abstractmethod
    def begin(self, turn: Turn, plan: Plan, round_id: str) -> None: ...

    @abstractmethod
    def step_ended(self, turn: Turn, round_: Round, result: Result) -> None: ...

    @abstractmethod
    def next(self, current: OpenRound[Round]) -> None:
        """The learner pressed Next."""

    @abstractmethod
    def call_time(self, current: OpenRound[Round]) -> None:
        """The step's deadline has passed."""

    @abstractmethod
    def leave(self, current: OpenRound[Round]) -> None:
        """End the series as it stands."""

    @abstractmethod
    def warning(self, current: OpenRound[Round]) -> str:
        """What to ask before another round takes its place, if that would lose anything."""


@dataclass(frozen=True, slots=True)
class Step:
    """What a guide asks next: the question at the plan's position, counting from 1."""

    plan: Plan
    rules: Rules = field(default_factory=Rules)


class Guide(Receiver):
    """Chooses each step of a round that is otherwise the learner's own practice."""

    @abstractmethod
    def choose(self, turn: Turn, skipped: Collection[str], asked: int) -> Step | None:
        """The step to follow so many others, or None at the end."""

    @abstractmethod
    def finish(self, turn: Turn) -> None:
        """Say how things stand, now that the round has closed."""

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        return feedback


def host_of(turn: Turn, plan: Plan) -> Host | None:
    """The host that runs the plan, if it is not the learner's own practice."""
    receiver = turn.services.routes.receivers.get(plan.source)
    return receiver if isinstance(receiver, Host) else None


def deliver(turn: Turn, attempt: Attempt, grade: Grade, feedback: Card, *, in_place: bool = False) -> None:
    """Send the feedback to the learner's room, or privately to where they acted, unless a receiver keeps it."""
    receiver: Receiver | None = turn.services.routes.receivers.get(attempt.source)
    if card := receiver.graded(turn, attempt, grade, feedback) if receiver else feedback:
        turn.after_feedback = turn.reply if in_place else turn.post
        turn.after_feedback(card)
