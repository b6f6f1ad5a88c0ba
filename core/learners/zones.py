"""Finds a time zone from a city, a country, an abbreviation, an offset or its own name."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files

from rapidfuzz import fuzz, process

from core.chat.markup import literal, mention
from core.chat.ports import Suggestion
from core.chat.wording import listed
from core.domain.errors import RefusalError

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?(\d\d))?")
_ODD_OFFSETS = {"+3:30": "Asia/Tehran", "+5:30": "Asia/Kolkata", "+5:45": "Asia/Kathmandu", "+9:30": "Australia/Darwin"}


def _key(name: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+|[+-](?=\d)", letters.replace(".", "")))


def _table(name: str) -> list[list[str]]:
    lines = (files("tzdata") / "zoneinfo" / name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def _places() -> dict[str, Suggestion]:
    import yaml  # Nothing else in a warm start needs it.

    by_country = defaultdict(list)
    for country, _, zone, *_ in _table("zone.tab"):
        by_country[country].append(zone)
    cities = [zone for zones in by_country.values() for zone in zones]
    nicknames = yaml.safe_load((files("core.learners") / "places.yaml").read_text("utf-8"))
    names = [
        *(
            (zone.rpartition("/")[2].replace("_", " "), zone)
            for zone in [*sorted(ZONES), *cities]
            if "Etc/" not in zone
        ),
        *((name, by_country[code][0]) for code, name in _table("iso3166.tab") if len(by_country[code]) == 1),
        *((name, zone) for zone, names in nicknames.items() for name in names),
    ]
    return {_key(name): Suggestion(name, zone) for name, zone in names}


@cache
def _countries() -> dict[str, set[str]]:
    """The names of each zone's country."""
    names = {code: {_key(code), _key(name)} for code, name in _table("iso3166.tab")}
    names["US"].add("usa")
    return {zone: names[code] for code, _, zone, *_ in _table("zone.tab")}


ZONES = frozenset((files("tzdata") / "zones").read_text("utf-8").split())


@cache
def _names() -> dict[str, str]:
    return {_key(zone): zone for zone in ZONES} | {key: place.value for key, place in _places().items()}


def find_zone(text: str) -> str:
    """The IANA name of the zone. A guess is offered, never taken: a wrong zone would wake someone up."""
    if offset := _OFFSET.fullmatch(text.lower().replace("−", "-")):
        sign, hours, minutes = offset[1], int(offset[2]), offset[3] or "00"
        whole = f"Etc/GMT{'-' if sign == '+' else '+'}{hours}"  # POSIX has the sign the other way round.
        zone = whole if minutes == "00" else _ODD_OFFSETS.get(f"{sign}{hours}:{minutes}")
        if zone in ZONES:
            return zone
    elif zone := _names().get(_key(text)) or _qualified(text):
        return zone
    close = process.extract(_key(text.partition(",")[0]), list(_places()), scorer=fuzz.ratio, score_cutoff=80, limit=3)
    guesses = (f"{literal(_places()[key].label)} (`{_places()[key].value}`)" for key, _, _ in close)
    guess = f"Did you mean {listed(guesses, 'or')}? " if close else ""
    raise RefusalError(
        f"I don't know the time zone of {mention(text)}. {guess}"
        "Name a large city near you, or a zone such as `Europe/Berlin`."
    )


def _qualified(text: str) -> str | None:
    """The zone of "city, region", if both parts agree on it. London, Ontario is not in England."""
    city, _, region = (_key(part) for part in text.partition(","))
    zone = _names().get(city)
    return zone if zone and region and (_names().get(region) == zone or region in _countries().get(zone, ())) else None


def suggest_zones(text: str) -> list[Suggestion]:
    """Places that start with what has been typed, or whose zone does."""
    typed = _key(text)
    found = [place for key, place in _places().items() if key.startswith(typed) or _key(place.value).startswith(typed)]
    return [Suggestion(f"{place.label} ({place.value})", place.value) for place in found] if typed else []
