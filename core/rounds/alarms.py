"""Jobs that wait for their time. The tick takes one up as it does any job whose lease has run out."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from core.storage.queues import Lease
from core.turn import ORIGIN, Job, Turn


class Alarm(Job):
    """A round's timed work. A learner has one alarm at most for each round."""

    round_id: str


def set_alarm(turn: Turn, alarm: Alarm, at: datetime) -> None:
    """Have the alarm run at that time, in place of the round's last one, even if the learner never acts again."""
    cancel(turn, alarm.round_id)
    _add(turn, alarm.kind, alarm.model_dump(mode="json"), at)


def bring_here(turn: Turn, round_id: str, at: datetime) -> None:
    """Have the round's alarm ring on the account that is acting."""
    for kind, payload in _take(turn, round_id):
        _add(turn, kind, payload["job"], at)


def cancel(turn: Turn, round_id: str) -> None:
    """Drop the round's alarm."""
    _take(turn, round_id)


def _add(turn: Turn, kind: str, job: dict[str, Any], at: datetime) -> None:
    origin = replace(turn.origin, handle="")  # It would have expired by then.
    payload = {"origin": ORIGIN.dump_python(origin, mode="json"), "job": job}
    turn.store.jobs.add(turn.learner.id, origin.account.platform, kind, payload, Lease("", at))


def _take(turn: Turn, round_id: str) -> list[tuple[str, dict[str, Any]]]:
    return turn.store.personal.take_jobs(turn.learner.id, lambda payload: payload["job"].get("round_id") == round_id)
