"""What stops things from happening twice or too often: event keys and the LLM budget."""

from datetime import date, datetime

import sqlalchemy as sa

from core.storage.repository import Repository
from core.storage.tables import events, learner_llm_calls, llm_calls

_BETWEEN = sa.select(sa.func.count()).where(
    events.c.learner_id == sa.bindparam("learner"),
    events.c.at > sa.bindparam("after"),
    events.c.at <= sa.bindparam("until"),
)


class Guards(Repository):
    """Counts that every process shares."""

    def first_delivery(self, key: str, learner_id: int, now: datetime) -> bool:
        """Record the event, and say whether it is new."""
        return self._add_once(events, {"key": key, "learner_id": learner_id, "at": now})

    def was_delivered(self, key: str) -> bool:
        return self._db.scalar(sa.select(events.c.key).where(events.c.key == key)) is not None

    def events_between(self, learner_id: int, after: datetime, until: datetime) -> int:
        return self._db.execute(_BETWEEN, {"learner": learner_id, "after": after, "until": until}).scalar_one()

    def forget_events(self, before: datetime, limit: int) -> int:
        """Delete up to `limit` old events, and return how many."""
        old = sa.select(events.c.key).where(events.c.at < before).limit(limit)
        return self._db.execute(events.delete().where(events.c.key.in_(old))).rowcount

    def llm_calls_for(self, learner_id: int, day: date) -> int:
        calls = learner_llm_calls.c
        return self._db.scalar(sa.select(calls.calls).where(calls.learner_id == learner_id, calls.day == day)) or 0

    def take_llm_call(self, utc_day: date, most_in_all: int) -> bool:
        """Count a call unless the day's are used up, and say whether it was. Two processes cannot share the last."""
        self._add_once(llm_calls, {"day": utc_day, "calls": 0})
        within = llm_calls.update().where(llm_calls.c.day == utc_day, llm_calls.c.calls < most_in_all)
        return bool(self._db.execute(within.values(calls=llm_calls.c.calls + 1)).rowcount)

    def count_llm_call_for(self, learner_id: int, day: date) -> None:
        self._accumulate(learner_llm_calls, {"learner_id": learner_id, "day": day, "calls": 1})
