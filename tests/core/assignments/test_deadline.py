from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from core.assignments import deadline
from core.domain.errors import RefusalError
from tests.harness import MONDAY_NOON

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("friday", "01-08 23:59"),
        ("by Friday at 5pm", "01-08 17:00"),
        ("5:30 pm friday", "01-08 17:30"),
        ("friday 17.30", "01-08 17:30"),
        ("friday midnight", "01-08 23:59"),
        ("tomorrow noon", "01-05 12:00"),
        ("tonight", "01-04 23:59"),
        ("9am", "01-05 09:00"),
        ("18:00", "01-04 18:00"),
        ("in 2 hours", "01-04 15:00"),
        ("3 days", "01-07 23:59"),
        ("3d", "01-07 23:59"),
        ("two weeks", "01-18 23:59"),
        ("15 July at 17", "07-15 17:00"),
        ("8.1.2027", "01-08 23:59"),
        ("2027-01-08", "01-08 23:59"),
        ("2027-01-08 09:30", "01-08 09:30"),
        ("2027-01-08T09:30Z", "01-08 10:30"),
    ],
)
def test_a_deadline_is_read_in_the_channels_zone(typed, meant):
    assert f"{deadline.read(typed, MONDAY_NOON, BERLIN).astimezone(BERLIN):%Y-%m-%d %H:%M}" == f"2027-{meant}"


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("soon", "can't read"),
        ("friday 5pm EST", "can't read"),
        ("friday 5pm 6pm", "can't read"),
        ("friday 25:00", "time of day"),
        ("friday at 5", "5am or 5pm"),
        ("next week", "Which day"),
        ("30 February", "no such day"),
        ("yesterday", "already passed"),
        ("today 9am", "already passed"),
        ("2031-01-01", "within a year"),
        ("0001-01-01T00:00", "can't read"),
    ],
)
def test_an_unclear_or_past_deadline_is_refused(typed, why):
    with pytest.raises(RefusalError, match=why):
        deadline.read(typed, MONDAY_NOON, BERLIN)


def test_the_reminder_always_comes_between_now_and_the_deadline():
    for hours in range(1, 100):
        due = MONDAY_NOON + timedelta(hours=hours)
        at = deadline.reminder_for(due, MONDAY_NOON, BERLIN)
        assert MONDAY_NOON < at < due
        assert hours < 48 or 8 <= at.astimezone(BERLIN).hour <= 21
