"""Reads times, weekdays and pauses as people type them. General date parsers take "9" for September."""

import re
from datetime import date, time, timedelta

from core.chat.markup import mention
from core.domain.days import WEEKDAYS
from core.domain.errors import RefusalError
from core.learners import dates, day_words

_TIME = re.compile(r"(?:at)?(\d{1,2})(?:[:.h]?(\d\d)(?::00)?|h)?(?:([ap])\.?m?\.?)?")
_SPAN = re.compile(r"(?:for )?(\d{1,4}) ?(d|days?|w|weeks?)?")
_NAMED_TIMES = {"noon": time(12), "midday": time(12), "midnight": time(0)}
_NAMED_DAYS = {"weekend": "sat-sun", "weekends": "sat-sun", "weekdays": "mon-fri", "daily": "mon-sun"}
_LONGEST_PAUSE = 365
NOTHING = frozenset({"", "off", "none", "no", "never"})


def parse_time(text: str) -> time:
    """A time of day such as 9, 9am, 21:30, 9.30 or noon."""
    compact = "".join(text.lower().split())
    if compact in _NAMED_TIMES:
        return _NAMED_TIMES[compact]
    if match := _TIME.fullmatch(compact):
        hour, minute, half = int(match[1]), int(match[2] or 0), match[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return time(hour % 12 + 12 * (half == "p") if half else hour, minute)
    raise RefusalError(f"I can't read {mention(text)} as a time of day. Try 9, 9am, 21:30 or 9.30.")


def parse_weekdays(text: str) -> tuple[int, ...]:
    """Weekdays such as "sat, sun", "mon-fri", "weekends" or "none". Monday is 0."""
    if text.lower() in NOTHING:
        return ()
    days: set[int] = set()
    for word in re.findall(r"[^\s,;/&+]+", re.sub(r"\s*[-–]\s*|\s+to\s+", "-", text.lower())):
        if word != "and":
            first, _, last = _NAMED_DAYS.get(word, word).partition("-")
            start, end = _weekday(first), _weekday(last or first)
            days.update((start + offset) % 7 for offset in range((end - start) % 7 + 1))
    return tuple(sorted(days))


def parse_pause(text: str, calendar: dates.Calendar) -> date | None:
    """The day on which a pause ends, from "7", "2 weeks", "off" or any words for a day."""
    text, today = text.lower().removeprefix("until "), calendar.today
    if text in NOTHING or text == "0":
        return None
    end: date | None
    if match := _SPAN.fullmatch(text):
        end = today + timedelta(days=int(match[1]) * (7 if (match[2] or "").startswith("w") else 1))
    elif re.fullmatch(r"\d{8}", text):
        end = dates.find_day(f"{text[:4]}-{text[4:6]}-{text[6:]}", calendar)
    else:
        end = dates.find_day(text if day_words.pieces(text) else f"in {text.removeprefix('for ')}", calendar)
    if end is None:
        example = today + timedelta(days=14)
        raise RefusalError(f"I can't read {mention(text)} as a pause. Try 7, 2 weeks, {example} or off.")
    if not 0 < (end - today).days <= _LONGEST_PAUSE:
        raise RefusalError(f"A pause must end after today, and within {_LONGEST_PAUSE} days.")
    return end


def _weekday(word: str) -> int:
    for number, name in enumerate(WEEKDAYS):
        if len(word) >= 2 and f"{name.lower()}s".startswith(word.rstrip(".")):
            return number
    raise RefusalError(f"I can't read {mention(word)} as a weekday. Try sat,sun or mon-fri, or none.")
