"""What is due, in one read, so that an idle tick takes no lock."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import product

import sqlalchemy as sa

from core.domain.decks import WAITS_FOR
from core.storage.decks import to_sweep
from core.storage.learners import reminder_due
from core.storage.platforms import served
from core.storage.queues import Lane
from core.storage.repository import Repository
from core.storage.tables import accounts, interviews, jobs, outbox, study_channels
from core.storage.timeline import Timeline


@dataclass(frozen=True, slots=True)
class Due:
    """The kinds of work that are worth trying to claim."""

    jobs: bool
    timers: bool
    lanes: tuple[tuple[str, Lane], ...]


class Agenda(Repository):
    """One index look-up for each kind of work."""

    @property
    def timeline(self) -> Timeline:
        """The clock's readings, and what must be set again when it is put back."""
        return Timeline(self._db)

    def due(self, now: datetime, platforms: Collection[str]) -> Due:
        ours = tuple(platforms)
        moments = {"now": now, "staged_before": now - WAITS_FOR}
        any_jobs, any_timers, *lanes = self._db.execute(_query(ours), moments).one()
        due = tuple(lane for lane, is_due in zip(product(ours, Lane), lanes, strict=True) if is_due)
        return Due(bool(any_jobs), bool(any_timers), due)


@cache
def _query(platforms: tuple[str, ...]) -> sa.Executable:
    now = sa.bindparam("now", type_=jobs.c.due_at.type)
    reachable = sa.exists().where(
        accounts.c.learner_id == interviews.c.learner_id, served(accounts.c.platform, platforms)
    )
    # One for every timer, since the timers run only when one of these holds.
    timers = (
        reminder_due(now, platforms),
        sa.exists().where(study_channels.c.due_at <= now, served(study_channels.c.platform, platforms)),
        sa.exists().where(interviews.c.debrief_at <= now, reachable),
        sa.exists().where(to_sweep(sa.bindparam("staged_before", type_=now.type))),
    )
    return sa.select(
        sa.exists().where(jobs.c.due_at <= now, jobs.c.platform.in_(platforms)),
        sa.or_(*timers),
        *(
            sa.exists().where(outbox.c.platform == platform, outbox.c.lane == lane, outbox.c.due_at <= now)
            for platform, lane in product(platforms, Lane)
        ),
    )
