"""Enforces the time limit of a hosted round, whether or not the learner is there."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from core.feature import Feature
from core.rounds import alarms, lifecycle
from core.rounds.hosting import host_of
from core.rounds.kind import open_round
from core.rounds.state import Phase, Round, Rules
from core.storage.database import Database
from core.turn import Services, Turn

feature = Feature()


def start(turn: Turn, step: Round, rules: Rules, span: timedelta) -> None:
    """Put the step under the rules, with that long from now."""
    step.rules = replace(rules, started_at=turn.now, deadline=turn.now + span)
    alarms.set_alarm(turn, CallTime(round_id=step.id), turn.now + span)


def waits_for_result(turn: Turn, round_: Round) -> bool:
    """Whether work that came in time is still being judged. If so, time is called again later."""
    latest = (round_.rules.deadline or turn.now) + lifecycle.JUDGING_AT_MOST
    if waits := round_.phase is Phase.GRADING and turn.now < latest:
        alarms.set_alarm(turn, CallTime(round_id=round_.id), latest)
    return waits


@feature.job
class CallTime(alarms.Alarm):
    """Has the round's host call time."""

    kind = "mock-time"

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return self._ring

    def _ring(self, turn: Turn) -> None:
        current = open_round(turn)
        if not (current and current.round.id == self.round_id and (deadline := current.round.rules.deadline)):
            return
        if current.round.account_id == turn.login.id:
            turn.origin = replace(turn.origin, room=current.round.room)
        if turn.now < deadline:
            alarms.set_alarm(turn, self, deadline)
        elif host := host_of(turn, current.round.plan):
            host.call_time(current)
