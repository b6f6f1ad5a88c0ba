"""Discord's failures in the core's terms."""

import asyncio
from collections.abc import Awaitable, Callable
from enum import IntEnum
from http import HTTPStatus
from typing import TypeVar

import aiohttp
import discord

from core.chat.ports import DirectMessagesClosedError, RefusedError, SendError

TRANSPORT_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Whatever a request may raise through no fault of this code. A timeout is an OSError."""

COOL_OFF_SECONDS = 60
LOOK_UP_PAUSES = (0.2, 1, 2, 4, 8)

T = TypeVar("T")


class Code(IntEnum):
    """The JSON error codes that the adapter acts on."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_SERVER = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_USER = 10013
    UNKNOWN_WEBHOOK = 10015
    TOO_MANY_OLD_EDITS = 30046
    OPENING_DMS_TOO_FAST = 40003
    ALREADY_ACKNOWLEDGED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    CANNOT_MESSAGE_USER = 50007
    MISSING_PERMISSIONS = 50013
    WRONG_CHANNEL_TYPE = 50024
    INVALID_WEBHOOK_TOKEN = 50027
    THREAD_ARCHIVED = 50083
    NO_MUTUAL_SERVER = 50278
    THREAD_EXISTS = 160004
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    TOO_MANY_ANNOUNCEMENT_THREADS = 160007
    THREAD_NAME_BLOCKED = 200001


def describe(error: BaseException) -> str:
    """The cause, fit for a log. An error's own text may hold a URL, and with it a token."""
    if isinstance(error, discord.HTTPException):
        return f"Discord answered HTTP {error.status}, code {error.code}"
    return f"no answer from Discord ({type(error).__name__})"


def send_error(error: Exception) -> SendError:
    """The failure as one that may pass, or as a refusal."""
    if isinstance(error, discord.RateLimited):
        return SendError("Discord's rate limit", error.retry_after)
    cause = describe(error)
    if not isinstance(error, discord.HTTPException) or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return SendError(cause)
    if error.code in {Code.CANNOT_MESSAGE_USER, Code.NO_MUTUAL_SERVER}:
        return DirectMessagesClosedError(cause)
    # After a 401 the message can still go, once the operator has put a new token in.
    if error.status in {HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.UNAUTHORIZED}:
        return SendError(cause, COOL_OFF_SECONDS)
    if error.code in {Code.OPENING_DMS_TOO_FAST, Code.TOO_MANY_OLD_EDITS}:
        return SendError(cause, COOL_OFF_SECONDS)
    return RefusedError(cause)


async def look_up(request: Callable[[], Awaitable[T]]) -> T:
    """Ask through a short outage. Discord delivers an event once, so there will be no other chance to hear it."""
    pauses = iter(LOOK_UP_PAUSES)
    while True:
        try:
            return await request()
        except TRANSPORT_ERRORS as error:
            failure, pause = send_error(error), next(pauses, None)
            if pause is None or failure.retry_after or isinstance(failure, RefusedError):
                raise
        await asyncio.sleep(pause)
