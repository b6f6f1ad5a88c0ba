"""A turn: one learner, one transaction, and whatever it leaves to be sent or done afterwards."""

import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Protocol

from pydantic import TypeAdapter

from core.chat.actions import Action
from core.chat.cards import Button, Card
from core.chat.commands import CommandTable, spell
from core.chat.events import Access, Origin
from core.chat.labels import confirms, distinct
from core.chat.markup import literal
from core.chat.ports import Audience, Delivery, Message, Operation
from core.chat.uploads import Upload
from core.domain.accounts import DM, Mention, Place
from core.domain.attempts import Source
from core.domain.days import local_day
from core.domain.decks import Deck
from core.domain.learners import Learner, Login
from core.grading.coding import Evaluator
from core.grading.llm.client import LanguageModel
from core.grading.panel import Panel
from core.runner import Runner
from core.runner.worker import Worker
from core.selection.library import catalogue_with
from core.selection.search import Search
from core.storage.database import Database
from core.storage.queues import JobRow, Lease
from core.storage.store import Store
from core.work.on_screen import Earlier, OnScreen
from core.work.outbox import Conversation, enqueue
from corpus.catalogue import Catalogue
from corpus.questions import Record

_SPOILED = "You have now seen the answer to a study channel's open question, so yours will earn no points there."
ORIGIN = TypeAdapter(Origin)
Send = Callable[[Card], None]
PutOff = Callable[[Store, datetime], None]
"""Makes a row fall due at that later time, in a transaction of its own."""


@dataclass(frozen=True, slots=True)
class Policy:
    """The operator's limits."""

    actions_per_minute: int = 60
    llm_calls_per_learner: int = 100
    llm_calls_in_all: int = 5_000
    llm_provider: str = ""
    """Who receives answers, if anyone does."""
    announce_waits: bool = True
    """Off for scripts, whose transcripts should not depend on how long a model takes to load."""


class Dispatcher(Protocol):
    """All the features, for one that has to reach another which it may not import."""

    commands: CommandTable
    rounds: dict[str, Any]
    receivers: dict[Source, Any]

    def run(self, turn: "Turn", command: str, options: Mapping[str, str]) -> None: ...

    def press(self, turn: "Turn", action: Action) -> None: ...


@dataclass(frozen=True, slots=True)
class Services:
    """What features work with, besides the database."""

    catalogue: Catalogue
    panel: Panel
    search: Search
    worker: Worker
    rng: Random
    policy: Policy = field(default_factory=Policy)
    evaluator: Evaluator = field(kw_only=True)
    runner: Runner = field(kw_only=True)
    routes: Dispatcher = field(kw_only=True)
    speech_worker: Worker = field(kw_only=True)
    """Transcribes, apart from `worker`, so that no typed answer waits for a spoken one."""
    llm: LanguageModel | None = None


class Job(Record):
    """Slow work that a turn leaves behind. It is stored, so `kind` never changes and a new field needs a default."""

    kind: ClassVar[str]

    async def run(self, services: Services, database: Database) -> Callable[["Turn"], None]:
        """Do the slow part, which may be repeated after a crash, and return the turn that records it, which is not."""
        raise NotImplementedError


