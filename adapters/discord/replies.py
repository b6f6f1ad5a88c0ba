"""Replies through an interaction's token, and the fate of its "thinking" placeholder."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
import structlog
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from adapters.discord.failures import TRANSPORT_ERRORS, Code, describe
from adapters.discord.handles import Handle, Placeholder
from adapters.discord.render import Page
from core.chat.ports import NoPrivateRouteError

log = structlog.get_logger()

_Request = Callable[..., Awaitable[Any]]

_SPENT = {Code.UNKNOWN_WEBHOOK, Code.INVALID_WEBHOOK_TOKEN, Code.TOO_MANY_FOLLOW_UPS}


class Reply:
    """The answer to one interaction.

    discord.py can only answer an interaction that it holds in memory, so this uses the layer below, which
    needs nothing but the token and so works after a restart.
    """

    def __init__(self, client: discord.Client, handle: Handle, *, fresh: bool) -> None:
        """`fresh` says that this process has just acknowledged the interaction, so its state is known."""
        self.handle = handle
        self._client = client
        self._api = async_context.get()
        self._webhook = discord.Webhook.partial(client.application_id or 0, handle.token, client=client)
        self._thinking: bool | None = False if handle.placeholder is Placeholder.NONE else (fresh or None)
        self._pointed = False
        self.last_sent = 0
        """The id of the message that was last sent or filled in."""

    async def edit_source(self, arguments: dict[str, Any]) -> None:
        """Edit the message whose button was pressed. There is no other way to change an ephemeral one for long."""
        await self._send(self._api.edit_original_interaction_response, arguments)

    async def privately(self, pages: Iterable[Page], *, fleeting: bool = False) -> None:
        """Show the pages to the person alone. In a server they are ephemeral; in a DM they stay, unless fleeting."""
        ephemeral = fleeting or not self.handle.direct
        try:
            if self.handle.placeholder is Placeholder.OPEN and ephemeral:
                # Until the placeholder is settled, any reply would take its place, in everyone's sight.
                await self._fill(Page(line="I've answered privately."))
            for page in pages:
                if not await self._fill(page):
                    await self._follow_up(page, ephemeral=ephemeral)
        except discord.HTTPException as error:
            if error.code in _SPENT:
                raise NoPrivateRouteError(describe(error)) from None
            raise

    async def in_the_open(self, page: Page) -> bool:
        """Turn a placeholder that all in its channel can see into the page. False if there is none to turn."""
        try:
            return self.handle.placeholder is Placeholder.OPEN and await self._fill(page)
        except discord.HTTPException as error:
            if error.code in _SPENT:
                return False
            raise

    async def point(self, line: str) -> None:
        """Tell the person, once, where the reply went. It is sent already, so a failure here is only logged."""
        if self._pointed:
            return
        self._pointed = True
        try:
            await self.privately([Page(line=line)])
        except (*TRANSPORT_ERRORS, NoPrivateRouteError) as error:
            log.warning("discord.pointer_failed", cause=describe(error))

    async def settle(self, line: str = "") -> None:
        """If the placeholder is still thinking, turn it into the line, or with no line delete it."""
        if line and self._thinking:
            # Another process may have answered the same interaction, and the line must not replace its reply.
            self._thinking = None
        try:
            if line:
                await self._fill(Page(line=line))
            elif await self._is_thinking():
                await self._call(self._api.delete_original_interaction_response)
                self._thinking = False
        except TRANSPORT_ERRORS as error:
            log.warning("discord.placeholder_left", cause=describe(error))

    async def _fill(self, page: Page) -> bool:
        if not await self._is_thinking():
            return False
        try:
            await self._send(self._api.edit_original_interaction_response, page.arguments())
        except discord.NotFound as error:
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
            self._thinking = False
            return False
        self._thinking = False
        return True

    async def _follow_up(self, page: Page, *, ephemeral: bool) -> None:
        flags = discord.MessageFlags(ephemeral=ephemeral)
        await self._send(self._api.execute_webhook, page.arguments() | {"flags": flags}, wait=True)

    async def _is_thinking(self) -> bool:
        if self._thinking is None:
            try:
                original = await self._call(self._api.get_original_interaction_response)
            except discord.NotFound as error:
                if error.code != Code.UNKNOWN_MESSAGE:
                    raise
                original = {}
            self._thinking = bool(original.get("flags", 0) & discord.MessageFlags.loading.flag)
        return self._thinking

    async def _send(self, request: _Request, arguments: dict[str, Any], **options: Any) -> None:
        with handle_message_parameters(**arguments) as body:
            sent = await self._call(
                request, payload=body.payload, multipart=body.multipart, files=body.files, **options
            )
        self.last_sent = int(sent["id"])

    async def _call(self, request: _Request, **options: Any) -> Any:
        if self._client.is_closed():
            raise ConnectionError("the client has been closed")
        return await request(self._webhook.id, self.handle.token, session=self._webhook.session, **options)
