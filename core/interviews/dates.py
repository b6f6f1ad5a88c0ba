"""Reads the day of an interview."""

from collections.abc import Sequence
from datetime import date, timedelta

from core.chat.markup import mention
from core.learners.dates import DayError, calendar_of, find_day, spelt
from core.turn import Turn

_FURTHEST = timedelta(days=730)


def read_day(turn: Turn, text: str, offered: Sequence[date] = ()) -> date:
    """A day on which an interview could still be, or a `DayError` that says why not."""
    day = find_day(text, calendar_of(turn, offered))
    if day is None:
        example = turn.today + timedelta(days=14)
        raise DayError(f"I can't read {mention(text)} as a date. Try friday, {example.day} {example:%b} or {example}.")
    if not turn.today <= day <= turn.today + _FURTHEST:
        raise DayError(f"I read that as {spelt(day)}. The date must be today or later, and within two years.")
    return day
