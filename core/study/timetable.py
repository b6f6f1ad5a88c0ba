"""When a channel posts. Its days are plain calendar days, since that is what an admin means by "Monday at 2"."""

from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta

from core.domain.study import ChannelState

_MONDAY = 0


def today(state: ChannelState, now: datetime) -> date:
    """The channel's date."""
    return now.astimezone(state.zone).date()


def week_start(day: date) -> date:
    """The Monday of the day's week."""
    return day - timedelta(days=day.weekday())


def next_post(state: ChannelState, now: datetime) -> datetime:
    """The next posting time on one of the channel's days that has not had its question. A late one counts."""
    day = today(state, now)
    return _next(state, state.days, now, day + timedelta(days=state.posted_on == day))


def next_recap(state: ChannelState, now: datetime) -> datetime:
    """The posting time on the Monday after this week."""
    return _next(state, (_MONDAY,), now, today(state, now) + timedelta(days=1))


def rewind(state: ChannelState, now: datetime) -> None:
    """Undo what a clock that was ahead did to the next post and the next recap."""
    day = today(state, now)
    if state.posted_on and state.posted_on > day:
        state.posted_on = day if datetime.combine(day, state.at, state.zone) <= now else None
    state.post_at = state.post_at and min(state.post_at, next_post(state, now))
    if state.recap_at:
        monday = _next(state, (_MONDAY,), now, day)
        # A recap that came a few hours early was this one.
        just_made = monday - now < timedelta(days=1) and state.recap_at - monday < timedelta(days=8)
        state.recap_at = state.recap_at if just_made else min(state.recap_at, monday)


def _next(state: ChannelState, weekdays: Collection[int], now: datetime, first: date) -> datetime:
    days = (first + timedelta(days=offset) for offset in range(8))
    moments = (datetime.combine(day, state.at, state.zone).astimezone(UTC) for day in days if day.weekday() in weekdays)
    return next(moment for moment in moments if moment > now)
