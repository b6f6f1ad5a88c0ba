"""Takes events from adapters."""

import asyncio
import math
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

import structlog

from core.chat import uploads
from core.chat.cards import Card, File, Form
from core.chat.events import Access, Act, Event, Joined, Origin, Pressed, Said, Submitted
from core.chat.markup import clean
from core.chat.ports import Audience, Delivery, Message, OpenSender, Sender, SendError, Suggestion
from core.coach import dispatch, intake
from core.coach.admission import MOST_IN_HAND, Admission
from core.coach.gate import Gate, NotAdmittedError, not_admitted
from core.coach.timed import TimedWork
from core.coach.turns import APOLOGY, Aftermath, Turns
from core.domain.clock import Clock
from core.domain.errors import RefusalError
from core.domain.runs import CODE_LIMIT
from core.learners.help import greeting
from core.learners.zones import suggest_zones
from core.progress.home import home_card
from core.rounds.topics import suggest_topics
from core.routes import ROUTES
from core.storage.database import Database
from core.turn import Services, Transaction, Turn
from core.work import metrics
from core.work.outages import OutageError

T = TypeVar("T")

SLOW_FROM_JOBS = 40
_BUSY = "I'm very busy right now, so I haven't taken that. Please try again in a minute."
_SLOW = "I'm busy right now, so this will take longer than usual. There is no need to send it again."
_AWAY = "I can't reach my database right now, so that may not have gone through. Please try again in a few minutes."
_UNCHECKED = "I couldn't check whether I may coach you just now, so I haven't taken that. Please try again."
_SUGGESTIONS = 25
_SCRAPE_SECONDS = 3
_DECKS_SECONDS = 1.5
"""Completions are due within three seconds, with or without news of a server's decks."""
_DEEPEST = 1_000_000
_log = structlog.get_logger()


