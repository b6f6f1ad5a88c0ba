"""The two leased queues: jobs and the outbox."""

import secrets
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from typing import Any, ClassVar

import sqlalchemy as sa

from core.storage.repository import Repository
from core.storage.tables import accounts, jobs, messages, outbox, paces

_LONGEST_QUEUE_SECONDS = 120
_LONGEST_INHERITED_WAIT = timedelta(minutes=10)
_ALONE_AFTER_FAILURES = 3
_EARLIER = outbox.alias()
_ADD = outbox.insert()
_FINISH = {table: table.delete().where(table.c.id == sa.bindparam("row")) for table in (jobs, outbox)}
_HEAD = (
    sa.select(outbox, accounts.c.rooms)
    .outerjoin(accounts)
    .where(outbox.c.conversation == sa.bindparam("conversation"), outbox.c.due_at.is_not(None))
    .order_by(outbox.c.id)
    .limit(1)
)
_DUE = (
    sa.select(outbox.c.id, outbox.c.conversation)
    .where(
        outbox.c.platform == sa.bindparam("platform"),
        outbox.c.lane == sa.bindparam("lane"),
        outbox.c.due_at <= sa.bindparam("now"),
        ~sa.exists().where(
            _EARLIER.c.conversation == outbox.c.conversation,
            _EARLIER.c.id < outbox.c.id,
            _EARLIER.c.due_at.is_not(None),
        ),
    )
    .order_by(outbox.c.due_at)
    .limit(sa.bindparam("limit"))
    .with_for_update(of=outbox, skip_locked=True)
)


class Lane(IntEnum):
    """Each lane of the outbox is emptied apart, so that a backlog in one holds up no other. The numbers are stored."""

    LIVE = 0
    POSTS = 1
    REMINDERS = 2
    EDITS = 3


@dataclass(frozen=True, slots=True)
class Lease:
    """A process's hold on a row."""

    holder: str
    until: datetime


@dataclass(frozen=True, slots=True)
class JobRow:
    """A piece of slow work."""

    id: int
    kind: str
    payload: dict[str, Any]
    failures: int = 0


@dataclass(frozen=True, slots=True)
class OutboxRow:
    """A message that is yet to be sent, with the rooms of its account."""

    id: int
    account_id: int | None
    nonce: str
    payload: dict[str, Any]
    holder: str | None
    due_at: datetime
    failures: int
    rooms: Mapping[str, str]
    timed: bool
    created_at: datetime


class Queue(Repository):
    """Rows that one process at a time holds."""

    _table: ClassVar[sa.Table]

    def renew(self, row_ids: Collection[int], lease: Lease) -> None:
        """Extend the lease on those that its holder still has. One that is locked is being finished."""
        table = self._table
        mine = sa.select(table.c.id).where(table.c.id.in_(row_ids), table.c.holder == lease.holder)
        self._db.execute(
            table.update().where(table.c.id.in_(mine.with_for_update(skip_locked=True))), {"due_at": lease.until}
        )

    def retry(self, row_id: int, holder: str, at: datetime, failures: int) -> None:
        self._release(row_id, holder, due_at=at, failures=failures)

    def finish(self, row_id: int) -> bool:
        """Delete the row, and say whether it was still there. Of two that did the work, only one is told so."""
        return self._db.execute(_FINISH[self._table], {"row": row_id}).rowcount == 1

    def depth(self, now: datetime, most: int) -> int:
        """How many rows are due or held, counted no further than `most`."""
        table = self._table
        held = table.c.holder != ""  # An alarm waits for its time under an empty name.
        rows = sa.select(table.c.id).where((table.c.due_at <= now) | held).limit(most)
        return self._db.execute(sa.select(sa.func.count()).select_from(rows.subquery())).scalar_one()

    def _release(self, row_id: int, holder: str, **values: object) -> None:
        """Let go of the row with those changes. A holder whose lease has passed to another changes nothing."""
        table = self._table
        self._db.execute(
            table.update().where(table.c.id == row_id, table.c.holder == holder), values | {"holder": None}
        )


