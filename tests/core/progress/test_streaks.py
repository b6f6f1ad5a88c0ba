import re
from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from core.progress.streaks import streak
from core.storage.activity import Rest
from tests.harness import only

TODAY = date(2027, 1, 4)
DAYS = st.integers(0, 20).map(lambda back: TODAY - timedelta(days=back))


async def streak_of(chat):
    card = await chat.coach.home(chat.terminal.origin("ana"))
    return 0 if "No streak" in card.text else int(re.search(r"Streak: (\d+) day", card.text)[1])


async def live(chat, days):
    """Practise on each x and not on each dot, from today on, and stop on the day after the last."""
    for day in days:
        if day == "x":
            await chat.miss()
        await chat.wait(days=1)


@given(st.sets(DAYS), st.lists(st.builds(Rest, st.sets(st.integers(0, 6)), DAYS, st.none() | DAYS), max_size=4))
def test_a_streak_is_the_practised_days_since_the_last_missed_one(practised, rests):
    excused = {TODAY, *practised}
    for rest in rests:
        span = (rest.since + timedelta(days=n) for n in range(((rest.until or TODAY) - rest.since).days))
        excused.update(day for day in span if day.weekday() in rest.weekdays)
    missed = max({TODAY - timedelta(days=back) for back in range(22)} - excused)
    assert streak(sorted(practised, reverse=True), rests, TODAY) == sum(day > missed for day in practised)


async def test_today_does_not_break_it_until_it_is_over(chat):
    await live(chat, "xx")
    assert "Streak: 2 days. One answer today keeps it going." in only(await chat.say("/progress"))
    await live(chat, ".")
    assert await streak_of(chat) == 0
    await chat.miss()
    assert await streak_of(chat) == 1


async def test_days_are_the_learners_own_across_a_clock_change(chat):
    await chat.say("/settings timezone:New York")
    for moment in ("03-12T04:00-05:00", "03-14T01:30-05:00", "03-14T03:59-04:00", "03-14T04:00-04:00"):
        await chat.at(f"2027-{moment}")
        await chat.miss()
    assert await streak_of(chat) == 3


async def test_quiet_days_neither_break_nor_add_unless_practised(chat):
    await chat.say("/settings quiet:tue,wed,fri")
    await live(chat, "x.")
    assert "Streak: 1 day. Today is a rest day" in only(await chat.say("/progress"))
    await live(chat, ".xx")
    assert await streak_of(chat) == 3


async def test_a_later_change_does_not_break_the_past(chat):
    await chat.say("/settings quiet:tue")
    await live(chat, "x.x")
    await chat.say("/settings quiet:none")
    await live(chat, "xxxxx")
    assert await streak_of(chat) == 7
    await live(chat, ".")
    assert await streak_of(chat) == 0


async def test_a_later_change_does_not_repair_the_past(chat):
    await live(chat, "x.x")
    await chat.say("/settings quiet:tue pause:7")
    assert await streak_of(chat) == 1


async def test_a_pause_keeps_it_until_the_day_that_it_ends(chat):
    await live(chat, "xx")
    await chat.say("/settings pause:100")
    await chat.wait(days=50)
    await chat.say("/settings quiet:sun")
    await chat.wait(days=50)
    assert await streak_of(chat) == 2
    await live(chat, ".")
    assert await streak_of(chat) == 0


async def test_a_pause_ended_early_covers_only_the_days_that_it_held(chat):
    await live(chat, "x")
    await chat.say("/settings pause:30")
    await live(chat, "..")
    await chat.press("Edit reminders", fill={"pause": "off"})
    assert await streak_of(chat) == 1
    await live(chat, ".")
    assert await streak_of(chat) == 0


async def test_a_refused_or_undone_change_leaves_no_rest(chat):
    await chat.miss()
    await chat.say("/settings quiet:tue")
    await chat.say("/settings quiet:none")
    assert "Nothing was changed" in only(await chat.say("/settings pause:7 cap:0"))
    await live(chat, "..")
    assert await streak_of(chat) == 0


async def test_quiet_days_from_before_the_record_was_kept_have_always_held(chat):
    await chat.say("/settings quiet:tue")
    await chat.rows("DELETE FROM rests")
    await live(chat, "x.x")
    assert await streak_of(chat) == 2
    await chat.say("/settings quiet:none")
    assert await streak_of(chat) == 2
