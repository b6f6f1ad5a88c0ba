"""Getting a card to its audience."""

import asyncio
import hashlib
import json
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

import structlog
from cachetools import TTLCache

from adapters.slack import render
from adapters.slack.api import Api, SlackRefusedError, translated
from adapters.slack.directory import Directory
from adapters.slack.handles import HANDLE_SECONDS, Handle
from adapters.slack.rich_text import Json
from core.chat.cards import File
from core.chat.events import Origin
from core.chat.ports import (
    Audience,
    Delivery,
    DirectMessagesClosedError,
    NoPrivateRouteError,
    Operation,
    Receipt,
    RefusedError,
    SendError,
)
from core.domain.accounts import DM, Account

log = structlog.get_logger()

RESPONSE_URL_USES = 5
SENDS_KEPT = 10_000
PROGRESS_SECONDS = 24 * 3600
SHARE_PAUSES = (0.1, 0.4, 0.5, 1, 1, 2, 2, 3, 5)
"""The seconds before each look at whether an upload has reached its channel."""
WORK_NOTES_A_MINUTE = 20
"""Each takes a post and a deletion, out of allowances that replies need more."""

_EPHEMERAL = "ephemeral"
_NOT_A_MEMBER = frozenset({"not_in_channel", "channel_not_found"})
_NO_DIRECT_MESSAGES = _NOT_A_MEMBER | {
    "cannot_dm_bot",
    "is_archived",
    "messages_tab_disabled",
    "restricted_action",
    "restricted_action_read_only_channel",
    "user_disabled",
    "user_not_found",
    "user_not_visible",
}

Step = Callable[[], Awaitable[str | None]]
"""One request of a send. If it posts a message that can be found again, it returns the `ts`."""


