"""What it takes to answer an interaction later, packed so that the core can store it."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Self

LIFETIME_SECONDS = 14.5 * 60
"""Discord's 15 minutes, less the time that an interaction and its reply may spend on the way."""


class Placeholder(StrEnum):
    """Who sees the "thinking" message that acknowledged an interaction. That cannot change afterwards."""

    NONE = "none"
    PRIVATE = "private"
    OPEN = "open"


@dataclass(frozen=True, slots=True)
class Handle:
    """An interaction's token, with where it came from and until when it works."""

    token: str = field(repr=False)
    expires: float
    channel: int
    """The channel, thread or DM in which the person acted."""
    direct: bool
    placeholder: Placeholder
    name: str
    """The person's display name, for the title of their thread."""
    source: int = 0
    """The message whose button was pressed, or opened the form."""

    def encode(self) -> str:
        return json.dumps(asdict(self), separators=(",", ":"))

    @classmethod
    def decode(cls, text: str, now: float) -> Self | None:
        """The handle, unless it is empty, unreadable or has expired."""
        try:
            fields = json.loads(text)
            handle = cls(**fields | {"placeholder": Placeholder(fields["placeholder"])})
        except (ValueError, TypeError, KeyError):
            return None
        return handle if now < handle.expires else None
