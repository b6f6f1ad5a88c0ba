"""Discord as simcord has it: a stand-in that others wrote, in this process.

simcord lets one action run at a time, and each returns only when the bot has finished with it.
"""

import asyncio
import time
from copy import deepcopy

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from adapters.discord.adapter import DiscordAdapter
from adapters.discord.config import PLATFORM, DiscordConfig
from adapters.discord.permissions import INVITED_WITH
from core.chat.ports import RefusedError
from tests.servers.discord import reading

_LOADING = discord.MessageFlags.loading.flag
_PRIVATE_THREAD = discord.ChannelType.private_thread.value


def _idle_client():
    """simcord always needs a bot. This one stands for none."""
    return discord.Client(intents=discord.Intents(guilds=True))


def _body(message):
    return {"content": message.content, "embeds": message.embeds, "components": message.components}


def _pings(message):
    return bool(message.mention_everyone or message.ping_user_ids or message.ping_role_ids)


class _Transcript(list):
    """simcord's log of traffic, which tells a listener of each entry."""

    def __init__(self, listener):
        super().__init__()
        self._listener = listener

    def append(self, entry):
        super().append(entry)
        self._listener(*entry)


class DiscordSim:
    """A `Platform`. The greeting goes to the server's system channel, which only the admin reads."""

    platform = PLATFORM

    def __init__(self):
        self.adapter = None
        self.turn = asyncio.Lock()
        self.last_event = None
        self.acknowledged_at = 0.0
        self._people = {}
        self._delivered = {}
        self._refused = []

    async def __aenter__(self):
        self.sim = simcord.Env(_idle_client(), settle_timeout=30)
        await self.sim.start()
        self.backend = self.sim.backend
        self.backend.transcript = _Transcript(self._noticed)
        self.guild = self.sim.create_guild()
        self.general, self.welcome = map(self.guild.create_text_channel, ("general", "welcome"))
        guild = self.backend.get_guild(self.guild.id)
        guild.system_channel_id = self.welcome.id
        next(role for role in guild.roles.values() if role.managed).permissions = INVITED_WITH.value
        self._overwrite(self.person("admin").user.id, allow=discord.Permissions(manage_channels=True).value)
        return self

    async def __aexit__(self, kind, *exception):
        try:
            await self._stop()
        finally:
            await self.sim.shutdown()
        if kind is None:
            self.sim.raise_errors()
            assert not self._refused, f"simcord refused a message as malformed: {self._refused}"

    def person(self, name):
        if name not in self._people:
            self._people[name] = SimPerson(self, self.sim.create_user(name))
            for post in self._posts():
                self._people[name].scroll_past(post, _body(post))
        return self._people[name]

    async def connect(self, coach):
        self.adapter = DiscordAdapter(coach, DiscordConfig("unused"))
        coach.attach(self)
        await self.sim.restart_bot(self.adapter.connection.new_client())

    async def send(self, delivery):
        """Send through the adapter. simcord takes over webhooks only in a context, which the core's tasks may lack."""
        with self.sim.time_context():
            try:
                return await self.adapter.send(delivery)
            except RefusedError as error:
                if "50035" in str(error):
                    self._refused.append(delivery.message.card)
                raise

    async def disconnect(self):
        await self._stop()
        await self.sim.restart_bot(_idle_client())

    async def install(self):
        payload = simcord.backend.serializers.guild_create_payload(self.backend, self.backend.get_guild(self.guild.id))
        await self.emit("GUILD_CREATE", {key: value for key, value in payload.items() if key != "unavailable"})

    def forbid_posting(self):
        self._overwrite(self.backend.bot_user.id, deny=discord.Permissions(send_messages=True).value)

    def posts(self):
        return [reading.seen(_body(post), self._files(post), "channel", pings=_pings(post)) for post in self._posts()]

    def newest_thread(self):
        """The thread of the newest post that has one."""
        channels = self.backend.channels
        thread = [channels[post.id] for post in self._posts() if post.id in channels][-1]
        return simcord.ChannelHandle(self.sim, self.guild, thread)

    async def emit(self, event, payload):
        self.backend.emit(event, payload)
        await self.sim.settle()

    async def _stop(self):
        if self.adapter:
            await self.adapter.drain()
            await self.adapter.close()

    def _overwrite(self, user_id, **change):
        self.backend.set_overwrite(self.general.id, Overwrite(user_id, OverwriteType.MEMBER, **change))

    def _posts(self):
        in_general = self.backend.messages.get(self.general.id, {}).values()
        return [message for message in in_general if message.embeds and not message.is_ephemeral]

    def _files(self, message):
        return [(file["filename"], self.backend.cdn.get(file["url"])) for file in message.attachments]

    def _noticed(self, kind, name, payload):
        if kind == "GATEWAY":
            from_a_person = name == "MESSAGE_CREATE" and not payload["author"].get("bot")
            if name == "INTERACTION_CREATE" or from_a_person:
                self.last_event = name, payload
        elif name.endswith("/callback"):
            self.acknowledged_at = time.perf_counter()
        # An ephemeral message causes no event, and is stored only after its request is logged.
        asyncio.get_running_loop().call_soon(self._deliver)

    def _deliver(self):
        stored = [message for messages in self.backend.messages.values() for message in messages.values()]
        new = [message for message in stored if message.id not in self._delivered or self._was_reworded(message)]
        for message in sorted(new, key=lambda message: message.id):
            mine = message.author_id == self.backend.bot_user.id and (message.content or message.embeds)
            if mine and not message.flags & _LOADING:
                self._delivered[message.id] = deepcopy(message.embeds)
                self._show(message)

    def _was_reworded(self, message):
        """Edits of public posts show only in `posts`."""
        channel = self.backend.get_channel(message.channel_id)
        private = message.is_ephemeral or not channel.guild_id or channel.type == _PRIVATE_THREAD
        return private and self._delivered[message.id] != message.embeds

    def _show(self, message):
        channel = self.backend.get_channel(message.channel_id)
        people = list(self._people.values())
        if message.is_ephemeral:
            where, readers = "ephemeral", [person for person in people if message.visible_to(person.user.id)]
        elif channel.guild_id is None:
            where, readers = "dm", [person for person in people if person.user.id in channel.recipient_ids]
        elif channel.type == _PRIVATE_THREAD:
            where, readers = "thread", [person for person in people if person.user.id in channel.thread_members]
        elif channel.is_thread:
            where, readers = "post-thread", people
        else:
            where, readers = "channel", [self.person("admin")] if channel.id == self.welcome.id else people
        for person in readers:
            person.show(message, _body(message), self._files(message), where, pings=_pings(message))
            if where == "thread":
                person.thread = simcord.ChannelHandle(self.sim, self.guild, channel)


