"""Takes each message to its audience: a channel, a post's thread, a private thread, a DM or a private reply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import discord
import structlog
from discord.http import handle_message_parameters

from adapters.discord import permissions, render
from adapters.discord.addresses import EPHEMERAL, Address, rest_of
from adapters.discord.failures import TRANSPORT_ERRORS, Code, describe, send_error
from adapters.discord.posts import PublicPost
from adapters.discord.render import Page
from adapters.discord.replies import Reply
from adapters.discord.threads import Room, Threads
from core.chat.ports import (
    Audience,
    Delivery,
    DirectMessagesClosedError,
    Message,
    NoPrivateRouteError,
    Operation,
    Receipt,
    RefusedError,
    SendError,
)
from core.domain.accounts import DM

log = structlog.get_logger()

IN_YOUR_THREAD = "Over in your private thread: <#{thread}>"
IN_YOUR_DMS = "I've sent you a direct message."
DMS_CLOSED = "I can't message you. Allow direct messages in this server's privacy settings, then try again."
_PRIVATE_REPLY = 0


def pages_of(message: Message) -> list[Page]:
    """What is to be sent. The title of a card that opens a thread is the thread's name, so it is left out."""
    if message.operation is not Operation.OPEN_THREAD:
        first, *rest = render.pages(message.card)
        return [replace(first, role=message.mention), *rest]
    return render.pages(replace(message.card, title="")) if message.card.body.strip() else []


