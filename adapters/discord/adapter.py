"""The Discord adapter: acknowledges what people do, hands it to the core, and sends the core's cards."""

import asyncio
import contextvars
from collections.abc import Coroutine
from dataclasses import replace
from functools import partial
from typing import Any

import discord
import structlog
from cachetools import LRUCache

from adapters.discord import parse, render, responses
from adapters.discord.config import PLATFORM, DiscordConfig
from adapters.discord.connection import Connection
from adapters.discord.failures import TRANSPORT_ERRORS, Code, describe, look_up, send_error
from adapters.discord.handles import LIFETIME_SECONDS, Handle, Placeholder
from adapters.discord.replies import Reply
from adapters.discord.roster import DiscordRoster
from adapters.discord.sending import Sending, pages_of
from adapters.discord.threads import Threads
from core.chat import markup
from core.chat.cards import Card, Form
from core.chat.commands import CommandTable
from core.chat.events import Act, Origin, Pressed
from core.chat.ports import Delivery, Door, Receipt, Roster, SendError
from core.domain.clock import Clock, SystemClock
from core.work.waiting import is_set_within

log = structlog.get_logger()

FIRST_RESPONSE_SECONDS = 2.2
"""How long the core may take over a form or suggestions, of the three seconds that Discord allows."""
SEND_SECONDS = 40
RECEIPT_SECONDS = 3
TYPING_SECONDS = 8
"""Discord shows a bot as typing for ten seconds, or until its next message."""
HEAD_START_SECONDS = 1
"""What the process that acknowledged an interaction is given, by another that heard it too."""
ACKNOWLEDGEMENTS_KEPT = 1000
UNFINISHED_SENDS_KEPT = 1000

RESTARTING = "I'm restarting. Please try again in a moment."
FORM_FAILED = "I couldn't open that just now. Please try again in a moment."
NOT_TAKEN = "I couldn't take that message, because Discord didn't tell me where it was sent. Please send it again."
HELD_UP = "My reply is held up. If it doesn't arrive, try again in a moment."

_ACTS = {
    discord.InteractionType.application_command,
    discord.InteractionType.component,
    discord.InteractionType.modal_submit,
}


