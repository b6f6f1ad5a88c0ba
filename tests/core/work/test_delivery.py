"""The outbox and jobs, with a platform that fails in each of the ways that the seam allows."""

import asyncio
from datetime import timedelta
from itertools import count

import pytest

from core.chat.events import Invoked, Origin, Said
from core.chat.ports import DirectMessagesClosedError, NoPrivateRouteError, Receipt, RefusedError, SendError
from core.domain.accounts import Account, Place
from core.domain.clock import SettableClock
from tests.harness import MONDAY_NOON, QUESTION, open_coach, rows

ANA = Account("chat", "", "ana")
IN_CHANNEL = Origin(ANA, Place("chat", "server", "general"), "general", "secret-handle", timezone="UTC")
IN_THREAD = Origin(ANA, Place("chat", "server", "general", "thread"), "general")
KEYS = map(str, count())


class Platform:
    platform = "chat"

    def __init__(self):
        self.sent, self.tries, self.fails = [], [], {}

    async def send(self, delivery):
        self.tries.append(delivery)
        if error := self.fails.get(delivery.message.audience) or self.fails.get("*"):
            raise error
        self.sent.append((delivery.message.audience, delivery.message.card.text))
        return Receipt({"general": "thread"})


class World:
    def __init__(self, coach, clock, folder):
        self.coach, self.clock, self.folder, self.platform = coach, clock, folder, Platform()
        coach.attach(self.platform)

    async def run(self, command, **options):
        await self.coach.handle(Invoked(next(KEYS), IN_CHANNEL, command, options))

    async def say(self, text, origin=IN_THREAD, **how):
        await self.coach.handle(Said(next(KEYS), origin, text, **how))

    async def wait(self, **span):
        self.clock.moment += timedelta(**span)
        self.coach.run_due()
        await self.coach.settle()

    def sent(self):
        sent, self.platform.sent = self.platform.sent, []
        return [(audience, text.split("\n")[0][:24]) for audience, text in sent]


@pytest.fixture
async def world(tmp_path, models):
    clock = SettableClock(MONDAY_NOON)
    async with open_coach(tmp_path, models, clock) as coach:
        yield World(coach, clock, tmp_path)


async def test_an_outage_delays_messages_and_keeps_their_order(world):
    world.platform.fails["*"] = SendError("down", retry_after=30)
    await world.run("help")
    await world.run("topics")
    world.platform.fails.clear()
    await world.wait(seconds=29)
    assert world.sent() == []
    await world.wait(seconds=1)
    assert world.sent() == [("private", "Interview Coach"), ("private", "Topics")]
    assert len({delivery.nonce for delivery in world.platform.tries}) == 2
    assert await rows(world.folder, "SELECT * FROM outbox") == []


async def test_a_permanent_failure_is_recorded_erased_and_unblocks_the_conversation(world):
    world.platform.fails["room"] = RefusedError("blocked by a filter")
    await world.run("practice", topic="sql")
    await world.run("topics")
    assert world.sent() == [("private", "Topics")]
    assert await rows(world.folder, "SELECT payload, error FROM outbox") == [(None, "blocked by a filter")]
    await world.wait(days=31)
    assert await rows(world.folder, "SELECT 1 FROM outbox UNION SELECT 1 FROM events") == []


async def test_a_private_reply_with_no_handle_goes_by_dm_or_else_waits(world):
    world.platform.fails["private"] = NoPrivateRouteError("expired")
    await world.run("topics")
    assert world.sent() == [("direct", "Topics")]
    world.platform.fails["direct"] = DirectMessagesClosedError("closed")
    await world.run("topics")
    assert "secret-handle" not in str(await rows(world.folder, "SELECT payload FROM outbox"))
    world.platform.fails.clear()
    await world.wait(hours=1)
    assert world.sent() == []
    await world.run("help")
    assert world.sent() == [("private", "Topics"), ("private", "Interview Coach")]


async def test_closed_dms_stop_reminders_and_are_explained_once_at_the_next_command(world):
    await world.run("practice", topic=QUESTION.id)
    await world.say("show answer")
    await world.run("settings", remind="9")
    world.platform.fails["direct"] = DirectMessagesClosedError("50007")
    world.sent(), world.platform.tries.clear()
    for _ in range(4):
        await world.wait(days=1)
    assert len(world.platform.tries) == 1
    await world.run("topics")
    await world.run("topics")
    assert world.sent() == [("private", "I couldn't send you a di"), ("private", "Topics"), ("private", "Topics")]


async def test_a_process_leaves_other_platforms_rows_alone(world):
    world.platform.fails["*"] = SendError("down")
    await world.run("help")
    world.coach.detach(world.platform)
    await world.wait(hours=1)
    assert await rows(world.folder, "SELECT failures, holder FROM outbox") == [(1, None)]


async def test_talk_in_a_thread_is_an_answer_only_in_ones_own_room(world):
    bob = Origin(Account("chat", "", "bob"), IN_THREAD.place, "general")
    await world.run("practice", topic=QUESTION.id)
    world.sent()
    await world.say("show answer", bob, addressed=False)
    await world.say("show answer", Origin(ANA, Place("chat", "server", "general", "other"), "general"), addressed=False)
    assert (world.sent(), await rows(world.folder, "SELECT user_id FROM accounts")) == ([], [("ana",)])
    await world.say("", addressed=False, readable=False)
    await world.say("", addressed=False, readable=False)
    assert world.sent() == [("room", "I can't read plain messa")] * 2
    await world.say("show answer", addressed=False)
    assert world.sent()[0] == ("room", "Here is the answer")


async def test_two_answers_at_the_same_moment_count_once(world):
    await world.run("practice", topic=QUESTION.id)
    await asyncio.gather(world.say(QUESTION.answer), world.say(QUESTION.answer))
    assert await rows(world.folder, "SELECT answered, credit FROM topic_totals") == [(1, 1)]


async def test_a_job_that_two_processes_finish_is_recorded_once(world, models):
    started, release = asyncio.Event(), asyncio.Event()

    class Slow:
        async def grade(self, rubric, answer):
            started.set()
            await release.wait()
            return await models.grader.grade(rubric, answer)

    async with open_coach(world.folder, models, world.clock, llm=Slow()) as stalled:
        stalled.attach(world.platform)
        await world.run("practice", topic=QUESTION.id)
        answering = asyncio.create_task(stalled.handle(Said(next(KEYS), IN_THREAD, QUESTION.answer)))
        await started.wait()
        await world.wait(minutes=1)
        release.set()
        await answering
    assert [text for _, text in world.sent()].count("Correct") == 1
    assert await rows(world.folder, "SELECT count(*) FROM grades") == [(1,)]


@pytest.mark.parametrize("error", [SendError, RefusedError, DirectMessagesClosedError])
async def test_a_failure_leaves_alone_a_message_that_another_process_has_since_taken(world, error):
    async def lose_the_lease(_delivery):
        await rows(world.folder, "UPDATE outbox SET holder = 'another'")
        raise error("too late")

    world.platform.send = lose_the_lease
    await world.run("practice", topic=QUESTION.id)
    untouched = "SELECT holder FROM outbox WHERE due_at IS NOT NULL AND error IS NULL AND failures = 0"
    assert await rows(world.folder, untouched) == [("another",)]
