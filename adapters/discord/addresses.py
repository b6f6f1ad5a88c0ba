"""Where a private card ended up, packed so that the core can store it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from adapters.discord.render import Page

EPHEMERAL = 0


@dataclass(frozen=True, slots=True)
class Address:
    """The last message of a card."""

    channel: int
    """`EPHEMERAL` for a message that only the token of a press on it can edit."""
    message: int
    rest: str
    """From `rest_of`."""

    def encode(self) -> str:
        return f"{self.channel}:{self.message}:{self.rest}"

    @classmethod
    def decode(cls, text: str) -> Self:
        channel, message, rest = text.split(":")
        return cls(int(channel), int(message), rest)


def rest_of(pages: Sequence[Page]) -> str:
    """A digest of what an edit of the last message cannot change: the words of those before it, and any files."""
    words = [(page.embed.title, page.embed.description) for page in pages[:-1] if page.embed]
    files = [(file.name, hashlib.sha256(file.data).hexdigest()) for page in pages for file in page.files]
    return hashlib.sha256(repr((words, files)).encode()).hexdigest()[:8]
