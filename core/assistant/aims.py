"""Finds what a message says of the preparation itself: the time a day, the job and the subjects."""

import re

from core.domain.patterns import LazyPattern
from core.domain.roles import JOB_WORDS, ROLES, level_in, role_in
from core.learners.minutes import DAILY, DURATION
from corpus.catalogue import Catalogue

_SPAN = rf"(?<![\w.])(?P<time>{DURATION})"
_TO_STUDY = r"(?: (?:of|to|for) (?:study|prep|practi[cs]e)\w*| free| max| spare)?"
_DAILY_TIMES = tuple(
    LazyPattern(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:\b\d+ ?(?:-|–|to) ?)?{_SPAN}{_TO_STUDY} ?{DAILY}",
        rf"\b{DAILY}[:,]? (?:[a-z'’]+ ){{0,4}}?{_SPAN}",
        rf"\b(?:can (?:only )?(?:spare|do|study|give it|manage)|only have)(?: for)?(?: about| around)? {_SPAN}",
    )
)
_TOOLS = {"spring": "java", "react": "web", "typescript": "web", "node": "web", "django": "python"}
_TOOLS |= {"postgres": "sql", "mysql": "sql", "leetcode": "coding", "algos": "dsa", "systems design": "design"}
_SEASON = r"\b(?:in|this|next|the) spring\b"
_GO_AS_A_VERB = r"(?<!\bin )(?<!, )\bgo\b(?! (?:back ?end|dev|engineer|and ))|^Go\b"


def daily_time(text: str) -> tuple[str, list[str]]:
    """The words for the time a day, and the text around that phrase, whose "a day" must not be taken for a date."""
    for pattern in _DAILY_TIMES:
        if found := pattern.search(text):
            return found["time"], [text[: found.start()], text[found.end() :]]
    return "", [text]


def job_in(text: str) -> dict[str, str]:
    """The role and the level, wherever in the text they stand."""
    role = role_in(text)
    return {"role": ROLES[role].title if role else "", "level": str(level_in(text) or "")}


def tracks_in(text: str, catalogue: Catalogue) -> list[str]:
    """The tracks that the text names, spelt exactly: among so many words, a near miss is another word."""
    names = _names(catalogue)
    text = re.sub(_SEASON, "", re.sub(_GO_AS_A_VERB, "", text).lower())
    # "Data engineer" is a job, whose role brings its own tracks.
    found = re.findall(_any_of(names), JOB_WORDS.sub(",", text))
    return list(dict.fromkeys(names[name] for name in found))


def without_subjects(name: str, catalogue: Catalogue) -> str:
    """The company in "Stripe java backend", and none in "senior Java". "Juniper Networks" stays whole."""
    subjects = re.compile(rf"{JOB_WORDS.pattern}|{_any_of(_names(catalogue))}|\b(?:engineer|developer|dev|swe)\b", re.I)
    if not subjects.sub("", name).strip(" -"):
        return ""
    for found in subjects.finditer(name):
        ends_name = found[0].islower() or subjects.search(name, found.end())
        if found.start() and ends_name and not subjects.sub("", name[found.start() :]).strip(" -"):
            return name[: found.start()].strip()
    return name


def _names(catalogue: Catalogue) -> dict[str, str]:
    tracks = catalogue.tracks.values()
    own = {name.lower(): track.id for track in tracks for name in (track.id, track.title, *track.aliases)}
    return {tool: track for tool, track in _TOOLS.items() if track in catalogue.tracks} | own


def _any_of(names: dict[str, str]) -> str:
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)"
