"""The words of a coding round."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any


class Interviewer(StrEnum):
    """Who runs a round."""

    VEDA = "veda"
    ADINATH = "adinath"


@dataclass(frozen=True, slots=True)
class Submission:
    """Code and its explanation. `outcome` is None until it has been judged; `hint` is the one that followed it."""

    id: int
    at: datetime
    code: str
    explanation: str
    outcome: dict[str, Any] | None = None
    hint: str = ""
