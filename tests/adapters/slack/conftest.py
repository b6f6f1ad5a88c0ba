import asyncio
import secrets

import pytest

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form
from core.chat.ports import Delivery, Message
from core.routes import ROUTES
from tests.contract.slack_wire import SlackWire

ANSWER = Action(Verb.ANSWER, ("round 1", "2"))
HINT = Action(Verb.HINT, ("round 1", "2"))
QUESTION = Card("What is a heap?", rows=((Button("Answer", ANSWER), Button("Hint", HINT)),))
FORM = Form(
    "Your answer",
    ANSWER,
    (Field("answer", "Answer", FieldKind.PARAGRAPH, limit=8000), Field("file", "Or a file", FieldKind.FILE)),
)


class RecordingDoor:
    """Queues the events that it is given, and holds each turn until `free` is set."""

    commands = ROUTES.commands

    def __init__(self):
        self.events = asyncio.Queue()
        self.shows = FORM
        self.asked_for_form = []
        self.home_card = QUESTION
        self.visitors = []
        self.free = asyncio.Event()
        self.free.set()

    def attach(self, sender):
        self.sender = sender

    async def handle(self, event):
        self.events.put_nowait(event)
        await self.free.wait()

    async def form(self, event):
        self.asked_for_form.append(event)
        return self.shows

    async def home(self, origin):
        self.visitors.append(origin)
        return self.home_card

    async def next(self):
        return await asyncio.wait_for(self.events.get(), 5)

    async def origin_of(self, acting):
        await acting
        return (await self.next()).origin

    async def reply(self, origin, audience, card=QUESTION, *, nonce=None, rooms=None):
        message = Message(card, audience, origin.place, origin.account, origin.room, origin.handle)
        return await self.sender.send(Delivery(message, nonce or secrets.token_hex(10), rooms or {}))


@pytest.fixture
async def slack():
    async with SlackWire() as wire:
        yield wire


@pytest.fixture
async def door(slack):
    door = RecordingDoor()
    await slack.connect(door)
    return door


@pytest.fixture
def ana(slack):
    return slack.person("Ana")
