"""The clock's readings, and the rows that a clock which was ahead has left in the future."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from core.domain.accounts import Place
from core.domain.readings import Correction, Readings
from core.storage import tables as t
from core.storage.repository import Repository

_CLOCK = "system"
_READINGS = sa.select(t.clock_readings.c.state).where(t.clock_readings.c.clock == _CLOCK)
# No value of these is further ahead of the clock that wrote it.
_WITNESSES = (
    (t.events.c.at, timedelta(0)),
    (t.learners.c.remind_at, timedelta(days=4)),
    (t.study_channels.c.due_at, timedelta(days=9)),
)
_DATED = (
    t.attempts.c.at,
    t.grades.c.at,
    t.ratings.c.at,
    t.submissions.c.at,
    t.mocks.c.at,
    t.reports.c.at,
    t.study_posts.c.at,
    t.learners.c.created_at,
    t.interviews.c.created_at,
    t.generated_problems.c.created_at,
    t.decks.c.created_at,
    t.outbox.c.created_at,
)
_LONGEST_LOCK_OUT = timedelta(minutes=15)
_LONGEST_CODE = timedelta(minutes=10)


class Planned(NamedTuple):
    """The dates of an interview that has a plan."""

    id: int
    learner_id: int
    day: date
    planned_on: date
    debrief_at: datetime | None
    outcome: str | None


class Timeline(Repository):
    """Only the readings are found by an index. The rest walks whole tables, once for each correction."""

    def readings(self) -> Readings | None:
        state = self._db.scalar(_READINGS)
        return Readings.model_validate(state) if state else None

    def lock_readings(self, now: datetime) -> Readings:
        """The readings, which no other transaction can change until this one ends. The first is `now`."""
        self._add_once(t.clock_readings, {"clock": _CLOCK, "state": Readings(latest=now).model_dump(mode="json")})
        return Readings.model_validate(self._db.execute(_READINGS.with_for_update()).scalar_one())

    def save_readings(self, readings: Readings) -> None:
        self._put(t.clock_readings, {"clock": _CLOCK, "state": readings.model_dump(mode="json")})

    def witnessed(self) -> datetime | None:
        """A time that other rows prove the clock to have reached."""
        furthest = ((self._db.scalar(sa.select(sa.func.max(column))), reach) for column, reach in _WITNESSES)
        return max((moment - reach for moment, reach in furthest if moment), default=None)

    def shorten_waits(self, now: datetime, lease_until: datetime) -> None:
        """Let no lease, retry, alarm, lock-out or code last longer than one that was made now."""
        self._cap(t.jobs.c.due_at, lease_until)  # An alarm that rings early sets itself again.
        self._cap(t.outbox.c.due_at, now, t.outbox.c.holder.is_(None))
        self._cap(t.outbox.c.due_at, lease_until)
        self._cap(t.passphrases.c.locked_until, now + _LONGEST_LOCK_OUT)
        self._cap(t.links.c.tried_at, now)
        self._cap(t.links.c.expires_at, now + _LONGEST_CODE)

    def age_events(self, now: datetime) -> None:
        """Bring events back to before the minute that the limit on actions counts."""
        self._db.execute(t.events.update().where(t.events.c.at > now), {"at": now - timedelta(minutes=1)})

    def study_places(self) -> list[Place]:
        rows = self._db.execute(t.study_channels.select().order_by(t.study_channels.c.id))
        return [Place(row.platform, row.workspace, row.channel) for row in rows]

    def planned_since(self, day: date) -> list[Planned]:
        """The planned interviews of that day or later."""
        query = sa.select(*(t.interviews.c[name] for name in Planned._fields))
        query = query.where(t.interviews.c.day >= day, t.interviews.c.planned_on.is_not(None))
        return [Planned(*row) for row in self._db.execute(query.order_by(t.interviews.c.learner_id))]

    def replan(self, interview_id: int, planned_on: date, debrief_at: datetime | None) -> None:
        values = {"planned_on": planned_on, "debrief_at": debrief_at}
        self._db.execute(t.interviews.update().where(t.interviews.c.id == interview_id), values)

    def rounds(self) -> dict[int, dict[str, Any]]:
        """Every open round, by its learner."""
        return dict(self._db.execute(sa.select(t.rounds.c.learner_id, t.rounds.c.state)).all())

    def resting_from(self, day: date) -> list[int]:
        """The learners who set quiet days or a pause on that day or later."""
        return list(self._db.scalars(sa.select(t.rests.c.learner_id).where(t.rests.c.since >= day).distinct()))

    def attempts_from(self, moment: datetime) -> list[tuple[int, int]]:
        """The learner and the id of each attempt at that time or later."""
        query = sa.select(t.attempts.c.learner_id, t.attempts.c.id).where(t.attempts.c.at >= moment)
        return [(row.learner_id, row.id) for row in self._db.execute(query.order_by(*query.selected_columns))]

    def move_attempt(self, attempt_id: int, day: date) -> None:
        self._db.execute(t.attempts.update().where(t.attempts.c.id == attempt_id), {"day": day})

    def posts_from(self, channel_id: int, moment: datetime) -> dict[int, datetime]:
        """When each of the channel's posts of that time or later was made."""
        posts = t.study_posts.c
        query = sa.select(posts.id, posts.at).where(posts.study_channel_id == channel_id, posts.at >= moment)
        return dict(self._db.execute(query).all())

    def move_post(self, post_id: int, day: date) -> None:
        self._db.execute(t.study_posts.update().where(t.study_posts.c.id == post_id), {"day": day})

    def redate(self, false_from: datetime, correction: Correction) -> None:
        """Give every record of that time or later its true time. The days that they count for are moved first."""
        for column in _DATED:
            self._change(column, column >= false_from, correction.true)
        self._db.execute(t.day_totals.delete().where(t.day_totals.c.answered == 0))
        # A card that was never rated is due by the day after it was made, in any zone.
        today = correction.now.date()
        unrated = t.cards.c.rated_on.is_(None) & (t.cards.c.due > today + timedelta(days=2))
        self._db.execute(t.cards.update().where(unrated), {"due": today})

    def redate_sessions(self, correction: Correction) -> None:
        """One that starts in the future would be taken for its learner's latest until then."""
        for column in (t.sessions.c.started_at, t.sessions.c.active_at):
            self._change(column, column > correction.now, correction.true)
        reversed_ = t.sessions.c.active_at < t.sessions.c.started_at
        self._db.execute(t.sessions.update().where(reversed_).values(active_at=t.sessions.c.started_at))

    def _cap(self, column: sa.Column[datetime], latest: datetime, *only: sa.ColumnElement[bool]) -> None:
        self._db.execute(sa.update(column.table).where(column > latest, *only), {column.name: latest})

    def _change(
        self, column: sa.Column[datetime], where: sa.ColumnElement[bool], change: Callable[[datetime], datetime]
    ) -> None:
        keys = list(column.table.primary_key)
        rows = [
            {column.name: change(moment)} | {f"key_{n}": value for n, value in enumerate(values)}
            for moment, *values in self._db.execute(sa.select(column, *keys).where(where))
        ]
        if rows:
            same_row = (key == sa.bindparam(f"key_{n}") for n, key in enumerate(keys))
            self._db.execute(sa.update(column.table).where(*same_row), rows)