class SimPerson(reading.Reader):
    """A `Person`."""

    def __init__(self, platform, user):
        super().__init__()
        self.user = user
        self.member = platform.guild.add_member(user)
        self.thread = None
        self._platform = platform
        self._last = self._opened = None
        self._components = {}

    async def command(self, name, /, *, dm=False, **options):
        if dm:
            self._keep_form(self.user, await self._act(self.user.slash(name, **options)))
        else:
            self._keep_form(self.member, await self._act(self.member.slash(self._platform.general, name, **options)))

    async def say(self, text, *, dm=False, attach=None):
        backend, files = self._platform.backend, [attach] if attach else []
        if dm:
            stored = backend.store_attachments(self.user.dm_channel.id, files)
            await self._act(self.user.send_dm(text, attachments=stored))
        else:
            channel = self.thread or self._platform.general
            await self._act(self.member.send(channel, f"<@{backend.bot_user.id}> {text}", attachments=files))

    async def reply_in_thread(self, text, *, mention=True):
        text = f"<@{self._platform.backend.bot_user.id}> {text}" if mention else text
        await self._act(self.member.send(self._platform.newest_thread(), text))

    async def press(self, label, *, shown_to=None):
        platform = self._platform
        reader = platform.person(shown_to) if isinstance(shown_to, str) else shown_to or self
        message, button = reader.button(label)
        channel = platform.backend.get_channel(message.channel_id)
        if channel.type == _PRIVATE_THREAD and self.user.id not in channel.thread_members:
            # Only a moderator could reach a button in someone else's thread.
            platform.backend.add_member_role(platform.guild.id, self.user.id, self._moderators().id)
        actor = self.user if channel.guild_id is None else self.member
        shown = simcord.ResponseMessage(platform.sim, message)
        if "menu" in button:
            pressing = actor.select(shown, [button["custom_id"]], custom_id=button["menu"])
        else:
            pressing = actor.click(shown, custom_id=button["custom_id"])
        # simcord presses only what a message has now, so for that moment it has what this person's screen shows.
        now, stale = message.components, self._components.get(message.id)
        if not now:
            message.components = stale
        self._keep_form(actor, await self._act(pressing))
        if message.components is stale:
            message.components = now

    def scroll_past(self, message, body):
        super().scroll_past(message, body)
        self._components[message.id] = deepcopy(body["components"])

    def body_of(self, message):
        return _body(message)

    async def submit(self, *, attach=None, **fields):
        values = {name: text for name, text in (self.form() | fields).items() if text}
        if attach:
            values[next(name for name, field in reading.inputs(self.modal).items() if field["type"] == 19)] = attach
        actor, shown = self._opened
        await self._act(actor.submit_modal(shown, values))

    async def redeliver(self):
        await self._act(self._platform.emit(*self._last))

    def _keep_form(self, actor, result):
        if result.modal:
            self.modal, self._opened = result.modal, (actor, result)

    def _moderators(self):
        return self._platform.guild.create_role("moderators", permissions=discord.Permissions(manage_threads=True))

    async def _act(self, action):
        platform = self._platform
        async with platform.turn:
            began = time.perf_counter()
            result = await action
            self._last = platform.last_event
            self.acknowledged_in = max(0.0, platform.acknowledged_at - began)
        assert not isinstance(result, simcord.InteractionResult) or result.acknowledged, "It was not acknowledged"
        return result
