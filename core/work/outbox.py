"""Puts messages in the outbox, in the transaction that caused them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from core.chat.ports import Message, Operation
from core.domain.accounts import Place
from core.storage.queues import Lane, Lease
from core.storage.store import Store

_EDITS = "edits:"
_CLEARING = f"{_EDITS}clear:"


class _Payload(BaseModel):
    """A message as it is stored. Rows outlive upgrades, so a new field of a message or a card needs a default."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    version: Literal[1] = 1
    message: Message


def pack(message: Message) -> dict[str, Any]:
    """The message as JSON."""
    return _Payload(message=message).model_dump(mode="json")


def unpack(payload: dict[str, Any]) -> Message:
    """The inverse of `pack`."""
    return _Payload.model_validate(payload).message


@dataclass(frozen=True, slots=True)
class Conversation:
    """The messages that must keep their order: an account's replies or reminders, a channel's posts, a post's edits."""

    platform: str
    key: str

    @property
    def of_edits(self) -> bool:
        return self.key.startswith(_EDITS)

    @property
    def clears(self) -> bool:
        """Whether all that it does is take a card's buttons away."""
        return self.key.startswith(_CLEARING)


def account_key(account_id: int) -> str:
    """The key of the conversation that holds the account's replies."""
    return f"account:{account_id}"


def channel_key(place: Place) -> str:
    """The key of the conversation that holds the channel's posts."""
    return f"{place.platform}:{place.workspace}:{place.channel}"


def enqueue(
    store: Store, message: Message, account_id: int | None, now: datetime, lease: Lease | None, *, timed: bool = False
) -> Conversation:
    """Add the message. With a lease, the caller must have the courier deliver the conversation after the commit."""
    place = message.place
    if message.operation is Operation.EDIT:
        # Apart from the channel's posts, so that none of them waits out a limit on edits.
        key = _EDITS + message.key
        store.outbox.supersede(place.platform, key, pack(message), now, Lane.POSTS if timed else Lane.EDITS)
        return Conversation(place.platform, key)
    if message.operation is Operation.CLEAR:
        key = _CLEARING + message.ref
        store.outbox.add(account_id, place.platform, key, pack(message), now, None, Lane.EDITS)
        return Conversation(place.platform, key)
    key = account_key(account_id) if account_id else channel_key(place)
    lane = Lane.LIVE if not timed else Lane.REMINDERS if account_id else Lane.POSTS
    if lane is Lane.REMINDERS:
        key = f"timed:{key}"  # So that a reply never waits behind a reminder.
    store.outbox.add(account_id, place.platform, key, pack(message), now, lease, lane)
    return Conversation(place.platform, key)
