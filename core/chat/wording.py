"""Small pieces of English that many messages share."""

from collections.abc import Iterable
from datetime import date


def count(number: int, noun: str) -> str:
    """Such as "1 review" and "3 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Such as "a, b and c"."""
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return text[:1].upper() + text[1:]


def calendar_day(day: date) -> str:
    """Such as "Mon 4 Jan"."""
    return f"{day:%a} {day.day} {day:%b}"


def when(day: date, today: date) -> str:
    """A coming day, such as "tomorrow" or "in 3 days, on Mon 4 Jan"."""
    days = (day - today).days
    if days <= 1:
        return "tomorrow" if days == 1 else "today"
    return f"in {days} days, on {calendar_day(day)}"
