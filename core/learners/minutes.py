"""Reads a daily study time as people type it."""

from core.chat.markup import mention
from core.domain.errors import RefusalError
from core.domain.patterns import LazyPattern

_FEWEST, _MOST = 5, 480
_WORDS = {
    "a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10, "fifteen": 15,
    "twenty": 20, "twenty five": 25, "thirty": 30, "forty": 40, "forty five": 45, "fifty": 50, "sixty": 60,
    "ninety": 90, "a couple of": 2, "a couple": 2, "half": 0.5, "half an": 0.5, "a half": 0.5, "a quarter of an": 0.25,
    "quarter of an": 0.25, "three quarters of an": 0.75,
}  # fmt: skip
_SPELT = "|".join(word.replace(" ", "[ -]") for word in sorted(_WORDS, key=len, reverse=True))
_NUMBER = rf"(?:[0-9]{{1,4}}(?:[.,][0-9]{{1,2}})?|\.[0-9]{{1,2}}|(?:{_SPELT})(?=[ -]))"
_MINUTES = r"(?:minutes?|mins?|m)\b"
_HALF = r" and a half"
DURATION = (
    rf"(?:(?P<hours>{_NUMBER})(?P<half>{_HALF})?[ -]?(?:hours?|hrs?|h)(?![a-z])"
    rf"(?:(?P<half_after>{_HALF})|(?: and)? ?(?P<more>[0-5]?[0-9])(?: ?{_MINUTES})?)?"
    rf"|(?P<minutes>{_NUMBER})[ -]?{_MINUTES})"
)
DAILY = (
    r"(?:(?:(?:a|per|each|every) |/ ?)(?:day|night|evening|morning|weekday)|daily|nightly"
    r"|in the (?:evening|morning)s?)\b"
)
_TYPED = LazyPattern(rf"(?:{DURATION}|(?P<bare>[0-9]{{1,4}})|(?P<h>[0-9]):(?P<m>[0-5][0-9]))\.?(?: ?{DAILY})?")


def parse_minutes(text: str) -> int:
    """The minutes in "30", "45 min", "1h", "1.5 hours" or "half an hour a day", or a refusal."""
    if found := _TYPED.fullmatch(" ".join(text.lower().split())):
        hours = _number(found["hours"] or found["h"]) + bool(found["half"] or found["half_after"]) / 2
        minutes = round(60 * hours + _number(found["minutes"] or found["more"] or found["bare"] or found["m"]))
        if _FEWEST <= minutes <= _MOST:
            return minutes
    raise RefusalError(
        f"The minutes a day can be from {_FEWEST} to {_MOST}, such as 30, 45 min or 1.5 hours, not {mention(text)}."
    )


def _number(text: str | None) -> float:
    return _WORDS.get(text.replace("-", " ")) or float(text.replace(",", ".")) if text else 0
