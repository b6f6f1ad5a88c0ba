from contextlib import AsyncExitStack
from importlib import import_module

import pytest

from core.domain.clock import SettableClock
from tests.harness import MONDAY_NOON, open_coach, rows

WIRES = {"discord_wire": "DiscordWire", "slack_wire": "SlackWire"}
DRIVERS = {"terminal": "Terminal", "discord_sim": "DiscordSim", **WIRES}


def _driver(module):
    return getattr(import_module(f"tests.contract.{module}"), DRIVERS[module])()


class Bot:
    """A coach in this process, on one platform's real adapter."""

    def __init__(self, platform, folder, models):
        self.platform, self._folder, self._models = platform, folder, models
        self.clock = SettableClock(MONDAY_NOON)
        self.person = platform.person
        if server := getattr(platform, "server", None):
            server.clock = self.clock
        self.options = {}

    async def start(self):
        self._stack = AsyncExitStack()
        self.coach = await self._stack.enter_async_context(
            open_coach(self._folder, self._models, self.clock, **self.options)
        )
        await self.platform.connect(self.coach)
        self._stack.push_async_callback(self.platform.disconnect)

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def at(self, moment):
        self.clock.moment = moment
        self.coach.run_due()
        await self.coach.settle()

    async def rows(self, query):
        return await rows(self._folder, query)


@pytest.fixture(params=DRIVERS)
async def bot(request, tmp_path, models):
    await models.grader.warm()
    async with _driver(request.param) as platform:
        bot = Bot(platform, tmp_path, models)
        await bot.start()
        yield bot
        await bot.stop()


@pytest.fixture(params=WIRES)
async def wire(request):
    async with _driver(request.param) as platform:
        yield platform
