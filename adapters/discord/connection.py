"""The connection to Discord, kept up through outages."""

import asyncio
import itertools
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Protocol, cast

import discord
import structlog

from adapters.discord import login, responses
from adapters.discord.commands import definitions
from adapters.discord.config import PLATFORM, DiscordConfig
from adapters.discord.failures import TRANSPORT_ERRORS, describe, send_error
from core.chat.commands import CommandTable
from core.chat.ports import RefusedError, SendError, SetupError

log = structlog.get_logger()

LOGIN_WAIT_SECONDS = 5
LONGEST_PAUSE_SECONDS = 120
"""Discord resets the token of a bot that identifies 1,000 times in a day, which is once in 86 seconds."""
LONGEST_RATE_LIMIT_SECONDS = 30

_FATAL_CLOSE_CODES = {
    4004: login.WRONG_TOKEN,
    4010: "Discord refused the shards. Check COACH_DISCORD_SHARDS and COACH_DISCORD_SHARD_COUNT.",
    4011: "Discord allows 2,500 servers on a shard. Set COACH_DISCORD_SHARD_COUNT to one for every 1,000 servers.",
}


class Listener(Protocol):
    """Takes what happens on Discord."""

    commands: CommandTable

    async def on_interaction(self, interaction: discord.Interaction) -> None: ...

    async def on_message(self, client: discord.Client, message: discord.Message) -> None: ...

    async def on_server(self, guild: discord.Guild, *, just_now: bool) -> None: ...


class Client(discord.Client):
    """A client that caches little, pings nobody and passes events on."""

    def __init__(self, config: DiscordConfig, listener: Listener, logged_in: asyncio.Event, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=bool(config.message_content)),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_SECONDS,
            http_trace=responses.trace(),
            **options,
        )
        self.shards_down = set(config.own_shards)
        # Commands belong to the whole app, and exactly one process holds shard 0.
        self._registers_commands = 0 in config.own_shards
        self._listener = listener
        self._logged_in = logged_in
        self._registering: asyncio.Task[None] | None = None
        self._shutting_down: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        self._logged_in.set()
        if self._registers_commands:
            # The commands of the last run still work, so a rate limit on this must not hold up the connection.
            self._registering = asyncio.create_task(self._register_commands())

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """discord.py has every caller await one task, so without the shield a cancelled caller cancels them all."""
        self._logged_in.clear()
        if self._registering:
            self._registering.cancel()
        self._shutting_down = self._shutting_down or asyncio.create_task(super().close())
        await asyncio.shield(self._shutting_down)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self._listener.on_interaction(interaction)

    async def on_message(self, message: discord.Message) -> None:
        await self._listener.on_message(self, message)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._listener.on_server(guild, just_now=True)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._listener.on_server(guild, just_now=False)

    async def _register_commands(self) -> None:
        commands = cast(Any, definitions(self._listener.commands.on(PLATFORM)))
        for pause in _pauses():
            try:
                await self.http.bulk_upsert_global_commands(self.application_id or 0, commands)
            except TRANSPORT_ERRORS as error:
                failure = send_error(error)
                log.warning("discord.commands_not_registered", cause=str(failure))
                if not isinstance(failure, RefusedError):
                    await asyncio.sleep(max(pause, failure.retry_after))
                    continue
            return


class _WholeClient(Client):
    """One socket for every server, which counts as shard 0."""

    async def on_connect(self) -> None:
        self.shards_down.clear()
        log.info("discord.connected", bot=str(self.user), servers=len(self.guilds))
        if not self.guilds:
            log.warning("discord.in_no_server", fix="Run `coach setup discord` for the invitation link.")

    async def on_resumed(self) -> None:
        self.shards_down.clear()

    async def on_disconnect(self) -> None:
        self.shards_down.add(0)


