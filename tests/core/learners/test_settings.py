from datetime import date, time

import pytest

from core.domain.errors import RefusalError
from core.learners.dates import Calendar
from core.learners.times import parse_pause, parse_time, parse_weekdays
from core.learners.zones import ZONES, _places, find_zone
from tests.harness import only

TIMES = {
    time(9): ["9", "9am", "9 AM", "09:00", "9 a.m.", "at 9", "9h", "09:00:00"],
    time(9, 30): ["9.30", "9:30am", "0930", "930", "9h30"],
    time(21, 30): ["21:30", "9.30 pm", "2130"],
    time(0): ["12am", "0", "midnight"],
    time(12): ["12pm", "12", "Noon"],
}


@pytest.mark.parametrize(("text", "expected"), [(text, at) for at, texts in TIMES.items() for text in texts])
def test_times(text, expected):
    assert parse_time(text) == expected


@pytest.mark.parametrize("text", ["", "24", "25:00", "9:60", "13pm", "0am", "9.3", "soon", "-1"])
def test_not_times(text):
    with pytest.raises(RefusalError, match="Try 9, 9am"):
        parse_time(text)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("sat,sun", (5, 6)),
        ("Weekends", (5, 6)),
        ("fri - mon", (0, 4, 5, 6)),
        ("Tues and Thursdays", (1, 3)),
        ("none", ()),
    ],
)
def test_weekdays(text, days):
    assert parse_weekdays(text) == days


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("7", 11),
        ("3 days", 7),
        ("2w", 18),
        ("until 2027-01-20", 20),
        ("20270120", 20),
        ("tmrw", 5),
        ("until friday", 8),
        ("for a fortnight", 18),
        ("two weeks", 18),
    ],
)
def test_pauses(text, day):
    assert parse_pause(text, Calendar(date(2027, 1, 4))) == date(2027, 1, day)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("são paulo", "America/Sao_Paulo"),
        ("europe/berlin", "Europe/Berlin"),
        ("America/New_York", "America/New_York"),
        ("Austin, Texas", "America/Chicago"),
        ("Toronto, Canada", "America/Toronto"),
        ("Seattle, USA", "America/Los_Angeles"),
        ("EST", "America/New_York"),
        ("India", "Asia/Kolkata"),
        ("St. Louis", "America/Chicago"),
        ("UTC+2", "Etc/GMT-2"),
        ("GMT-5", "Etc/GMT+5"),
        ("+05:30", "Asia/Kolkata"),
        ("utc", "UTC"),
    ],
)
def test_zones(text, zone):
    assert find_zone(text) == zone


@pytest.mark.parametrize(
    "text", ["", "Atlantis", "../../etc/passwd", "UTC+99", "America", "London, Ontario", "Paris, Texas"]
)
def test_not_zones(text):
    with pytest.raises(RefusalError, match="Name a large city"):
        find_zone(text)


def test_every_place_has_a_real_zone():
    assert {place.value for place in _places().values()} <= ZONES


async def test_settings_are_shown_and_outlive_a_restart(chat):
    await chat.say("/settings timezone:new york remind:9 pm quiet:sat, sun cap:5 tracks:java data structures pause:3")
    await chat.restart()
    reply = only(await chat.say("/settings"))
    for words in (
        "America/New_York",
        "21:00",
        "Saturday and Sunday",
        "most: 5",
        "Java and Data structures",
        "Thu 7 Jan",
    ):
        assert words in reply


async def test_every_fault_is_listed_and_nothing_changes(chat):
    before = await chat.say("/settings")
    reply = only(await chat.say("/settings timezone:Berlin cap:0 remind:soon tracks:cobol schedule:weekly pause:999"))
    assert len(reply.text.splitlines()) == 6
    assert await chat.say("/settings") == before


async def test_a_form_changes_only_what_was_edited(chat):
    await chat.say("/settings quiet:mon,tue,wed remind:8 tracks:sql,java")
    reply = only(await chat.press("Edit reminders", fill={"remind": "off"}))
    assert ("Daily reminder: off" in reply, "Monday, Tuesday and Wednesday" in reply) == (True, True)
    assert "SQL and Java" in only(await chat.press("Edit practice", fill={"cap": "7"}))
    await chat.restart(timezone="Asia/Tokyo")
    assert "Asia/Tokyo" in only(await chat.say("/settings"))
