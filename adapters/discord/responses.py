"""Looks at each of Discord's responses before discord.py does, through its `http_trace` hook."""

import json
from contextlib import suppress
from contextvars import ContextVar
from http import HTTPStatus

import aiohttp
import discord
from discord.http import Route

from adapters.discord.failures import COOL_OFF_SECONDS, Code

timed = ContextVar("timed", default=False)
"""Whether this task is sending a timed message."""


class GarbledResponseError(aiohttp.ClientError):
    """A success that is not Discord's JSON, such as a proxy's page. Whether the request arrived is unknown."""


def trace() -> aiohttp.TraceConfig:
    """The hook."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_inspect)
    return config


async def _inspect(_session: aiohttp.ClientSession, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    response = ended.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        body = await _json(response)
        # discord.py would sleep with the route's bucket held, and the core would keep the conversation for as long.
        # Either can hold up a live reply, so a wait that nobody is watching goes back to the outbox.
        if timed.get() or (isinstance(body, dict) and body.get("code") == Code.TOO_MANY_OLD_EDITS):
            raise discord.RateLimited(_retry_after(body))
    url = str(ended.url)
    if not (HTTPStatus.OK <= response.status < HTTPStatus.MULTIPLE_CHOICES and url.startswith(Route.BASE)):
        return
    if response.status == HTTPStatus.NO_CONTENT and (ended.method in {"PUT", "DELETE"} or url.endswith("/typing")):
        return
    # discord.py takes any 2xx for success, and the message would be lost.
    if not _is_discords(url.removeprefix(Route.BASE), await _json(response)):
        raise GarbledResponseError


def _is_discords(path: str, body: object) -> bool:
    """Whether the body fits the route. Discord answers a send with the interaction, message or channel concerned."""
    if path.startswith("/interactions/"):
        return isinstance(body, dict) and _has_id(body.get("interaction"))
    if path.startswith(("/channels/", "/webhooks/", "/users/@me/channels")):
        return _has_id(body)
    return isinstance(body, dict | list)


def _has_id(body: object) -> bool:
    return isinstance(body, dict) and str(body.get("id")).isdecimal()


async def _json(response: aiohttp.ClientResponse) -> object:
    """The body, which discord.py can still read afterwards, or None if it is not JSON."""
    try:
        return json.loads(await response.read())
    except ValueError:
        return None


def _retry_after(body: object) -> float:
    with suppress(KeyError, TypeError, ValueError):
        if isinstance(body, dict):
            return float(body["retry_after"])
    return COOL_OFF_SECONDS
