"""An onsite loop, as it is stored from its start. It is data: a new field needs a default."""

from datetime import date
from typing import Literal

from core.domain.roles import Level
from core.rounds.design.diagram import Diagram
from core.rounds.hosting import Result
from core.turn import Turn
from corpus.questions import Record


class Slot(Record):
    """A round of the loop."""

    title: str
    kind: str
    minutes: int


SLOTS = (
    Slot(title="Coding", kind="whiteboard", minutes=40),
    Slot(title="System design", kind="design", minutes=45),
    Slot(title="Behavioural", kind="behavioural", minutes=15),
)


class Sat(Record):
    """A round that is over. With no attempt in its result, nothing was answered."""

    question_id: str
    result: Result
    timed_out: bool = False
    designs: tuple[tuple[str, Diagram], ...] = ()
    """To be drawn under its review, each with its title."""


class Loop(Record):
    """It outlives each round, so that the learner can do anything else in a break."""

    format: Literal["onsite"] = "onsite"
    day: date
    level: Level
    company: str = ""
    slots: tuple[Slot, ...] = SLOTS
    sat: tuple[Sat, ...] = ()
    stopping: bool = False
    """Whether the scorecard follows the round that is open."""
    ended: date | None = None

    @property
    def coming(self) -> Slot | None:
        return self.slots[len(self.sat)] if len(self.sat) < len(self.slots) else None


def get(turn: Turn, loop_id: int) -> Loop | None:
    """The learner's own loop with that id."""
    stored = turn.store.mocks.get(turn.learner.id, loop_id)
    return Loop.model_validate(stored) if stored and "format" in stored else None


def under_way(turn: Turn) -> tuple[int, Loop] | None:
    """The loop that has yet to end, with its id."""
    latest = turn.store.mocks.latest(turn.learner.id, 1, format_="onsite").items()
    loops = ((loop_id, Loop.model_validate(stored)) for loop_id, stored in latest)
    return next(((loop_id, loop) for loop_id, loop in loops if not loop.ended), None)


def put(turn: Turn, loop_id: int, loop: Loop) -> None:
    """Store it."""
    turn.store.mocks.update(turn.learner.id, loop_id, loop.model_dump(mode="json"))
