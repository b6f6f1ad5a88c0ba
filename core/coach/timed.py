"""The work that time brings due: abandoned jobs, timers, unsent messages and tidying."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import compress

import structlog

from core.coach.clock_watch import ClockWatch
from core.coach.turns import Turns
from core.feature import Timer
from core.routes import ROUTES
from core.selection.library import index_shared_decks
from core.storage.queues import JobRow, Lane
from core.storage.store import Store
from core.turn import Transaction
from core.work import metrics
from core.work.chores import Chores
from core.work.outages import OutageError

_QUERIES = tuple(ROUTES.timers.values())
_JOBS_AT_ONCE = 20
_EVENTS_KEPT = timedelta(days=2)  # Slack redelivers for up to a day.
_UNSENT_KEPT = timedelta(days=30)
_PUT_OFF_FOR = timedelta(minutes=15)
_log = structlog.get_logger()


class TimedWork:
    """Every process does it all. They share it out by claiming rows, and know nothing of one another."""

    def __init__(self, turns: Turns) -> None:
        self._turns = turns
        self._database = turns.patient
        self._platforms = turns.courier.senders
        self._now = turns.clock.now
        self._watch = ClockWatch(turns.patient, turns.clock)
        self._chores = Chores()
        # Side by side on PostgreSQL, one timer would skip the learners that another has locked, until the next tick.
        self._one_timer = asyncio.Lock()
        self._tidied_at = datetime.min.replace(tzinfo=UTC)
        self._stopping = False

    def start(self) -> None:
        self._chores.start("tick", self._tick)

    async def finished(self) -> None:
        await self._chores.finished()

    async def stop(self) -> None:
        """Finish the batches in hand, and leave the rest of any backlog in the database."""
        self._stopping = True
        await self.finished()

    async def _tick(self) -> None:
        due = await self._database.try_read(lambda store: store.agenda.due(self._now(), self._platforms, _QUERIES))
        if self._database.recovering:
            return
        if await self._watch.look(busy=due.jobs or any(due.timers) or bool(due.lanes)):
            self.start()  # More may be due now.
        if due.jobs:
            self._repeat("jobs", self._resume_jobs)
        for timer in compress(ROUTES.timers, due.timers):
            self._repeat(timer.__qualname__, partial(self._run_timer, timer))
        for platform, lane in due.lanes:
            self._empty(platform, lane)
        self._chores.start("index", partial(index_shared_decks, self._turns.services.search, self._turns.database))
        if abs(self._now() - self._tidied_at) > timedelta(hours=1):
            self._tidied_at = self._now()
            self._repeat("tidy", partial(self._database.try_write, self._tidy))

    def _repeat(self, name: str, batch: Callable[[], Awaitable[bool]]) -> None:
        """Do batches for as long as each says that there may be more."""

        async def all_batches() -> None:
            while not self._stopping and not self._database.recovering and await batch():
                pass

        self._chores.start(name, all_batches)

    def _empty(self, platform: str, lane: Lane) -> None:
        self._repeat(f"outbox:{platform}:{lane.name}", partial(self._turns.courier.deliver_due, platform, lane))

    async def _resume_jobs(self) -> bool:
        def claim(store: Store) -> list[JobRow]:
            return store.jobs.claim(self._now(), self._platforms, self._turns.leases.new(), _JOBS_AT_ONCE)

        rows = await self._database.try_write(claim)
        await asyncio.gather(*map(self._turns.run_job, rows))
        return bool(rows)

    async def _run_timer(self, timer: Timer) -> bool:
        tries: list[Transaction] = []

        def batch(store: Store) -> tuple[bool, Transaction]:
            tries.append(tx := Transaction(store, self._turns.services, self._now()))
            return timer(tx, self._platforms), tx

        try:
            async with self._one_timer:
                await self._turns.priority.give_way()
                more, tx = await self._database.try_write(batch)
        except Exception as error:
            if isinstance(error, OutageError) or not (put_off := tries and tries[-1].put_off):
                raise
            metrics.FAILURES.labels("timer").inc()
            _log.exception("One row of timed work failed, and is put off", timer=timer.__qualname__)
            await self._database.try_write(lambda store: put_off(store, self._now() + _PUT_OFF_FOR))
            return True
        for platform in {conversation.platform for conversation in tx.conversations} & self._platforms.keys():
            for lane in (Lane.POSTS, Lane.REMINDERS) if tx.timed else Lane:
                self._empty(platform, lane)
        return more

    def _tidy(self, store: Store) -> bool:
        now = self._now()
        now = min(now, store.agenda.timeline.lock_readings(now).believed)
        if store.guards.forget_events(now - _EVENTS_KEPT, 1000):
            return True
        store.outbox.forget_unsent(self._platforms, now - _UNSENT_KEPT)
        return False
