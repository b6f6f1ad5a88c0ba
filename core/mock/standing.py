"""How far a mock has got. It is stored in the open round, so a new field needs a default."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from core.rounds.state import Round

TIME_PER_QUESTION = timedelta(minutes=2)


class Standing(BaseModel):
    """Its questions are the plan's queue."""

    started_at: datetime
    attempts: tuple[int | None, ...] = ()
    """One for each question that is done with; None if it was skipped."""
    ended_at: datetime | None = None
    """When the questions ended."""
    timed_out: bool = False
    problem: str = ""
    """The title of the coding round's problem, once it is set."""


def standing_of(round_: Round) -> Standing:
    """The standing of the mock that the round is a step of."""
    return Standing.model_validate(round_.host_state)
