import re
from collections import Counter
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.chat.events import Origin
from core.domain.accounts import Account, Place
from core.domain.learners import Preferences
from core.reviews.run_up import RunUp
from core.storage.plans import Deadline
from tests.harness import BANK, QUESTION, only

MONDAY = date(2027, 1, 4)
FAR = date(2027, 6, 1)


async def plan(chat, options="Acme date:friday tracks:security"):
    return (await chat.say(f"/interviews add {options}"))[1]


async def rate_easy(chat, question=QUESTION):
    await chat.miss(question)
    return only(await chat.press("Easy"))


async def work_through(chat, button, questions):
    asked = [only(await chat.press(button)).question_id]
    await chat.press("Show answer")
    while len(asked) < questions:
        asked.append(only(await chat.press("Next")).question_id)
        await chat.press("Show answer")
    return asked


async def test_the_first_summary_asks_for_a_date_and_no_later_one_does(chat):
    await chat.say(f"/practice {QUESTION.id}")
    assert "Add my interview" not in only(await chat.press("Stop")).buttons
    await chat.miss()
    assert "Is an interview coming up?" in only(await chat.press("Stop"))
    await chat.restart()
    await chat.miss()
    assert "Add my interview" not in only(await chat.press("Stop")).buttons


async def test_after_a_session_that_ended_in_silence_the_next_feedback_asks(chat):
    await chat.miss()
    await chat.wait(minutes=31)
    only(await chat.press("Next"))
    _, offer = await chat.press("Show answer")
    assert offer.buttons == ["Add my interview"]
    await chat.press("Next")
    only(await chat.press("Show answer"))
    _, card = await chat.press("Add my interview", fill={"company": "Acme", "date": "friday"})
    assert "3 of 70 questions in Data structures" in card


async def test_a_day_holds_steady_and_the_track_is_covered_in_time(chat):
    await chat.say("/settings minutes:15")
    card = await plan(chat, "Acme date:2027-01-24 tracks:security")
    assert "seen them all in time" in card and "Today: 6 new questions" in card
    first = await work_through(chat, "Today", 1)
    assert "Today" in only(await chat.press("Stop")).buttons
    assert "Still to do today: 5 new questions" in only(await chat.say("/progress"))
    await chat.restart()
    first += await work_through(chat, "Today", 5)
    assert len(set(first)) == 6 and len({BANK.questions[id_].topic for id_ in first}) == 3
    assert "Today is done" in only(await chat.press("Next"))


async def test_too_much_for_the_time_is_said(chat):
    card = await plan(chat, "Acme date:wednesday tracks:java,coding")
    assert "4 new questions and 1 coding problem, about 30 minutes" in card
    unseen = sum(question.track in ("java", "coding") for question in BANK.questions.values())
    assert f"not time for everything: about 5 of the {unseen} questions" in card


async def test_with_no_tracks_the_plan_asks_and_it_follows_the_nearest_interview(chat):
    assert "Choose a track" in await plan(chat, "Acme date:friday")
    assert "0 of 35 questions in Security" in only(await chat.press("Security"))
    assert "Acme comes first" in await plan(chat, "Globex date:2027-01-20 tracks:sql")
    await chat.at("2027-01-09T05:00Z")
    assert "11 days to your Globex interview" in only(await chat.say("/progress"))
    assert "from an earlier plan" in only(await chat.press("Python"))


async def test_progress_and_home_show_coverage_and_recall(chat):
    await plan(chat, "Acme date:2027-02-03 tracks:dsa")
    assert "Coverage: 0%, 0 of 70" in only(await chat.say("/progress"))
    [(platform, workspace, user)] = await chat.rows("SELECT platform, workspace, user_id FROM accounts")
    origin = Origin(Account(platform, workspace, user), Place(platform, workspace))
    assert "30 days to your Acme interview" in (await chat.coach.home(origin)).text
    await rate_easy(chat)
    # FSRS's forgetting curve, 30 days on from a first Easy, whose stability is 8.3 days.
    for text in (only(await chat.say("/progress")).text, (await chat.coach.home(origin)).text):
        assert "1 of 70 questions" in text
        assert "79% of what you have practised, or 1% of everything" in text


