"""What is due, in one read, so that an idle tick takes no lock."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import compress, product

import sqlalchemy as sa

from core.domain.decks import WAITS_FOR
from core.storage import assignments
from core.storage.decks import to_sweep
from core.storage.learners import reminder_due
from core.storage.platforms import served
from core.storage.queues import Lane
from core.storage.quizzes import quiz_due
from core.storage.repository import Repository
from core.storage.tables import accounts, class_admins, interviews, jobs, outbox, study_channels
from core.storage.timeline import Timeline

DueQuery = Callable[[tuple[str, ...]], sa.ColumnElement[bool]]
"""Whether a timer has anything to do on those platforms. It runs on every tick, so it must use an index."""
_NOW = sa.bindparam("now", type_=jobs.c.due_at.type)


@dataclass(frozen=True, slots=True)
class Due:
    """The kinds of work that are worth trying to claim."""

    jobs: bool
    timers: tuple[bool, ...]
    lanes: tuple[tuple[str, Lane], ...]


class Agenda(Repository):
    """One index look-up for each kind of work."""

    @property
    def timeline(self) -> Timeline:
        """The clock's readings, and what must be set again when it is put back."""
        return Timeline(self._db)

    def due(self, now: datetime, platforms: Collection[str], timers: tuple[DueQuery, ...]) -> Due:
        ours = tuple(platforms)
        moments = {"now": now, "staged_before": now - WAITS_FOR}
        any_jobs, *found = map(bool, self._db.execute(_query(ours, timers), moments).one())
        lanes = compress(product(ours, Lane), found[len(timers) :])
        return Due(any_jobs, tuple(found[: len(timers)]), tuple(lanes))


def reminders_due(platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether a learner is to be reminded."""
    return reminder_due(_NOW, platforms)


def channels_due(platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether a study channel has a post, a reveal or a recap due."""
    return sa.exists().where(study_channels.c.due_at <= _NOW, served(study_channels.c.platform, platforms))


def digests_due(platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether an admin is to be told of disputes."""
    reachable = accounts.c.id == class_admins.c.account_id, served(accounts.c.platform, platforms)
    return sa.exists().where(class_admins.c.digest_at <= _NOW, sa.exists().where(*reachable))


def assignments_due(platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether a class is to be reminded of a deadline."""
    return sa.exists().where(assignments.reminder_due(_NOW, platforms))


def quizzes_due(platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether a quiz is to move on."""
    return quiz_due(_NOW, platforms)


def debriefs_due(platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether a learner is to be asked how an interview went."""
    reachable = accounts.c.learner_id == interviews.c.learner_id, served(accounts.c.platform, platforms)
    return sa.exists().where(interviews.c.debrief_at <= _NOW, sa.exists().where(*reachable))


def stale_decks(_platforms: tuple[str, ...]) -> sa.ColumnElement[bool]:
    """Whether a deck is to be deleted."""
    return sa.exists().where(to_sweep(sa.bindparam("staged_before", type_=_NOW.type)))


@cache
def _query(platforms: tuple[str, ...], timers: tuple[DueQuery, ...]) -> sa.Executable:
    return sa.select(
        sa.exists().where(jobs.c.due_at <= _NOW, jobs.c.platform.in_(platforms)),
        *(due(platforms) for due in timers),
        *(
            sa.exists().where(outbox.c.platform == platform, outbox.c.lane == lane, outbox.c.due_at <= _NOW)
            for platform, lane in product(platforms, Lane)
        ),
    )
