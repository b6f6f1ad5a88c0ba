"""When an edit may go: if it is the newest, after its post, and within the platform's limit."""

from datetime import datetime, timedelta
from typing import Protocol, runtime_checkable

from core.chat.ports import Message, Operation, Sender
from core.storage.queues import Lease, Outbox, OutboxRow
from core.work.outbox import account_key, channel_key, unpack

_SOON = timedelta(seconds=1)
# Clearing buttons matters least, so it leaves some of an allowance to other edits, and is not queued without end.
_LEFT_TO_OTHERS = 2
_CLEARING_PAUSE = timedelta(seconds=10)
_CLEARING_WAITS_FOR = timedelta(minutes=5)


@runtime_checkable
class LimitsEdits(Protocol):
    """A sender whose platform allows each server or workspace only so many edits."""

    edits_per_minute: int


def claim_edit(outbox: Outbox, conversation: str, sender: Sender, lease: Lease, now: datetime) -> OutboxRow | None:
    """Take the post's newest edit if it may be sent now. Otherwise it is left for a tick, or for whoever has it."""
    while row := outbox.head(conversation):
        if (row.holder != lease.holder and row.due_at > now) or not outbox.claim(row, lease):
            return None
        if outbox.is_superseded(conversation, row.id):
            outbox.finish(row.id)
        elif not (until := _waits_until(outbox, row, sender, now)):
            return row
        elif row.account_id and now - row.created_at > _CLEARING_WAITS_FOR:
            outbox.finish(row.id)
        else:
            outbox.put_off_edit(row.id, lease.holder, until)
            return None
    return None


def may_edit_now(outbox: Outbox, message: Message, sender: Sender, now: datetime) -> bool:
    """Whether the platform's limit has room for an edit that cannot wait. If so, it is counted."""
    return not _seconds_to_a_slot(outbox, message, sender, now)


def _waits_until(outbox: Outbox, row: OutboxRow, sender: Sender, now: datetime) -> datetime | None:
    try:
        edit = unpack(row.payload)
    except ValueError:
        return None  # Sending it fails in the usual way, and in the end gives it up.
    if edit.operation is Operation.CLEAR and row.account_id:
        # The card itself, or the one that follows it, may still be on its way.
        if (reply := outbox.head(account_key(row.account_id))) and reply.id < row.id:
            return now + _SOON if reply.holder else max(reply.due_at, now + _SOON)
        seconds = _seconds_to_a_slot(outbox, edit, sender, now, _LEFT_TO_OTHERS)
        return now + max(timedelta(seconds=seconds), _CLEARING_PAUSE) if seconds else None
    # Read before the post's id, or a post that was sent in between would seem to have been given up.
    ahead = outbox.head(channel_key(edit.place))
    if ahead and (ahead.created_at < row.created_at or not outbox.message_id(edit.key)):
        return now + _SOON if ahead.holder else max(ahead.due_at, now + _SOON)
    seconds = _seconds_to_a_slot(outbox, edit, sender, now)
    return now + timedelta(seconds=seconds) if seconds else None


def _seconds_to_a_slot(outbox: Outbox, edit: Message, sender: Sender, now: datetime, leave: int = 0) -> float:
    if not isinstance(sender, LimitsEdits):
        return 0
    allowance = f"{sender.platform}:edits:{edit.place.workspace}"
    return outbox.take_slot(allowance, sender.edits_per_minute, now.timestamp(), leave=leave)
