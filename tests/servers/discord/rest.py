"""The REST routes that the bot uses, with Discord's refusals."""

import time

from tests.servers.discord import rules
from tests.servers.discord.world import (
    DIRECT,
    EPHEMERAL,
    MOMENT,
    NEWS,
    NEWS_THREAD,
    PRIVATE_THREAD,
    PUBLIC_THREAD,
    TEXT,
    Channel,
    Message,
    member,
)

MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, CHOICES, MODAL = 4, 5, 6, 8, 9
COMMAND, PRESS, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
ORIGINAL = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
POSTED = "/channels/{channel_id}/messages/{message_id}"
OLD_EDIT_SECONDS = 2
MESSAGE_CONTENT_LIMITED = 1 << 19

_RESPONSES = {
    COMMAND: {MESSAGE, DEFERRED_MESSAGE, MODAL},
    PRESS: {MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, MODAL},
    SUBMIT: {MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE},
    AUTOCOMPLETE: {CHOICES},
}


class RefusalError(Exception):
    """An error response. One with a `fault` is the bot's own doing."""

    def __init__(self, status, code, fault="", retry_after=0):
        self.status, self.code, self.fault, self.retry_after = status, code, fault, retry_after


def _require(faults):
    if found := list(faults):
        raise RefusalError(400, 50035, "; ".join(found))


