"""Runs transactions, and sees through the messages and the jobs that they leave behind."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

import structlog

from core.chat.events import Origin
from core.coach import dispatch, intake, recordings
from core.domain.clock import Clock
from core.domain.errors import RefusalError
from core.routes import ROUTES
from core.storage.database import Database
from core.storage.queues import JobRow
from core.storage.store import Store
from core.turn import ORIGIN, Services, Transaction, Turn
from core.work import metrics
from core.work.courier import Courier, Errand
from core.work.leases import Leases, back_off
from core.work.outages import OutageError, PatientDatabase
from core.work.priority import Priority
from core.work.waiting import ShowsWork, Waits

APOLOGY = "Something went wrong on my side, and that didn't go through. Please try again."
_MOST_JOB_FAILURES = 10
_log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Aftermath:
    """What a committed transaction has left for this process to do."""

    tx: Transaction
    deliveries: list[Errand]


class Turns:
    """What live acts and timed work share."""

    def __init__(self, database: Database, services: Services, clock: Clock) -> None:
        self.services = services
        self.clock = clock
        self.database = database
        self.patient = PatientDatabase(database)
        self.leases = Leases(self.patient, clock)
        self.courier = Courier(self.patient, clock, self.leases)
        self.priority = Priority()
        self.jobs_running = 0
        self._waits = Waits()

    @asynccontextmanager
    async def working(self, origin: Origin | None) -> AsyncIterator[Callable[[], None]]:
        """Show the person that the coach is working, from a second into the block until what it gives is called.

        Replies are sent after that call and within the block, so that none waits for the sign to come down.
        """
        done = asyncio.Event()
        sender = self.courier.senders.get(origin.account.platform) if origin else None
        if not (origin and self.services.policy.announce_waits and isinstance(sender, ShowsWork)):
            yield done.set
            return
        showing = asyncio.create_task(self._waits.show(sender, origin, done))
        try:
            yield done.set
        except asyncio.CancelledError:
            showing.cancel()
            raise
        finally:
            done.set()
            await asyncio.wait([showing])

    async def commit(self, work: Callable[[Transaction], Transaction | None]) -> Aftermath | None:
        """Run the work under this process's lease. Raises `OutageError` if the database stays away."""

        def leased(store: Store) -> Aftermath | None:
            tx = work(Transaction(store, self.services, self.clock.now(), self.leases.new()))
            if tx is None:
                return None
            return Aftermath(tx, [self.courier.prepare(each, store) for each in tx.conversations])

        return await self.priority.first(self.patient.write(leased))

    async def follow_up(self, aftermath: Aftermath | None) -> None:
        """Send the messages and run the jobs. Whatever an outage interrupts is still in its queue."""
        if aftermath:
            tx = aftermath.tx
            # A turn that sent buttons has made it the learner's move, as a mock does while it grades an answer.
            waiting = tx.origin if isinstance(tx, Turn) and not tx.shown else None
            with suppress(OutageError):
                await asyncio.gather(
                    self._deliver(aftermath.deliveries),
                    *map(self.courier.send_unrecorded, tx.unrecorded),
                    *(self.run_job(row, waiting) for row in tx.jobs),
                )

    async def run_job(self, row: JobRow, waiting: Origin | None = None) -> None:
        """Run the job and follow it up. `waiting` is whoever has just acted, and waits for it."""
        async with self.working(waiting) as done:
            self.jobs_running += 1
            try:
                with self.leases.keeping("jobs", row.id), metrics.JOB_SECONDS.labels(row.kind).time():
                    aftermath = await self._do(row)
            finally:
                self.jobs_running -= 1
            done()
            await self.follow_up(aftermath)

    async def _deliver(self, errands: list[Errand]) -> None:
        """Old buttons go only once the new ones are there."""
        deliver = self.courier.deliver
        await asyncio.gather(*(self.priority.first(deliver(each)) for each in errands if not each.conversation.clears))
        await asyncio.gather(*(deliver(each) for each in errands if each.conversation.clears))

    async def _do(self, row: JobRow) -> Aftermath | None:
        if row.failures >= _MOST_JOB_FAILURES:
            metrics.FAILURES.labels("job").inc()
            _log.error("A job was given up, since no process lived to finish it", kind=row.kind)
            return await self.commit(partial(_fail_job, row, self.leases.holder))
        try:
            job = (recordings.JOBS.get(row.kind) or ROUTES.jobs[row.kind]).model_validate(row.payload["job"])
            return await self.commit(partial(_finish_job, row, await job.run(self.services, self.database)))
        except RefusalError as refusal:
            reason = str(refusal)
            return await self.commit(partial(_finish_job, row, lambda turn: turn.reply(reason)))
        except OutageError:
            raise
        except Exception:
            metrics.FAILURES.labels("job").inc()
            _log.exception("A job failed", kind=row.kind, failures=row.failures + 1)
            return await self.commit(partial(_fail_job, row, self.leases.holder))


def _finish_job(row: JobRow, finish: Callable[[Turn], None], tx: Transaction) -> Turn | None:
    origin = ORIGIN.validate_python(row.payload["origin"])
    login = tx.store.learners.login(origin.account)
    turn = login and intake.open_turn(tx, origin, login)
    if not tx.store.jobs.finish(row.id) or not turn:
        return None
    finish(turn)
    dispatch.conclude(turn)
    return turn


def _fail_job(row: JobRow, holder: str, tx: Transaction) -> Turn | None:
    failures = row.failures + 1
    if failures >= _MOST_JOB_FAILURES:
        return _finish_job(row, lambda turn: turn.reply(APOLOGY), tx)
    tx.store.jobs.retry(row.id, holder, tx.now + back_off(failures), failures)
    return None
