"""The two sides of the seam: what an adapter may ask of the core, and what the core asks of an adapter."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol, runtime_checkable

from core.chat.cards import Card, Form
from core.chat.commands import CommandTable
from core.chat.events import Event, Origin, Pressed
from core.domain.accounts import Account, Place


class Audience(StrEnum):
    """Who may see a card."""

    PUBLIC = "public"
    """Everyone in the place."""
    PRIVATE = "private"
    """The account alone, in the place: through the handle, or as a plain message if the place is direct."""
    ROOM = "room"
    """The account, in its room. If the handle is from somewhere else, it gets a private pointer to the room."""
    DIRECT = "direct"
    """The account, by direct message."""


class Operation(StrEnum):
    """What is done with a card. All but the first act on an earlier message: the delivery's `target`."""

    POST = "post"
    EDIT = "edit"
    """Put the card in its place. If the post was split, this is about the last piece."""
    OPEN_THREAD = "thread"
    """Give it a thread, named by the card's title, and post the card's body there."""
    REPLY = "reply"
    """Post the card in its thread."""
    CLEAR = "clear"
    """Take the buttons off a private card, which is given as it reads without them. The others are public."""


@dataclass(frozen=True, slots=True)
class Message:
    """A card and where it goes. Only a public message may lack an account."""

    card: Card
    audience: Audience
    place: Place
    account: Account | None = None
    room: str = ""
    handle: str = field(default="", repr=False)
    operation: Operation = Operation.POST
    key: str = ""
    """Our name for a public post, by which later operations refer to it."""
    ref: str = ""
    """The same for a private card."""
    replaces: bool = False
    """Whether it goes in the place of the delivery's `target`. If that fails in any way, it is sent as a new one."""
    mention: str = ""
    """The id of the role or user group that a new public post notifies. Nothing else ever notifies anyone."""


@dataclass(frozen=True, slots=True)
class Delivery:
    """One try at sending a message."""

    message: Message
    nonce: str
    """Twenty characters, the same on every try, for a platform that can drop a repeat."""
    rooms: Mapping[str, str] = field(default_factory=dict)
    """The platform's ids for the account's rooms (a thread, the DM channel), as earlier receipts gave them."""
    target: str = ""
    """The `message_id` of the post that the operation acts on."""
    timed: bool = False
    """Whether nobody is waiting for it, so that a rate limit should be reported and not sat out."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """The message was sent. `rooms` holds the ids of any rooms that had to be opened for it."""

    rooms: Mapping[str, str] = field(default_factory=dict)
    message_id: str = ""
    """The platform's id for a post that has a key (its last piece). Events in its thread have it as `Place.thread`.

    For a card with a `ref`, it is whatever the adapter needs to edit it, or nothing if it never could.
    """


class SendError(Exception):
    """A send failed, and may work later. Like its subclasses, it carries no token and no learner's text."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class RefusedError(SendError):
    """The platform will never take this message."""


class NoPrivateRouteError(RefusedError):
    """The account cannot be reached privately in place, as when the handle has expired. The core tries a DM next."""


class DirectMessagesClosedError(RefusedError):
    """The account takes no direct messages from the bot."""


class SetupError(Exception):
    """The platform refused the operator's configuration. The message is one line that names the fix."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An autocomplete entry."""

    label: str
    value: str


class Sender(Protocol):
    """Sends cards to one platform."""

    @property
    def platform(self) -> str: ...

    async def send(self, delivery: Delivery) -> Receipt:
        """Send it, or raise `SendError`. Messages of one conversation come one at a time, in order."""


class Roster(Protocol):
    """What a platform says about its servers. Each question may cost a request, and may raise `SendError`."""

    async def servers(self) -> list[str]:
        """Those that the bot is in."""

    async def has_member(self, server: str, user: str) -> bool: ...

    async def operator_owns(self, server: str) -> bool:
        """Whether its owner is one who owns the bot's application."""

    async def operator_manages(self, server: str) -> bool:
        """Whether one who owns the bot's application may add bots to it."""


@runtime_checkable
class OpenSender(Sender, Protocol):
    """The sender of a platform where anyone can add the bot. The core serves only the admitted servers there."""

    roster: Roster


class Adapter(Sender, Protocol):
    """A connection to one platform."""

    async def run(self) -> None:
        """Connect and listen until closed, reconnecting with back-off through any outage. May raise `SetupError`."""

    async def drain(self) -> None:
        """Take no new events, and return when those in hand are done. Sending still works."""

    async def close(self) -> None:
        """Disconnect, so that `run` returns."""


class Door(Protocol):
    """The core, as an adapter sees it."""

    commands: CommandTable

    async def handle(self, event: Event) -> None:
        """Take an acknowledged event, and return once its replies, grading included, have been tried. Never raises.

        A duplicate gets no reply. Any other command gets at least one.
        """

    async def form(self, event: Pressed) -> Form | Card:
        """The form for an action that opens one, or else a card to show privately at once. Costs one read."""

    async def home(self, origin: Origin) -> Card:
        """The person's progress, for a platform that gives the app a home page. Stores nothing."""

    async def suggest(self, origin: Origin, option: str, text: str) -> list[Suggestion]:
        """Up to 25 completions for an option."""
