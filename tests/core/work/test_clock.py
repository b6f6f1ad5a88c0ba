"""A clock that jumps forward and is then corrected, with the bot running throughout or restarted at each change."""

from datetime import timedelta

import pytest

from core.chat.ports import DirectMessagesClosedError, NoPrivateRouteError, SendError
from core.domain.clock import SettableClock
from tests.core.interviews.test_contacts import enter, look_up, save_contact
from tests.core.mock.test_mock import begin
from tests.core.study.test_study import posted
from tests.core.work.test_delivery import World
from tests.harness import BANK, MONDAY_NOON, only, open_coach

SOON = MONDAY_NOON + timedelta(minutes=5)
YEARS = timedelta(days=3 * 365)
OTHER = BANK.in_topic("sql-indexes")[0]
every_jump = pytest.mark.parametrize(
    "jump", [timedelta(hours=22), timedelta(days=3), timedelta(days=40), YEARS], ids=str
)


@pytest.fixture(params=["running", "restarted"])
def set_clock(request, chat):
    async def set_clock(moment):
        if request.param == "restarted":
            await chat.restart()
        return await chat.at(moment)

    return set_clock


@pytest.fixture
async def world(tmp_path, models):
    clock = SettableClock(MONDAY_NOON)
    async with open_coach(tmp_path, models, clock) as coach:
        world = World(coach, clock, tmp_path)
        await world.wait()
        yield world


async def times_of(chat, words, days):
    """When a message with those words came, with the clock stepped by hours."""
    times, start = [], chat.clock.now().replace(minute=0)
    for hour in range(1, 24 * days + 1):
        moment = start + timedelta(hours=hour)
        times += [f"{moment:%a %H}" for reply in await chat.at(moment) if words in reply]
    return times


async def subscribe(chat):
    await chat.miss()
    await chat.say("/settings remind:9am")


async def set_up_study(chat):
    await chat.say("/study setup time:9", who="boss", channel="#study")


@every_jump
async def test_reminders_go_on_once_a_day(chat, set_clock, jump):
    await subscribe(chat)
    await set_clock(MONDAY_NOON + jump)
    assert await set_clock(SOON) == []
    assert await times_of(chat, "due today", days=2) == ["Tue 09", "Wed 09"]


@every_jump
async def test_study_posts_go_on_once_a_day(chat, set_clock, jump):
    await set_up_study(chat)
    await set_clock(MONDAY_NOON + jump)
    assert await set_clock(SOON) == []
    assert await times_of(chat, "0 answers so far", days=2) == ["Tue 09", "Wed 09"]


@pytest.mark.parametrize(("start", "jump"), [("09:00", YEARS), ("07:00", timedelta(hours=3))])
async def test_what_was_sent_today_is_not_sent_again(chat, set_clock, start, jump):
    await subscribe(chat)
    await set_up_study(chat)
    sent = await chat.at(f"2027-01-05T{start}Z")
    true = chat.clock.now()
    sent += await set_clock(true + jump)
    assert posted(sent)
    assert any("due today" in reply for reply in sent)
    assert await set_clock(true + timedelta(minutes=5)) == []
    assert await chat.at("2027-01-05T23:00Z") == []
    assert len(posted(await chat.at("2027-01-06T09:00Z"))) == 1


async def test_what_fell_due_while_the_clock_was_away_comes_late(chat, set_clock):
    await subscribe(chat)
    await set_up_study(chat)
    await set_clock(MONDAY_NOON + YEARS)
    await chat.wait(days=1)
    replies = await set_clock("2027-01-06T15:00Z")
    assert (len(posted(replies)), sum("due today" in reply for reply in replies)) == (1, 1)


async def test_answers_to_a_post_of_a_false_date_count_in_the_true_week(chat, set_clock):
    await set_up_study(chat)
    await set_clock(MONDAY_NOON + YEARS)
    await chat.press("Answer", fill={"answer": "idk"}, channel="#study")
    await set_clock(SOON)
    assert "1 answer from 1 member" in only([r for r in await chat.at("2027-01-11T09:00Z") if "recap" in r])


@every_jump
async def test_the_debrief_still_comes_the_day_after(chat, set_clock, jump):
    await chat.say("/interviews add Acme date:tomorrow tracks:sql")
    await set_clock(MONDAY_NOON + jump)
    await set_clock(SOON)
    assert await times_of(chat, "How did it go", days=3) == ["Wed 10"]


async def test_a_debrief_that_was_asked_is_not_asked_again(chat, set_clock):
    await chat.say("/interviews add Acme date:tomorrow tracks:sql")
    assert "How did it go" in only(await chat.at("2027-01-06T10:00Z"))
    await set_clock(MONDAY_NOON + YEARS)
    assert await set_clock("2027-01-06T10:05Z") == []
    assert await times_of(chat, "How did it go", days=1) == []


