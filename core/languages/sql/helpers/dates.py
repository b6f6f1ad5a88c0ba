"""Calendar arithmetic on dates and timestamps, which are held as ISO text."""

import calendar
import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from core.languages.sql.errors import UnsupportedError
from core.languages.sql.helpers.registry import helper

DAY = 86_400
SECONDS_IN = {"second": 1, "minute": 60, "hour": 3_600, "day": DAY, "week": 7 * DAY}
MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TIME = r"(?:[ T](\d\d?):(\d\d?)(?::(\d\d?)(?:\.(\d{1,6}))?(?:\+00)?)?)?"
_SPELLINGS = (
    re.compile(rf"(\d{{4}})[-/.](\d\d?)[-/.](\d\d?){_TIME}"),
    re.compile(rf"(\d{{4}})(\d\d)(\d\d){_TIME}"),
)


def read(value: object) -> datetime:
    """A moment, year first. Servers differ over anything else, so it is unsupported."""
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(str(value).strip()):
            year, month, day, hour, minute, second = (int(part or 0) for part in found.groups()[:6])
            try:
                return datetime(year, month, day, hour, minute, second, int((found[7] or "").ljust(6, "0")), UTC)
            except ValueError:
                break
    raise UnsupportedError(f"'{str(value)[:40]}' as a date")


def stamp(moment: datetime) -> str:
    """The one spelling of a timestamp."""
    return moment.replace(tzinfo=None).isoformat(" ")


@helper
def as_date(value: str) -> str:
    """The day, without the time."""
    return read(value).date().isoformat()


@helper
def as_timestamp(value: str) -> str:
    """A date becomes its midnight."""
    return stamp(read(value))


@helper
def as_time(value: str) -> str:
    """The time of day, of a timestamp or of a time."""
    return _with_time(value).time().isoformat()


def _with_time(value: str) -> datetime:
    return read(f"1970-01-01 {value}" if re.match(r"\d\d?:", str(value)) else value)


@helper
def as_digits(value: str) -> int:
    """MySQL's reading of a date as a number: 20240131."""
    return int(re.sub(r"\D", "", value.partition(".")[0]))


@helper
def epoch(value: str) -> float:
    """Seconds since 1970 began, or for a time, since midnight."""
    seconds = (_with_time(value) - _EPOCH).total_seconds()
    return int(seconds) if seconds.is_integer() else seconds


@helper
def from_epoch(seconds: float) -> str:
    """In UTC."""
    return stamp(_EPOCH + timedelta(seconds=seconds))


def _months_later(moment: datetime, months: int) -> datetime:
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    return moment.replace(year, month + 1, min(moment.day, calendar.monthrange(year, month + 1)[1]))


@helper
def shift(value: str, months: float, seconds: float, keep_date: int = 0) -> str:
    """Months first, stopping at a short month's end. With `keep_date`, a date stays a date."""
    if months != int(months):
        raise UnsupportedError("a fraction of a month")
    moved = stamp(_months_later(read(value), int(months)) + timedelta(seconds=seconds))
    return moved[:10] if keep_date and ":" not in str(value) else moved


@helper
def days_between(end: str, start: str) -> int:
    """Midnights crossed."""
    return read(end).toordinal() - read(start).toordinal()


@helper
def units_between(unit: str, start: str, end: str) -> int:
    """Whole units, rounded towards zero."""
    first, last = read(start), read(end)
    if last < first:
        return -units_between(unit, end, start)
    if unit in SECONDS_IN:
        return (last - first) // timedelta(seconds=SECONDS_IN[unit])
    months = (last.year - first.year) * 12 + last.month - first.month
    return (months - ((last.day, last.time()) < (first.day, first.time()))) // MONTHS_IN[unit]


@helper
def last_day(value: str) -> str:
    """Of the month."""
    moment = read(value)
    return moment.date().replace(day=calendar.monthrange(moment.year, moment.month)[1]).isoformat()


def week_of(moment: datetime, mode: int) -> tuple[int, int]:
    """The year and week in one of MySQL's eight modes."""
    monday, from_one, four_days = mode & 1, mode & 2, mode in (1, 3, 4, 6)

    def start(year: int) -> int:
        anchor = datetime(year, 1, 4 if four_days else 7, tzinfo=UTC)
        return anchor.toordinal() - (anchor.weekday() + (not monday)) % 7

    day, year = moment.toordinal(), moment.year
    if from_one:
        year += (day >= start(year + 1)) - (day < start(year))
    return year, (day - start(year)) // 7 + 1


@helper
def week(value: str, mode: int = 0) -> int:
    """MySQL's WEEK."""
    return week_of(read(value), mode % 8)[1]


@helper
def year_week(value: str, mode: int = 0) -> int:
    """MySQL's YEARWEEK."""
    year, number = week_of(read(value), mode % 8 | 2)
    return year * 100 + number


PARTS: dict[str, Callable[[datetime], float]] = {
    "year": lambda at: at.year,
    "quarter": lambda at: (at.month + 2) // 3,
    "month": lambda at: at.month,
    "day": lambda at: at.day,
    "hour": lambda at: at.hour,
    "minute": lambda at: at.minute,
    "second": lambda at: at.second,
    "exact_second": lambda at: at.second + at.microsecond / 1e6,
    "year_month": lambda at: at.year * 100 + at.month,
    "week": lambda at: at.isocalendar().week,
    "isoyear": lambda at: at.isocalendar().year,
    "dow": lambda at: at.isoweekday() % 7,
    "isodow": lambda at: at.isoweekday(),
    "doy": lambda at: at.timetuple().tm_yday,
    "dayofweek": lambda at: at.isoweekday() % 7 + 1,
    "weekday": lambda at: at.weekday(),
    "to_days": lambda at: at.toordinal() + 365,
}


@helper
def part(name: str, value: str) -> float:
    """One of `PARTS`."""
    return PARTS[name](_with_time(value) if name.endswith(("hour", "minute", "second")) else read(value))


@helper
def truncate_date(unit: str, value: str) -> str:
    """The start of the unit. Weeks start on Monday."""
    moment, unit = read(value), unit.lower().removesuffix("s")
    if unit in MONTHS_IN:
        return stamp(datetime(moment.year, moment.month - (moment.month - 1) % MONTHS_IN[unit], 1, tzinfo=UTC))
    if unit not in SECONDS_IN:
        raise UnsupportedError(f"DATE_TRUNC to a {unit[:20]}")
    monday = datetime(1, 1, 1, tzinfo=UTC)
    return stamp(moment - (moment - monday) % timedelta(seconds=SECONDS_IN[unit]))
