"""One job or one timer's row that always goes wrong holds up no other."""

import asyncio
from datetime import timedelta

import pytest

from core.chat.events import Said
from core.learners import reminders
from core.plan import debrief
from core.storage.database import open_database
from core.storage.queues import Lease
from core.study import posting
from tests.core.work.test_delivery import IN_THREAD, KEYS
from tests.core.work.test_delivery import world as world
from tests.harness import MONDAY_NOON, QUESTION, database_url, open_coach, rows


def fail_for(monkeypatch, module, name, is_faulty):
    """Make the function do its work and then raise, so that there is something to roll back."""
    real = getattr(module, name)

    def faulty(*arguments):
        result = real(*arguments)
        if is_faulty(*arguments):
            raise ZeroDivisionError
        return result

    monkeypatch.setattr(module, name, faulty)


def recipients(replies, words):
    return sorted(reply.to for reply in replies if words in reply)


@pytest.mark.parametrize(
    ("module", "function", "moment", "words"),
    [(reminders, "_remind", "2027-01-05T09:00Z", "Acme"), (debrief, "_ask", "2027-01-09T10:00Z", "How did it go")],
)
async def test_a_learner_whose_message_fails_is_put_off_and_not_lost(
    chat, monkeypatch, module, function, moment, words
):
    for who in ("ana", "bob", "cat"):
        await chat.say("/interviews add company:Acme date:friday", who=who)
        await chat.say("/settings remind:9am", who=who)
    with monkeypatch.context() as patch:
        fail_for(patch, module, function, lambda turn, *_: turn.login.account.user == "bob")
        assert recipients(await chat.at(moment), words) == ["ana", "cat"]
    assert recipients(await chat.wait(minutes=14), words) == []
    assert recipients(await chat.wait(minutes=1), words) == ["bob"]


async def test_a_channel_whose_post_fails_is_put_off_and_not_lost(chat, monkeypatch):
    for channel in ("#a", "#b", "#c"):
        await chat.say("/study setup topic:sql time:9am timezone:UTC", who="boss", channel=channel)
    with monkeypatch.context() as patch:
        fail_for(patch, posting, "post", lambda _scope, channel, _question: channel.place.channel.endswith("b"))
        assert recipients(await chat.at("2027-01-05T09:00Z"), "0 answers so far") == ["#a", "#c"]
    assert recipients(await chat.wait(minutes=15), "0 answers so far") == ["#b"]


@pytest.mark.parametrize(("deaths", "reply"), [(9, "Correct"), (10, "Something went wrong on ")])
async def test_a_job_is_given_up_once_ten_processes_have_died_with_it(world, models, deaths, reply):
    started = asyncio.Event()

    class Endless:
        async def grade(self, rubric, answer):
            started.set()
            await asyncio.Event().wait()

    await world.run("practice", topic=QUESTION.id)
    async with open_coach(world.folder, models, world.clock, llm=Endless()) as doomed:
        doomed.attach(world.platform)
        answering = asyncio.create_task(doomed.handle(Said(next(KEYS), IN_THREAD, QUESTION.answer)))
        await started.wait()
        answering.cancel()
        await asyncio.wait([answering])
    async with open_database(database_url(world.folder)) as database:
        for _ in range(deaths - 1):
            world.clock.moment += timedelta(minutes=1)
            assert len(await abandon(database, world.clock.now())) == 1
    world.sent()
    await world.wait(minutes=1)
    assert world.sent()[0][1] == reply
    assert await rows(world.folder, "SELECT 1 FROM jobs") == []


async def test_a_job_that_keeps_being_abandoned_is_taken_alone(world):
    await world.run("help")
    ((learner,),) = await rows(world.folder, "SELECT id FROM learners")
    async with open_database(database_url(world.folder)) as database:
        for _ in range(2):
            await database.write(lambda store: store.jobs.add(learner, "chat", "any", {}, Lease("", MONDAY_NOON)))
        claims = [await abandon(database, MONDAY_NOON + timedelta(minutes=minutes)) for minutes in range(6)]
    assert [[job.failures for job in claim] for claim in claims] == [[0, 0], [1, 1], [2, 2], [3, 3], [4], [4]]


async def abandon(database, now):
    """Claim what is due, as a process that then dies."""
    return await database.write(lambda store: store.jobs.claim(now, ["chat"], Lease("dead", now), 20))
