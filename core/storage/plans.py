"""What dated plans read, and the debriefs that follow real interviews."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime

import sqlalchemy as sa

from core.domain.preparation import Interview
from core.storage.platforms import served
from core.storage.preparation import interview_of
from core.storage.repository import Repository
from core.storage.tables import accounts, attempts, interviews, learners

_COMING = (
    interviews.select()
    .where(interviews.c.learner_id == sa.bindparam("learner"), interviews.c.day > sa.bindparam("after"))
    .order_by(interviews.c.id)
)


@dataclass(frozen=True, slots=True)
class Deadline:
    """An interview's day and tracks, and the day on which its date was set."""

    day: date
    planned_on: date
    tracks: tuple[str, ...] = ()


class Plans(Repository):
    """The dates of a learner's interviews, and when to ask how each went."""

    def deadlines(self, learner_id: int, after: date) -> list[Deadline]:
        rows = self._db.execute(_COMING, {"learner": learner_id, "after": after})
        return [Deadline(row.day, row.planned_on or date.min, tuple(row.tracks)) for row in rows]

    def first_answered_since(self, learner_id: int, moment: datetime) -> set[str]:
        """The questions that the learner has answered since the moment, and never before it."""
        earlier = attempts.alias()
        before = sa.exists().where(
            earlier.c.learner_id == learner_id, earlier.c.question_id == attempts.c.question_id, earlier.c.at < moment
        )
        query = sa.select(attempts.c.question_id).where(attempts.c.learner_id == learner_id, attempts.c.at >= moment)
        return set(self._db.scalars(query.where(~before)))

    def start(self, learner_id: int, interview_id: int, today: date, debrief_at: datetime, account_id: int) -> None:
        """Plan from today, and ask at that moment how it went. If the moment is as it was, nothing changes."""
        moved = interviews.c.debrief_at.is_distinct_from(debrief_at)
        values = {"planned_on": today, "debrief_at": debrief_at, "debrief_account_id": account_id, "outcome": None}
        self._db.execute(_update(learner_id, interview_id).where(moved), values)

    def set_debrief(self, learner_id: int, interview_id: int, at: datetime | None) -> None:
        self._db.execute(_update(learner_id, interview_id), {"debrief_at": at})

    def set_outcome(self, learner_id: int, interview_id: int, outcome: str) -> None:
        self._db.execute(_update(learner_id, interview_id), {"outcome": outcome})

    def to_debrief(self, now: datetime, platforms: Collection[str], limit: int) -> list[tuple[Interview, int]]:
        """The interviews whose debrief is due, each with the account to ask. They and their learners are locked."""
        own = accounts.alias()
        still_linked = sa.select(sa.func.min(own.c.id)).where(own.c.learner_id == learners.c.id)
        account_id = sa.func.coalesce(
            learners.c.remind_account_id,
            still_linked.where(own.c.id == interviews.c.debrief_account_id)
            .correlate(learners, interviews)
            .scalar_subquery(),
            still_linked.correlate(learners).scalar_subquery(),
        )
        query = (
            sa.select(interviews, accounts.c.id.label("account_id"))
            .select_from(interviews.join(learners).join(accounts, accounts.c.learner_id == learners.c.id))
            .where(interviews.c.debrief_at <= now, accounts.c.id == account_id, served(accounts.c.platform, platforms))
            .order_by(interviews.c.debrief_at, interviews.c.id)
            .limit(limit)
            .with_for_update(of=(learners, interviews), skip_locked=True)
        )
        return [(interview_of(row), row.account_id) for row in self._db.execute(query)]


def _update(learner_id: int, interview_id: int) -> sa.Update:
    return interviews.update().where(interviews.c.learner_id == learner_id, interviews.c.id == interview_id)
