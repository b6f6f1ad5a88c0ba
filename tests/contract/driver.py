"""What a platform's test driver offers, so that one suite and one set of benchmarks serve every adapter."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Seen:
    """A message as a person saw it. Pointers to a room and "thinking" placeholders are not messages."""

    text: str
    """Its words, with the platform's escaping undone."""
    buttons: tuple[str, ...] = ()
    """The labels of its buttons, and then those in its menu."""
    files: tuple[tuple[str, bytes], ...] = ()
    where: str = "dm"
    """One of "dm", "thread" (private), "ephemeral", and the public "channel" and "post-thread"."""
    pings: bool = False
    """Whether the platform would notify anyone because of a mention in it."""
    shown: tuple[str, ...] = ()
    """The labels that are drawn as buttons."""
    edited: bool = False
    """Whether it took the place of a private message. One that only lost its buttons is not seen again."""


class Person(Protocol):
    """A member of the one test server or workspace.

    Each action returns once the bot has acknowledged it, and fails if that takes over three seconds.
    """

    acknowledged_in: float
    """Seconds from the last action to its acknowledgement."""

    async def command(self, name, /, *, dm=False, **options):
        """Run a command in the shared channel, or in the DM with the bot."""

    async def say(self, text, *, dm=False, attach=None):
        """Type to the bot in this person's room (mentioning it if need be). `attach` is a (name, bytes) pair."""

    async def reply_in_thread(self, text, *, mention=True):
        """Write in the thread of the newest study post."""

    async def press(self, label, *, shown_to=None):
        """Press the newest button that starts with the label, of those shown to this person or to `shown_to`.

        A menu's entry is chosen from its menu. A button that has since been taken away is pressed as by someone
        whose screen has not caught up.
        """

    async def submit(self, *, attach=None, **fields):
        """Submit the form that the last press opened. Fields not named keep their prefilled text."""

    async def redeliver(self):
        """Have the platform deliver the last action again, under the same id."""

    async def sees(self, timeout=20):
        """The next `Seen` that this person has not read yet. Raises TimeoutError if none comes."""

    def unread(self):
        """The `Seen`s that have arrived and were not read, which now count as read."""

    def live(self):
        """The labels of the buttons and menu entries that the platform now has on this person's private messages."""

    def form(self):
        """The open form's text fields, as a mapping of name to prefilled text."""


class Platform(Protocol):
    """A stand-in platform, as an async context manager. Leaving it fails if a request broke a documented rule."""

    def person(self, name):
        """The `Person` of that name. Only "admin" is an admin of the shared channel."""

    async def connect(self, coach):
        """Start a real adapter in this process, attach it to the coach, and wait until it listens."""

    async def disconnect(self):
        """Stop that adapter. Messages, threads and open forms stay, as they do when a bot restarts."""

    def posts(self):
        """Each public top-level message in the shared channel as it now reads, oldest first. Edits show only here."""

    def forbid_posting(self):
        """Take away the bot's ability to post in the shared channel."""

    async def install(self):
        """Do what makes the bot say hello. The greeting is seen by `person("admin")`."""


class WirePlatform(Platform, Protocol):
    """A platform on loopback sockets, which a whole `coach serve` process can also use."""

    env: dict[str, str]
    """Tokens and addresses for the process."""

    async def connected(self, timeout=30):
        """Wait until a bot has a live connection and can take a command."""
