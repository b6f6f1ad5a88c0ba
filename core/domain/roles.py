"""The jobs that people prepare for, how senior they are, and which tracks matter for each."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum


class Level(StrEnum):
    """How senior the job is."""

    JUNIOR = "junior"
    MID = "mid"
    SENIOR = "senior"
    STAFF = "staff"

    @property
    def difficulty(self) -> float:
        """What to aim at, on the scale of `Difficulty.level`."""
        return {Level.JUNIOR: 0.25, Level.MID: 0.5, Level.SENIOR: 0.7, Level.STAFF: 0.8}[self]


_TIME = r"(?:next|this|week|day|morning|afternoon|jan|feb|ma[ry]|apr|ju|aug|sep|oct|nov|dec)"
_LEVELS = {
    Level.STAFF: r"staff|principal",
    Level.SENIOR: r"senior|sr",
    Level.JUNIOR: r"junior|jr|entry[ -]?level",
    Level.MID: rf"mid[ -]?level|intermediate|^middle$|mid(?![ -]{_TIME})",
}


@dataclass(frozen=True, slots=True)
class Role:
    """A job. A track's weight is its share of the time, and one that is not listed weighs 1."""

    title: str
    spellings: str
    """A regular expression."""
    tracks: Mapping[str, int]
    """What is studied when the learner names no tracks."""
    language: int = 4
    """The weight of their programming language's track."""

    def weight(self, track: str) -> int:
        return self.tracks.get(track) or (self.language if track in LANGUAGES.values() else 1)


LANGUAGES = {
    "Python": "python",
    "Java": "java",
    "JavaScript": "web",
    "TypeScript": "web",
    "C++": "cpp",
    "Go": "go",
    "C#": "csharp",
}
"""The languages that people interview in, each with the track of questions about it."""

_ONSITE = {"cases": 2, "behavioural": 1}
ROLES = {  # The keys are stored. Where a job's name fits several, the first wins.
    "fullstack": Role(
        "full stack", r"full[ _-]?stack", {"web": 4, "coding": 4, "sql": 2, "design": 2, "testing": 1, **_ONSITE}
    ),
    "backend": Role(
        "back end", r"back[ _-]?end|server[ -]side", {"coding": 4, "design": 3, "sql": 2, "dsa": 2, **_ONSITE}
    ),
    "frontend": Role(
        "front end",
        r"front[ _-]?end|(?:ui|web) (?:dev|developer|engineer)",
        {"web": 6, "coding": 3, "testing": 1, "networking": 1, "security": 1, "behavioural": 1},
        language=1,
    ),
    "ml": Role(
        "ML",
        r"mle?|machine[ _-]?learning|ai engineer|^ai$|data scien(?:ce|tist)",
        {"ml": 6, "python": 3, "coding": 3, "sql": 1, "data": 1, "cases": 1, "behavioural": 1},
        language=1,
    ),
    "data": Role(
        "data",
        r"data(?![ -](?:structure|base))|analytics",
        {"data": 5, "sql": 4, "sql-coding": 4, "python": 2, "design": 1, "behavioural": 1},
        language=1,
    ),
    "devops": Role(
        "DevOps",
        r"dev[ _-]?ops|sre|site reliability|infra(?:structure)?|(?:platform|cloud) engineer|^platform$",
        {"devops": 6, "networking": 2, "os": 2, "delivery": 2, "design": 2, "security": 1, **_ONSITE},
        language=1,
    ),
    "graduate": Role(
        "new graduate",
        r"(?:new[ _-]?)?grad(?:uate)?|intern(?:ship)?|fresher|student",
        {"coding": 5, "dsa": 4, "os": 1, "sql": 1, "behavioural": 1},
        language=3,
    ),
}
JOB_WORDS = re.compile(
    rf"\b(?:{'|'.join([*(role.spellings for role in ROLES.values()), *_LEVELS.values()])})\b", re.IGNORECASE
)
"""Finds any role or level."""


def role_in(text: str) -> str:
    """The key of the role that the text names, or nothing."""
    return next((key for key, role in ROLES.items() if _has(text, role.spellings)), "")


def language_in(text: str) -> str:
    """The key of the language that the text is, or nothing."""
    spellings = {"golang": "go", "csharp": "c#", "c sharp": "c#"}
    name = spellings.get(text.lower(), text.lower())
    return next((key for key in LANGUAGES if key.lower() == name), "")


def level_in(text: str) -> Level | None:
    """The level that the text names."""
    return next((level for level, spellings in _LEVELS.items() if _has(text, spellings)), None)


def _has(text: str, spellings: str) -> bool:
    return bool(re.search(rf"\b(?:{spellings})\b", text, re.IGNORECASE))