async def test_a_late_review_comes_early_once_on_the_day_that_was_promised(chat):
    await plan(chat, "Acme date:friday tracks:dsa")
    rated = await rate_easy(chat)
    [days] = [int(label.split()[2]) for label in rated.buttons if label.startswith("Easy")]
    assert 1 <= days <= 3
    promise = re.search(r"Next review (.*)\.", rated.text)[1]
    assert f"Your next review is {promise}" in only(await chat.say("/review"))
    assert await chat.rows("SELECT due FROM cards") == [("2027-01-12",)]
    asked_on = []
    for day in range(1, 5):
        await chat.wait(days=1)
        if only(await chat.say("/review")).question_id:
            asked_on.append(day)
            await chat.press("Show answer")
            await chat.press("Easy")
            assert "Nothing is due" in only(await chat.say("/review"))
    assert asked_on == [days]


async def test_moving_or_removing_the_date_undoes_it(chat):
    await rate_easy(chat)
    for options, early in (("date:friday", True), ("date:2027-01-30", False), ("date:friday", True)):
        await plan(chat, f"Acme {options}")
        assert ("Tue 12 Jan" not in only(await chat.say("/review"))) is early
    await chat.say("/interviews remove Acme")
    await chat.press("Confirm")
    assert "Tue 12 Jan" in only(await chat.say("/review"))
    assert await chat.at("2027-01-09T12:00Z") == []


async def test_a_date_that_is_moved_closer_spreads_reviews_from_then_on(chat):
    await plan(chat, "Acme date:2027-03-01 tracks:dsa")
    await rate_easy(chat)
    await chat.at("2027-01-09T12:00Z")
    await plan(chat, "Acme date:2027-01-11")
    assert "Nothing is due today. Your next review is tomorrow" in only(await chat.say("/review"))


def test_early_reviews_are_spread_over_working_days_within_the_tracks():
    run_up = RunUp([Deadline(MONDAY + timedelta(days=10), MONDAY, ("java", "coding"))], Preferences(quiet=(5, 6)), BANK)
    days = {id_: run_up.due(id_, FAR, MONDAY) for id_ in BANK.questions}
    early = {id_ for id_, day in days.items() if day != FAR}
    assert early == {id_ for id_, question in BANK.questions.items() if question.track in ("java", "coding")}
    load = Counter(day.day for day in days.values() if day != FAR)
    assert sorted(load) == [5, 6, 7, 8, 11, 12, 13]
    assert max(load.values()) < 2 * min(load.values())


@given(st.sampled_from(sorted(BANK.questions)), st.integers(1, 60), st.integers(-30, 60))
def test_an_early_review_lies_between_the_last_and_the_interview_and_settles_it(question_id, ahead, last):
    day, rated_on = MONDAY + timedelta(days=ahead), MONDAY + timedelta(days=last)
    run_up = RunUp([Deadline(day, MONDAY)], Preferences(), BANK)
    assert run_up.due(question_id, day, rated_on) == day
    early = run_up.due(question_id, FAR, rated_on)
    assert early != FAR or last >= 0
    if early != FAR:
        assert rated_on < early < day
        assert early >= MONDAY
        assert run_up.due(question_id, FAR, early) == FAR


async def test_the_countdown_comes_with_nothing_due_but_not_on_rest_days(chat):
    await chat.restart(timezone="Asia/Tokyo")
    await chat.say("/settings quiet:wed")
    assert "Your reminders are off" in await plan(chat)
    assert "Each day until your interview" in only(await chat.press("Remind me at 09"))
    titles = []
    for day in range(5, 11):
        titles += [reply.text.split("\n")[0] for reply in await chat.at(f"2027-01-{day:02}T00:00Z")]
        await chat.restart()
    assert titles == [
        "3 days to your Acme interview",
        "Your Acme interview is tomorrow",
        "Your Acme interview is today",
        "After your interview",
    ]


