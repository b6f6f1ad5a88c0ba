import asyncio
import re
from collections import Counter
from datetime import timedelta
from pathlib import Path

import pytest

from core.domain.errors import RefusalError
from core.domain.roles import ROLES, role_in
from core.learners.minutes import parse_minutes
from core.mock.standing import TIME_PER_QUESTION
from core.mock.starting import QUESTIONS
from core.reviews.mix import MOCK_MINUTES
from tests.core.privacy.steps import code_of
from tests.harness import BANK, only


async def run_today(chat, most=100):
    """Give up on each concept question of the day, and return their ids and the card that follows them."""
    asked, card = [], only(await chat.press("Today"))
    while card.question_id in BANK.concepts and len(asked) < most:
        asked.append(card.question_id)
        await chat.press("Show answer")
        card = (await chat.press("Next"))[-1]
    return asked, card


async def choose(chat, card, *, rightly):
    question = BANK.get(card.question_id)
    option = next(each for place, each in enumerate(question.choices) if (place == question.right) == rightly)
    await chat.say(option.text)
    return (await chat.press("Next"))[-1]


@pytest.mark.parametrize(
    ("typed", "minutes"),
    (
        {"30": 30, "45 min": 45, "1h": 60, "1.5 hours": 90, "1h30": 90, "1 hr 15 mins": 75, "half an hour a day": 30}
        | {"an hour and a half": 90, "1:30": 90, "20m/day": 20, "Forty-five minutes": 45, "0,5 h": 30}
    ).items(),
)
def test_minutes_are_read_as_people_type_them(typed, minutes):
    assert parse_minutes(typed) == minutes


@pytest.mark.parametrize("typed", ["0", "-30", "4", "9 hours", "lots", "1.5", "30 days", "9" * 5000])
def test_other_minutes_are_refused(typed):
    with pytest.raises(RefusalError, match="from 5 to 480"):
        parse_minutes(typed)


def test_roles_have_their_usual_spellings_and_real_tracks():
    spellings = {"Back-end": "backend", "front end": "frontend", "fullstack": "fullstack", "SRE": "devops"}
    spellings |= {"data engineer": "data", "machine learning": "ml", "new-grad": "graduate", "chef": ""}
    assert {text: role_in(text) for text in spellings} == spellings
    for key, role in ROLES.items():
        assert role_in(key) == role_in(role.title) == key
        assert role.tracks.keys() <= BANK.tracks.keys()


def test_the_plan_allows_a_mock_its_whole_clock():
    assert timedelta(minutes=MOCK_MINUTES) == QUESTIONS * TIME_PER_QUESTION


async def test_a_comma_parts_tracks_whose_names_would_join(chat):
    assert "Tracks: SQL, Coding and System design" in only(await chat.say("/settings tracks:sql,coding,design"))


async def test_bad_settings_change_nothing(chat):
    refused = only(await chat.say("/settings minutes:45 role:chef"))
    assert "The role can be" in refused and "Nothing was changed" in refused
    assert "Minutes a day: 30" in only(await chat.say("/settings"))


async def test_today_fills_the_minutes_resumes_and_ends(chat):
    assert "4 new questions, about 10 minutes" in only(await chat.say("/settings minutes:10 tracks:sql,os"))
    first, waiting = await run_today(chat, 1)
    assert only(await chat.press("Today")).question_id == waiting.question_id
    summary = only(await chat.press("Stop"))
    assert "Still to do today: 3 new questions" in summary and summary.buttons[0] == "Today"
    await chat.restart()
    rest, end = await run_today(chat)
    assert rest[0] == waiting.question_id
    assert Counter(BANK.get(id_).track for id_ in {*first, *rest}) == {"sql": 2, "os": 2}
    assert "Today is done" in end
    assert "Today is done" in only(await chat.press("Today"))


async def test_reviews_come_first_and_never_overrun(chat):
    await chat.say("/settings minutes:10 tracks:sql")
    missed, _ = await run_today(chat)
    await chat.wait(days=1)
    assert "4 reviews and 2 new questions" in only(await chat.say("/settings minutes:15"))
    assert "2 reviews, about 5 minutes. That leaves 2 reviews" in only(await chat.say("/settings minutes:5"))
    await chat.say("/settings minutes:15")
    asked, _ = await run_today(chat)
    assert set(asked[:4]) == set(missed) and len(asked) == 6
    assert await chat.rows("SELECT count(*) FROM attempts WHERE source = 'review'") == [(4,)]


