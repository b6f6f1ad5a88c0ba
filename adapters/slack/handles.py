"""The state that travels with an event or a form, so that none is kept in memory."""

import json
from dataclasses import asdict, dataclass
from typing import Self

from core.chat.actions import Action

HANDLE_SECONDS = 29 * 60
"""Slack honours a response URL for 30 minutes."""


@dataclass(frozen=True, slots=True)
class Handle:
    """The way back to a conversation other than the bot's own direct messages. Mentions come with no `url`."""

    channel: str
    expires: float
    url: str = ""
    thread: str = ""
    card: str = ""
    """The `ref` of the ephemeral card whose button was pressed, which `url` can replace."""

    def encode(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def decode(cls, text: str) -> Self | None:
        """The inverse of `encode`, or None for anything else."""
        try:
            return cls(**json.loads(text))
        except (ValueError, TypeError):
            return None


def pack_form(action: Action, handle: Handle | None) -> str:
    """A modal's metadata. A submission says nothing of where its form was opened, so the handle rides along."""
    return f"{action.encode()} {handle.encode() if handle else ''}"


def unpack_form(metadata: str) -> tuple[Action, Handle | None]:
    """The inverse of `pack_form`."""
    action, _, handle = metadata.partition(" ")
    return Action.decode(action), Handle.decode(handle)