class Jobs(Queue):
    """Slow work that a turn left to be done."""

    _table = jobs

    def add(self, learner_id: int, platform: str, kind: str, payload: dict[str, Any], lease: Lease) -> JobRow:
        row = {"learner_id": learner_id, "platform": platform, "kind": kind, "payload": payload, "failures": 0}
        return JobRow(self._add(jobs, row | {"holder": lease.holder, "due_at": lease.until}), kind, payload)

    def claim(self, now: datetime, platforms: Collection[str], lease: Lease, limit: int) -> list[JobRow]:
        """Take jobs that nobody holds any more. A lease that ran out counts as a failure.

        A job that keeps being abandoned may be what kills its process, so it is taken alone.
        """
        query = jobs.select().where(jobs.c.due_at <= now, jobs.c.platform.in_(platforms))
        rows = self._db.execute(query.order_by(jobs.c.due_at).limit(limit).with_for_update(skip_locked=True)).all()
        suspects = [row for row in rows if row.holder and row.failures >= _ALONE_AFTER_FAILURES]
        taken = [JobRow(row.id, row.kind, row.payload, row.failures + bool(row.holder)) for row in suspects[:1] or rows]
        for job in taken:
            hold = {"holder": lease.holder, "due_at": lease.until, "failures": job.failures}
            self._db.execute(jobs.update().where(jobs.c.id == job.id), hold)
        return taken


