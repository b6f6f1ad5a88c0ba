"""The terminal's driver. Its "platform" is the adapter itself, with a door that can deliver an event twice."""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.terminal.adapter import TerminalAdapter
from core.chat.events import Joined
from core.domain.accounts import Place
from tests.contract.driver import Seen

CHANNEL = "#general"


class Terminal:
    async def __aenter__(self):
        self._temporary = TemporaryDirectory()
        self.folder = Path(self._temporary.name)
        self.inboxes = defaultdict(asyncio.Queue)
        self._people = {}
        return self

    async def __aexit__(self, *_):
        self._temporary.cleanup()

    def person(self, name):
        return self._people.setdefault(name, TerminalPerson(self, name))

    async def connect(self, coach):
        self.coach, self.commands = coach, coach.commands
        self.terminal = TerminalAdapter(self, self.folder, "UTC")
        self.terminal.show = self._show
        coach.attach(self.terminal)

    async def disconnect(self):
        self.coach.detach(self.terminal)

    async def install(self):
        await self.handle(Joined(Place("terminal", "local", CHANNEL)))

    async def handle(self, event):
        self.last_event = event
        await self.coach.handle(event)

    async def form(self, event):
        return await self.coach.form(event)

    def _show(self, shown):
        card, public = shown.card, shown.to == CHANNEL
        files = tuple((path.name, path.read_bytes()) for path in shown.files)
        labels, drawn = (tuple(button.label for button in buttons) for buttons in (card.buttons, card.shown))
        seen = Seen(card.text, labels, files, "channel" if public else "dm", shown=drawn, edited=shown.edited)
        for name in {"admin", *self._people} if public else [shown.to]:
            self.inboxes[name].put_nowait(seen)


class TerminalPerson:
    acknowledged_in = 0.0

    def __init__(self, terminal, name):
        self._terminal, self._name = terminal, name
        self._inbox = terminal.inboxes[name]

    def _origin(self, channel=""):
        return self._terminal.terminal.origin(self._name, channel)

    async def command(self, name, /, *, dm=False, **options):
        line = " ".join([f"/{name}", *(f'{option}:"{value}"' for option, value in options.items())])
        await self._terminal.terminal.say(self._origin("" if dm else CHANNEL), line)

    async def say(self, text, *, dm=False, attach=None):
        await self._terminal.terminal.say(self._origin(), text, self._file(attach))

    async def press(self, label, *, shown_to=None):
        terminal = self._terminal.terminal
        origin, action = terminal.button((shown_to or self)._origin(), label)
        self._pressed_in = origin.place.channel
        self._form = await terminal.press(self._origin(self._pressed_in), action)

    async def reply_in_thread(self, text, *, mention=True):
        await self._terminal.terminal.say(self._origin(CHANNEL), f"@coach {text}" if mention else text)

    async def submit(self, *, attach=None, **fields):
        await self._terminal.terminal.submit(self._origin(self._pressed_in), self._form, fields, self._file(attach))

    async def redeliver(self):
        await self._terminal.handle(self._terminal.last_event)

    async def sees(self, timeout=20):
        return await asyncio.wait_for(self._inbox.get(), timeout)

    def unread(self):
        return [self._inbox.get_nowait() for _ in range(self._inbox.qsize())]

    def form(self):
        return {field.name: field.value for field in self._form.fields if field.kind != "file"}

    def _file(self, attach):
        if attach is None:
            return None
        path = self._terminal.folder / f"{time.monotonic_ns()}" / attach[0]
        path.parent.mkdir()
        path.write_bytes(attach[1])
        return path
