"""Discord on loopback sockets: the real discord.py, unchanged, against `tests.servers.discord`."""

import asyncio
import time

from adapters.discord.adapter import DiscordAdapter
from adapters.discord.config import DiscordConfig
from adapters.discord.permissions import INVITED_WITH
from tests.servers.discord import reading
from tests.servers.discord.rest import AUTOCOMPLETE, COMMAND, MODAL, PRESS, SUBMIT
from tests.servers.discord.server import API, TOKEN, DiscordServer
from tests.servers.discord.world import DIRECT, PRIVATE_THREAD, new_id, new_user


class DiscordWire:
    """A `WirePlatform`. The bot holds just the permissions that its invitation asks for.

    The greeting goes to the server's system channel, which only the admin reads.
    """

    def __init__(self, *, message_content=False):
        self.server = DiscordServer(INVITED_WITH, self._shown)
        self.world = self.server.world
        self.world.message_content_granted = self._message_content = message_content
        self.adapter = self.running = self.announcing = None
        self._names, self._people = {}, {}

    async def __aenter__(self):
        await self.server.__aenter__()
        self.config = DiscordConfig(TOKEN, self._message_content, self.server.url + API, self.server.gateway.url)
        self.env = {
            "DISCORD_TOKEN": TOKEN,
            "COACH_DISCORD_API_URL": self.config.api_url,
            "COACH_DISCORD_GATEWAY_URL": self.config.gateway_url,
        } | ({"COACH_DISCORD_MESSAGE_CONTENT": "true"} if self._message_content else {})
        self.person("admin")
        return self

    async def __aexit__(self, kind, *exception):
        try:
            await self.disconnect()
        finally:
            await self.server.__aexit__()
        if kind is None:
            violations = self.server.violations()
            assert not violations, "\n".join(violations)

    def person(self, name):
        if name not in self._names:
            user = self.world.owner if name == "admin" else new_user(name)
            self.world.users[user["id"]] = user
            self._names[name] = self._people[user["id"]] = WirePerson(self, user)
            for post in self._posts():
                self._names[name].scroll_past(post, post.body)
        return self._names[name]

    async def connect(self, coach, clock=None):
        self.start(coach, self.config, clock)
        await self.connected()

    def start(self, coach, config, clock=None):
        """Run an adapter, without waiting for it to connect."""
        self.server.gateway.drop()
        self.adapter = DiscordAdapter(coach, config, clock)
        coach.attach(self.adapter)
        self.running = asyncio.create_task(self.adapter.run())

    async def connected(self, timeout=30):
        async with asyncio.timeout(timeout):
            while not (self.server.gateway.live.is_set() and self.world.commands):
                if self.running and self.running.done():
                    self.running.result()
                await asyncio.sleep(0.005)

    async def disconnect(self):
        if self.running:
            running, self.running = self.running, None
            try:
                async with asyncio.timeout(20):
                    await self.adapter.drain()
            finally:
                await self.adapter.close()
                await running

    async def install(self):
        await self.server.install()

    def forbid_posting(self):
        self.announcing = asyncio.create_task(self.server.deny(self.world.general, send_messages=True))

    def posts(self):
        return [
            reading.seen(post.body, post.files, "channel", pings=reading.would_ping(post.body))
            for post in self._posts()
        ]

    def newest_thread(self):
        """The thread of the newest post that has one."""
        channels = self.world.channels
        return [channels[post.id] for post in self._posts() if post.id in channels][-1]

    def _posts(self):
        in_general = (message for message in self.world.messages.values() if message.channel is self.world.general)
        return [message for message in in_general if message.body.get("embeds") and not message.only_for]

    def _shown(self, message):
        channel = message.channel
        if message.only_for:
            where, readers = "ephemeral", [message.only_for["id"]]
        elif channel.type == DIRECT:
            where, readers = "dm", [channel.owner["id"]]
        elif channel.type == PRIVATE_THREAD:
            where, readers = "thread", channel.members
        elif channel.parent:
            where, readers = "post-thread", self._people
        else:
            where, readers = "channel", [self.world.owner["id"]] if channel is self.world.welcome else self._people
        for reader in readers:
            person = self._people[reader]
            person.show(message, message.body, message.files, where, pings=reading.would_ping(message.body))
            if where == "thread":
                person.thread = channel


