"""Edits of a post: only the newest waits, it follows its post, and the last one is never lost."""

import asyncio
from contextlib import AsyncExitStack
from datetime import timedelta
from random import Random

import pytest

from core.chat.cards import Card
from core.chat.ports import Audience, Message, Operation, Receipt, RefusedError, SendError
from core.domain.accounts import Place
from core.domain.clock import SettableClock
from core.storage.database import open_database
from core.storage.queues import Lane
from core.work.courier import Courier
from core.work.leases import Leases
from core.work.outages import PatientDatabase
from core.work.outbox import enqueue, pack
from tests.harness import MONDAY_NOON, database_url, rows

PLACE = Place("chat", "server", "general")


class Platform:
    """`shown` is each post as it stands. An edit takes effect as its call returns."""

    platform = "chat"
    edits_per_minute = 40

    def __init__(self, clock):
        self.clock, self.shown, self.edits, self.fails = clock, {}, [], {}
        self.editing, self.flowing = asyncio.Event(), asyncio.Event()
        self.flowing.set()

    async def send(self, delivery):
        message = delivery.message
        if message.operation is Operation.EDIT:
            self.edits.append((self.clock.now(), message.card.body))
            self.editing.set()
            await self.flowing.wait()
            assert delivery.target in self.shown
        if error := self.fails.get(message.operation):
            raise error
        self.shown[message.key] = message.card.body
        return Receipt(message_id=message.key)


class Process:
    def __init__(self, database, platform):
        self.database, self.clock = database, platform.clock
        patient = PatientDatabase(database)
        self.leases = Leases(patient, self.clock)
        self.courier = Courier(patient, self.clock, self.leases)
        self.courier.attach(platform, None)

    async def queue(self, text, operation=Operation.EDIT, key="post", place=PLACE):
        message = Message(Card(text), Audience.PUBLIC, place, operation=operation, key=key)

        def add(store):
            return self.courier.prepare(enqueue(store, message, None, self.clock.now(), self.leases.new()), store)

        return await self.database.write(add)

    async def publish(self, *what, **where):
        await self.courier.deliver(await self.queue(*what, **where))

    async def wait(self, seconds):
        self.clock.moment += timedelta(seconds=seconds)
        for lane in Lane:
            while await self.courier.deliver_due("chat", lane):
                pass


@pytest.fixture
def platform():
    return Platform(SettableClock(MONDAY_NOON))


@pytest.fixture
async def two(tmp_path, platform):
    async with AsyncExitStack() as stack:
        databases = [await stack.enter_async_context(open_database(database_url(tmp_path))) for _ in range(2)]
        processes = [Process(database, platform) for database in databases]
        await processes[0].publish("0", Operation.POST)
        yield processes
        for process in processes:
            await process.leases.settle()


def texts(platform):
    return [text for _, text in platform.edits]


@pytest.mark.parametrize("first_fails", [False, True])
async def test_only_the_newest_edit_waits_behind_one_in_flight(two, platform, tmp_path, first_fails):
    one, other = two
    platform.flowing.clear()
    first = asyncio.create_task(one.publish("1"))
    await platform.editing.wait()
    for number in range(2, 6):
        await other.queue(str(number))
    await other.publish("6")
    await other.wait(1)
    assert (texts(platform), await rows(tmp_path, "SELECT count(*) FROM outbox")) == (["1"], [(2,)])
    platform.fails = {Operation.EDIT: SendError("down")} if first_fails else {}
    platform.flowing.set()
    await first
    platform.fails = {}
    await other.wait(1)
    assert (texts(platform), platform.shown["post"]) == (["1", "6"], "6")
    assert await rows(tmp_path, "SELECT 1 FROM outbox") == []


async def test_a_limit_on_edits_is_sat_out_and_holds_up_no_post(two, platform):
    one, other = two
    platform.fails[Operation.EDIT] = SendError("too many edits", retry_after=30)
    await one.publish("1")
    platform.fails.clear()
    await other.publish("2")
    await one.publish("3")
    await one.publish("Another question", Operation.POST, "next")
    await one.wait(29)
    assert (texts(platform), platform.shown) == (["1"], {"post": "0", "next": "Another question"})
    await other.wait(1)
    assert texts(platform) == ["1", "3"]


@pytest.mark.parametrize(("error", "edits"), [(SendError, ["edited"]), (RefusedError, [])])
async def test_an_edit_waits_for_its_post_and_ends_with_it(two, platform, tmp_path, error, edits):
    one, other = two
    platform.fails[Operation.POST] = error("no")
    await one.publish("new", Operation.POST, "next")
    await other.publish("edited", key="next")
    assert platform.edits == []
    platform.fails.clear()
    await other.wait(2)
    assert (texts(platform), await rows(tmp_path, "SELECT 1 FROM outbox WHERE due_at IS NOT NULL")) == (edits, [])


async def test_an_edit_that_an_earlier_version_queued_with_the_posts_is_not_the_last_word(two, platform):
    one, _ = two
    old = pack(Message(Card("old"), Audience.PUBLIC, PLACE, operation=Operation.EDIT, key="post"))
    now = platform.clock.now()
    await one.database.write(lambda store: store.outbox.add(None, "chat", "chat:server:general", old, now, None))
    platform.clock.moment += timedelta(seconds=1)
    await one.publish("new")
    await one.wait(2)
    assert texts(platform) == ["old", "new"]


async def test_the_edit_of_a_process_that_died_gives_way_to_a_newer_one(two, platform):
    one, other = two
    await one.queue("1")
    now = platform.clock.now()
    await one.database.write(lambda store: store.outbox.claim_due("chat", Lane.EDITS, now, one.leases.new(), 1))
    await other.publish("2")
    await other.wait(9)
    assert texts(platform) == ["2"]


async def test_all_posts_and_processes_share_a_workspaces_pace_and_each_post_ends_on_its_last_edit(two, platform):
    rng, last = Random(1), dict.fromkeys(("post", "b", "c", "d"), "0")
    for key in last:
        await two[0].publish("0", Operation.POST, key)
    for second in range(1, 71):
        errands = []
        for key in rng.choices(list(last), k=3):
            process, last[key] = rng.choice(two), f"{second}.{len(errands)}"
            errands.append(process.courier.deliver(await process.queue(last[key], key=key)))
        await asyncio.gather(*errands, rng.choice(two).wait(1))
    for _ in last:
        await two[0].wait(2)
    moments = [moment for moment, _ in platform.edits]
    busiest = max(sum(start <= moment < start + timedelta(minutes=1) for moment in moments) for start in moments)
    assert (platform.shown, 30 <= busiest <= platform.edits_per_minute) == (last, True)


async def test_one_workspaces_edits_do_not_slow_anothers(two, platform):
    one, elsewhere = two[0], Place("chat", "another", "general")
    for number in range(20):
        await one.publish(str(number))
    await one.publish("0", Operation.POST, "theirs", place=elsewhere)
    await one.publish("1", key="theirs", place=elsewhere)
    assert (platform.shown["theirs"], len(platform.edits) < 20) == ("1", True)
