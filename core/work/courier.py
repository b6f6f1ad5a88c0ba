"""Empties the outbox: in order within a conversation, with retries, and never to a wider audience."""

import asyncio
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from weakref import WeakValueDictionary

import structlog

from core.chat.ports import (
    Audience,
    Delivery,
    DirectMessagesClosedError,
    Message,
    NoPrivateRouteError,
    Operation,
    Receipt,
    RefusedError,
    Sender,
    SendError,
)
from core.domain.clock import Clock
from core.storage.queues import Lane, OutboxRow
from core.storage.store import Store
from core.work import metrics
from core.work.edits import LimitsEdits, claim_edit, may_edit_now
from core.work.leases import TERM, Leases, back_off
from core.work.outages import OutageError, PatientDatabase
from core.work.outbox import Conversation, pack, unpack

_SEND_TIMEOUT = 60
_MOST_FAILURES = 150  # About a day of trying.
_CLEARING_TIMEOUT = 10
_MOST_CLEARING_FAILURES = 4
_AT_ONCE = 8
_LONGEST_HALT = 30
_PAUSES = (0, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8, 0)
_log = structlog.get_logger()


@dataclass
class _Line:
    """A conversation's sends, which go one at a time."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    visits: int = 0
    awaited: bool = False
    """Whether a delivery of edits is waiting for the lock. It will send the newest, so no other need wait."""


@dataclass(frozen=True, slots=True)
class Errand:
    """A conversation to deliver, with its next message if that was read beforehand."""

    conversation: Conversation
    line: _Line
    head: OutboxRow | None = None
    visits: int = 0
    """How often the line had been served by then. Once that changes, the message may have gone."""


class Courier:
    """Sends the messages of the platforms that this process serves."""

    def __init__(self, database: PatientDatabase, clock: Clock, leases: Leases) -> None:
        self.senders: dict[str, Sender] = {}
        self._paces: dict[str, float | None] = {}
        self._database = database
        self._clock = clock
        self._leases = leases
        self._lines: WeakValueDictionary[Conversation, _Line] = WeakValueDictionary()

    def attach(self, sender: Sender, timed_per_second: float | None) -> None:
        self.senders[sender.platform], self._paces[sender.platform] = sender, timed_per_second

    def prepare(self, conversation: Conversation, store: Store | None = None) -> Errand:
        """Given the transaction that wrote to the conversation, this spares the delivery one of its own."""
        line = self._lines.setdefault(conversation, _Line())
        if store is None or line.lock.locked() or conversation.of_edits:
            return Errand(conversation, line)
        visits = line.visits
        return Errand(conversation, line, store.outbox.head(conversation.key), visits)

    async def deliver(self, errand: Errand) -> None:
        """Send what the conversation has waiting, even if it was backing off: someone has just been heard there."""
        conversation, line = errand.conversation, errand.line
        if (sender := self.senders.get(conversation.platform)) is None:
            return
        if conversation.of_edits:
            await self._deliver_edits(sender, conversation, line)
            return
        async with line.lock:
            row = errand.head if line.visits == errand.visits else None
            line.visits += 1
            row = row or await self._database.read(lambda store: store.outbox.head(conversation.key))
            while row := await self._next(conversation, row):
                row = await self._see_off(sender, conversation, row)

    async def send_unrecorded(self, delivery: Delivery) -> None:
        """Try once to send what must never be stored."""
        try:
            await _by_any_route(self.senders[delivery.message.place.platform], delivery)
        except SendError as error:
            metrics.FAILURES.labels("undeliverable").inc()
            _log.warning("An unrecorded reply was not sent", cause=str(error))

    async def deliver_due(self, platform: str, lane: Lane) -> bool:
        """Serve a few of the lane's conversations that are due, and say whether there were any."""
        pace = None if lane in (Lane.LIVE, Lane.EDITS) else self._paces.get(platform)
        # A second's worth at most, so that other lanes and processes soon get their turn.
        limit = max(1, min(_AT_ONCE, int(pace))) if pace else _AT_ONCE

        def claim(store: Store) -> tuple[list[tuple[int, str]], float]:
            due = store.outbox.claim_due(platform, lane, self._clock.now(), self._leases.new(), limit)
            return due, store.outbox.reserve(platform, len(due) / pace, time.time()) if due and pace else 0

        async def serve(row_id: int, key: str, at: float) -> None:
            with self._leases.keeping("outbox", row_id):
                await _sleep_until(at)
                await self.deliver(self.prepare(Conversation(platform, key)))

        due, start = await self._database.try_write(claim)
        await asyncio.gather(*(serve(*row, start + n / (pace or math.inf)) for n, row in enumerate(due)))
        return bool(due) and platform in self.senders

    async def _deliver_edits(self, sender: Sender, conversation: Conversation, line: _Line) -> None:
        """Nobody waits for an edit, so unlike a reply it sits out its back-off."""

        def claim(store: Store) -> OutboxRow | None:
            return claim_edit(store.outbox, conversation.key, sender, self._leases.new(), self._clock.now())

        if line.awaited:
            return
        line.awaited = True
        try:
            await line.lock.acquire()
        finally:
            line.awaited = False
        try:
            while row := await self._database.write(claim):
                if not await self._see_off(sender, conversation, replace(row, timed=True)):
                    return
        finally:
            line.lock.release()

    async def _see_off(self, sender: Sender, conversation: Conversation, row: OutboxRow) -> OutboxRow | None:
        """Send the row, record what happened, and return the message to send next."""
        with self._leases.keeping("outbox", row.id):
            with metrics.SEND_SECONDS.labels(sender.platform).time():
                outcome = await self._send(sender, row)
            return await self._database.write(partial(self._settle, conversation, row, outcome))

    async def _next(self, conversation: Conversation, head: OutboxRow | None) -> OutboxRow | None:
        """Take the head. If another process is sending it and ours are behind, wait a little before giving up."""

        def head_if_ours_wait(store: Store) -> OutboxRow | None:
            outbox = store.outbox
            return outbox.head(conversation.key) if outbox.holds(conversation.key, self._leases.holder) else None

        for pause in _PAUSES:
            if head is None or await self._take(head):
                return head
            await asyncio.sleep(pause)
            head = await self._database.read(head_if_ours_wait)
        return None

    async def _take(self, row: OutboxRow) -> bool:
        remaining = row.due_at - self._clock.now()
        if row.holder == self._leases.holder and remaining > TERM / 2:
            return True
        if row.holder not in (None, self._leases.holder) and (remaining > timedelta(0) or self._database.recovering):
            return False
        return await self._database.write(lambda store: store.outbox.claim(row, self._leases.new()))

    async def _send(self, sender: Sender, row: OutboxRow) -> Receipt | SendError:
        try:
            message = unpack(row.payload)
            target = await self._target(sender, message)
            if message.operation is not Operation.POST and not target:
                return RefusedError("the post that it belongs to was never sent")
            return await _by_any_route(sender, Delivery(message, row.nonce, row.rooms, target, row.timed))
        except SendError as error:
            return error
        except OutageError:
            raise
        except Exception as error:
            _log.exception("An adapter failed while sending", platform=sender.platform)
            # A fault of ours may be passing, but must not block the conversation for a day.
            return (RefusedError if row.failures >= 3 else SendError)(type(error).__name__)

    async def _target(self, sender: Sender, message: Message) -> str:
        """The id of the earlier message that this one acts on. A reply never waits for its turn to be an edit."""
        if not (message.replaces or message.operation is Operation.CLEAR):
            posts = message.operation is Operation.POST
            return "" if posts else await self._database.read(lambda store: store.outbox.message_id(message.key))
        target = await self._database.read(lambda store: store.sent_cards.message_id(message.ref))
        if target and message.replaces and isinstance(sender, LimitsEdits):
            now = self._clock.now()
            if not await self._database.write(lambda store: may_edit_now(store.outbox, message, sender, now)):
                return ""
        return target

    def _settle(
        self, conversation: Conversation, row: OutboxRow, outcome: Receipt | SendError, store: Store
    ) -> OutboxRow | None:
        """Record what happened, and return the message to send next."""
        holder = self._leases.holder
        if conversation.clears and (
            isinstance(outcome, Receipt | RefusedError) or row.failures >= _MOST_CLEARING_FAILURES
        ):
            store.outbox.finish(row.id)  # Buttons that stay do no harm, so this is no failure to record.
        elif isinstance(outcome, Receipt):
            store.outbox.finish(row.id)
            if (post := unpack(row.payload)).ref:
                store.sent_cards.place(post.ref, outcome.message_id)
            elif outcome.message_id and post.key and post.operation is Operation.POST:
                store.outbox.remember_post(post.key, outcome.message_id)
            if row.account_id and not outcome.rooms.items() <= row.rooms.items():
                store.learners.remember_rooms(row.account_id, outcome.rooms)
        elif isinstance(outcome, DirectMessagesClosedError) and row.account_id:
            store.learners.set_dms_closed(row.account_id, closed=True)
            message = unpack(row.payload)
            if message.audience is Audience.DIRECT:
                store.outbox.fail(row.id, holder, str(outcome))
            else:
                store.outbox.hold(row.id, holder, pack(replace(message, handle="")))
        elif isinstance(outcome, RefusedError) or row.failures >= _MOST_FAILURES:
            metrics.FAILURES.labels("undeliverable").inc()
            _log.warning("A message was given up", platform=conversation.platform, cause=str(outcome))
            store.outbox.fail(row.id, holder, str(outcome))
        else:
            metrics.FAILURES.labels("send").inc()
            _log.info("A send failed, and will be tried again", platform=conversation.platform, cause=str(outcome))
            wait = max(back_off(row.failures + 1), timedelta(seconds=outcome.retry_after))
            store.outbox.retry(row.id, holder, self._clock.now() + wait, row.failures + 1)
            paced = row.timed and not conversation.of_edits and self._paces.get(conversation.platform)
            if paced and outcome.retry_after:
                store.outbox.reserve(conversation.platform, 0, time.time() + min(outcome.retry_after, _LONGEST_HALT))
            return None
        return store.outbox.head(conversation.key)


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())


async def _by_any_route(sender: Sender, delivery: Delivery) -> Receipt:
    failure = SendError("no route")
    clears = delivery.message.operation is Operation.CLEAR
    try:
        async with asyncio.timeout(_CLEARING_TIMEOUT if clears else _SEND_TIMEOUT):
            for message in _routes(delivery.message):
                try:
                    return await sender.send(replace(delivery, message=message))
                except (NoPrivateRouteError, DirectMessagesClosedError) as error:
                    failure = error
    except TimeoutError:
        raise SendError("the platform did not answer") from None
    raise failure


def _routes(message: Message) -> Iterator[Message]:
    """The message, then the other private ways to the same person."""
    yield message
    if message.place.direct or message.operation is Operation.CLEAR:
        return
    if message.audience is Audience.ROOM and message.handle:
        yield replace(message, audience=Audience.PRIVATE)
    if message.audience in (Audience.ROOM, Audience.PRIVATE):
        yield replace(message, audience=Audience.DIRECT, handle="")