@dataclass(frozen=True, slots=True)
class Sending:
    """One try at one delivery."""

    client: discord.Client
    threads: Threads
    delivery: Delivery
    pages: Sequence[Page]
    reply: Reply | None
    shown: set[tuple[int, int]]
    """The channel and position of each page that this try or an earlier one has sent."""
    placed: list[tuple[int, int]] = field(default_factory=list)
    """The channel and id of each message that this try has made of them."""

    async def run(self) -> Receipt:
        """Send the pages, or raise `SendError`."""
        try:
            receipt = await self._route()
        except TRANSPORT_ERRORS as error:
            raise send_error(error) from None
        except RuntimeError:
            # What aiohttp raises once its session is closed.
            if self.client.is_closed():
                raise SendError("the connection to Discord was lost") from None
            raise
        if self.delivery.message.ref and self.placed:
            return replace(receipt, message_id=Address(*self.placed[-1], rest_of(self.pages)).encode())
        return receipt

    async def _route(self) -> Receipt:
        message = self.delivery.message
        if message.replaces and await self._in_place():
            return Receipt(message_id=self.delivery.target)
        match message.audience:
            case _ if message.operation is Operation.CLEAR:
                await self._edit(Address.decode(self.delivery.target), {"view": None})
                return Receipt()
            case _ if message.operation is not Operation.POST:
                return await self._on_post()
            case _ if message.card.fleeting:
                return await self._fleetingly()
            case Audience.PUBLIC if not message.place.direct:
                return await self._in_public()
            case Audience.PRIVATE if not message.place.direct:
                return await self._in_private()
            case Audience.ROOM if message.room not in {DM, ""}:
                return await self._in_thread()
            case _:
                return await self._in_dm()

    async def _in_place(self) -> bool:
        """Put the card in the place of the earlier one, and say whether that could be done."""
        address = Address.decode(self.delivery.target) if self.delivery.target else None
        if address is None or address.rest != rest_of(self.pages):
            return False
        try:
            await self._edit(address, {"view": None} | replace(self.pages[-1], files=()).arguments())
        except (*TRANSPORT_ERRORS, NoPrivateRouteError) as error:
            log.info("discord.not_edited", cause=describe(error))
            return False
        if self.reply:
            await self.reply.settle()
        return True

    async def _edit(self, address: Address, arguments: dict[str, Any]) -> None:
        if address.channel != EPHEMERAL:
            with handle_message_parameters(**arguments) as body:
                await self.client.http.edit_message(address.channel, address.message, params=body)
        elif self.reply and self.reply.handle.source == address.message:
            await self.reply.edit_source(arguments)
        else:
            raise NoPrivateRouteError("an ephemeral message is edited only through a press on it")

    async def _privately(self, reply: Reply) -> None:
        await reply.privately(self._unshown_in_private())
        if reply.last_sent:
            self.placed.append((reply.handle.channel if reply.handle.direct else EPHEMERAL, reply.last_sent))

    async def _in_public(self) -> Receipt:
        message = self.delivery.message
        channel = int(message.place.thread or message.place.channel)
        try:
            last = await self._post(channel)
        except discord.Forbidden:
            needed = permissions.missing(permissions.TO_POST, discord.Permissions.none())
            log.warning("discord.cannot_post", channel=str(channel), fix=f"Allow the bot these there: {needed}.")
            raise
        await self._arrived(channel, f"Posted in <#{channel}>.")
        return Receipt(message_id=last if message.key else "")

    async def _on_post(self) -> Receipt:
        message = self.delivery.message
        if message.place.direct or not self.delivery.target:
            raise RefusedError("there is no public post to act on")
        post = PublicPost(self.client, int(message.place.channel), int(self.delivery.target))
        if message.operation is Operation.EDIT:
            await post.edit(self.pages[-1])
        elif not await post.in_thread(message.card.title, self._post):
            if message.operation is Operation.OPEN_THREAD:
                raise RefusedError("the post cannot have a thread")
            await self._post(post.channel)
        return Receipt()

    async def _fleetingly(self) -> Receipt:
        if self.reply is None:
            raise NoPrivateRouteError("no live interaction to reply to")
        await self.reply.privately(self._unshown_in_private(), fleeting=True)
        return Receipt()

    async def _in_private(self) -> Receipt:
        if self.reply:
            await self._privately(self.reply)
            return Receipt()
        place = self.delivery.message.place
        if place.thread and place.thread == self.delivery.rooms.get(place.channel):
            # A typed message has no handle, but the learner's own thread is private already.
            return await self._in_thread(place.channel)
        raise NoPrivateRouteError("no live interaction to reply to")

    async def _in_thread(self, channel: str = "") -> Receipt:
        message = self.delivery.message
        channel = channel or message.room
        known = self.delivery.rooms.get(channel)
        room = Room(
            channel=int(channel),
            user=self._user,
            name=self.reply.handle.name if self.reply else "",
            thread=int(known) if known else None,
            present=message.place.thread == known,
        )
        thread = await self.threads.post(self.client, room, self._post)
        if thread is not None:
            return await self._arrived(thread, IN_YOUR_THREAD.format(thread=thread), room=channel)
        if self.reply is None:
            raise NoPrivateRouteError("no private thread, and no live interaction to reply to")
        await self._privately(self.reply)
        # A thread that they could not be added to is still theirs. The bot cannot delete it, so the next try uses it.
        made = self.threads.new(room.channel, room.user)
        return Receipt({channel: str(made)} if made else {})

    async def _in_dm(self) -> Receipt:
        try:
            channel = await self._post_in_dm()
        except discord.HTTPException as error:
            if self.reply and isinstance(send_error(error), DirectMessagesClosedError):
                if self.reply.handle.direct:
                    # Discord still takes the reply to something that they did in the DM itself.
                    await self._privately(self.reply)
                    return Receipt()
                await self.reply.point(DMS_CLOSED)
            raise
        return await self._arrived(channel, IN_YOUR_DMS, room=DM)

    async def _post_in_dm(self) -> int:
        in_dm = self.reply.handle.channel if self.reply and self.reply.handle.direct else None
        if known := in_dm or int(self.delivery.rooms.get(DM, 0)):
            try:
                await self._post(known)
            except discord.HTTPException as error:
                # A stored channel is of no use once the operator has moved to another bot account.
                if error.code not in {Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS}:
                    raise
            else:
                return known
        opened = await self.client.create_dm(discord.Object(self._user))
        await self._post(opened.id)
        return opened.id

    async def _post(self, channel: int) -> str:
        """Post the pages as lasting messages, and return the id of the last that was sent as a new one.

        The first takes the place of a placeholder that is in sight there, unless the post is to be found again.
        """
        target = self.client.get_partial_messageable(channel)
        # A post that is to be found again is sent whole each time, for its id. Its nonces keep it from repeating.
        keyed = bool(self.delivery.message.key)
        reply = None if keyed else self.reply
        pages = enumerate(self.pages) if keyed else self._unshown(channel)
        last = ""
        for position, page in pages:
            if reply and reply.handle.channel == channel and await reply.in_the_open(page):
                self.placed.append((channel, reply.last_sent))
                continue
            sent = await target.send(nonce=f"{self.delivery.nonce}{position or ''}", **page.arguments())
            self.placed.append((channel, sent.id))
            last = str(sent.id)
        return last

    def _unshown(self, channel: int) -> Iterator[tuple[int, Page]]:
        """A page counts as shown when the next is asked for. Discord's nonce cannot guard a reply to an interaction."""
        for position, page in enumerate(self.pages):
            if (channel, position) not in self.shown:
                yield position, page
                self.shown.add((channel, position))

    def _unshown_in_private(self) -> Iterator[Page]:
        return (page for _, page in self._unshown(_PRIVATE_REPLY))

    async def _arrived(self, channel: int, pointer: str, room: str = "") -> Receipt:
        """Close the loop where the person acted, and report the room if it is new."""
        if self.reply and self.reply.handle.channel == channel:
            await self.reply.settle()
        elif self.reply:
            await self.reply.point(pointer)
        return Receipt({room: str(channel)} if room and self.delivery.rooms.get(room) != str(channel) else {})

    @property
    def _user(self) -> int:
        account = self.delivery.message.account
        if account is None:
            raise RefusedError("a private message names no account")
        return int(account.user)