class SlackSender:
    """Sends deliveries. What it remembers only spares people a repeat; a restart loses nothing."""

    def __init__(self, api: Api, directory: Directory) -> None:
        self._api = api
        self._directory = directory
        self._steps_done: TTLCache[tuple[str, str], int] = TTLCache(SENDS_KEPT, PROGRESS_SECONDS)
        self._url_uses: TTLCache[str, int] = TTLCache(SENDS_KEPT, HANDLE_SECONDS)
        self._pointed_from: TTLCache[Handle, bool] = TTLCache(SENDS_KEPT, HANDLE_SECONDS)
        self._work_notes: TTLCache[asyncio.Event, bool] = TTLCache(WORK_NOTES_A_MINUTE, 60)

    async def send(self, delivery: Delivery) -> Receipt:
        """Send it, or raise `SendError`."""
        message = delivery.message
        handle = _live(message.handle)
        if message.operation is Operation.CLEAR:
            await self._replace(delivery, handle)
            return Receipt()
        if message.operation is not Operation.POST:
            await self._follow_up(delivery)
            return Receipt()
        if message.replaces and await self._in_place(delivery, handle):
            return Receipt(message_id=delivery.target)
        if message.audience is Audience.PUBLIC and not message.place.direct:
            # What goes through a response URL has no id, so it could never be edited or given a thread.
            ts = await self._publicly(delivery, None if message.key else handle)
            return Receipt(message_id=ts if message.key else "")
        if message.account is None:
            raise RefusedError("The message has neither a channel nor an account")
        if message.card.fleeting and (handle is None or message.place.direct):
            channel = delivery.rooms.get(DM) or await self._directory.dm(message.account.user)
            handle = Handle(expires=time.time() + HANDLE_SECONDS, channel=channel)
        in_place = message.audience is Audience.PRIVATE and not message.place.direct and not message.card.files
        if in_place or message.card.fleeting:
            return await self._privately(delivery, message.account, handle)
        return await self._directly(delivery, message.account, None if message.audience is Audience.DIRECT else handle)

    async def show_work(self, origin: Origin, done: asyncio.Event) -> None:
        """Slack gives apps no typing indicator outside threads, so this is a note, which in a DM is deleted again."""
        if len(self._work_notes) >= WORK_NOTES_A_MINUTE:
            return
        self._work_notes[done] = True
        if handle := _live(origin.handle):
            if not handle.url or self._uses_left(handle) >= RESPONSE_URL_USES - 1:
                await self._whisper(handle, origin.account, render.working())
            await done.wait()
            return
        channel = await self._directory.dm(origin.account.user)
        ts = await self._say(channel, "", render.working())
        await done.wait()
        with translated():
            await self._api.web.chat_delete(channel=channel, ts=ts)

    async def _in_place(self, delivery: Delivery, handle: Handle | None) -> bool:
        """Put the card in the place of the earlier one, and say whether that could be done."""
        if delivery.message.card.files or delivery.target.rpartition(":")[2] != _rest_of(delivery):
            return False
        try:
            await self._replace(delivery, handle)
        except SendError as error:
            log.info("slack_not_edited", cause=str(error))
            return False
        return True

    async def _replace(self, delivery: Delivery, handle: Handle | None) -> None:
        """Edit the last piece of a private card."""
        channel, ts, _ = delivery.target.split(":")
        for piece in _pieces(delivery)[-1:]:
            if channel != _EPHEMERAL:
                await self._edit(channel, ts, piece)
            elif handle and handle.card == delivery.message.ref and self._uses_left(handle):
                await self._respond(handle, piece | {"replace_original": True})
            else:
                raise RefusedError("An ephemeral message is edited only through a press on it")

    async def _follow_up(self, delivery: Delivery) -> None:
        """Act on an earlier post. A thread on Slack has no name, and begins with its first reply."""
        message, target = delivery.message, delivery.target
        card, channel = message.card, message.place.channel
        if not target:
            raise RefusedError("There is no post to act on")
        if message.operation is Operation.EDIT:
            steps: list[Step] = [partial(self._edit, channel, target, piece) for piece in render.messages(card)[-1:]]
        else:
            pieces = render.messages(replace(card, title="") if message.operation is Operation.OPEN_THREAD else card)
            steps = [partial(self._reply, channel, target, piece) for piece in pieces]
            # Here files go last, once the words have shown that the post is still there.
            steps += [partial(self._upload, channel, target, card.files)] if card.files else []
        await self._resume(delivery, channel, steps)

    async def _publicly(self, delivery: Delivery, handle: Handle | None) -> str:
        card, place = delivery.message.card, delivery.message.place
        try:
            return await self._post(delivery, place.channel, place.thread)
        except SlackRefusedError as refusal:
            if refusal.code not in _NOT_A_MEMBER:
                raise
            pieces = render.messages(card)
            if card.files or handle is None or len(pieces) > self._uses_left(handle):
                log.warning("slack_not_in_channel", channel=place.channel, fix="add the bot to it with /invite")
                raise
            steps = [partial(self._respond, handle, piece | {"response_type": "in_channel"}) for piece in pieces]
            return await self._resume(delivery, "handle", steps)

    async def _privately(self, delivery: Delivery, account: Account, handle: Handle | None) -> Receipt:
        pieces = _pieces(delivery)
        to_send = len(pieces) - self._steps_done.get((delivery.nonce, "handle"), 0)
        if handle is None or (handle.url and to_send > self._uses_left(handle)):
            raise NoPrivateRouteError("The handle has expired or is used up")
        try:
            await self._resume(delivery, "handle", [partial(self._whisper, handle, account, piece) for piece in pieces])
        except SlackRefusedError as refusal:
            raise NoPrivateRouteError(str(refusal)) from None
        return Receipt(message_id=_address(delivery, _EPHEMERAL, ""))

    async def _directly(self, delivery: Delivery, account: Account, handle: Handle | None) -> Receipt:
        try:
            channel, ts = await self._post_to_dm(delivery, account.user)
        except SlackRefusedError as refusal:
            if refusal.code not in _NO_DIRECT_MESSAGES:
                raise
            if handle is None or delivery.message.card.files:
                raise DirectMessagesClosedError(str(refusal)) from None
            # Buttons and forms work in private replies too, so the round goes on where it was asked for.
            return await self._privately(delivery, account, handle)
        if handle:
            await self._point(handle, account, channel)
        return Receipt({} if channel == delivery.rooms.get(DM) else {DM: channel}, _address(delivery, channel, ts))

    async def _post_to_dm(self, delivery: Delivery, user: str) -> tuple[str, str]:
        channel = delivery.rooms.get(DM) or await self._directory.dm(user)
        try:
            ts = await self._post(delivery, channel)
        except SlackRefusedError as refusal:
            if refusal.code not in _NOT_A_MEMBER:
                raise
            # The stored id belongs to an app that has since been replaced.
            channel = await self._directory.dm(user, afresh=True)
            ts = await self._post(delivery, channel)
        self._directory.remember_dm(user, channel)
        return channel, ts

    async def _point(self, handle: Handle, account: Account, channel: str) -> None:
        """Leave one pointer for each action. The card has gone out by now, so a failure here fails nothing."""
        if handle in self._pointed_from or (handle.url and not self._uses_left(handle)):
            return
        self._pointed_from[handle] = True
        try:
            await self._whisper(handle, account, render.pointer(account.workspace, channel))
        except SendError as error:
            log.warning("slack_pointer_failed", cause=str(error))

    async def _post(self, delivery: Delivery, channel: str, thread: str = "") -> str:
        card = delivery.message.card
        # Files go first, so that the buttons end up at the bottom of the screen.
        steps: list[Step] = [partial(self._upload, channel, thread, card.files)] if card.files else []
        steps += [partial(self._say, channel, thread, piece) for piece in _pieces(delivery)]
        return await self._resume(delivery, channel, steps)

    async def _resume(self, delivery: Delivery, route: str, steps: Sequence[Step]) -> str:
        """Take the steps that no earlier try completed, since Slack has no nonce, and return the last one's `ts`."""
        key, ts = (delivery.nonce, route), None
        for position in range(self._steps_done.get(key, 0), len(steps)):
            ts = await steps[position]()
            self._steps_done[key] = position + 1
        self._steps_done.pop(key, None)
        return ts or ""

    async def _say(self, channel: str, thread: str, piece: Json) -> str:
        with translated():
            return str((await self._api.web.chat_postMessage(channel=channel, thread_ts=thread or None, **piece))["ts"])

    async def _reply(self, channel: str, thread: str, piece: Json) -> None:
        with translated():
            sent = await self._api.web.chat_postMessage(channel=channel, thread_ts=thread, **piece)
        if "thread_ts" in sent["message"]:
            return
        # Slack does not refuse a reply to a deleted post. It puts it in the channel, where it makes no sense.
        try:
            with translated():
                await self._api.web.chat_delete(channel=channel, ts=sent["ts"])
        except SendError as error:
            log.warning("slack_stray_reply_left", channel=channel, cause=str(error))
        raise SlackRefusedError("message_not_found")

    async def _edit(self, channel: str, ts: str, piece: Json) -> None:
        # Unlike a post, an edit is parsed as if a person had typed it, unless told otherwise.
        with translated():
            await self._api.web.chat_update(
                channel=channel, ts=ts, text=piece["text"], blocks=piece["blocks"], parse="none"
            )

    async def _upload(self, channel: str, thread: str, files: Sequence[File]) -> None:
        # Slack refuses an empty file.
        uploads = [{"filename": file.name, "title": file.name, "content": file.data or b"\n"} for file in files]
        with translated():
            sent = await self._api.web.files_upload_v2(file_uploads=uploads, channel=channel, thread_ts=thread or None)
        # Slack has the files by now, so a failure here must not have them sent again.
        try:
            await self._until_shared(sent["files"][-1]["id"])
        except SendError as error:
            log.warning("slack_file_late", cause=str(error))

    async def _until_shared(self, file_id: str) -> None:
        """Slack scans an upload before it posts it, and the next message would get there first."""
        for pause in SHARE_PAUSES:
            await asyncio.sleep(pause)
            with translated():
                if (await self._api.web.files_info(file=file_id))["file"].get("shares"):
                    return
        raise SendError("Slack has not posted the file yet")

    async def _whisper(self, handle: Handle, account: Account, piece: Json) -> None:
        if handle.url:
            await self._respond(handle, piece)
            return
        with translated():
            await self._api.web.chat_postEphemeral(
                channel=handle.channel,
                user=account.user,
                thread_ts=handle.thread or None,
                text=piece["text"],
                blocks=piece["blocks"],
            )

    async def _respond(self, handle: Handle, piece: Json) -> None:
        await self._api.respond(handle.url, piece)
        self._url_uses[handle.url] = self._url_uses.get(handle.url, 0) + 1

    def _uses_left(self, handle: Handle) -> int:
        return RESPONSE_URL_USES - self._url_uses.get(handle.url, 0) if handle.url else 0


def _live(text: str) -> Handle | None:
    handle = Handle.decode(text)
    return handle if handle and handle.expires > time.time() else None


def _pieces(delivery: Delivery) -> list[Json]:
    message = delivery.message
    pieces = render.messages(message.card, message.ref)
    if message.mention:
        pieces[:1] = [render.mentioning(message.mention, first) for first in pieces[:1]]
    return pieces


def _rest_of(delivery: Delivery) -> str:
    """A digest of what an edit of the card's last piece cannot change."""
    return hashlib.sha256(json.dumps(_pieces(delivery)[:-1]).encode()).hexdigest()[:8]


def _address(delivery: Delivery, channel: str, ts: str) -> str:
    """Where a private card ended up, if it is to be found again."""
    return f"{channel}:{ts}:{_rest_of(delivery)}" if delivery.message.ref else ""
