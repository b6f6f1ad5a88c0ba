"""Work that someone else set: ordinary rounds, of which each step is kept until its first attempt is in the ledger."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import ClassVar

from core.chat.cards import Card
from core.domain.attempts import Attempt, Source
from core.domain.grades import Grade
from core.rounds import state
from core.rounds.state import Plan, Round, Rules
from core.turn import Turn


class Setter(ABC):
    """The receiver that chooses the steps of a plan with `set_work`. A step that is left is put aside, not judged."""

    source: ClassVar[Source]

    @abstractmethod
    def choose(self, turn: Turn, plan: Plan, skipped: Collection[str]) -> Round | tuple[Plan, Rules] | None:
        """The next step: one that was put aside, or a new one's plan and rules. None at the end."""

    @abstractmethod
    def put_aside(self, turn: Turn, step: Round, *, skipped: bool) -> None:
        """Keep the step as it stands, with its hints and whatever has been written."""

    @abstractmethod
    def attempted(self, turn: Turn, plan: Plan, attempt: Attempt) -> None:
        """Take the open step's attempt, which has yet to be graded."""

    @abstractmethod
    def finish(self, turn: Turn, plan: Plan) -> None:
        """Say how things stand, now that the round has closed."""

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        return feedback


def setter_of(turn: Turn, plan: Plan) -> Setter | None:
    """Whoever set the plan, if anyone did."""
    return turn.services.routes.receivers[plan.source] if plan.set_work else None


def hand_in(turn: Turn, attempt: Attempt) -> None:
    """Give a new attempt to its setter, if it is the open step's and that was set."""
    setter = turn.services.routes.receivers.get(attempt.source)
    if isinstance(setter, Setter) and (step := state.load(turn)) and step.plan.set_work:
        setter.attempted(turn, step.plan, attempt)