class WirePerson(reading.Reader):
    """A `Person`. Commands and typed text also take a `channel` other than the usual one."""

    def __init__(self, wire, user):
        super().__init__()
        self.user = user
        self.thread = self.interaction = None
        self._server, self._world = wire.server, wire.world
        self._wire = wire
        self._last = self._opened = None

    async def command(self, name, /, *, dm=False, channel=None, **options):
        channel = channel or (self._world.dm(self.user) if dm else self._world.general)
        await self._interact(COMMAND, channel, self._command(name, options))

    async def complete(self, name, option, text, *, dm=False):
        """The choices offered while typing an option."""
        channel = self._world.dm(self.user) if dm else self._world.general
        interaction = await self._interact(AUTOCOMPLETE, channel, self._command(name, {option: text}, focused=option))
        return interaction.response["data"]["choices"]

    async def say(self, text, *, dm=False, attach=None, channel=None, mention=None):
        channel = channel or (self._world.dm(self.user) if dm else self.thread or self._world.general)
        if mention is None:
            mention = not (channel.type == DIRECT or (channel.parent and self._server.gateway.intents.message_content))
        text = f"<@{self._world.bot['id']}> {text}" if mention else text
        self._last = None, self._server.typed(self.user, channel, text, [attach] if attach else [])
        await self._deliver(*self._last)

    async def reply_in_thread(self, text, *, mention=True):
        await self.say(text, channel=self._wire.newest_thread(), mention=mention)

    async def press(self, label, *, shown_to=None):
        reader = self._wire.person(shown_to) if isinstance(shown_to, str) else shown_to or self
        message, button = reader.button(label)
        data = {"custom_id": button["custom_id"], "component_type": 2}
        if "menu" in button:
            data = {"custom_id": button["menu"], "component_type": 3, "values": [button["custom_id"]]}
        await self._interact(PRESS, message.channel, data, message)

    async def submit(self, *, attach=None, **fields):
        values, inputs = self.form() | fields, reading.inputs(self.modal)
        assert set(values) <= set(inputs), f"The form has only {list(inputs)}"
        assert not attach or any(field["type"] == 19 for field in inputs.values()), "The form takes no file"
        uploads = [self._server.upload(*attach)] if attach else []
        components = []
        for name, field in inputs.items():
            if field["type"] == 19:
                filled = {"values": [upload["id"] for upload in uploads]}
            else:
                filled = {"value": values[name]}
                assert len(values[name]) <= field["max_length"], f"{name} does not hold that much"
                assert values[name] or not field["required"], f"{name} is required"
            components.append({"type": 18, "component": {"type": field["type"], "custom_id": name} | filled})
        data = {"custom_id": self.modal["custom_id"], "components": components}
        if uploads:
            data["resolved"] = {"attachments": {upload["id"]: upload for upload in uploads}}
        await self._interact(SUBMIT, self._opened.channel, data, self._opened.source)

    async def redeliver(self):
        interaction, payload = self._last
        if interaction:
            interaction.redelivered = True
        await self._deliver(interaction, payload)

    def _command(self, name, options, focused=None):
        root, _, subcommand = name.partition(" ")
        command = {each["name"]: each for each in self._world.commands}[root]
        if subcommand:
            command = {each["name"]: each for each in command["options"]}[subcommand]
        offered = {each["name"]: [choice["value"] for choice in each.get("choices", [])] for each in command["options"]}
        for option, value in options.items():
            assert value in (offered[option] or [value]), f"{option} does not offer {value}"
        filled = [
            {"type": 3, "name": option, "value": str(value), "focused": option == focused}
            for option, value in options.items()
        ]
        nested = [{"type": 1, "name": subcommand, "options": filled}] if subcommand else filled
        return {"id": new_id(), "type": 1, "name": root, "options": nested}

    async def _interact(self, kind, channel, data, source=None):
        interaction, payload = self._last = self._server.interaction(kind, self.user, channel, data, source)
        self.interaction = interaction
        await self._deliver(interaction, payload)
        if interaction.response and interaction.response["type"] == MODAL:
            self.modal, self._opened = interaction.response["data"], interaction
        return interaction

    async def _deliver(self, interaction, payload):
        if self._wire.announcing:
            await self._wire.announcing
        began = time.perf_counter()
        if interaction:
            await self._server.deliver(interaction, payload)
        else:
            await self._server.gateway.dispatch("MESSAGE_CREATE", payload)
        self.acknowledged_in = time.perf_counter() - began