class Coach:
    """Takes events from adapters, and does the work that time brings due."""

    commands = ROUTES.commands

    def __init__(self, database: Database, services: Services, clock: Clock) -> None:
        self._turns = Turns(database, services, clock)
        self._timed = TimedWork(self._turns)
        self._admission = Admission()
        self._gate = Gate(self._turns.patient, clock)
        self._turning_away = asyncio.Semaphore(MOST_IN_HAND)

    def attach(self, sender: Sender, timed_per_second: float | None = None) -> None:
        """Serve the sender's platform from this process. The pace of timed messages is for all processes together."""
        self._turns.courier.attach(sender, timed_per_second)
        if isinstance(sender, OpenSender):
            self._gate.rosters[sender.platform] = sender.roster

    def detach(self, sender: Sender) -> None:
        """Leave the platform's work in the database, for a later start."""
        del self._turns.courier.senders[sender.platform]

    async def handle(self, event: Event) -> None:
        try:
            if isinstance(event, Joined):
                await self._join(event)
            elif self._admission.is_copy(event):
                return
            elif self._admission.has_room_for(event.origin.account):
                await self._see_through(event)
            else:
                metrics.FAILURES.labels("busy").inc()
                self._admission.refuse(event)
                await self._turn_away(event, _BUSY)
        except Exception:
            _log.exception("Could not finish a turn")

    async def form(self, event: Pressed) -> Form | Card:
        def build(tx: Transaction) -> Form | None:
            return intake.build_form(event, tx) if self._gate.may_open_form(event, tx.store) else None

        try:
            form = await self._read(build)
            if form is None and await self._gate.admits_at_once(event.origin.place):
                form = await self._read(build)
            return form or Card(not_admitted(event.origin.place))
        except RefusalError as refusal:
            return Card(str(refusal))
        except OutageError:
            return Card("I can't reach my database right now. Please try again in a few minutes.")
        except Exception:
            _log.exception("Could not build a form")
            return Card(APOLOGY)

    async def home(self, origin: Origin) -> Card:
        return await self._read(lambda tx: home_card(intake.look(tx, origin)))

    async def suggest(self, origin: Origin, option: str, text: str) -> list[Suggestion]:
        if option == "timezone":
            return suggest_zones(text)[:_SUGGESTIONS]

        if origin.place.direct and await self._read(lambda tx: self._gate.knows(origin, tx.store)):
            with suppress(TimeoutError):
                async with asyncio.timeout(_DECKS_SECONDS):
                    await self._gate.share_decks(origin)

        def topics(tx: Transaction) -> list[Suggestion]:
            # The operator's own decks are not for strangers.
            known = self._gate.knows(origin, tx.store)
            return suggest_topics(intake.look(tx, origin).catalogue if known else tx.services.catalogue, text)

        return (await self._read(topics))[:_SUGGESTIONS]

    async def check_database(self) -> None:
        """Raise unless the database answers."""
        await self._read(lambda tx: tx.store.agenda.due(tx.now, (), ()))

    async def metrics(self) -> bytes:
        """The figures for Prometheus. While the database is away, its queues show as not a number."""
        depths = {"jobs": math.nan, "outbox": math.nan}
        with suppress(Exception):
            async with asyncio.timeout(_SCRAPE_SECONDS):
                depths = await self._read(_depths)
        for queue, depth in depths.items():
            metrics.QUEUE_DEPTH.labels(queue).set(depth)
        return metrics.exposition()

    def run_due(self) -> None:
        """Start whatever is due: abandoned jobs, timers and unsent messages. `settle` waits for it."""
        self._timed.start()

    async def settle(self) -> None:
        """Wait for the timed work that is under way."""
        await self._timed.finished()

    async def stop(self) -> None:
        """Finish the timed work in hand, and leave the rest of any backlog in the database."""
        await self._timed.stop()
        await self._turns.leases.settle()

    async def _read(self, work: Callable[[Transaction], T]) -> T:
        turns = self._turns
        return await turns.patient.try_read(lambda store: work(Transaction(store, turns.services, turns.clock.now())))

    async def _join(self, joined: Joined) -> None:
        place = joined.place
        if await self._gate.admits(place):
            await self._turns.follow_up(await self._turns.commit(partial(_greet, joined)))
            return
        _log.warning("A server is not admitted", fix=f"coach servers admit {place.platform} {place.workspace}")
        if joined.just_now:
            audience = Audience.DIRECT if place.direct else Audience.PUBLIC
            await self._send_unrecorded(Message(Card(not_admitted(place)), audience, place, joined.account))

    async def _see_through(self, act: Act) -> None:
        with self._admission.holding(act):
            try:
                # In line, so that a slow check lets no later act overtake.
                async with self._admission.line(act.origin.account):
                    server = await self._gate.check(act)
                    await self._gate.share_decks(act.origin)
            except NotAdmittedError as refusal:
                self._admission.refuse(act)
                await self._turn_away(act, str(refusal), in_the_open=isinstance(act, Said))
            except SendError:
                await self._turn_away(act, _UNCHECKED)
            except OutageError:
                await self._turn_away(act, _AWAY)
            else:
                await self._serve(act, server)

    async def _serve(self, act: Act, server: str) -> None:
        account = act.origin.account
        if isinstance(act, Said) and act.files and not act.addressed:
            with suppress(OutageError):
                # Other people's files, and above all their voices, are not ours to download.
                if not await self._read(partial(_is_owed_a_reply, act)):
                    return
        async with self._turns.working(act.origin) as done, _uploads(act) as fetched:
            try:
                with metrics.TURN_SECONDS.labels(account.platform).time():
                    async with self._admission.line(account):
                        aftermath = await self._take(act, fetched, server)
            except OutageError:
                await self._turn_away(act, _AWAY)
            else:
                done()
                await self._turns.follow_up(aftermath)

    async def _take(
        self, act: Act, fetched: tuple[uploads.Upload, ...], server: str, *, checks_access: bool = False
    ) -> Aftermath | None:
        try:
            access = Access() if act.origin.place.direct else None
            if access is None and (checks_access or dispatch.route_of(act).checks_access):
                access = await act.access()
            screened = await self._turns.patient.insist(partial(dispatch.screened, act, self._turns.database))
            return await self._turns.commit(partial(_as_member, server, partial(self._turn, screened, fetched, access)))
        except dispatch.AccessNeededError:
            return await self._take(act, fetched, server, checks_access=True)
        except RefusalError as refusal:
            reason = str(refusal)
        except SendError:
            reason = "I couldn't check your role in this channel just now. Please try again."
        except OutageError:
            raise
        except Exception:
            metrics.FAILURES.labels("turn").inc()
            _log.exception("A turn failed")
            reason = APOLOGY
        return await self._turns.commit(partial(_as_member, server, partial(intake.refuse, act, reason)))

    def _turn(
        self, act: Act, fetched: tuple[uploads.Upload, ...], access: Access | None, tx: Transaction
    ) -> Turn | None:
        turn = intake.take(act, fetched, access, tx)
        if turn and turn.jobs and self._turns.jobs_running >= SLOW_FROM_JOBS:
            turn.announce_wait(_SLOW, turn.reply)
        return turn

    async def _turn_away(self, act: Act, line: str, *, in_the_open: bool = False) -> None:
        """Say so without a write, and hand back what was written in a form. Even these replies are bounded."""
        if self._turning_away.locked():
            return
        written = clean(self.commands.written_in(act))
        card = (
            Card(f"{line} Your text is attached.", files=(File("text.txt", written.encode()),))
            if written
            else Card(line)
        )
        origin = act.origin
        audience = Audience.PUBLIC if in_the_open else Audience.PRIVATE
        message = Message(card, audience, origin.place, origin.account, origin.room, origin.handle)
        async with self._turning_away:
            try:
                owed = await self._read(partial(_is_owed_a_reply, act))
            except OutageError:
                owed = not isinstance(act, Said) or act.addressed
            if owed:
                await self._send_unrecorded(message)

    async def _send_unrecorded(self, message: Message) -> None:
        await self._turns.courier.send_unrecorded(Delivery(message, secrets.token_hex(10)))


