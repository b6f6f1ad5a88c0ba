"""Coaches that share nothing but a PostgreSQL database."""

import asyncio
from collections import Counter
from functools import partial

import pytest
from sqlalchemy.util import await_

from core.domain.learners import Preferences
from core.storage.database import open_database
from tests.core.privacy.steps import link, newest
from tests.harness import MONDAY_NOON, QUESTION, Chat, database_url, only, until

pytestmark = pytest.mark.postgres

WAITING = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
async def other(chat, models):
    async with Chat(chat.folder, models) as other:
        yield other


async def test_either_takes_a_learners_next_message(chat, other):
    assert only(await chat.say(f"/practice {QUESTION.id}")).question_id == QUESTION.id
    assert QUESTION.hint in only(await other.say("hint"))
    assert "Correct" in (await chat.say(QUESTION.answer))[0]
    assert only(await other.press("Next")).question_id != QUESTION.id
    assert await chat.rows("SELECT hinted FROM attempts") == [(True,)]


async def test_a_double_click_that_reaches_both_counts_once(chat, other):
    await chat.say(f"/practice {QUESTION.id}")
    reveal = newest(chat, "Show answer")
    await asyncio.gather(*(each.terminal.press(each.terminal.origin("ana"), reveal) for each in (chat, other) * 3))
    assert await chat.rows("SELECT count(*) FROM grades") == [(1,)]
    assert await chat.rows("SELECT answered FROM day_totals") == [(1,)]


async def test_a_newcomer_who_reaches_both_is_enrolled_once(chat, other):
    await asyncio.gather(*(each.terminal.say(each.terminal.origin("ana"), "/help") for each in (chat, other) * 3))
    assert await chat.rows("SELECT (SELECT count(*) FROM learners), (SELECT count(*) FROM events)") == [(1, 6)]


async def test_reminders_study_posts_and_debriefs_go_once(chat, other):
    names = [f"learner{n}" for n in range(8)]
    for name in names:
        await chat.miss(who=name)
        await chat.say("/settings remind:9am", who=name)
        await other.say("/interviews add Acme date:2027-01-05 tracks:security", who=name)
        await other.say("/study setup topic:sql time:9am days:wed", who="boss", channel=f"#{name}")
    ticks = await asyncio.gather(*(each.at("2027-01-06T10:00Z") for each in (chat, other)))
    ticks.append(await chat.wait(seconds=1))  # A learner whom the other coach had locked waits for the next tick.
    replies = [reply for tick in ticks for reply in tick]
    for words, prefix in (("due today", ""), ("How did it go at Acme", ""), ("Study question", "#")):
        assert Counter(reply.to for reply in replies if words in reply) == {prefix + name: 1 for name in names}
    assert [await each.wait(minutes=5) for each in (chat, other)] == [[], []]
    assert await chat.rows("SELECT count(*) FROM outbox") == [(0,)]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda store: store.personal.erase(1), {"bob": "7", "cy": None}),
        (lambda store: store.personal.merge(1, 3), {"ana": "7", "bob": "7", "cy": "7"}),
        (lambda store: store.learners.detach(2, Preferences(), MONDAY_NOON), {"ana": None, "bob": "7", "cy": None}),
    ],
    ids=["erased", "merged", "unlinked"],
)
async def test_a_turn_that_waited_for_its_learner_follows_the_account(chat, change, expected):
    await link(chat, "ana", "bob")
    await chat.say("/help", who="cy")
    turns = []

    def while_bob_waits(store):
        store.learners.lock(1)
        turns.append(asyncio.create_task(chat.say("/settings cap:7", who="bob")))
        await_(until(chat.folder, WAITING, [(1,)]))
        change(store)

    async with open_database(database_url(chat.folder)) as database:
        await database.write(while_bob_waits)
    assert "Settings saved" in only(await turns[0])
    caps = await chat.rows("SELECT user_id, preferences->>'cap' FROM accounts JOIN learners l ON l.id = learner_id")
    assert dict(caps) == expected


async def colliding(chat, first, second):
    """Run the second transaction while the first is still open, and return both results."""
    async with open_database(database_url(chat.folder)) as database:
        later = []

        def hold_open(store):
            result = first(store)
            later.append(asyncio.create_task(database.write(second)))
            await_(until(chat.folder, WAITING, [(1,)]))
            return result

        return await database.write(hold_open), await later[0]


async def test_two_rooms_that_are_learnt_at_once_are_both_kept(chat):
    await chat.say("/help")

    def learn(room, store):
        store.learners.remember_rooms(1, {room: "thread"})

    await colliding(chat, partial(learn, "a"), partial(learn, "b"))
    assert await chat.rows("SELECT json_object_keys(rooms) FROM accounts ORDER BY 1") == [("a",), ("b",)]


@pytest.mark.parametrize("limit", [1, 2], ids=["the day's first", "a later one"])
async def test_the_last_llm_call_of_the_day_goes_to_one_of_two(chat, limit):
    for name in ("ana", "bob"):
        await chat.say("/help", who=name)
    day = MONDAY_NOON.date()
    if limit > 1:
        await chat.rows("INSERT INTO llm_calls (day, calls) VALUES ('2027-01-04', 1)")

    def take(learner_id, store):
        if taken := store.guards.take_llm_call(day, limit):
            store.guards.count_llm_call_for(learner_id, day)
        return taken

    assert await colliding(chat, partial(take, 1), partial(take, 2)) == (True, False)
    assert await chat.rows("SELECT calls FROM llm_calls") == [(limit,)]
    assert await chat.rows("SELECT learner_id, calls FROM learner_llm_calls") == [(1, 1)]
