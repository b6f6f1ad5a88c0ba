import pytest

from adapters.terminal.adapter import TerminalAdapter
from core.chat.actions import Action, Verb
from core.chat.cards import Field, FieldKind, Form
from core.routes import ROUTES

IMPORT = Action(Verb.DECK_IMPORT)


class RecordingDoor:
    """Keeps the events that it is given. Its one form takes a file and a name."""

    commands = ROUTES.commands

    def __init__(self):
        self.events = []

    async def handle(self, event):
        self.events.append(event)

    async def form(self, event):
        return Form("Import", IMPORT, (Field("file", "File", FieldKind.FILE, required=True), Field("name", "Name")))

    def run_due(self):
        pass

    async def settle(self):
        pass


@pytest.fixture
def door():
    return RecordingDoor()


@pytest.fixture
def terminal(door, tmp_path):
    return TerminalAdapter(door, tmp_path, "UTC")