class _ShardedClient(Client, discord.AutoShardedClient):
    """One socket for each of this process's shards."""

    def __init__(self, config: DiscordConfig, listener: Listener, logged_in: asyncio.Event) -> None:
        super().__init__(config, listener, logged_in, shard_ids=config.own_shards, shard_count=config.shard_count)

    async def on_shard_connect(self, shard: int) -> None:
        self.shards_down.discard(shard)
        log.info("discord.connected", bot=str(self.user), shard=shard, of=self.shard_count)

    async def on_shard_resumed(self, shard: int) -> None:
        self.shards_down.discard(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self.shards_down.add(shard)


class Connection:
    """Runs one client after another until it is closed."""

    def __init__(self, config: DiscordConfig, listener: Listener) -> None:
        self._config = config
        self._listener = listener
        self._client: Client | None = None
        self._logged_in = asyncio.Event()
        self._closed = asyncio.Event()
        self._intent_refused = False

    def new_client(self, *, message_content: bool = False) -> Client:
        """A client that takes the place of the last. discord.py cannot log one in twice."""
        kind = _ShardedClient if self._config.shard_count else _WholeClient
        self._client = kind(replace(self._config, message_content=message_content), self._listener, self._logged_in)
        return self._client

    @property
    def connected(self) -> bool:
        """Whether every shard of this process is being heard."""
        return self._client is not None and self._logged_in.is_set() and not self._client.shards_down

    async def client(self) -> Client:
        """The client once it can make requests. Raises `SendError` if that takes more than a moment."""
        try:
            async with asyncio.timeout(0 if self._closed.is_set() else LOGIN_WAIT_SECONDS):
                await self._logged_in.wait()
        except TimeoutError:
            raise SendError("not connected to Discord") from None
        return cast(Client, self._client)

    async def run(self) -> None:
        """Stay connected until `close`."""
        listening = asyncio.create_task(self._listen())
        closing = asyncio.create_task(self._closed.wait())
        try:
            await asyncio.wait([listening, closing], return_when=asyncio.FIRST_COMPLETED)
        finally:
            closing.cancel()
            listening.cancel()
            await asyncio.wait([listening])
        if not listening.cancelled():
            listening.result()

    async def close(self) -> None:
        self._closed.set()
        if self._client:
            await self._client.close()

    async def _listen(self) -> None:
        pauses = _pauses()
        while not self._closed.is_set():
            began = time.monotonic()
            cause = await self._one_session()
            if self._closed.is_set():
                return
            if time.monotonic() - began > LONGEST_PAUSE_SECONDS:
                pauses = _pauses()
            pause = next(pauses)
            log.warning("discord.unreachable", cause=cause, retry_in=pause)
            await asyncio.sleep(pause)

    async def _one_session(self) -> str:
        """Listen for as long as discord.py can resume by itself, and return why it could not."""
        try:
            async with self.new_client(message_content=await self._may_read_messages()) as client:
                await login.log_in(client, self._config)
                await login.choose_gateway(client, self._config)
                await client.connect()
        except SetupError:
            raise
        except discord.PrivilegedIntentsRequired:
            self._intent_refused = True
            return "the gateway refused the Message Content intent"
        except discord.ConnectionClosed as error:
            if error.code in _FATAL_CLOSE_CODES:
                raise SetupError(_FATAL_CLOSE_CODES[error.code]) from None
            return f"the gateway closed with code {error.code}"
        except Exception as error:
            # Not only network errors: discord.py meets a gateway that is down at first with an AttributeError,
            # and a proxy's error page with a TypeError.
            return describe((error.__context__ or error) if isinstance(error, AttributeError) else error)
        return "the gateway closed"

    async def _may_read_messages(self) -> bool:
        """Whether to ask for the Message Content intent: if the application has it, and was not just refused it."""
        if self._config.message_content is False:
            return False
        # A client's intents are fixed before it logs in, so another one has to ask.
        async with discord.Client(intents=discord.Intents(guilds=True)) as asking:
            granted = login.has_message_content(await login.log_in(asking, self._config))
        granted, self._intent_refused = granted and not self._intent_refused, False
        if not granted:
            log.warning("discord.cannot_read_plain_messages", fix=login.TURN_INTENT_ON)
        return granted


def _pauses() -> Iterator[float]:
    return itertools.chain((0.5, 1, 2, 4, 8, 15, 30, 60), itertools.repeat(LONGEST_PAUSE_SECONDS))
