import asyncio
import itertools

import pytest

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form
from core.chat.events import Joined
from core.chat.ports import Audience, Delivery, Message, Operation, SendError
from core.domain.accounts import Place
from core.routes import ROUTES
from tests.contract.discord_wire import DiscordWire

ANSWER = Action(Verb.ANSWER, ("7", "1"))
HINT = Action(Verb.HINT, ("7", "1"))
QUESTION = Card("What is a `List<String>`?", "Java", rows=((Button("Answer", ANSWER), Button("Hint", HINT)),))
FORM = Form(
    "Your answer",
    ANSWER,
    (Field("answer", "Answer", FieldKind.PARAGRAPH, limit=8000), Field("file", "Or a file", FieldKind.FILE)),
    intro="What is a `List<String>`?",
)

_nonces = (f"{number:020}" for number in itertools.count())


class RecordingDoor:
    """Answers everything with `replies`, and keeps what it was given and how each turn ended."""

    commands = ROUTES.commands

    def __init__(self):
        self.replies = [(Audience.ROOM, QUESTION)]
        self.form_reply = FORM
        self.suggestions, self.asked = [], []
        self.events, self.failures, self.form_presses = [], [], []
        self.rooms = {}
        self.joins = asyncio.Queue()
        self.begun = asyncio.Event()
        self.gate = asyncio.Event()
        self.gate.set()
        self._turns = asyncio.Queue()

    def attach(self, sender):
        self.sender = sender

    async def handle(self, event):
        if isinstance(event, Joined):
            self.joins.put_nowait(event)
            return
        self.events.append(event)
        self.begun.set()
        await self.gate.wait()
        for audience, card in self.replies:
            try:
                await self.send(event.origin, audience, card)
            except SendError as error:
                self.failures.append(error)
        self._turns.put_nowait(event)

    async def send(self, origin, audience, card=QUESTION, nonce=None):
        rooms = self.rooms.setdefault(origin.account, {})
        message = Message(card, audience, origin.place, origin.account, origin.room, origin.handle)
        receipt = await self.sender.send(Delivery(message, nonce or next(_nonces), dict(rooms)))
        rooms.update(receipt.rooms)
        return receipt

    async def publish(self, channel, card, operation=Operation.POST, target="", nonce=None):
        """Make a post that has a key, or act on one. Returns the receipt's message id."""
        place = Place("discord", "server", str(channel.id))
        message = Message(card, Audience.PUBLIC, place, operation=operation, key="post")
        return (await self.sender.send(Delivery(message, nonce or next(_nonces), target=target))).message_id

    async def turn(self):
        """The next event that has been dealt with."""
        return await asyncio.wait_for(self._turns.get(), 5)

    async def form(self, event):
        self.form_presses.append(event)
        if isinstance(self.form_reply, Exception):
            raise self.form_reply
        return self.form_reply

    async def suggest(self, origin, option, text):
        self.asked.append((option, text))
        return self.suggestions


@pytest.fixture
def door():
    return RecordingDoor()


@pytest.fixture
async def idle():
    """The stand-in, with no bot connected."""
    async with DiscordWire() as platform:
        yield platform


@pytest.fixture
async def wire(idle, door):
    await idle.connect(door)
    return idle


@pytest.fixture
def ana(wire):
    return wire.person("ana")


@pytest.fixture
async def in_thread(ana, door):
    """Ana, who has read a question in her thread."""
    await ana.command("practice")
    await door.turn()
    await ana.sees()
    ana.lines.clear()
    return ana
