"""What dated plans read, and the debriefs that follow real interviews."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime

import sqlalchemy as sa

from core.domain.attempts import Source
from core.domain.preparation import Interview
from core.storage.platforms import served
from core.storage.preparation import interview_of
from core.storage.repository import Repository
from core.storage.tables import accounts, attempts, interviews, learners, mocks, sessions

_COMING = (
    interviews.select()
    .where(interviews.c.learner_id == sa.bindparam("learner"), interviews.c.day > sa.bindparam("after"))
    .order_by(interviews.c.id)
)
_LATEST_ANSWERS = (
    sa.select(
        *attempts.c["question_id", "topic", "kind", "source", "at", "day"],
        (attempts.c.answer != "").label("tried"),
        sessions.c.started_at,
    )
    .outerjoin_from(attempts, sessions, attempts.c.session_id == sessions.c.id)
    .where(attempts.c.learner_id == sa.bindparam("learner"))
    .order_by(attempts.c.at.desc(), attempts.c.id.desc())
)


@dataclass(frozen=True, slots=True)
class Answered:
    """An attempt, without its words."""

    question_id: str
    topic: str
    kind: str
    source: Source
    at: datetime
    day: date
    tried: bool
    """False if the learner asked to see the answer instead."""
    session_start: datetime | None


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

    def latest_answers(self, learner_id: int, limit: int) -> list[Answered]:
        """Oldest first."""
        rows = self._db.execute(_LATEST_ANSWERS.limit(limit), {"learner": learner_id}).all()
        return [
            Answered(
                row.question_id, row.topic, row.kind, Source(row.source), row.at, row.day, row.tried, row.started_at
            )
            for row in reversed(rows)
        ]

    def last_mock(self, learner_id: int) -> datetime | None:
        query = sa.select(mocks.c.at).where(mocks.c.learner_id == learner_id).order_by(mocks.c.at.desc()).limit(1)
        at: datetime | None = self._db.scalar(query)
        return at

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
