"""A learner's private thread in a channel: found, reopened or made.

Adding someone to a thread that is not invitable may take Manage Threads, which the bot does not ask for, and so may
changing whether it is. So a thread is invitable while its learner is added, and afterwards too if Discord insists.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Final

import discord
import structlog

from adapters.discord import permissions
from adapters.discord.failures import TRANSPORT_ERRORS, Code, describe
from core.chat.markup import shorten

log = structlog.get_logger()

NAME_LIMIT = 100
LISTED_FOR_MINUTES: Final = 1440

_THREAD_LOST = {Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS, Code.THREAD_LOCKED}
_NO_THREAD_HERE = {Code.UNKNOWN_CHANNEL, Code.WRONG_CHANNEL_TYPE, Code.TOO_MANY_THREADS}

Post = Callable[[int], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Room:
    """Whose thread is wanted, and where."""

    channel: int
    user: int
    name: str
    thread: int | None
    """The thread that was used last time."""
    present: bool
    """Whether the learner has just acted in that thread, and so must be a member of it."""


class _NoThreadNowError(Exception):
    """The learner cannot be given a thread for the present, and another thread would not help."""


class Threads:
    """Posts in private threads."""

    def __init__(self) -> None:
        # Threads that no delivery has named yet. Without this, each retry of a failed send would make another.
        self._new: dict[tuple[int, int], int] = {}
        self._logged: set[tuple[int, str]] = set()

    async def post(self, client: discord.Client, room: Room, post: Post) -> int | None:
        """Call `post` with the room's thread and return its id, or None if the learner can have none just now."""
        key = (room.channel, room.user)
        if self._new.get(key) == room.thread:
            self._new.pop(key, None)
        try:
            channel = await self._host(client, room.channel)
            if channel is None:
                return None
            thread = self._new.get(key, room.thread)
            if thread is None or not await self._reuse(client, thread, room, post):
                made = await _create(channel, room)
                thread = self._new[key] = made.id
                await _add(made, room.user)
                await post(thread)
        except _NoThreadNowError as error:
            self._log_once(room.channel, str(error))
            return None
        except discord.HTTPException as error:
            if error.code in {Code.MISSING_ACCESS, Code.MISSING_PERMISSIONS}:
                needed = permissions.missing(
                    permissions.TO_HOST_ROUNDS | permissions.TO_ATTACH, discord.Permissions.none()
                )
                self._log_once(room.channel, f"Allow the bot these in the channel: {needed}.")
            elif error.code in _NO_THREAD_HERE:
                self._log_once(room.channel, f"{describe(error)}. Close old threads, or use another text channel.")
            else:
                raise
            return None
        return thread

    def new(self, channel: int, user: int) -> int | None:
        """The learner's thread in that channel, if the core may have yet to store it."""
        return self._new.get((channel, user))

    async def _host(self, client: discord.Client, channel_id: int) -> discord.TextChannel | None:
        """The channel, if it can have private threads. Refused requests count towards a ban, so ask the cache first."""
        cached = client.get_channel(channel_id)
        channel = cached or await client.fetch_channel(channel_id)
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            return None
        if cached and (
            lacking := permissions.missing(permissions.TO_HOST_ROUNDS, channel.permissions_for(channel.guild.me))
        ):
            self._log_once(channel_id, f"Allow the bot these in the channel: {lacking}.")
            return None
        return channel

    async def _reuse(self, client: discord.Client, thread_id: int, room: Room, post: Post) -> bool:
        """Post in a known thread. False if it was deleted or locked, or either of the two is shut out of it."""
        try:
            thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
            if not isinstance(thread, discord.Thread) or thread.locked:
                return False
            if not ((room.present and thread_id == room.thread) or await _let_back_in(thread, room.user)):
                return False
            await post(thread_id)
        except discord.HTTPException as error:
            if error.code in _THREAD_LOST:
                return False
            raise
        return True

    def _log_once(self, channel: int, fix: str) -> None:
        if (channel, fix) not in self._logged:
            self._logged.add((channel, fix))
            log.warning("discord.no_private_threads", channel=str(channel), fix=fix)


async def _create(channel: discord.TextChannel, room: Room) -> discord.Thread:
    with _unless_rate_limited():
        return await channel.create_thread(
            name=shorten(f"Practice · {room.name}" if room.name else "Practice", NAME_LIMIT),
            type=discord.ChannelType.private_thread,
            invitable=True,
            auto_archive_duration=LISTED_FOR_MINUTES,
        )


async def _let_back_in(thread: discord.Thread, user: int) -> bool:
    """Add the learner if they have left. False if the thread can take nobody any more."""
    try:
        await thread.fetch_member(user)
    except discord.NotFound as error:
        if error.code != Code.UNKNOWN_MEMBER:
            raise
    else:
        return True
    thread = await thread.edit(archived=False)
    if not thread.invitable:
        try:
            thread = await thread.edit(invitable=True)
        except discord.Forbidden:
            return False
    await _add(thread, user)
    return True


async def _add(thread: discord.Thread, user: int) -> None:
    """Add the learner to an invitable thread, then close it, so that a mention there brings nobody else in."""
    try:
        with _unless_rate_limited():
            await thread.add_user(discord.Object(user))
    except discord.Forbidden as error:
        if error.code != Code.MISSING_ACCESS:
            raise
        raise _NoThreadNowError("A learner could not be added to their thread. Let them view the channel.") from None
    with suppress(*TRANSPORT_ERRORS):
        await thread.edit(invitable=False)


@contextmanager
def _unless_rate_limited() -> Iterator[None]:
    """Threads are rationed by the minute, and a learner should not wait for one."""
    try:
        yield
    except (discord.RateLimited, discord.HTTPException) as error:
        if isinstance(error, discord.HTTPException) and error.status != HTTPStatus.TOO_MANY_REQUESTS:
            raise
        raise _NoThreadNowError("Discord is rationing threads. This passes by itself.") from None