async def test_a_skipped_question_gives_way_to_another(chat):
    await chat.say("/settings minutes:5 tracks:sql")
    asked = [only(await chat.press(label)).question_id for label in ("Today", "Skip", "Skip")]
    assert len(set(asked)) == 3


async def test_the_learners_own_time_replaces_the_usual_one(chat):
    await chat.say("/settings minutes:30 tracks:sql")
    card = only(await chat.say("/practice kind:choice"))
    assert "12 new questions" in only(await chat.say("/plan"))
    for _ in range(5):
        await chat.wait(minutes=6)
        card = await choose(chat, card, rightly=False)
    await chat.wait(days=1)
    plan = only(await chat.say("/plan"))
    assert "your own pace" in plan and "Today: 5 reviews, about 30 minutes" in plan


@pytest.mark.parametrize(("level", "never"), [("junior", "hard"), ("senior", "easy")])
async def test_the_level_steers_the_plan_and_practice(chat, level, never):
    await chat.say(f"/settings minutes:30 level:{level} tracks:java")
    for start, most in (("Today", 0), ("/practice", 1)):
        asked = await chat.say(start) + [only(await chat.press("Skip")) for _ in range(19)]
        assert sum(BANK.get(card.question_id).difficulty == never for card in asked) <= most


async def test_the_role_weights_the_tracks(chat):
    await chat.say("/settings minutes:35 role:frontend tracks:java,web")
    asked, _ = await run_today(chat)
    assert Counter(BANK.get(id_).track for id_ in asked) == {"web": 12, "java": 2}


async def test_a_role_alone_makes_a_plan_with_its_problem_last(chat):
    assert "4 new questions and 1 coding problem" in only(await chat.say("/settings role:backend"))
    asked, last = await run_today(chat)
    assert len(asked) == 4 and last.question_id in BANK.problems
    await chat.say("/settings minutes:15")
    plan = only(await chat.say("/plan"))
    assert "Coding takes about 20 minutes, so none fits" in plan and "A mock takes 20 minutes" in plan


async def test_a_mock_comes_each_week_within_the_minutes(chat):
    await chat.say("/settings minutes:25 tracks:sql")
    await chat.wait(days=6)
    assert "2 new questions and this week's mock, about 25 minutes" in only(await chat.say("/plan"))
    await run_today(chat)
    await chat.press("Start the mock")
    await chat.say("I don't know")
    await chat.press("Stop")
    assert "Today is done" in only(await chat.press("Today"))
    for days, due in ((6, False), (1, True)):
        await chat.wait(days=days)
        assert ("this week's mock" in only(await chat.say("/plan"))) is due


async def test_the_reminder_runs_today_with_no_interview_and_nothing_due(chat):
    await chat.say("/settings minutes:10 tracks:sql remind:9am")
    reminder = only(await chat.at("2027-01-05T09:00Z"))
    assert reminder.buttons[0] == "Today" and "4 new questions" in reminder
    assert BANK.get(only(await chat.press("Today")).question_id).track == "sql"


async def test_placement_leaves_out_what_is_known_and_invents_nothing(chat):
    await chat.say("/settings minutes:30 tracks:security")
    await chat.say("/plan")
    card = only(await chat.press("Placement"))
    known = BANK.get(card.question_id).topic
    card = await choose(chat, card, rightly=True)
    await chat.restart()
    card = await choose(chat, card, rightly=True)
    plan = await choose(chat, await choose(chat, card, rightly=False), rightly=False)
    assert f"you know them: {BANK.label(known)}." in plan
    assert await chat.rows("SELECT count(*) FROM cards") == await chat.rows("SELECT count(*) FROM grades") == [(4,)]
    asked, _ = await run_today(chat)
    assert asked and known not in {BANK.get(id_).topic for id_ in asked}
    await chat.press("Undo placement")
    assert "you know them" not in only(await chat.say("/plan"))


async def test_linking_keeps_both_placements_and_the_export_has_them(chat):
    asked = []
    for who, track in (("ana", "sql"), ("bob", "os")):
        await chat.say(f"/settings tracks:{track} minutes:45", who=who)
        await chat.say("/plan", who=who)
        asked.append(only(await chat.press("Placement", who=who)).question_id)
        await chat.press("A", who=who)
        await chat.press("Stop", who=who)
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="bob")
    await chat.press("Confirm")
    [export] = [path for path in only(await chat.say("/export")).files if path.endswith(".json")]
    settings = await asyncio.to_thread(Path(export).read_text)
    assert re.search(r'"minutes": ?45', settings)
    assert all(re.search(rf'"{id_}": ?(true|false)', settings) for id_ in asked)
