"""Reads a day as people write it, wherever one is typed. Every phrase must agree on it, or the learner is asked."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from core.chat.markup import mention
from core.chat.wording import listed
from core.domain.days import WEEKDAYS
from core.domain.errors import RefusalError
from core.domain.phones import region_of
from core.learners import day_words
from core.turn import Turn

_WEEKS_AHEAD = {"this": 0, "next": 1, "week": 2}
_DAYS_IN = {"day": 1, "week": 7, "fortnight": 14}
_LEAP_CYCLE = 8
_MOST_SHIFTS = 2


class DayError(RefusalError):
    """The words name no one day. `offered` has the days that they could mean, where those are known."""

    def __init__(self, message: str, offered: Sequence[date] = ()) -> None:
        super().__init__(message)
        self.offered = tuple(offered)


class WeekdayError(DayError):
    """A weekday disagrees with its date."""


@dataclass(frozen=True, slots=True)
class Calendar:
    """What a day is read against."""

    today: date
    month_first: bool = False
    on_clock: date | None = None
    """In the small hours it is ahead of `today`. Then both "today" and "tomorrow" mean the coming daytime."""
    offered: tuple[date, ...] = ()
    """The days that the learner was asked to choose from, of which "Tuesday" or "the 18th" picks one."""


def calendar_of(turn: Turn, offered: Sequence[date] = ()) -> Calendar:
    """The learner's own, with their country's order of day and month."""
    month_first = region_of(turn.learner.timezone) in ("US", "PH")
    return Calendar(turn.today, month_first, turn.now.astimezone(turn.learner.zone).date(), tuple(offered))


def find_day(text: str, calendar: Calendar) -> date | None:
    """The day that the text names anywhere in it, or None if it speaks of none. Raises `DayError` if it is unclear.

    With no year or week given, it is the next such day.
    """
    if not (pieces := day_words.pieces(text)):
        return None
    days: Sequence[date] = ()
    if not any(piece.lastgroup == "vague" or day_words.is_qualified(piece, pieces) for piece in pieces):
        try:
            days = _days(pieces, calendar)
        except (ValueError, OverflowError):
            raise DayError(f"I can't read {mention(text)} as a date: the calendar has no such day.") from None
    if len(days) == 1:
        return days[0]
    if len(days) == 2:
        raise DayError(f"Which day do you mean, {listed(map(spelt, days), 'or')}?", days)
    if days:
        raise DayError(f"Which day do you mean, from {spelt(days[0])} to {spelt(days[-1])}?", days)
    example = calendar.today + timedelta(days=14)
    raise DayError(f"Which day do you mean? Give one such as {example.day} {example:%B}.")


def spelt(day: date) -> str:
    """Such as "Friday 8 January 2027", which cannot be misread."""
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def after(start: date, spans: str, sign: int = 1) -> date:
    """The day that comes, say, "2 weeks and 3 days" later."""
    from dateutil.relativedelta import relativedelta

    for amount, unit in re.findall(r"(\d+|couple)?(?: of)? ?(day|week|fortnight|month|year)", spans):
        count = sign * (2 if amount == "couple" else int(amount or 1))
        months = {"month": 1, "year": 12}.get(unit, 0)
        start += relativedelta(months=count * months, days=count * _DAYS_IN.get(unit, 0))
    return start


def _days(pieces: list[re.Match[str]], calendar: Calendar) -> Sequence[date]:
    """The days that the phrases could mean together."""
    if shifts := [piece for piece in pieces if piece.lastgroup == "shift"]:
        return _shifted(pieces, shifts, calendar)
    weekdays = [piece[0] for piece in pieces if piece.lastgroup == "weekday"]
    others = [piece for piece in pieces if piece.lastgroup != "weekday"]
    if not others:
        return sorted({day for words in weekdays for day in _by_weekday(words, calendar)})
    if len(wanted := {_weekday(words) for words in weekdays}) > 1:
        return ()
    if months := [piece for piece in others if piece.lastgroup == "month"]:  # "The 5th" is then of that month.
        calendar = replace(calendar, offered=tuple(_month(months[0][0], calendar)))
    meanings = [set(_meanings(piece, calendar, has_weekday=bool(wanted))) for piece in others]
    days = sorted(set.intersection(*meanings))
    if not days:
        return sorted(set.union(*meanings)) if [len(each) for each in meanings] == [1, 1] else ()
    if not wanted or (matching := [day for day in days if day.weekday() in wanted]):
        return matching if wanted else days
    if len(days) > 1:
        return ()
    nearest = days[0] + timedelta(days=(wanted.pop() - days[0].weekday() + 3) % 7 - 3)
    choices = (days[0], nearest if nearest >= calendar.today else nearest + timedelta(weeks=1))
    raise WeekdayError(
        f"{days[0].day} {days[0]:%B %Y} is a {days[0]:%A}, not a {nearest:%A}. "
        f"Which do you mean, {listed(map(spelt, choices), 'or')}?",
        choices,
    )


def _shifted(pieces: list[re.Match[str]], shifts: list[re.Match[str]], calendar: Calendar) -> Sequence[date]:
    """Such as "a week on Friday". What stands before it, as in "Friday, a week from today", has to agree."""
    index = pieces.index(shifts[0])
    words, rest = shifts[0][0], pieces[index + 1 :]
    if not rest or len(shifts) > _MOST_SHIFTS or rest[0].start() - shifts[0].end() > len(" the "):
        return ()
    # In "the day after tomorrow, Wednesday" the weekday is the result's.
    base = rest[:1] if rest[0].lastgroup == "near" else rest
    starts = list(_days(base, calendar))
    if [piece[0][:3] for piece in base] == [WEEKDAYS[calendar.today.weekday()][:3].lower()]:
        starts.insert(0, calendar.today)
    days = [after(start, words, -1 if "before" in words else 1) for start in starts]
    for piece in (*pieces[:index], *rest[len(base) :]):
        if piece.lastgroup == "weekday":
            days = [day for day in days if day.weekday() == _weekday(piece[0])]
        else:
            days = [day for day in days if day in _meanings(piece, calendar, has_weekday=False)]
    return days


def _meanings(piece: re.Match[str], calendar: Calendar, *, has_weekday: bool) -> Sequence[date]:
    words, today = piece[0], calendar.today
    match piece.lastgroup:
        case "iso" | "named" | "numeric":
            return [_written(words, calendar, day_first=piece.lastgroup != "iso" and not calendar.month_first)]
        case "ahead" if has_weekday and not re.search("day|month|year", words):
            return _week(after(today, words))
        case "ahead":
            return [after(today, words)]
        case "week":
            return [day for day in _week(today + timedelta(weeks=_WEEKS_AHEAD[words.split()[0]])) if day >= today]
        case "month":
            return _month(words, calendar)
        case "ordinal":
            coming = (*calendar.offered, *(today + timedelta(days=ahead) for ahead in range(62)))
            return [day for day in coming if day.day == int(words[:-2])][:1]
        case "near" if words == "today":
            return [calendar.on_clock or today]
        case "near":
            return [today + timedelta(days=1 if words == "tomorrow" else -1)]
    return ()


def _written(words: str, calendar: Calendar, *, day_first: bool) -> date:
    from dateutil.parser import parse

    words = re.sub(r"\bthe ", "", words).replace("'", "20")
    words = re.sub(r"^(\d\d?/\d\d?/)(\d\d)$", r"\g<1>20\2", words)
    has_year = re.search(r"\d{4}", words)
    for year in range(calendar.today.year, calendar.today.year + _LEAP_CYCLE):
        # With the year always written out, no other number can be taken for it.
        whole = words if has_year else f"{words}{'/' if '/' in words else ' '}{year}"
        with suppress(ValueError):
            day = parse(whole, dayfirst=day_first).date()
            if has_year or day >= calendar.today:
                return day
    raise ValueError("no year has that day")


def _month(words: str, calendar: Calendar) -> list[date]:
    first = calendar.today.replace(day=1)
    if words == "next month":
        first = after(first, "month")
    elif words != "this month":
        first = _written(f"1 {re.split('[ -]', words)[1]}", Calendar(first), day_first=True)
    days = (first + timedelta(days=ahead) for ahead in range(31))
    return [day for day in days if day.month == first.month and day >= calendar.today]


def _week(day: date) -> list[date]:
    return [day + timedelta(days=weekday - day.weekday()) for weekday in range(7)]


def _weekday(words: str) -> int:
    return [name[:3].lower() for name in WEEKDAYS].index(words.split()[-1][:3])


def _by_weekday(words: str, calendar: Calendar) -> list[date]:
    today, week = calendar.today, timedelta(weeks=1)
    day = _week(today)[_weekday(words)]
    match words.split()[0]:
        case "next":
            return [day + week]
        case "last":
            return [day if day < today else day - week]
        case "this":
            return [day, day + week] if day == today else [day if day > today else day + week]
    offered = [each for each in calendar.offered if each.weekday() == day.weekday()]
    return offered or [day if day > today else day + week]