@every_jump
async def test_an_answer_on_a_false_date_counts_for_the_true_one(chat, set_clock, jump):
    await chat.miss()
    await chat.wait(days=1)
    await set_clock(chat.clock.now() + jump)
    await chat.miss(OTHER)
    await chat.press("Stop")
    await set_clock(SOON + timedelta(days=1))
    assert await chat.rows("SELECT day, answered FROM day_totals ORDER BY day") == [
        ("2027-01-04", 1),
        ("2027-01-05", 1),
    ]
    assert await chat.rows("SELECT due FROM cards ORDER BY due") == [("2027-01-05",), ("2027-01-06",)]
    await chat.miss()
    assert "1 question" in only(await chat.press("Stop"))


async def test_a_pause_lasts_as_long_as_was_asked(chat, set_clock):
    await subscribe(chat)
    await set_clock(MONDAY_NOON + YEARS)
    await chat.say("/settings pause:2")
    await set_clock(SOON)
    assert await times_of(chat, "due today", days=2) == ["Wed 09"]


async def test_a_snooze_is_an_hour(chat, set_clock):
    await subscribe(chat)
    await set_clock(MONDAY_NOON + YEARS)
    await chat.press("Snooze")
    await set_clock(SOON)
    assert await chat.rows("SELECT remind_at FROM learners") == [("2027-01-04 13:05:00.000000",)]


async def test_a_lock_out_neither_lifts_nor_lasts(chat, set_clock):
    await save_contact(chat)
    await set_clock(MONDAY_NOON + YEARS)
    await look_up(chat, passphrase="wrong one")
    await enter(chat, "wrong two")
    await enter(chat, "wrong three")
    await set_clock(SOON)
    assert await chat.rows("SELECT locked_until FROM passphrases") == [("2027-01-04 12:20:00.000000",)]


async def test_a_link_code_and_the_count_of_wrong_ones_run_out(chat, set_clock):
    await chat.at(MONDAY_NOON)
    await set_clock(MONDAY_NOON + YEARS)
    await chat.say("/topics")
    await chat.rows("INSERT INTO links (account_id, wrong_tries, tried_at, expires_at) SELECT 1, 5, at, at FROM events")
    await set_clock(SOON)
    times = ("2027-01-04 12:05:00.000000", "2027-01-04 12:15:00.000000")
    assert await chat.rows("SELECT tried_at, expires_at FROM links") == [times]


async def test_a_mock_still_ends_on_time(chat, set_clock):
    await chat.at(MONDAY_NOON)
    await set_clock(MONDAY_NOON + YEARS)
    await begin(chat)
    await chat.wait(minutes=5)
    await set_clock(SOON)
    assert await chat.wait(minutes=14) == []
    assert await chat.wait(minutes=1) != []


async def test_a_failed_send_is_tried_again(world):
    await world.wait(days=400)
    world.platform.fails["*"] = SendError("down")
    await world.run("topics")
    world.platform.fails.clear()
    await world.wait(days=-400)
    assert world.sent() == [("private", "Topics")]


async def test_a_dead_process_s_lease_runs_out(chat, set_clock):
    await chat.at(MONDAY_NOON)
    await set_clock(MONDAY_NOON + YEARS)
    await begin(chat)
    await chat.rows("UPDATE jobs SET holder = 'dead'")
    await set_clock(SOON)
    await chat.wait(seconds=9)
    assert await chat.rows("SELECT holder FROM jobs") == [("",)]


@pytest.mark.parametrize(("corrected", "kept"), [(True, [("private", "Topics")]), (False, [])])
async def test_a_held_reply_is_deleted_only_once_the_date_has_stood(world, corrected, kept):
    world.platform.fails = {"private": NoPrivateRouteError("expired"), "direct": DirectMessagesClosedError("closed")}
    await world.run("topics")
    world.platform.fails.clear()
    await world.wait(days=400)
    for _ in range(3 if corrected else 30):
        await world.wait(hours=1)
    await world.wait(days=-400 if corrected else 0)
    await world.run("help")
    assert world.sent() == [*kept, ("private", "Interview Coach")]


@pytest.mark.parametrize("false", ["2000-01-01T00:00Z", "2027-01-04T18:00Z"])
async def test_a_clock_that_is_falsely_behind_rewrites_no_history(chat, set_clock, false):
    await subscribe(chat)
    for _ in range(3):
        await chat.wait(days=1)
        await chat.miss(OTHER)
    queries = (
        "SELECT at, day FROM attempts ORDER BY id",
        "SELECT * FROM cards ORDER BY question_id",
        "SELECT * FROM day_totals ORDER BY day",
        "SELECT * FROM sessions ORDER BY id",
    )
    before, true = [await chat.rows(query) for query in queries], chat.clock.now()
    await set_clock(false)
    await set_clock(true)
    assert [await chat.rows(query) for query in queries] == before
    assert await times_of(chat, "due today", days=1) == ["Fri 09"]


async def test_a_reminder_that_an_earlier_version_left_in_the_future_comes_back(chat):
    await subscribe(chat)
    await chat.rows("UPDATE learners SET remind_at = '2030-01-01 09:00:00.000000', reminded_on = '2029-12-31'")
    await chat.rows("DELETE FROM clock_readings")
    await chat.restart()
    await chat.at(SOON)
    assert await times_of(chat, "due today", days=1) == ["Tue 09"]
