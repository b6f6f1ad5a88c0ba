"""Imported decks."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

WAITS_FOR = timedelta(hours=1)
"""How long a preview waits to be confirmed."""


@dataclass(frozen=True, slots=True)
class Owner:
    """Whose a deck is: a learner's, a server's or workspace's, or with no field set, everyone's."""

    learner_id: int | None = None
    platform: str = ""
    workspace: str = ""


class DeckTopic(NamedTuple):
    """A topic of a deck, and how many cards it has."""

    key: str
    title: str
    size: int
    coding: bool = False
    """Whether they are coding problems."""


@dataclass(frozen=True, slots=True)
class Deck:
    """One import of a file. Importing again makes a new one with the same `key`, and so the same question ids."""

    id: int
    key: str
    name: str
    owner: Owner
    topics: tuple[DeckTopic, ...]

    @property
    def track(self) -> str:
        return f"deck-{self.key}"

    @property
    def size(self) -> int:
        return sum(topic.size for topic in self.topics)

    @property
    def problems(self) -> int:
        return sum(topic.size for topic in self.topics if topic.coding)

    @property
    def personal(self) -> bool:
        return self.owner.learner_id is not None


def short_digest(text: str, digits: int) -> str:
    """A stable key for the text."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:digits]
