"""Phone numbers: reading one, and finding them in prose. Their library is imported on first use, to spare start-up."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files

WITH_COMMAS = re.compile(
    r"(?<![\w,.+])(?:(?:\+?1,? ?)?\(?\d{3}\)?, ?\d{3}, ?\d{4}"
    r"|(?=(?:\D{0,2}\d){9})(?:\+\d{1,3}(?: \d{1,5})?|0\d{1,4})(?:, \d{2,8}){2,5})(?!\d)"
)
"""A number as dictation writes it. Only an American shape, a + or a leading 0 tells it from a list of figures."""
# Names that platforms and systems still report, and that the table of zones has replaced.
_RENAMED_ZONES = {
    "Asia/Calcutta": "IN",
    "Asia/Katmandu": "NP",
    "Asia/Rangoon": "MM",
    "Asia/Saigon": "VN",
    "America/Buenos_Aires": "AR",
    "America/Indianapolis": "US",
    "Australia/Canberra": "AU",
    "Europe/Kiev": "UA",
}
_FEWEST_DIGITS = 7  # In Britain or Germany four could be a number, but in prose they are a port or a year.
_FEWEST_IN_FULL = 9  # Eight could be a span of years.
_COUNTRY_FOLDERS = {"US": "US", "Canada": "CA", "Brazil": "BR", "Mexico": "MX", "Australia": "AU"}


def region_of(timezone: str) -> str | None:
    """The country that an IANA zone lies in, if it lies in one."""
    return _regions().get(timezone) or _COUNTRY_FOLDERS.get(timezone.partition("/")[0])


def normalise(text: str, region: str | None) -> str | None:
    """The number in E.164, or None if it is not a valid one. Without a country code, it is the region's."""
    import phonenumbers

    try:
        number = phonenumbers.parse(_without_commas(text), region)
    except phonenumbers.NumberParseException:
        return None
    valid = phonenumbers.is_valid_number(number)
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164) if valid else None


def replace_numbers(text: str, region: str | None, replacement: Callable[[str], str]) -> str:
    """The text with whatever has the shape of a phone number, valid or not, put through `replacement`."""
    from phonenumbers import Leniency, PhoneNumberMatcher

    text = WITH_COMMAS.sub(lambda found: replacement(found[0]), text)
    for match in reversed(list(PhoneNumberMatcher(text, region, Leniency.POSSIBLE))):
        if count_digits(match.raw_string) >= _FEWEST_DIGITS:
            text = text[: match.start] + replacement(match.raw_string) + text[match.end :]
    return text


def has_number(text: str, region: str | None) -> bool:
    """Whether there is a valid number anywhere in the text. With no region, a local one is read as American."""
    from phonenumbers import PhoneNumberMatcher

    matches = PhoneNumberMatcher(_without_commas(text), region or "US")
    return any(count_digits(match.raw_string) >= _FEWEST_IN_FULL for match in matches)


def count_digits(text: str) -> int:
    """How many digits the text has, in any script."""
    return sum(map(str.isdigit, text))


def _without_commas(text: str) -> str:
    """`phonenumbers` takes a comma for the start of an extension."""
    return WITH_COMMAS.sub(lambda found: found[0].replace(",", " "), text)


@cache
def _regions() -> dict[str, str]:
    lines = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return {row[2]: row[0] for row in rows} | _RENAMED_ZONES
