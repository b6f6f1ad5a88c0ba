"""A person's seat on each platform. It makes events without sending them, so that they can be delayed and repeated."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from benchmarks.faults.record import Record, Sighting
from tests.contract import slack_wire
from tests.contract.discord_wire import DiscordWire, WirePerson
from tests.servers.discord import reading
from tests.servers.discord.rest import MODAL
from tests.servers.discord.world import DIRECT, PRIVATE_THREAD, Message, new_user
from tests.servers.slack import blocks
from tests.servers.slack.workspace import Post

Event = Callable[[], Awaitable[None]]
"""Each call delivers the same event, under the same id."""


def _note(record: Record, sighting: Sighting) -> None:
    record.sightings.append(sighting)
    for reader in sighting.readers or ():
        record.inboxes[reader].append(sighting)


def _with_files(text: str, files: tuple[tuple[str, bytes], ...]) -> str:
    return "\n".join([text, *(data.decode(errors="replace") for _, data in files)])


class Discord(DiscordWire):
    """The loopback Discord, with all that it shows on record."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record

    def seat(self, name: str) -> "DiscordSeat":
        user = self.world.owner if name == "admin" else new_user(name)
        self.world.users[user["id"]] = user
        return DiscordSeat(self, user)

    def note_forms_and_edits(self) -> None:
        """Add to the record what appeared other than as a new message."""
        for interaction in self.world.interactions.values():
            if interaction.response and interaction.response["type"] == MODAL:
                self._record.sightings.append(Sighting([interaction.user["id"]], json.dumps(interaction.response)))
        self._record.sightings += [Sighting(None, json.dumps(body)) for body in self.world.public_edits]

    def _shown(self, message: Message) -> None:
        channel, readers = message.channel, None
        if message.only_for or channel.type == DIRECT:
            readers = [(message.only_for or channel.owner)["id"]]
        elif channel.type == PRIVATE_THREAD:
            readers = channel.members
        text = _with_files(reading.seen(message.body, (), "", pings=False).text, message.files)
        controls = {button["custom_id"]: button for button in reading.buttons(message.body)}
        buttons = {action: button["label"] for action, button in controls.items()}
        _note(self._record, Sighting(readers, text, buttons, message, controls=controls))


class DiscordSeat(WirePerson):
    """Acts in the server, whose events go to one process, or in the DM, whose events go to the other."""

    @property
    def id(self) -> str:
        return self.user["id"]

    async def run(self, name: str, *, dm: bool = False, **options: str) -> Event:
        await self.command(name, dm=dm, **options)
        return self._event()

    async def type_under(self, card: Sighting, text: str) -> Event:
        await self.say(text, channel=card.raw.channel)
        return self._event()

    async def click(self, card: Sighting, action: str) -> Event:
        self._target = card.raw, card.controls[action]
        await self.press("")
        return self._event()

    def open_form(self) -> str:
        """The action of the form that the last click opened, if it has."""
        response = self.interaction.response
        if not response or response["type"] != MODAL:
            return ""
        self.modal, self._opened = response["data"], self.interaction
        return self.modal["custom_id"]

    async def fill(self, fields: dict[str, str]) -> Event:
        await self.submit(**fields)
        return self._event()

    def button(self, _label: str) -> Any:
        return self._target

    async def _deliver(self, *_: object) -> None:
        """Left to the event."""

    def _event(self) -> Event:
        interaction, payload = self._last

        async def deliver() -> None:
            if interaction and not interaction.response:
                interaction.began = time.monotonic()
            with suppress(ConnectionError):
                await self._server.gateway.dispatch("INTERACTION_CREATE" if interaction else "MESSAGE_CREATE", payload)

        return deliver


class Slack(slack_wire.SlackWire):
    """The loopback Slack, with all that it shows on record."""

    def __init__(self, record: Record) -> None:
        super().__init__()
        self._record = record
        workspace = self.server.workspace
        workspace.show = partial(self._show, workspace.show)
        workspace.views_open = partial(self._open, workspace.views_open)
        workspace.chat_update = partial(self._edit, workspace.chat_update)

    def seat(self, name: str) -> "SlackSeat":
        seat = SlackSeat(self.server, name)
        seat.member.standing["is_admin"] = name == "admin"
        return seat

    def _show(self, show: Callable[..., Post], *arguments: Any, **options: Any) -> Post:
        post = show(*arguments, **options)
        reader = post.to or ("U" + post.channel[1:] if post.channel.startswith("D") else "")
        text = _with_files("", post.files) if post.files else slack_wire.seen(post).text
        controls = {button.get("value", ""): button for button in blocks.buttons(post.message)}
        buttons = {action: button["text"]["text"] for action, button in controls.items()}
        _note(self._record, Sighting([reader] if reader else None, text, buttons, post, controls=controls))
        return post

    def _open(self, views_open: Callable[[Any], Any], arguments: Any) -> Any:
        reply = views_open(arguments)
        readers = [member.id for member in self.server.workspace.members.values() if member.view is reply["view"]]
        self._record.sightings.append(Sighting(readers, json.dumps(reply["view"])))
        return reply

    def _edit(self, chat_update: Callable[[Any], Any], arguments: Any) -> Any:
        readers = ["U" + arguments["channel"][1:]] if arguments["channel"].startswith("D") else None
        self._record.sightings.append(Sighting(readers, json.dumps(arguments)))
        return chat_update(arguments)


class SlackSeat(slack_wire.SlackPerson):
    """Each delivery goes to whichever process the server picks."""

    @property
    def id(self) -> str:
        return self.member.id

    async def run(self, name: str, *, dm: bool = False, **options: str) -> Event:
        await self.command(name, dm=dm, **options)
        return self._event()

    async def type_under(self, _card: Sighting, text: str) -> Event:
        await self.say(text)
        return self._event()

    async def click(self, card: Sighting, action: str) -> Event:
        self._target = card.raw, card.controls[action]
        await self.press("")
        return self._event()

    def open_form(self) -> str:
        """The action of the form that the last click opened, if it has."""
        return self.member.view["private_metadata"].partition(" ")[0] if self.member.view else ""

    async def fill(self, fields: dict[str, str]) -> Event:
        view = self.member.view
        await self.submit(**fields)
        self.member.view = view  # For a double click.
        return self._event()

    def _button(self, _label: str) -> Any:
        return self._target

    async def _opening_form(self, acting: Awaitable[None]) -> None:
        await acting

    async def _act(self, deliver: Any, payload: Any) -> None:
        self._last = deliver, payload

    def _event(self) -> Event:
        send, payload = self._last

        async def deliver() -> None:
            with suppress(ConnectionError, asyncio.TimeoutError):
                await send(payload)

        return deliver


Seat = DiscordSeat | SlackSeat
