"""Finds the figures in a text with their units, and writes a figure in units that are easy to read."""

import re
from dataclasses import dataclass

from core.domain.patterns import LazyPattern
from core.rounds.design.numerals import NUMERAL, scale_of, value_of

_DAY = 86_400
PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": _DAY, "week": 7 * _DAY, "month": 30 * _DAY}
PERIODS["year"] = 365 * _DAY
_SPELLINGS = {
    "second": "seconds?|secs?|s|[qrtwe]ps|iops",
    "minute": "minutes?|mins?|[qr]pm",
    "hour": "hours?|hrs?|h|hourly",
    "day": "days?|d|daily",
    "week": "weeks?|wk|weekly",
    "month": "months?|mo|monthly",
    "year": "years?|yrs?|y|annum|yearly|annual(?:ly)?",
}
_TIME = r"(?:seconds?|secs?|s|minutes?|mins?|hours?|hrs?|h|days?|d|weeks?|wk|months?|mo|years?|yrs?|y|annum)\b"
_PERIOD = (
    rf"(?:(?:/ ?|\b(?:per|an?|each|every)[ -])(?P<unit>{_TIME})|\b(?:every|per) (?P<many>{NUMERAL}) ?(?P<units>{_TIME})"
    r"|(?<![a-z])(?P<word>[qrtwe]ps|iops|[qr]pm|hourly|daily(?! active| users)|weekly|monthly(?! active| users)"
    r"|yearly|annual(?:ly)?)\b)"
)
_SIZE = (
    r"(?:(?:kilo|mega|giga|tera|peta|exa|kibi|mebi|gibi|tebi) ?(?:byte|bit)s?|(?:meg|gig|tera)s?|bytes?|bits?"
    r"|[kmgtpe]i?(?:bit|byte|b)s?|b)(?:ps)?(?![a-z])"
)
_JOINS = (
    "an?|the|per|each|every|and|or|so|is|are|was|be|for|at|in|on|to|over|times|x|by|with|that|which|gives?|makes?"
    "|means?|comes?|from|if|but|plus|divided|multiplied|about|around|roughly|then|we|i|it|across|after|as"
)
_NOUN = rf"(?: (?!(?:{_JOINS})\b|{NUMERAL})[a-z][a-z'-]*\b)"
_FIGURE = LazyPattern(
    rf"(?<![\w.^$£€])(?:(?:between (?P<from>{NUMERAL}) and |(?P<low>{NUMERAL})(?: ?(?P<low_size>{_SIZE}))?"
    rf"(?: ?[-–] ?| to | or )))?(?P<high>{NUMERAL})(?:\+|-?ish\b)?(?:[ -]?(?P<size>{_SIZE}))?"
    rf"(?:(?P<timed>{_NOUN}{{0,4}}?(?: (?:in|on average))?) ?{_PERIOD})?(?P<noun>{_NOUN}{{0,3}})",
    re.I,
)
_NO_AMOUNT = LazyPattern(
    rf"[ -]?(?:%|:\d|(?:percent|ms|milliseconds?|fold|st|nd|rd|th)\b|{_TIME})|[x×](?! ?\d)| to (?:1|one)\b", re.I
)


@dataclass(frozen=True)
class Figure:
    """An amount of things or of bytes. The amount of a range is its geometric middle."""

    start: int
    end: int
    amount: float
    spread: float
    """How many times its lower end a range's upper end is."""
    sized: bool
    """Whether the amount is in bytes."""
    period: float | None
    """In how many seconds, if it says."""
    noun: str
    """The words that say what is counted."""


def figures_in(text: str) -> list[Figure]:
    """Every amount, in order. Durations, shares, multipliers and prices are no amounts."""
    found = []
    for match in _FIGURE.finditer(text):
        size = match["size"] or ""
        if not size and _NO_AMOUNT.match(text, match.end("high")):
            continue
        low, high = _ends(match)
        if low > 0:
            period = 1 if size.lower().endswith("ps") else _seconds(match)
            noun = f"{match['timed'] or ''}{match['noun']}".strip()
            found.append(Figure(*match.span(), (low * high) ** 0.5, high / low, bool(size), period, noun))
    return found


def period_in(words: str) -> float | None:
    """The seconds in the last period that the words name, as "daily" and "QPS" do."""
    matches = list(re.finditer(_PERIOD, words, re.I))
    return _seconds(matches[-1]) if matches else None


def readable(amount: float, sized: bool, period: float | None) -> str:
    """To three digits, as in "3.5 TB a day" and "11,600 a second"."""
    amount = float(f"{amount:.3g}")
    steps = ("bytes", "KB", "MB", "GB", "TB", "PB", "EB") if sized else ("", "", "million", "billion", "trillion")
    step = max((step for step, name in enumerate(steps) if name and amount >= 1000**step), default=0)
    scaled = amount / 1000**step
    digits = f"{scaled:,.0f}" if 100 <= scaled < 1e9 else f"{scaled:.3g}"
    each = next((f"{'an' if name == 'hour' else 'a'} {name}" for name in PERIODS if PERIODS[name] == period), "")
    return " ".join(filter(None, (digits, steps[step], each)))


def _ends(match: re.Match[str]) -> tuple[float, float]:
    unit, lower = _bytes(match["size"]), match["low"] or match["from"]
    if re.fullmatch("[KMGT]b", match["size"] or "") and _seconds(match) == 1:
        unit /= 8
    high = value_of(match["high"]) * unit
    if not lower:
        return high, high
    low = value_of(lower) * (_bytes(match["low_size"]) if match["low_size"] else unit)
    if scale_of(lower) == 1 and not match["low_size"] and low * scale_of(match["high"]) <= high:
        low *= scale_of(match["high"])
    return min(low, high), max(low, high)


def _bytes(size: str | None) -> float:
    if not size:
        return 1
    lower = size.lower()
    # People type "gb" and "Gb" for gigabytes, but "Mbps", "mbps" and "Mb/s" mean bits.
    bits = "bit" in lower or size.endswith("bps")
    binary = re.match("[kmgtpe]ib|..bi(?!t)", lower)
    return float((1024 if binary else 1000) ** ("kmgtpe".find(lower[0]) + 1) / (8 if bits else 1))


def _seconds(match: re.Match[str]) -> float | None:
    said = match["unit"] or match["units"] or match["word"] or ""
    name = next((name for name, spelling in _SPELLINGS.items() if re.fullmatch(spelling, said, re.I)), None)
    return PERIODS[name] * (value_of(match["many"] or "1") or 1) if name else None
