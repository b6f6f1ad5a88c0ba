"""What Discord says about whose a server is, and who is in it. None of it needs a privileged intent."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import discord

from adapters.discord.connection import Connection
from adapters.discord.failures import TRANSPORT_ERRORS, Code, look_up, send_error

_ABSENT = {Code.UNKNOWN_MEMBER, Code.UNKNOWN_USER, Code.UNKNOWN_SERVER, Code.MISSING_ACCESS}


class DiscordRoster:
    """The operator is whoever owns the application: one person, or the members of its team."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def servers(self) -> list[str]:
        client = await self._connection.client()

        async def fetch() -> list[str]:
            return [str(guild.id) async for guild in client.fetch_guilds(with_counts=False)]

        with _translated():
            return await look_up(fetch)

    async def has_member(self, server: str, user: str) -> bool:
        client = await self._connection.client()
        with _translated(), _unless_absent():
            await look_up(partial(client.http.get_member, server, user))
            return True
        return False

    async def operator_owns(self, server: str) -> bool:
        client = await self._connection.client()
        with _translated(), _unless_absent():
            return (await _guild(client, server)).owner_id in _operators(client)
        return False

    async def operator_manages(self, server: str) -> bool:
        client = await self._connection.client()
        for operator in _operators(client):
            with _translated(), _unless_absent():
                guild = await _guild(client, server)
                if (await look_up(partial(guild.fetch_member, operator))).guild_permissions.manage_guild:
                    return True
        return False


async def _guild(client: discord.Client, server: str) -> discord.Guild:
    """The server, which may be on another process's shard, or not yet described by the gateway."""
    cached = client.get_guild(int(server))
    return cached if cached and not cached.unavailable else await look_up(partial(client.fetch_guild, int(server)))


def _operators(client: discord.Client) -> set[int]:
    if (application := client.application) is None:
        return set()
    if application.team is None:
        return {application.owner.id}
    return {
        member.id
        for member in application.team.members
        if member.membership_state is discord.TeamMembershipState.accepted
        and member.role is not discord.TeamMemberRole.read_only
    }


@contextmanager
def _unless_absent() -> Iterator[None]:
    """Leave the block if the person, or the bot, is not in the server."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code not in _ABSENT:
            raise


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except TRANSPORT_ERRORS as error:
        raise send_error(error) from None
