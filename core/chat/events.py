"""What happened on a platform, in the core's words."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from core.chat.actions import Action
from core.domain.accounts import DM, Account, Place


@dataclass(frozen=True, slots=True)
class Origin:
    """Who acted and where, and how to reach them with a reply."""

    account: Account
    place: Place
    room: str = DM
    """Where a round begun here takes place: `DM`, or the channel's id if the platform has private threads."""
    handle: str = field(default="", repr=False)
    """The adapter's short-lived means of replying privately in place. Opaque to the core, and erased after use."""
    name: str = ""
    timezone: str = ""
    """The person's IANA zone, if the platform knows it."""


@dataclass(frozen=True, slots=True)
class Attachment:
    """A file that someone sent. The core downloads it only if it wants one of that size; `read` may raise OSError."""

    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True, slots=True)
class Access:
    """What the person and the bot may do in the channel."""

    admin: bool = False
    """Whether the platform counts the person as an admin of it."""
    cannot_post: str = ""
    """If the bot cannot post questions and open threads there, a sentence of Markdown that says how to fix that."""
    server_admin: bool = False
    """Whether they are one of the whole server or workspace. On Slack, anyone can have a channel of their own."""


async def _no_access() -> Access:
    return Access()


@dataclass(frozen=True, slots=True)
class _Act:
    key: str
    """The platform's id for the event, the same when it is redelivered."""
    origin: Origin
    access: Callable[[], Awaitable[Access]] = field(default=_no_access, kw_only=True, compare=False, repr=False)
    """Called only where being an admin matters, since it may ask the platform. May raise `SendError`."""
    at: datetime | None = field(default=None, kw_only=True, compare=False)
    """When it happened by the platform's clock, if the platform says."""


@dataclass(frozen=True, slots=True)
class Invoked(_Act):
    """A command of the table."""

    command: str
    options: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Pressed(_Act):
    """A button."""

    action: Action


@dataclass(frozen=True, slots=True)
class Submitted(_Act):
    """A form, with the text of its fields by name."""

    action: Action
    fields: Mapping[str, str]
    files: tuple[Attachment, ...] = ()


@dataclass(frozen=True, slots=True)
class Said(_Act):
    """Text as it was typed, without the mention of the bot. Text that starts with a slash is read as a command."""

    text: str
    files: tuple[Attachment, ...] = ()
    addressed: bool = True
    """False for talk in a thread that does not mention the bot. It is ignored outside the speaker's own room."""
    readable: bool = True
    """False if the platform withheld the text."""
    mentioned: Mapping[str, str] = field(default_factory=dict)
    """The people whom a command mentions: each one's user id and name."""


@dataclass(frozen=True, slots=True)
class Joined:
    """The bot is in a server or workspace. It greets each one once, in `place`, or else `account` by DM."""

    place: Place
    account: Account | None = None
    name: str = field(default="", kw_only=True, compare=False)
    just_now: bool = field(default=False, kw_only=True, compare=False)
    """Whether it has just been added, as against found there on connecting. Only then is a stranger's told no."""


Act = Invoked | Pressed | Submitted | Said
"""Anything that a person did."""

Event = Act | Joined
