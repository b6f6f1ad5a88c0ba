"""The server itself, with the means to act as a person and to make things go wrong."""

import asyncio
import json
from collections import defaultdict, deque
from functools import partial

import discord
from aiohttp import web
from discord.utils import time_snowflake

from core.domain.clock import SystemClock
from tests.servers.discord import rules
from tests.servers.discord.gateway import Gateway
from tests.servers.discord.rest import RefusalError, Rest
from tests.servers.discord.world import DIRECT, Interaction, Message, World, member, new_id

TOKEN = "loopback.discord.token"
API = "/api/v10"


def _json(data, status=200, **headers):
    # discord.py reads JSON only if the content type has no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json", headers=headers)


class DiscordServer:
    """An async context manager. `shown` is called with each message of the bot's as it appears."""

    def __init__(self, permissions, shown):
        self.world = World(permissions)
        self.gateway = Gateway(self.world, TOKEN)
        self.requests = []
        """The method, route and body of every request."""
        self.middlewares = []
        """aiohttp's, to be added before the server starts."""
        self.up = True
        self.url = ""
        self.clock = SystemClock()
        """By which interactions are stamped."""
        self._rest = Rest(self.world, self.gateway, shown)
        self._faults = []
        self._planned = defaultdict(deque)
        self._uploads = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20, middlewares=self.middlewares)
        for (method, route), handler in self._rest.routes().items():
            app.router.add_route(method, API + route, partial(self._serve, route, handler))
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/attachments/{id}", self._download)
        app.router.add_route("*", API + "/{rest:.*}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.5)
        await self._runner.setup()
        port = await self.listen()
        self.url, self.gateway.url = f"http://127.0.0.1:{port}", f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *exception):
        self.gateway.drop()
        await self._runner.cleanup()

    async def listen(self):
        """Serve on one more port, and return it. A port for each client tells their requests apart."""
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return self._runner.addresses[-1][1]

    def violations(self):
        """Every broken rule so far. The slow schema check is left until now, so that it is in nobody's timings."""
        bodies = {(method, route, json.dumps(body)) for method, route, body in self.requests if body is not None}
        checked = (rules.schema_faults(method, route, json.loads(body)) for method, route, body in bodies)
        return self._faults + [fault for faults in checked for fault in faults]

    def fail(self, method, route, status, code=0, *, after=0):
        """Answer the next such request with that error, once `after` of them have been served."""
        self._planned[method, route].extend([None] * after)
        self._planned[method, route].append(partial(_json, {"message": "Planned", "code": code}, status))

    def rate_limit(self, method, route, retry_after):
        """Answer the next such request with a 429."""
        body = {"message": "You are being rate limited.", "retry_after": retry_after, "global": False}
        self._planned[method, route].append(partial(_json, body, 429, Via="1.1 google"))

    def close_dms(self, user, code=50007):
        self.world.closed_dms[user["id"]] = code

    async def deny(self, channel, *, announce=True, **permissions):
        """Take permissions from the bot in a channel. Unannounced, the bot's cache is out of date."""
        channel.denied = discord.Permissions(**permissions)
        if announce:
            await self.gateway.dispatch("CHANNEL_UPDATE", self.world.channel(channel))

    async def add_channel(self, channel):
        event = "THREAD_CREATE" if channel.parent else "CHANNEL_CREATE"
        await self.gateway.dispatch(event, self.world.channel(self.world.add(channel)))
        return channel

    async def change_thread(self, thread, *, announce=True, deleted=False, archived=False, locked=False):
        thread.archived, thread.locked = archived, locked
        if deleted:
            del self.world.channels[thread.id]
        if announce:
            await self.gateway.dispatch("THREAD_DELETE" if deleted else "THREAD_UPDATE", self.world.channel(thread))

    async def install(self):
        self.world.installed = True
        await self.gateway.dispatch("GUILD_CREATE", self.world.guild())

    def upload(self, name, data):
        """Store a person's file, and return its attachment object."""
        key = new_id()
        self._uploads[key] = data
        url = f"{self.url}/attachments/{key}"
        return {"id": key, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def interaction(self, kind, user, channel, data, source=None):
        """A new interaction, and the payload that delivers it."""
        stamped = time_snowflake(self.clock.now()) + int(new_id()) % 2**22
        interaction = Interaction(kind, user, channel, str(stamped), source=source)
        self.world.interactions[interaction.token] = interaction
        return interaction, self.world.interaction(interaction, data)

    async def deliver(self, interaction, payload):
        """Dispatch the interaction, and wait for its first response."""
        interaction.called_back.clear()
        await self.gateway.dispatch("INTERACTION_CREATE", payload)
        async with asyncio.timeout(3):
            await interaction.called_back.wait()

    def typed(self, user, channel, text, files=()):
        """The payload of a person's message, less what the bot's intents do not let it read."""
        world = self.world
        mentioned = f"<@{world.bot['id']}>" in text
        payload = world.message(Message(channel, user, {})) | {
            "mentions": [world.bot] if mentioned else [],
            "mention_roles": [world.role_id] if f"<@&{world.role_id}>" in text else [],
        }
        if channel.type != DIRECT:
            payload["member"] = member(user)
        if mentioned or channel.type == DIRECT or self.gateway.intents.message_content:
            payload |= {"content": text, "attachments": [self.upload(*file) for file in files]}
        return payload

    async def _serve(self, route, handler, request):
        if not self.up:
            return _json({"message": "Service Unavailable", "code": 0}, 503)
        body, files = await _read(request)
        self.requests.append((request.method, route, body))
        if (planned := self._planned[request.method, route]) and (failure := planned.popleft()):
            return failure()
        try:
            if "_token}" not in route and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise RefusalError(401, 0)
            result = await handler(body, files, **request.match_info)
        except RefusalError as refusal:
            if refusal.fault:
                self._faults.append(f"{request.method} {route}: {refusal.fault}")
            error = {"message": refusal.fault or "Refused", "code": refusal.code}
            if refusal.retry_after:
                return _json(error | {"retry_after": refusal.retry_after, "global": False}, 429, Via="1.1 google")
            return _json(error, refusal.status)
        return web.Response(status=204) if result is None else _json(result)

    async def _download(self, request):
        data = self._uploads.get(request.match_info["id"])
        return web.Response(status=404) if data is None else web.Response(body=data)

    async def _unknown(self, request):
        self._faults.append(f"{request.method} {request.path}: no such route")
        return _json({"message": "404: Not Found", "code": 0}, 404)


async def _read(request):
    if not request.can_read_body:
        return None, ()
    if request.content_type != "multipart/form-data":
        return await request.json(), ()
    body, files = None, []
    async for part in await request.multipart():
        if part.name == "payload_json":
            body = json.loads(await part.text())
        else:
            files.append((part.filename, bytes(await part.read())))
    return body, tuple(files)
