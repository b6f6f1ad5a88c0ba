"""The work that follows an acknowledgement."""

import asyncio
from collections.abc import Awaitable

import structlog

from adapters.slack import render
from adapters.slack.api import Api, translated
from adapters.slack.handles import pack_form
from adapters.slack.parse import form_handle
from adapters.slack.rich_text import Json
from adapters.slack.sender import SlackSender
from core.chat.cards import Card
from core.chat.events import Event, Origin, Pressed, Said
from core.chat.ports import Audience, Delivery, Door, Message, NoPrivateRouteError, SendError

log = structlog.get_logger()

FORM_FAILED = "Slack did not open the form. Please try again."


class Turns:
    """Takes one workspace's events to the core."""

    def __init__(self, door: Door, api: Api, sender: SlackSender) -> None:
        self._door = door
        self._api = api
        self._sender = sender

    async def handle(self, parsing: Awaitable[Event | None]) -> None:
        if event := await parsing:
            await self._door.handle(event)

    async def show_home(self, parsing: Awaitable[Origin]) -> None:
        origin = await parsing
        view = render.home(await self._door.home(origin))
        with translated():
            await self._api.web.views_publish(user_id=origin.account.user, view=view)

    async def interact(self, parsing: Awaitable[Pressed | Said], body: Json) -> None:
        """Take a press or a slash command, which are the acts that bring a trigger with which to open a form."""
        event = await parsing
        if not (isinstance(event, Pressed) and event.action.verb in self._door.commands.forms):
            await self._door.handle(event)
            return
        shown = await self._door.form(event)
        if isinstance(shown, Card):
            await self.tell(event, shown)
            return
        view = render.modal(shown, pack_form(shown.action, form_handle(body, event.origin)))
        try:
            with translated():
                await self._api.web.views_open(trigger_id=body["trigger_id"], view=view)
        except SendError as error:
            log.warning("slack_form_failed", cause=str(error))
            # A trigger that is already spent means a redelivered press, whose form is open.
            if getattr(error, "code", "") != "exchanged_trigger_id":
                await self.tell(event, Card(FORM_FAILED))

    async def show_work(self, origin: Origin, done: asyncio.Event) -> None:
        await self._sender.show_work(origin, done)

    async def turn_away(self, parsing: Awaitable[Pressed], notice: str) -> None:
        await self.tell(await parsing, Card(notice))

    async def tell(self, event: Pressed, card: Card) -> None:
        """Show a card to whoever pressed, in place if possible."""
        origin = event.origin
        private = Message(card, Audience.PRIVATE, origin.place, origin.account, handle=origin.handle)
        try:
            await self._sender.send(Delivery(private, event.key))
        except NoPrivateRouteError:
            await self._sender.send(Delivery(Message(card, Audience.DIRECT, origin.place, origin.account), event.key))
