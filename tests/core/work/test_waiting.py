"""When the coach is shown to be working."""

import asyncio

import pytest

from core.chat.events import Origin
from core.chat.ports import SendError
from core.domain.accounts import Account, Place
from core.work import waiting

ORIGIN = Origin(Account("slack", "T", "U"), Place("slack", "T"))


class Platform:
    def __init__(self):
        self.signs = asyncio.Queue()

    async def show_work(self, origin, done):
        self.signs.put_nowait(done)
        await done.wait()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0.001)


async def test_quick_work_shows_nothing():
    platform, done = Platform(), asyncio.Event()
    asyncio.get_running_loop().call_soon(done.set)
    await waiting.Waits().show(platform, ORIGIN, done)
    assert platform.signs.empty()


async def test_two_jobs_share_a_sign_and_the_slower_takes_it_over(impatient):
    platform, waits, jobs = Platform(), waiting.Waits(), {asyncio.Event(), asyncio.Event()}
    showing = asyncio.gather(*(waits.show(platform, ORIGIN, done) for done in jobs))
    first = await platform.signs.get()
    await asyncio.sleep(0.02)
    assert platform.signs.empty()
    first.set()
    second = await platform.signs.get()
    second.set()
    await showing
    assert {first, second} == jobs


async def test_a_sign_that_cannot_be_shown_fails_nothing(impatient):
    tried = []

    class Down:
        async def show_work(self, origin, done):
            tried.append(origin)
            raise SendError("down")

    await waiting.Waits().show(Down(), ORIGIN, asyncio.Event())
    assert tried == [ORIGIN]