class Transaction:
    """One transaction, and what it leaves to be sent or done after the commit. Timed work gets only this."""

    def __init__(self, store: Store, services: Services, now: datetime, lease: Lease | None = None) -> None:
        """With a lease, this process follows up at once. Without, whichever process ticks first does."""
        self.store = store
        self.services = services
        self.now = now
        self.lease = lease
        self.timed = lease is None
        """Whether nobody is waiting for its messages, which then leave at the platform's pace."""
        self.conversations: set[Conversation] = set()
        self.unrecorded: list[Delivery] = []
        self.jobs: list[JobRow] = []
        self.put_off: PutOff | None = None
        """Set while a timer serves a row, and left set if that raises."""

    @contextmanager
    def serving(self, put_off: PutOff) -> Iterator[None]:
        """Mark one row of a timer's batch. If the block raises, the row is put off and the batch is done without it."""
        self.put_off = put_off
        yield
        self.put_off = None

    @cached_property
    def decks(self) -> list[Deck]:
        """The imported decks that are in view."""
        return self.store.decks.visible(None, ())

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_with(self.services.catalogue, self.decks, self.store, self.services.rng)

    def see_as(self, place: Place) -> None:
        """From here on, see only the questions that everyone in the place may."""
        self.decks = self.store.decks.visible(None, [place])
        self.catalogue = catalogue_with(self.services.catalogue, self.decks, self.store, self.services.rng)

    def publish(
        self,
        card: Card,
        place: Place,
        key: str = "",
        operation: Operation = Operation.POST,
        *,
        mention: Mention | None = None,
    ) -> None:
        """Send to everyone in the channel. Only a new post carries the mention, so that it notifies once."""
        message = Message(card, Audience.PUBLIC, place, operation=operation, key=key)
        if mention and operation is Operation.POST:
            shown = card if mention.id else replace(card, body=f"{literal(mention.name)}\n\n{card.body}")
            message = replace(message, card=shown, mention=mention.id)
        self.conversations.add(enqueue(self.store, message, None, self.now, self.lease, timed=self.timed))

    def turn_of(self, login: Login) -> "Turn":
        """A turn in the direct messages of someone who has not acted. The caller ends it."""
        origin = Origin(login.account, Place(login.account.platform, login.account.workspace))
        # No lease, since another process may be the one that serves their platform.
        turn = Turn(
            Transaction(self.store, self.services, self.now), origin, login, self.store.learners.lock(login.learner_id)
        )
        turn.conversations, turn.timed = self.conversations, self.timed
        return turn