def _as_member(server: str, take: Callable[[Transaction], Turn | None], tx: Transaction) -> Turn | None:
    """Take the act, and record any news of which server its account is in."""
    turn = take(tx)
    if turn and server:
        tx.store.servers.set_member_of(turn.login.id, server)
    return turn


@asynccontextmanager
async def _uploads(act: Act) -> AsyncIterator[tuple[uploads.Upload, ...]]:
    files = act.files if isinstance(act, Submitted | Said) else ()
    if (spool := dispatch.route_of(act).spool) and (files or spool.with_fields):
        pasted = act.fields if isinstance(act, Submitted) and spool.with_fields else None
        async with uploads.spooled(files, spool.limit, spool.most, pasted) as fetched:
            yield fetched
    elif any(map(uploads.is_recording, files)):
        async with uploads.with_recording(files, CODE_LIMIT) as fetched:
            yield fetched
    else:
        yield await uploads.fetch(files, CODE_LIMIT)


def _is_owed_a_reply(act: Act, tx: Transaction) -> bool:
    """Whether it was meant for the bot, and has not been taken already."""
    if isinstance(act, Said) and not act.addressed and not intake.look(tx, act.origin).in_own_room:
        return False
    return not tx.store.guards.was_delivered(intake.event_key(act))


def _depths(tx: Transaction) -> dict[str, float]:
    store = tx.store
    return {"jobs": store.jobs.depth(tx.now, _DEEPEST), "outbox": store.outbox.depth(tx.now, _DEEPEST)}


def _greet(joined: Joined, tx: Transaction) -> Transaction | None:
    servers, place = tx.store.servers, joined.place
    if joined.name:
        servers.rename(place.platform, place.workspace, clean(joined.name))
    if not servers.first_greeting(place, tx.now):
        return None
    card = greeting(joined.place.platform)
    if joined.account and joined.place.direct:
        tx.turn_of(tx.store.learners.enrol(joined.account, tx.now)).message(card)
    else:
        tx.publish(card, joined.place)
    return tx
