"""The terminal as a platform: it makes events and receives cards."""

import asyncio
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from adapters.terminal.saved import PLATFORM, folder_of
from adapters.terminal.screens import Screens, write_whole
from core.chat.actions import Action
from core.chat.cards import Card, FieldKind, Form
from core.chat.events import Access, Attachment, Origin, Pressed, Said, Submitted
from core.chat.markup import shorten
from core.chat.parsing import is_command
from core.chat.ports import Audience, Delivery, Door, Operation, Receipt
from core.domain.accounts import Account, Place

DEFAULT_NAME = "me"
_WORKSPACE = "local"
_PATH_SHOWN = 200
_USUAL_FIELDS = frozenset({"answer", "code", "explanation"})
_MENTION = re.compile(r"(?<!\S)@(?:coach|bot)\b[:,]? ?", re.IGNORECASE)


class TerminalError(Exception):
    """The input cannot be acted on. The message is one line."""


class TimedDoor(Door, Protocol):
    """The terminal has no scheduler, so it runs the due work itself between turns."""

    def run_due(self) -> None: ...

    async def settle(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Shown:
    """A card, who it is for (a name, or a channel such as "#study"), and where its files were saved."""

    to: str
    card: Card
    files: tuple[Path, ...] = ()
    edited: bool = False
    """Whether it replaces an earlier card."""
    ref: str = ""
    """The same for a card and whatever replaces it."""


class TerminalAdapter:
    """What both forms of the terminal share."""

    platform = PLATFORM

    def __init__(self, door: TimedDoor, folder: Path, timezone: str) -> None:
        self.show: Callable[[Shown], None] = lambda _shown: None
        self._door = door
        self._folder = folder
        self._screens = Screens(folder / "screens")
        self._timezone = timezone

    async def send(self, delivery: Delivery) -> Receipt:
        message = delivery.message
        card, channel = message.card, message.place.channel
        if message.operation is Operation.CLEAR:
            return Receipt()
        if message.operation is Operation.EDIT:
            # What is printed cannot be changed, and only a post's footer ever does.
            self.present(channel, Card("", footer=card.footer))
        elif message.operation is Operation.OPEN_THREAD:
            self._screens.open_thread(channel, delivery.target)
        elif message.account is None or message.audience is Audience.PUBLIC:
            self.present(channel, card, channel, delivery.nonce)
        else:
            in_place = message.audience is Audience.PRIVATE
            shown = self._put_up(message.account.user, card, channel if in_place else "", delivery.nonce)
            self.show(replace(shown, edited=message.replaces, ref=message.ref))
        return Receipt(message_id=delivery.nonce if message.key else "")

    def present(self, to: str, card: Card, channel: str = "", folder_name: str = "card") -> None:
        """Put the card on screen, in the channel or else in private."""
        self.show(self._put_up(to, card, channel, folder_name))

    def _put_up(self, to: str, card: Card, channel: str, folder_name: str) -> Shown:
        paths = tuple(folder_of(self._folder, to) / folder_name / Path(file.name).name for file in card.files)
        for path, file in zip(paths, card.files, strict=True):
            write_whole(path, file.data)
        self._screens.remember(to, channel, card.buttons)
        return Shown(to, card, paths)

    def origin(self, name: str, channel: str = "") -> Origin:
        place = Place(PLATFORM, _WORKSPACE, channel)
        return Origin(Account(PLATFORM, _WORKSPACE, name), place, name=name, timezone=self._timezone)

    async def run_due(self) -> None:
        self._door.run_due()
        await self._door.settle()

    async def say(self, origin: Origin, text: str, attach: Path | None = None) -> None:
        """In a channel, the bot hears commands, and takes a mention as a reply in the newest post's thread."""
        if channel := origin.place.channel:
            text, mentions = _MENTION.subn("", text)
            if mentions:
                origin = replace(origin, place=replace(origin.place, thread=self._screens.thread(channel)))
            elif not is_command(text):
                return
        await self._door.handle(Said(_key(), origin, text, _attachments(attach), access=_everyone_is_an_admin))

    def button(self, origin: Origin, words: str) -> tuple[Origin, Action]:
        """The newest button shown to this person whose label starts with the words, and where they press it."""
        name = origin.account.user
        if found := self._screens.find(name, origin.place.channel, words):
            return self.origin(name, found.channel), Action.decode(found.action)
        raise TerminalError(f"{name} has been shown no button that starts with {words!r}")

    def opens_form(self, action: Action) -> bool:
        return action.verb in self._door.commands.forms

    async def press(self, origin: Origin, action: Action) -> Form | None:
        """Press the button, and return the form if it opens one."""
        event = Pressed(_key(), origin, action, access=_everyone_is_an_admin)
        if not self.opens_form(action):
            await self._door.handle(event)
            return None
        result = await self._door.form(event)
        if isinstance(result, Form):
            return result
        self.present(origin.account.user, result)
        return None

    async def submit(self, origin: Origin, form: Form, fill: Mapping[str, str], attach: Path | None = None) -> None:
        """Submit the form. Fields that are not filled keep the text that they opened with."""
        fields = {field.name: field.value for field in form.fields if field.kind is not FieldKind.FILE}
        # A script that answers every form alike may give more of the usual fields than this one has.
        spare = _USUAL_FIELDS - set(fields) if set(fill) & set(fields) else frozenset()
        fill = {name: text for name, text in fill.items() if name not in spare}
        if unknown := sorted(set(fill) - set(fields)):
            raise TerminalError(f"that form has no field {unknown[0]!r}; it has {', '.join(fields)}")
        fields, files = {**fields, **fill}, _attachments(attach)
        await self._door.handle(Submitted(_key(), origin, form.action, fields, files, access=_everyone_is_an_admin))


async def _everyone_is_an_admin() -> Access:
    return Access(admin=True, server_admin=True)


def _key() -> str:
    return secrets.token_hex(12)


def existing_file(path: Path) -> Path:
    """The path with `~` expanded. Raises `TerminalError` unless a file is there."""
    shown = shorten(str(path).replace("\n", " "), _PATH_SHOWN)
    # The name may be too long or hold a NUL, its folder may be closed to us, and `~someone` may not exist.
    try:
        if (file := path.expanduser()).is_file():
            return file
    except PermissionError:
        raise TerminalError(f"you have no permission to read {shown}") from None
    except (OSError, ValueError, RuntimeError):
        pass
    raise TerminalError(f"there is no file at {shown}")


def _attachments(path: Path | None) -> tuple[Attachment, ...]:
    if path is None:
        return ()
    file = existing_file(path)

    async def read() -> bytes:
        return await asyncio.to_thread(file.read_bytes)

    return (Attachment(file.name, file.stat().st_size, read),)