class Turn(Transaction):
    """Handlers are plain functions of a turn. Nothing that they do is seen until all of it is committed."""

    def __init__(self, tx: Transaction, origin: Origin, login: Login, learner: Learner) -> None:
        super().__init__(tx.store, tx.services, tx.now, tx.lease)
        self.origin = origin
        self.login = login
        self.learner = learner
        self.uploads: tuple[Upload, ...] = ()
        self.acted_at = tx.now
        """When the learner acted, by the platform's clock if the platform says. That may be ahead of `now`."""
        self.access = Access()
        self.access_known = True
        """False in a channel, until the platform has been asked for `access`."""
        self.shown: list[tuple[Button, str]] = []
        """The buttons that this turn has sent, each with its channel, or `DM`."""
        self.mentioned: Mapping[str, str] = {}
        self.after_feedback: Send | None = None
        """Set when the turn gave feedback: the way that it was sent, for whatever follows it."""
        self._learner_as_stored = copy(learner)
        self._on_screen = OnScreen(tx.store, learner.id, login.id)

    @cached_property
    def decks(self) -> list[Deck]:
        account = self.origin.account
        return self.store.decks.visible(
            self.learner.id, [self.origin.place, Place(account.platform, account.workspace)]
        )

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_with(self.services.catalogue, self.decks, self.store, self.services.rng, self.learner.id)

    @property
    def today(self) -> date:
        return local_day(self.now, self.learner.zone)

    @property
    def in_own_room(self) -> bool:
        place = self.origin.place
        return place.direct or (bool(place.thread) and self.login.rooms.get(self.origin.room) == place.thread)

    @property
    def channel(self) -> str:
        """The channel in which the learner acted, or `DM`."""
        return DM if self.origin.place.direct else self.origin.place.channel

    def latest_buttons(self) -> list[tuple[Button, str]]:
        """What `shown` was in the latest turn that sent any, less a Confirm that another reply has followed."""
        rows, followed = self.store.latest_buttons.get(self.login.id)
        shown = [(Button(label, Action.decode(action)), channel) for label, action, channel in rows]
        return [(button, channel) for button, channel in shown if not (followed and confirms(button))]

    def command(self, name: str, options: str = "") -> str:
        """The command as this learner would type it, in Markdown."""
        return f"`{spell(name, self.origin.account.platform)} {options}".rstrip() + "`"

    def reply(self, card: Card | str) -> None:
        """Answer privately, where the learner acted."""
        self._send(card, self._private)

    def post(self, card: Card | str) -> None:
        """Send to the learner's room, where rounds take place."""
        self._send(card, Audience.ROOM, posted=True)

    def earlier(self, wanted: Callable[[Action], bool]) -> Earlier | None:
        """The newest card, where the learner acted, that still has such a button."""
        return self._on_screen.find(self.channel, wanted)

    def revise(self, card: Card | str, earlier: Earlier | Action | None = None) -> None:
        """Put the card in the place of that one, of the one with that button, or of the latest with any buttons.

        Where there is none, or it cannot be edited, this is a reply.
        """
        if not isinstance(earlier, Earlier):
            pressed = earlier
            earlier = self.earlier(lambda action: pressed in (None, action))
        audience = Audience.ROOM if self.in_own_room else Audience.PRIVATE
        self._send(card, audience if earlier else self._private, replacing=earlier.ref if earlier else "")

    def message(self, card: Card) -> None:
        """Send a direct message."""
        self._send(card, Audience.DIRECT)

    def reply_publicly(self, card: Card) -> None:
        """Answer for everyone to see, where the learner acted."""
        self._send(card, Audience.PUBLIC)

    def confide(self, card: Card) -> None:
        """Answer privately without the outbox, and so with one try: for a secret, or once the account is erased."""
        self.unrecorded.append(Delivery(self._message(card, self._private), secrets.token_hex(10), self.login.rooms))

    def announce_wait(self, line: str, send: Send | None = None) -> None:
        if self.services.policy.announce_waits:
            (send or self.post)(Card(line))

    def move_to_dm(self) -> None:
        self.origin = replace(self.origin, room=DM)

    def later(self, job: Job) -> None:
        """Have the job run after the commit, by this process or, should it die, by another."""
        if self.lease is None:
            raise RuntimeError("only a live turn can leave a job")
        payload = {"origin": ORIGIN.dump_python(self.origin, mode="json"), "job": job.model_dump(mode="json")}
        platform = self.origin.account.platform
        self.jobs.append(self.store.jobs.add(self.learner.id, platform, job.kind, payload, self.lease))

    def end(self) -> None:
        """Store the learner, if the turn changed anything, and take the buttons off the steps that it finished."""
        if self.learner != self._learner_as_stored:
            self.store.learners.save(self.learner)
        for account_id, message in self._on_screen.settle() if self.lease else ():
            clearing = replace(message, handle=self.origin.handle if account_id == self.login.id else "")
            self.conversations.add(enqueue(self.store, clearing, account_id, self.now, None))

    @property
    def _private(self) -> Audience:
        return Audience.ROOM if self.in_own_room and not self.origin.handle else Audience.PRIVATE

    def _message(self, card: Card | str, audience: Audience) -> Message:
        origin = self.origin
        card = Card(card) if isinstance(card, str) else distinct(self._noting_answers(card))
        self._note_buttons(card, audience)
        return Message(card, audience, origin.place, origin.account, origin.room, origin.handle)

    def _noting_answers(self, card: Card) -> Card:
        """Every answer that a learner is shown passes here. If that costs them points nearby, the card says so."""
        spoiled = self.store.posts.note_answers_seen(self.learner.id, card.reveals) if card.reveals else []
        account, place = self.origin.account, self.origin.place
        nearby = {(account.platform, account.workspace), (place.platform, place.workspace)}
        if any((post.place.platform, post.place.workspace) in nearby for post in spoiled):
            return replace(card, footer=f"{card.footer} {_SPOILED}".strip())
        return card

    def _send(self, card: Card | str, audience: Audience, *, posted: bool = False, replacing: str = "") -> None:
        message = self._message(card, audience)
        lasting = self.lease and audience is not Audience.PUBLIC and not message.card.fleeting
        if lasting and (replacing or message.card.buttons):
            message = replace(message, ref=replacing or secrets.token_hex(8), replaces=bool(replacing))
            self._on_screen.note(message, self._channel_of(audience), posted=posted)
        self.conversations.add(enqueue(self.store, message, self.login.id, self.now, self.lease, timed=self.timed))

    def _channel_of(self, audience: Audience) -> str:
        return {Audience.DIRECT: DM, Audience.ROOM: self.origin.room}.get(audience, self.channel)

    def _note_buttons(self, card: Card, audience: Audience) -> None:
        self.shown += [(button, self._channel_of(audience)) for button in card.buttons]
        if card.buttons:
            rows = [(button.label, button.action.encode(), where) for button, where in self.shown]
            self.store.latest_buttons.put(self.login.id, rows)
        elif not self.shown:
            self.store.latest_buttons.mark_followed(self.login.id)