class DiscordAdapter:
    """Connects a `Door` to Discord."""

    platform = PLATFORM
    timed_per_second = 10.0
    """Each takes two or three requests, of the 50 a second that Discord allows a bot."""

    def __init__(self, door: Door, config: DiscordConfig, clock: Clock | None = None) -> None:
        self.connection = Connection(config, self)
        self.roster: Roster = DiscordRoster(self.connection)
        self.commands = door.commands
        self._door = door
        self._clock = clock or SystemClock()
        self._threads = Threads()
        self._draining = False
        self._in_hand: dict[asyncio.Task[None], int | None] = {}
        self._sends: set[asyncio.Task[Receipt]] = set()
        # Only while the core has the event. It saves asking Discord whether a placeholder is still there.
        self._replies: dict[str, Reply] = {}
        self._acknowledged: LRUCache[int, bool] = LRUCache(ACKNOWLEDGEMENTS_KEPT)
        self._unfinished: LRUCache[str, set[tuple[int, int]]] = LRUCache(UNFINISHED_SENDS_KEPT)

    @property
    def connected(self) -> bool:
        return self.connection.connected

    async def run(self) -> None:
        await self.connection.run()

    async def drain(self) -> None:
        self._draining = True
        if self._in_hand:
            await asyncio.wait(list(self._in_hand))

    async def close(self) -> None:
        """Abandon the turns in hand too. One that went on would meet closed graders, and record no grade."""
        self._draining = True
        abandoned = [task for task in (*self._in_hand, *self._sends) if task.cancel()]
        await self.connection.close()
        await asyncio.gather(*abandoned, return_exceptions=True)

    async def send(self, delivery: Delivery) -> Receipt:
        client = await self.connection.client()
        reply = None
        if handle := Handle.decode(delivery.message.handle, self._clock.now().timestamp()):
            reply = self._replies.get(handle.token) or Reply(client, handle, fresh=False)
        shown = self._unfinished.setdefault(delivery.nonce, set())
        sending = Sending(client, self._threads, delivery, pages_of(delivery.message), reply, shown)
        context = contextvars.copy_context()
        context.run(responses.timed.set, delivery.timed)
        # Never cancelled while connected: discord.py, stopped in a global rate limit, blocks all requests for good.
        task = asyncio.create_task(sending.run(), context=context)
        self._sends.add(task)
        task.add_done_callback(self._forget_send)
        await asyncio.wait([task], timeout=SEND_SECONDS)
        if not task.done() or task.cancelled():
            raise SendError("Discord did not answer in time")
        receipt = task.result()
        self._unfinished.pop(delivery.nonce, None)
        return receipt

    async def show_work(self, origin: Origin, done: asyncio.Event) -> None:
        """Be seen typing. A command in a channel needs none of that, since its placeholder is thinking."""
        place, handle = origin.place, Handle.decode(origin.handle, self._clock.now().timestamp())
        if handle and handle.placeholder is not Placeholder.NONE and not (place.direct or place.thread):
            return
        client = await self.connection.client()
        responses.timed.set(True)
        try:
            channel = int(place.thread or place.channel or (handle.channel if handle else 0))
            channel = channel or (await client.create_dm(discord.Object(int(origin.account.user)))).id
            while not done.is_set():
                await client.get_partial_messageable(channel).typing()
                await is_set_within(done, TYPING_SECONDS)
        except TRANSPORT_ERRORS as error:
            raise send_error(error) from None

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            await self._take(self._suggest(interaction))
        elif interaction.type in _ACTS:
            await self._take(self._act(interaction, turn_away=self._draining), interaction.user.id)

    async def on_message(self, client: discord.Client, message: discord.Message) -> None:
        if parse.by_a_person(message):
            earlier = [task for task, user in self._in_hand.items() if user == message.author.id]
            await self._take(self._hear(client, message, earlier, turn_away=self._draining), message.author.id)

    async def on_server(self, guild: discord.Guild, *, just_now: bool) -> None:
        if not self._draining:
            await self._take(self._door.handle(parse.joined(guild, just_now=just_now)))

    async def _take(self, work: Coroutine[Any, Any, None], user: int | None = None) -> None:
        """Do the work as a task that `drain` waits for."""
        task = asyncio.create_task(work)
        self._in_hand[task] = user
        task.add_done_callback(self._in_hand.pop)
        try:
            await task
        except TRANSPORT_ERRORS as error:
            log.warning("discord.response_failed", cause=describe(error))

    def _forget_send(self, task: asyncio.Task[Receipt]) -> None:
        self._sends.discard(task)
        if not task.cancelled():
            task.exception()  # If nobody waited this long, the timeout was the report.

    async def _act(self, interaction: discord.Interaction, *, turn_away: bool) -> None:
        handle = Handle(
            token=interaction.token,
            expires=self._clock.now().timestamp() + LIFETIME_SECONDS,
            channel=interaction.channel_id or 0,
            direct=interaction.guild_id is None,
            placeholder=_placeholder(interaction, self.commands),
            name=interaction.user.display_name,
            source=interaction.message.id if interaction.message else 0,
        )
        event = parse.interaction_event(interaction, handle.encode(), self.commands)
        if turn_away:
            await _respond(interaction, _restarting(self.commands.written_in(event)))
        elif isinstance(event, Pressed) and event.action.verb in self.commands.forms:
            await _respond(interaction, await self._form(event))
        else:
            await self._pass_on(interaction, handle, event)

    async def _pass_on(self, interaction: discord.Interaction, handle: Handle, event: Act) -> None:
        try:
            await interaction.response.defer(
                thinking=handle.placeholder is not Placeholder.NONE, ephemeral=handle.placeholder is Placeholder.PRIVATE
            )
        except TRANSPORT_ERRORS as error:
            # The core still gets it: an answer must not be lost, and only the core knows what is a repeat.
            if not (isinstance(error, discord.HTTPException) and error.code == Code.ALREADY_ACKNOWLEDGED):
                log.warning("discord.not_acknowledged", cause=describe(error))
                event = replace(event, origin=replace(event.origin, handle=""))
            elif interaction.id not in self._acknowledged:
                # If this process won the turn, the other would find nothing sent, and could put HELD_UP over the reply.
                await asyncio.sleep(HEAD_START_SECONDS)
            await self._door.handle(event)
            return
        self._acknowledged[interaction.id] = True
        reply = self._replies[handle.token] = Reply(interaction.client, handle, fresh=True)
        try:
            await self._door.handle(event)
            await reply.settle(HELD_UP)
        finally:
            self._replies.pop(handle.token, None)

    async def _form(self, event: Pressed) -> Form | Card:
        try:
            async with asyncio.timeout(FIRST_RESPONSE_SECONDS):
                return await self._door.form(event)
        except Exception as error:
            log.error("discord.form_failed", cause=type(error).__name__)
            return Card(FORM_FAILED)

    async def _suggest(self, interaction: discord.Interaction) -> None:
        try:
            async with asyncio.timeout(FIRST_RESPONSE_SECONDS):
                origin = parse.origin_of(interaction)
                suggestions = [] if self._draining else await self._door.suggest(origin, *parse.focused(interaction))
        except Exception as error:
            log.error("discord.suggestions_failed", cause=type(error).__name__)
            suggestions = []
        await interaction.response.autocomplete(render.choices(suggestions))

    async def _hear(
        self, client: discord.Client, message: discord.Message, earlier: list[asyncio.Task[None]], *, turn_away: bool
    ) -> None:
        try:
            channel = await _channel_of(client, message)
        except TRANSPORT_ERRORS as error:
            log.warning("discord.message_not_placed", channel=str(message.channel.id), cause=describe(error))
            # Without a mention, it may be anyone's talk in anyone's thread.
            if client.user in message.mentions:
                await _tell(message, NOT_TAKEN)
            return
        event = parse.said(client, message, channel)
        if event is None:
            return
        if turn_away:
            await _tell(message, RESTARTING)
            return
        if earlier and isinstance(channel, discord.Thread) and self._threads.new(channel.parent_id, message.author.id):
            # A quick answer can overtake the receipt that tells the core whose thread this is.
            await asyncio.wait(earlier, timeout=RECEIPT_SECONDS)
        await self._door.handle(event)


