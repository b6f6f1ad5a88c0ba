"""Stops a timed round's clock while a recording is transcribed."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.rounds import alarms, state
from core.turn import Turn

_LISTENING_AT_MOST = timedelta(minutes=10)


def hold(turn: Turn) -> None:
    """Keep time from being called on a recording that came in time."""
    round_ = state.load(turn)
    if round_ and (deadline := round_.rules.deadline) and turn.now < deadline:
        alarms.bring_here(turn, round_.id, max(deadline, turn.now + _LISTENING_AT_MOST))


def release(turn: Turn, step: str, since: datetime) -> None:
    """Start the clock again. If the round is still at that step, it gets back the time that has passed since."""
    round_ = state.load(turn)
    if not (round_ and (deadline := round_.rules.deadline)):
        return
    if round_.key == step and since < deadline:
        deadline += max(turn.now - since, timedelta())
        round_.rules = replace(round_.rules, deadline=deadline)
        state.store(turn, round_)
    alarms.bring_here(turn, round_.id, deadline)
