"""What `coach setup` and `coach doctor` need from Discord."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from adapters.discord import login, permissions
from adapters.discord.config import DiscordConfig
from adapters.discord.failures import TRANSPORT_ERRORS, describe
from core.chat.ports import SetupError

STEPS = (
    f"Open {login.PORTAL}, press New Application and give it a name.",
    "Open Bot in the sidebar, press Reset Token and copy the token.",
    "Paste it here. I'll switch on the app's Message Content Intent, so that learners can just type their answers.",
)

PATIENCE_SECONDS = 15
SERVERS_NAMED = 3


async def check(config: DiscordConfig) -> str:
    """One line on who the bot is, where it is installed and what it may not do there. Raises `SetupError`."""
    async with _session(config) as (client, application):
        reading = _reading(config, application)
        return f"{await _whereabouts(client, application)} {reading}"


async def switch_on_message_content(config: DiscordConfig) -> None:
    """Give the application the intent, unless the operator declines it. `check` says whether that worked."""
    async with _session(config) as (_, application):
        if config.message_content is False or login.has_message_content(application):
            return
        # Only these three can be edited, and one that is left out is switched off.
        flags = discord.ApplicationFlags(
            gateway_message_content_limited=True,
            gateway_presence_limited=application.flags.gateway_presence_limited,
            gateway_guild_members_limited=application.flags.gateway_guild_members_limited,
        )
        with suppress(discord.HTTPException):  # A large application has to apply for it.
            await application.edit(flags=flags)


def _reading(config: DiscordConfig, application: discord.AppInfo) -> str:
    without = "so in a thread learners must mention the bot or use the form"
    if config.message_content is False:
        return f"COACH_DISCORD_MESSAGE_CONTENT is off, {without}."
    if login.has_message_content(application):
        return "Message Content Intent is on, so learners can just type."
    if config.message_content:
        raise SetupError(login.INTENT_OFF)
    return f"Message Content Intent is off, {without}. {login.TURN_INTENT_ON}"


async def _whereabouts(client: discord.Client, application: discord.AppInfo) -> str:
    servers = await client.http.get_guilds(limit=200, with_counts=False)
    if not servers:
        return f"{client.user}, in no server yet. Invite it: {_invite_url(application)}"
    names = ", ".join(server["name"] for server in servers[:SERVERS_NAMED])
    others = f" and {len(servers) - SERVERS_NAMED} more" if len(servers) > SERVERS_NAMED else ""
    line = f"{client.user}, in {names}{others}."
    for server in servers:
        held = discord.Permissions(int(server.get("permissions", permissions.INVITED_WITH.value)))
        if not held.administrator and (lacking := permissions.missing(permissions.INVITED_WITH, held)):
            return f"{line} In {server['name']} it lacks {lacking}; invite it again: {_invite_url(application)}"
    return line


async def invite_url(config: DiscordConfig) -> str:
    """The link that adds the bot to a server with the least permissions. Raises `SetupError`."""
    async with _session(config) as (_, application):
        return _invite_url(application)


def _invite_url(application: discord.AppInfo) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application.id, permissions=permissions.INVITED_WITH, scopes=scopes)


@asynccontextmanager
async def _session(config: DiscordConfig) -> AsyncIterator[tuple[discord.Client, discord.AppInfo]]:
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client, asyncio.timeout(PATIENCE_SECONDS):
            yield client, await login.log_in(client, config)
    except TRANSPORT_ERRORS as error:
        where = "COACH_DISCORD_API_URL" if config.api_url else "https://discordstatus.com"
        raise SetupError(f"Could not check the token: {describe(error)}. Check the network and {where}.") from None
    except (TypeError, KeyError):
        # What discord.py raises when the answer is not Discord's JSON.
        if config.api_url:
            raise SetupError(login.WRONG_API_URL) from None
        raise