async def _channel_of(client: discord.Client, message: discord.Message) -> object:
    """Where it was typed. A thread that was archived when the bot connected is not in the cache."""
    if not isinstance(message.channel, discord.PartialMessageable):
        return message.channel
    return client.get_channel(message.channel.id) or await look_up(partial(client.fetch_channel, message.channel.id))


async def _tell(message: discord.Message, notice: str) -> None:
    await message.channel.send(**render.pages(Card(notice))[0].arguments())


def _placeholder(interaction: discord.Interaction, table: CommandTable) -> Placeholder:
    """A button, and a form that came from one, can be acknowledged with nothing to show."""
    if interaction.message is not None:
        return Placeholder.NONE
    if interaction.guild_id is None:
        return Placeholder.OPEN
    is_command = interaction.type is discord.InteractionType.application_command
    command = table.by_name.get(parse.command(interaction)[0]) if is_command else None
    return Placeholder.OPEN if command and not command.private else Placeholder.PRIVATE


def _restarting(written: str) -> Card:
    """Any response closes a form, so what was written in it comes back, unless it is secret."""
    if not written:
        return Card(RESTARTING)
    return Card(f"{RESTARTING} Here is what you wrote, to paste back in:\n\n{markup.fenced(written)}")


async def _respond(interaction: discord.Interaction, response: Form | Card) -> None:
    """Make a form, or a card for this person alone, the interaction's first response."""
    if isinstance(response, Form):
        await interaction.response.send_modal(render.modal(response))
        return
    ephemeral = interaction.guild_id is not None
    first, *rest = render.pages(response)
    await interaction.response.send_message(ephemeral=ephemeral, **first.arguments())
    for page in rest:
        await interaction.followup.send(ephemeral=ephemeral, **page.arguments())