class Rest:
    """Each handler takes the body, the uploads and the path's parameters, and returns JSON or nothing."""

    def __init__(self, world, gateway, shown):
        self._world, self._gateway, self._shown = world, gateway, shown
        self._nonces = {}

    def routes(self):
        """By method and path, spelt as in the OpenAPI file."""
        return {
            ("GET", "/users/@me"): self.me,
            ("GET", "/users/@me/guilds"): self.guilds,
            ("GET", "/guilds/{guild_id}"): self.get_guild,
            ("GET", "/guilds/{guild_id}/members/{user_id}"): self.get_guild_member,
            ("GET", "/oauth2/applications/@me"): self.application,
            ("PATCH", "/applications/@me"): self.edit_application,
            ("GET", "/gateway/bot"): self.gateway,
            ("PUT", "/applications/{application_id}/commands"): self.set_commands,
            ("POST", "/users/@me/channels"): self.open_dm,
            ("GET", "/channels/{channel_id}"): self.get_channel,
            ("PATCH", "/channels/{channel_id}"): self.edit_thread,
            ("POST", "/channels/{channel_id}/threads"): self.make_thread,
            ("GET", "/channels/{channel_id}/thread-members/{user_id}"): self.get_member,
            ("PUT", "/channels/{channel_id}/thread-members/{user_id}"): self.add_member,
            ("POST", "/channels/{channel_id}/messages"): self.post,
            ("POST", "/channels/{channel_id}/typing"): self.type,
            ("GET", POSTED): self.get_message,
            ("PATCH", POSTED): self.edit_message,
            ("POST", f"{POSTED}/threads"): self.make_thread_on_message,
            ("POST", "/interactions/{interaction_id}/{interaction_token}/callback"): self.call_back,
            ("POST", "/webhooks/{webhook_id}/{webhook_token}"): self.follow_up,
            ("GET", ORIGINAL): self.get_original,
            ("PATCH", ORIGINAL): self.edit_original,
            ("DELETE", ORIGINAL): self.delete_original,
        }

    async def me(self, body, files):
        return self._world.bot

    async def guilds(self, body, files):
        world = self._world
        guild = {"id": world.guild_id, "name": "Study Hall", "permissions": str(world.permissions.value)}
        return [guild] if world.installed else []

    async def get_guild(self, body, files, guild_id):
        guild = self._guild(guild_id)
        return {key: guild[key] for key in guild.keys() - {"members", "channels", "threads"}}

    async def get_guild_member(self, body, files, guild_id, user_id):
        world = self._world
        if user_id in world.other_servers.get(guild_id, ()):
            return member(world.users[user_id])
        self._guild(guild_id)
        if user_id not in world.users or user_id in world.outsiders:
            raise RefusalError(404, 10007)
        return member(world.users[user_id], [world.moderator_role_id] if user_id in world.moderators else [])

    async def edit_application(self, body, files):
        self._world.message_content_granted = bool(body["flags"] & MESSAGE_CONTENT_LIMITED)
        return self._world.application()

    async def application(self, body, files):
        return self._world.application()

    async def gateway(self, body, files):
        return {"url": self._gateway.url, "shards": 1}

    async def set_commands(self, body, files, application_id):
        _require(rules.command_faults(body))
        self._world.commands = body
        return body

    async def open_dm(self, body, files):
        return self._world.channel(self._world.dm(self._world.users[str(body["recipient_id"])]))

    async def get_channel(self, body, files, channel_id):
        return self._world.channel(self._channel(channel_id))

    async def edit_thread(self, body, files, channel_id):
        thread = self._channel(channel_id)
        if thread.locked:
            raise RefusalError(403, 160005)
        if thread.archived and body.get("archived", True):
            raise RefusalError(400, 50083)
        if "invitable" in body and not self._world.creator_edits_invitable:
            self._channel(channel_id, manage_threads=True)
        thread.archived, thread.invitable = body.get("archived", False), body.get("invitable", thread.invitable)
        await self._gateway.dispatch("THREAD_UPDATE", self._world.channel(thread))
        return self._world.channel(thread)

    async def make_thread(self, body, files, channel_id):
        world, parent = self._world, self._channel(channel_id, create_private_threads=True)
        if parent.type != TEXT:
            raise RefusalError(400, 50024, "a private thread outside a text channel")
        return await self._start(Channel(body["name"], body["type"], parent, world.bot, invitable=body["invitable"]))

    async def make_thread_on_message(self, body, files, channel_id, message_id):
        parent = self._message(channel_id, message_id, create_public_threads=True, read_message_history=True).channel
        if parent.type not in {TEXT, NEWS}:
            raise RefusalError(400, 50024)
        if message_id in self._world.channels:
            raise RefusalError(400, 160004)
        kind = PUBLIC_THREAD if parent.type == TEXT else NEWS_THREAD
        return await self._start(Channel(body["name"], kind, parent, self._world.bot, message_id))

    async def get_member(self, body, files, channel_id, user_id):
        if user_id not in self._channel(channel_id).members:
            raise RefusalError(404, 10007)
        return {"id": channel_id, "user_id": user_id, "join_timestamp": MOMENT, "flags": 0}

    async def add_member(self, body, files, channel_id, user_id):
        thread = self._channel(channel_id, send_messages_in_threads=True)
        if thread.archived:
            raise RefusalError(400, 50083)
        # Only a moderator adds people to a thread that is not invitable. No exception is documented for its creator.
        if user_id in thread.parent.hidden_from or not (
            thread.invitable or self._world.allows(thread, manage_threads=True)
        ):
            raise RefusalError(403, 50001)
        thread.members.add(user_id)

    async def post(self, body, files, channel_id):
        channel = self._channel(channel_id)
        _require(rules.message_faults(body, files))
        if channel.type != DIRECT:
            needed = {"send_messages_in_threads" if channel.parent else "send_messages": True}
            self._channel(channel_id, **needed, embed_links=bool(body.get("embeds")), attach_files=bool(files))
        elif code := self._world.closed_dms.get(channel.owner["id"]):
            raise RefusalError(403, code)
        if channel.locked:
            raise RefusalError(403, 160005)
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            return self._world.message(self._nonces[body["nonce"]])
        if channel.archived:
            await self.edit_thread({"archived": False}, (), channel_id)
        message = self._nonces[body.get("nonce")] = self._add(Message(channel, self._world.bot, body, files))
        return self._world.message(message)

    async def type(self, body, files, channel_id):
        self._world.typing.append(self._channel(channel_id))

    async def get_message(self, body, files, channel_id, message_id):
        return self._world.message(self._message(channel_id, message_id, read_message_history=True))

    async def edit_message(self, body, files, channel_id, message_id):
        """Whatever the request leaves out stays as it was."""
        return self._edit(self._message(channel_id, message_id), body, files)

    def _edit(self, message, changes, files):
        if message.channel.archived:
            raise RefusalError(400, 50083)
        body, files = message.body | changes, files if "attachments" in changes else message.files + files
        _require(rules.message_faults(body, files))
        if message.edits_left == 0:
            raise RefusalError(429, 30046, retry_after=OLD_EDIT_SECONDS)
        message.body, message.files, message.edits_left = body, files, message.edits_left and message.edits_left - 1
        private = message.only_for or message.channel.type in {DIRECT, PRIVATE_THREAD}
        if not private:
            self._world.public_edits.append(changes)
        elif "embeds" in changes:
            self._shown(message)
        return self._world.message(message)

    async def call_back(self, body, files, interaction_id, interaction_token):
        interaction = self._world.interactions[interaction_token]
        interaction.called_back.set()
        if interaction.response:
            raise RefusalError(400, 40060, "" if interaction.redelivered else "acknowledged twice")
        if interaction.expired or time.monotonic() - interaction.began > 3:
            raise RefusalError(404, 10062, "" if interaction.expired else "acknowledged after three seconds")
        kind, data = body["type"], body.get("data") or {}
        _require([] if kind in _RESPONSES[interaction.type] else [f"response {kind} to a type {interaction.type}"])
        _require(rules.modal_faults(data) if kind == MODAL else [])
        _require(rules.choice_faults(data["choices"]) if kind == CHOICES else [])
        _require(rules.message_faults(data, files) if kind == MESSAGE else [])
        interaction.response = body
        if kind in {MESSAGE, DEFERRED_MESSAGE}:
            interaction.original = self._reply(interaction, data, files, loading=kind == DEFERRED_MESSAGE)
        elif kind == DEFERRED_UPDATE:
            _require([] if interaction.source else ["there is no message to update"])
            interaction.original = interaction.source
        return {"interaction": {"id": interaction_id, "type": interaction.type}}

    async def follow_up(self, body, files, webhook_id, webhook_token):
        interaction = self._interaction(webhook_token)
        _require(rules.message_faults(body, files))
        original = interaction.original
        if original and original.loading and original.id in self._world.messages:
            raise RefusalError(400, 50035, "a follow-up in place of editing the placeholder is deprecated")
        return self._world.message(self._reply(interaction, body, files))

    async def get_original(self, body, files, webhook_id, webhook_token):
        return self._world.message(self._original(webhook_token))

    async def edit_original(self, body, files, webhook_id, webhook_token):
        message = self._original(webhook_token)
        if message is self._interaction(webhook_token).source and message.only_for:
            return self._edit(message, body, files)
        _require(rules.message_faults(body, files))
        _require([] if message.loading else ["an edit would replace a reply that the person may not have read"])
        message.body, message.files, message.loading = body, files, False
        self._shown(message)
        return self._world.message(message)

    async def delete_original(self, body, files, webhook_id, webhook_token):
        message = self._original(webhook_token)
        _require([] if message.loading else ["a reply was deleted"])
        del self._world.messages[message.id]

    async def _start(self, thread):
        _require([] if 1 <= len(thread.name) <= 100 else ["a thread's name is not 1 to 100 characters"])
        payload = self._world.channel(self._world.add(thread))
        await self._gateway.dispatch("THREAD_CREATE", payload | {"newly_created": True})
        return payload

    def _guild(self, guild_id):
        if guild_id != self._world.guild_id or not self._world.installed:
            raise RefusalError(404, 10004)
        return self._world.guild()

    def _message(self, channel_id, message_id, **needed):
        channel, message = self._channel(channel_id, **needed), self._world.messages.get(message_id)
        if message is None or message.channel is not channel or message.only_for:
            raise RefusalError(404, 10008)
        return message

    def _channel(self, channel_id, **needed):
        channel = self._world.channels.get(channel_id)
        if channel is None:
            raise RefusalError(404, 10003)
        if channel.type != DIRECT and not self._world.allows(channel, view_channel=True):
            raise RefusalError(403, 50001)
        if not self._world.allows(channel, **needed):
            raise RefusalError(403, 50013)
        return channel

    def _interaction(self, token):
        interaction = self._world.interactions.get(token)
        if interaction is None or not interaction.response:
            raise RefusalError(404, 10015)
        if interaction.expired or time.monotonic() - interaction.began > 15 * 60:
            raise RefusalError(401, 50027)
        return interaction

    def _original(self, token):
        original = self._interaction(token).original
        if original is None or original.id not in self._world.messages:
            raise RefusalError(404, 10008)
        return original

    def _reply(self, interaction, body, files, *, loading=False):
        only_for = interaction.user if body.get("flags", 0) & EPHEMERAL else None
        return self._add(Message(interaction.channel, self._world.bot, body, files, only_for, loading))

    def _add(self, message):
        self._world.messages[message.id] = message
        if not message.loading:
            self._shown(message)
        return message
