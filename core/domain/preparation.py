"""The records of preparing for a real interview. Those stored as JSON need a default for every new field."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from corpus.questions import Record


class Slot(StrEnum):
    """What the coach takes a learner's next typed words for, outside a round."""

    IDLE = "idle"
    FIELD = "field"
    """The detail or the confirmation that the assistant has asked for."""
    PASSPHRASE = "passphrase"  # noqa: S105
    """Nothing: they are discarded, since they may be the passphrase."""
    ENDED = "ended"


class Hook(Record):
    """A claim from a résumé, and what an interviewer would make of it."""

    claim: str
    """Quoted from the résumé."""
    concept_id: str = ""
    """The concept question that tests the claim."""
    problem_id: str = ""
    """The coding problem that has the learner build what they claim."""
    topics: tuple[str, ...] = ()
    kept: bool = True
    used: tuple[str, ...] = ()
    """Which of its two ids have been asked for its sake."""


class Profile(Record):
    """All that is kept of a résumé and a job description."""

    id: str = ""
    """Ties buttons to this upload."""
    hooks: tuple[Hook, ...] = ()
    gaps: tuple[str, ...] = ()
    """The ids of topics that the job asks for and the résumé lacks."""


@dataclass(frozen=True, slots=True)
class Interview:
    """A real interview. Its contact is stored apart, behind the passphrase."""

    company: str
    role: str = ""
    day: date | None = None
    tracks: tuple[str, ...] = ()
    id: int = 0


class Contact(Record):
    """Someone at the company. `phone` is in E.164."""

    name: str = ""
    phone: str = ""
