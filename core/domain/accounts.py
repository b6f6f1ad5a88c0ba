"""Who is speaking, and where."""

from dataclasses import dataclass

DM = "dm"
"""The name of the room that is an account's direct messages. Any other room is named by its channel's id."""


@dataclass(frozen=True, slots=True)
class Account:
    """One person on one platform. `workspace` is empty where user ids are global, as on Discord."""

    platform: str
    workspace: str
    user: str


@dataclass(frozen=True, slots=True)
class Place:
    """A channel of a server or workspace, or with no channel, direct messages.

    Inside a thread, `channel` is still the parent channel.
    """

    platform: str
    workspace: str = ""
    channel: str = ""
    thread: str = ""

    @property
    def direct(self) -> bool:
        return not self.channel


@dataclass(frozen=True, slots=True)
class Mention:
    """A Discord role or a Slack user group. Without the platform's `id` it is only a name, and notifies nobody."""

    id: str = ""
    name: str = ""