class Outbox(Queue):
    """Messages, which leave in order within each conversation."""

    _table = outbox
    _gathered: list[dict[str, Any]] | None = None

    def add(
        self,
        account_id: int | None,
        platform: str,
        conversation: str,
        payload: dict[str, Any],
        now: datetime,
        lease: Lease | None,
        lane: Lane = Lane.LIVE,
    ) -> None:
        """Queue a message. With no lease it is due now, for whichever process comes first."""
        row = _unsent(account_id, platform, conversation, payload, now, lane)
        if lease:
            row |= {"holder": lease.holder, "due_at": lease.until}
        if self._gathered is None:
            self._db.execute(_ADD, row)
        else:
            self._gathered.append(row)

    def supersede(self, platform: str, conversation: str, payload: dict[str, Any], now: datetime, lane: Lane) -> None:
        """Queue a message in place of those that wait in the conversation, and take over their back-off.

        One that a process holds may be in flight. It stays, so that the new one cannot overtake it.
        """
        waiting = outbox.delete().where(
            outbox.c.conversation == conversation, outbox.c.holder.is_(None), outbox.c.due_at.is_not(None)
        )
        row = _unsent(None, platform, conversation, payload, now, lane)
        if replaced := self._db.execute(waiting.returning(outbox.c.due_at, outbox.c.failures)).all():
            due_at, failures = map(max, zip(*replaced, strict=True))
            row |= {"due_at": min(due_at, now + _LONGEST_INHERITED_WAIT), "failures": failures, "lane": Lane.EDITS}
        self._db.execute(_ADD, row)

    def is_superseded(self, conversation: str, row_id: int) -> bool:
        """Whether the conversation has a later message."""
        later = sa.exists().where(
            outbox.c.conversation == conversation, outbox.c.id > row_id, outbox.c.due_at.is_not(None)
        )
        return bool(self._db.scalar(sa.select(later)))

    def put_off_edit(self, row_id: int, holder: str, until: datetime) -> None:
        """Let go of an edit whose turn has not come. It waits in a lane where it uses up no other message's time."""
        self._release(row_id, holder, due_at=until, lane=Lane.EDITS)

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Write what the block adds in one statement, as it ends. Until then, no query finds those messages."""
        self._gathered = []
        try:
            yield
            if self._gathered:
                self._db.execute(_ADD, self._gathered)
        finally:
            self._gathered = None

    def head(self, conversation: str) -> OutboxRow | None:
        """The conversation's next message."""
        row = self._db.execute(_HEAD, {"conversation": conversation}).first()
        if row is None:
            return None
        rooms, timed = row.rooms or {}, row.lane != Lane.LIVE
        return OutboxRow(
            row.id,
            row.account_id,
            row.nonce,
            row.payload,
            row.holder,
            row.due_at,
            row.failures,
            rooms,
            timed,
            row.created_at,
        )

    def holds(self, conversation: str, holder: str) -> bool:
        """Whether the holder has any of the conversation's messages."""
        held = sa.exists().where(outbox.c.conversation == conversation, outbox.c.holder == holder)
        return bool(self._db.scalar(sa.select(held)))

    def claim(self, row: OutboxRow, lease: Lease) -> bool:
        """Take the row, unless someone else has since it was read."""
        unchanged = (outbox.c.due_at == row.due_at) & outbox.c.holder.is_not_distinct_from(row.holder)
        free = outbox.update().where(outbox.c.id == row.id, unchanged | (outbox.c.holder == lease.holder))
        return self._db.execute(free, {"holder": lease.holder, "due_at": lease.until}).rowcount == 1

    def claim_due(self, platform: str, lane: Lane, now: datetime, lease: Lease, limit: int) -> list[tuple[int, str]]:
        """Take messages that are due and first in their conversations, and return each one's id and conversation."""
        due = self._db.execute(_DUE, {"platform": platform, "lane": lane, "now": now, "limit": limit}).all()
        if due:
            taken = outbox.update().where(outbox.c.id.in_([row.id for row in due]))
            self._db.execute(taken, {"holder": lease.holder, "due_at": lease.until})
        return [(row.id, row.conversation) for row in due]

    def reserve(self, platform: str, seconds: float, now: float) -> float:
        """Take the next stretch of the platform's time for timed messages, and return when it starts."""
        self._add_once(paces, {"platform": platform, "free_at": now})
        # A time far ahead is from a clock that has since been put back.
        start = sa.case((paces.c.free_at.between(now, now + _LONGEST_QUEUE_SECONDS), paces.c.free_at), else_=now)
        taken = paces.update().where(paces.c.platform == platform).values(free_at=start + seconds)
        end: float = self._db.execute(taken.returning(paces.c.free_at)).scalar_one()
        return end - seconds

    def take_slot(self, name: str, per_minute: int, now: float, *, leave: int = 0) -> float:
        """Count one use of an allowance that all processes share, or else say in how many seconds one is free.

        A quarter of a minute's uses may come at once, and the rest are spread over it. A use that matters less can
        `leave` some of that quarter to others.
        """
        burst = per_minute // 4
        interval = 60 / (per_minute - burst)
        self._add_once(paces, {"platform": name, "free_at": now})
        mine = paces.c.platform == name
        free_at: float = self._db.execute(sa.select(paces.c.free_at).where(mine).with_for_update()).scalar_one()
        start = free_at if now <= free_at <= now + _LONGEST_QUEUE_SECONDS else now
        wait = max(round(start - now - max(burst - 1 - leave, 0) * interval, 3), 0)
        if not wait:
            self._db.execute(paces.update().where(mine), {"free_at": start + interval})
        return wait

    def remember_post(self, key: str, message_id: str) -> None:
        self._put(messages, {"key": key, "message_id": message_id})

    def message_id(self, key: str) -> str:
        """The platform's id for the post with that key, or nothing if it was never sent."""
        return self._db.scalar(sa.select(messages.c.message_id).where(messages.c.key == key)) or ""

    def hold(self, row_id: int, holder: str, payload: dict[str, Any]) -> None:
        """Set the message aside until its account acts again."""
        self._release(row_id, holder, due_at=None, payload=payload)

    def take_held(self, account_id: int) -> list[dict[str, Any]]:
        held = outbox.delete().where(
            outbox.c.account_id == account_id, outbox.c.due_at.is_(None), outbox.c.payload.is_not(None)
        )
        rows = self._db.execute(held.returning(outbox.c.id, outbox.c.payload))
        return [row.payload for row in sorted(rows, key=lambda row: row.id)]

    def fail(self, row_id: int, holder: str, error: str) -> None:
        """Record that the message will never be sent, and erase it."""
        self._release(row_id, holder, due_at=None, payload=None, error=error)

    def forget_unsent(self, platforms: Collection[str], before: datetime) -> None:
        """Delete old failures, and held messages that nobody came back for."""
        old = outbox.c.platform.in_(platforms) & outbox.c.due_at.is_(None) & (outbox.c.created_at < before)
        self._db.execute(outbox.delete().where(old))


def _unsent(
    account_id: int | None, platform: str, conversation: str, payload: dict[str, Any], now: datetime, lane: Lane
) -> dict[str, Any]:
    return {
        "account_id": account_id,
        "platform": platform,
        "conversation": conversation,
        "payload": payload,
        "nonce": secrets.token_hex(10),
        "created_at": now,
        "holder": None,
        "due_at": now,
        "failures": 0,
        "lane": lane,
    }