async def test_an_evening_reminder_wishes_no_luck_once_the_interview_is_over(chat):
    await plan(chat, "Acme date:tomorrow tracks:sql")
    await chat.press("Remind me at 19")
    assert "No reviews due today" in only(await chat.at("2027-01-04T19:00Z"))
    assert await chat.at("2027-01-05T19:00Z") == []


async def test_an_ignored_countdown_gives_up(chat):
    await plan(chat, "Acme date:2027-03-01 tracks:sql")
    await chat.press("Remind me at 09")
    replies = [reply for _ in range(10) for reply in await chat.wait(hours=23, minutes=50)]
    assert ["to your Acme interview" in reply for reply in replies] == [True] * 7 + [False]
    assert "I've paused them" in replies[-1]


async def test_the_debrief_comes_once_and_turns_questions_into_private_cards(chat):
    await chat.restart(timezone="America/Los_Angeles")
    await plan(chat)
    await chat.restart()
    assert await chat.at("2027-01-09T17:59Z") == []
    assert "How did it go at Acme yesterday?" in only(await chat.at("2027-01-09T18:00Z"))
    await chat.restart()
    assert await chat.wait(days=1) == []
    assert "Which questions do you remember?" in only(await chat.press("So-so"))
    assert await chat.rows("SELECT outcome FROM interviews") == [("mixed",)]
    assert "no question" in only(await chat.press("Add questions", fill={"answer": "1.\n- ?"}))
    typed = "1. Sort 1000000000 *ints*\n\n- Ring (415) 555-0132: what is a trie?\nsort 1000000000 *ints*."
    added = only(await chat.press("Try again", fill={"answer": typed}))
    assert "added 2 cards" in added
    assert "1 repeat" in added
    assert "added 1 card" in only(await chat.press("Add more", fill={"answer": "Why us?"}))
    assert "already have" in only(await chat.press("Add more", fill={"answer": "why us"}))
    asked = [only(await chat.press("Review")), only(await chat.press("Skip")), only(await chat.press("Skip"))]
    assert {reply.text.split("\n\n")[1] for reply in asked} == {
        "Sort 1000000000 *ints*",
        "Ring [number]: what is a trie?",
        "Why us?",
    }
    limits = "Why do 2147483647, 4294967296 and 1000000007 come up?"
    await chat.press("Add more", fill={"answer": limits})
    assert limits in str(await chat.rows("SELECT body FROM deck_cards"))
    assert "0132" not in str(await chat.rows("SELECT body FROM deck_cards"))
    assert "no imported decks" in only(await chat.say("/deck list", who="bo"))


@pytest.mark.parametrize(
    ("change", "not_yet", "then"),
    [
        ("/settings timezone:Honolulu", "2027-01-09T19:59Z", "2027-01-09T20:00Z"),
        ("/settings quiet:sat", "2027-01-09T12:00Z", "2027-01-10T10:00Z"),
        ("/interviews add Acme date:2027-01-11", "2027-01-11T12:00Z", "2027-01-12T10:00Z"),
        ("/help", "2027-01-11T02:00Z", "2027-01-11T10:00Z"),
    ],
)
async def test_the_debrief_waits_for_a_fitting_time(chat, change, not_yet, then):
    await plan(chat)
    await chat.say(change)
    if "Honolulu" in change:
        assert await chat.at("2027-01-09T10:00Z") == []
    assert await chat.at(not_yet) == []
    assert "How did it go at Acme" in only(await chat.at(then))


async def test_a_debrief_is_left_to_the_process_that_serves_the_platform(chat):
    await plan(chat)
    await chat.rows("UPDATE accounts SET platform = 'slack'")
    await chat.at("2027-01-09T12:00Z")
    assert await chat.rows("SELECT count(debrief_at) FROM interviews") == [(1,)]


async def test_a_debrief_whose_account_was_unlinked_goes_to_another(chat):
    await plan(chat)
    await chat.say("/help", who="bo")
    await chat.rows("UPDATE interviews SET debrief_account_id = (SELECT max(id) FROM accounts)")
    assert only(await chat.at("2027-01-09T12:00Z")).to == "ana"
