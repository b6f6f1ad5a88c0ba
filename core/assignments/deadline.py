"""Reads a deadline as people type it, and says when to remind of it."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.chat.markup import mention
from core.chat.wording import calendar_day
from core.domain.days import local_day
from core.domain.errors import RefusalError
from core.domain.phones import region_of
from core.learners import day_words
from core.learners.dates import Calendar, find_day
from core.learners.times import parse_time

_END_OF_DAY = time(23, 59)
_LONGEST = timedelta(days=366)
_TIME = (
    r"(?<![\w/.:-])(?:\d\d?(?::\d\d){1,2}(?: ?[ap]m)?|\d\d?(?:\.\d\d)? ?[ap]m|\d\d?\.\d\d|noon|midday|midnight"
    r"|(?<=at )\d\d?)(?![\w/.:-])"
)
_HOURS = r"(?:in )?(\d{1,4}|an?) ?(?:(h|hrs?|hours?)|mins?|minutes?)"
_FILLERS = frozenset({"at", "by", "on", "the", "due", "of", "end", "day", "eod", "night", "until"})


def read(text: str, now: datetime, zone: ZoneInfo) -> datetime:
    """The moment that the words name in that zone, within the coming year. A day alone means its end."""
    try:
        due = _moment(text, now, zone).astimezone(UTC)
    except OverflowError:
        raise _unreadable(text) from None
    if due <= now:
        raise RefusalError(f"That deadline, {spelt(due, zone)}, has already passed.")
    if due - now > _LONGEST:
        raise RefusalError("A deadline must be within a year.")
    return due


def spelt(moment: datetime, zone: ZoneInfo) -> str:
    """Such as "Fri 8 Jan at 17:00 (Europe/Berlin)"."""
    local = moment.astimezone(zone)
    return f"{calendar_day(local.date())} at {local:%H:%M} ({zone.key})"


def reminder_for(due: datetime, now: datetime, zone: ZoneInfo) -> datetime:
    """A day before, or the evening before that if it would be at night. With less notice than that, halfway there."""
    at = (due - timedelta(days=1)).astimezone(zone)
    if not time(8) <= at.time() <= time(21):
        at = datetime.combine(at.date() - timedelta(days=at.time() < time(8)), time(18), zone)
    return at.astimezone(UTC) if at - now > timedelta(hours=8) else now + (due - now) / 2


def _moment(text: str, now: datetime, zone: ZoneInfo) -> datetime:
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d\d:", text):
        with suppress(ValueError):
            exact = datetime.fromisoformat(text)
            return exact if exact.tzinfo else exact.replace(tzinfo=zone)
    words = " ".join(text.lower().split())
    if span := re.fullmatch(_HOURS, words):
        return now + timedelta(minutes=(int(span[1]) if span[1].isdigit() else 1) * (60 if span[2] else 1))
    clock = re.search(_TIME, words)
    at = _time(clock[0]) if clock else _END_OF_DAY
    words = re.sub(r"\bat\b", " ", re.sub(_TIME, " ", words, count=1)).strip()
    if re.fullmatch(rf"{day_words.SPAN}|\d+ ?[dw]|[a-z]+ (?:day|week)s?", words) and not day_words.pieces(words):
        words = f"in {words}"
    today = now.astimezone(zone).date()
    day = find_day(words, Calendar(local_day(now, zone), region_of(zone.key) in ("US", "PH"), today))
    if re.search(_TIME, words) or _left_over(words) or not (day or clock):
        raise _unreadable(text)
    day = day or today + timedelta(days=datetime.combine(today, at, zone) <= now)
    return datetime.combine(day, at, zone)


def _time(text: str) -> time:
    if text.isdigit() and 0 < int(text) < 12:
        raise RefusalError(f"Do you mean {text}am or {text}pm?")
    return _END_OF_DAY if text == "midnight" else parse_time(text)


def _left_over(words: str) -> set[str]:
    """The words that name no day, such as another time zone's, and that would otherwise be ignored."""
    pieces = day_words.pieces(words)
    rest = pieces[0].string if pieces else words
    for piece in reversed(pieces):
        rest = f"{rest[: piece.start()]} {rest[piece.end() :]}"
    return set(re.findall(r"\w+", rest)) - _FILLERS


def _unreadable(text: str) -> RefusalError:
    return RefusalError(
        f"I can't read {mention(text)} as a deadline. Try friday, tomorrow 5pm, 15 March at 17:30 or in 3 days. "
        "Times are in the channel's zone."
    )
