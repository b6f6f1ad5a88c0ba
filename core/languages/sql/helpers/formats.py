"""Dates written and read by MySQL's and PostgreSQL's patterns, in English whatever the locale."""

import re
from datetime import UTC, datetime

from core.languages.sql.errors import UnsupportedError
from core.languages.sql.helpers.dates import read, stamp, week_of
from core.languages.sql.helpers.numbers import written
from core.languages.sql.helpers.registry import helper

_MONTHS = re.findall(r"\w+", "January February March April May June July August September October November December")
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TEMPLATE = re.compile(
    r'"[^"]*"|(FM)?(YYYY|IYYY|YY|MONTH|MON|MM|MI|DAY|DY|DDD|DD|HH24|HH12|HH|SS(?!SS)|IW|ID|WW|AM|PM|[DQW])|[a-z]', re.I
)
_MYSQL_READING = {"%Y": "%Y", "%m": "%m", "%c": "%m", "%d": "%d", "%e": "%d", "%M": "%B", "%b": "%b"}
_MYSQL_READING |= {"%H": "%H", "%i": "%M", "%s": "%S", "%S": "%S", "%T": "%H:%M:%S"}
_POSTGRES_READING = {"YYYY": "%Y", "MM": "%m", "DD": "%d", "MONTH": "%B", "MON": "%b"}
_POSTGRES_READING |= {"HH24": "%H", "MI": "%M", "SS": "%S"}


@helper
def date_format(value: str, pattern: str) -> str:
    """MySQL's DATE_FORMAT."""
    at = read(value)
    month, day, hour, half = _MONTHS[at.month - 1], _DAYS[at.weekday()], at.hour % 12 or 12, "AP"[at.hour // 12] + "M"
    suffix = {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}.get(at.day, "th")
    fields: dict[str, object] = {letter: at.strftime(f"%{letter}") for letter in "YymdHISfjw"}
    fields |= {"M": month, "b": month[:3], "W": day, "a": day[:3], "c": at.month, "e": at.day, "k": at.hour}
    fields |= {"l": hour, "h": f"{hour:02}", "i": f"{at:%M}", "s": f"{at:%S}", "p": half, "D": f"{at.day}{suffix}"}
    fields |= {"T": f"{at:%H:%M:%S}", "r": f"{at:%I:%M:%S} {half}", "X": week_of(at, 2)[0], "x": week_of(at, 3)[0]}
    fields |= {letter: f"{week_of(at, mode)[1]:02}" for mode, letter in enumerate("UuVv")}
    return re.sub("%(.)", lambda found: str(fields.get(found[1], found[1])), pattern)


@helper
def to_char(value: str, pattern: str) -> str:
    """PostgreSQL's TO_CHAR of a date."""
    at = read(value)
    month, day, half = _MONTHS[at.month - 1], _DAYS[at.weekday()], "AP"[at.hour // 12] + "M"
    codes = {"YYYY": "Y", "IYYY": "G", "YY": "y", "MM": "m", "MI": "M", "DDD": "j", "DD": "d", "HH24": "H"}
    codes |= {"HH12": "I", "HH": "I", "SS": "S", "IW": "V", "ID": "u"}
    fields = {name: at.strftime(f"%{code}") for name, code in codes.items()}
    fields |= {"MONTH": month.ljust(9), "MON": month[:3], "DAY": day.ljust(9), "DY": day[:3], "AM": half, "PM": half}
    fields |= {"D": str(at.isoweekday() % 7 + 1), "Q": str((at.month + 2) // 3), "W": str((at.day + 6) // 7)}
    fields["WW"] = f"{(at.timetuple().tm_yday + 6) // 7:02}"

    def field(found: re.Match[str]) -> str:
        if found[0].startswith('"'):
            return found[0][1:-1]
        if not (name := found[2]) or name not in (name.upper(), name.lower(), *("Month", "Mon", "Day", "Dy")):
            raise UnsupportedError(f"the pattern '{pattern[:40]}'")
        text = fields[name.upper()]
        text = (text.rstrip().lstrip("0") or "0") if found[1] else text
        return text.upper() if name.isupper() else text.lower() if name.islower() else text

    return _TEMPLATE.sub(field, pattern)


@helper
def number_to_char(value: float, pattern: str) -> str:
    """PostgreSQL's TO_CHAR of a number, for plain patterns such as FM990.00."""
    shape = re.fullmatch(r"(FM)?(9*)(0[09]*)?(?:[.D](0+))?(%?)", pattern, re.I)
    if not shape:
        raise UnsupportedError(f"the pattern '{pattern[:40]}'")
    fill, nines, zeros, places, suffix = shape.groups("")
    whole, point, fraction = written(abs(value), len(places)).partition(".")
    if len(whole) > len(nines + zeros):
        raise UnsupportedError("a number that is wider than its pattern")
    sign = "-" if value < 0 and (whole + fraction).strip("0") else ""
    whole = sign + (whole.lstrip("0") if places else whole).zfill(len(zeros))
    return (whole if fill else whole.rjust(len(nines + zeros) + 1)) + point + fraction + suffix


@helper
def parse_date(text: str, pattern: str, mysql: int) -> str:
    """STR_TO_DATE and TO_DATE, for text that fits its pattern."""
    codes = _MYSQL_READING if mysql else _POSTGRES_READING
    try:
        if mysql:
            spelling = re.sub("%.", lambda found: codes[found[0]], pattern)
        else:
            spelling = _TEMPLATE.sub(lambda found: codes[found[0].upper()], pattern)
        moment = stamp(datetime.strptime(text, spelling).replace(tzinfo=UTC))
    except (KeyError, ValueError):
        raise UnsupportedError(f"reading '{text[:40]}' by the pattern '{pattern[:40]}'") from None
    if "%Y" not in spelling or (mysql and "%d" not in spelling):
        raise UnsupportedError("a date with parts left out")
    return moment if "%H" in spelling else moment[:10]
