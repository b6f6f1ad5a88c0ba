"""A reasoning round, as it is stored."""

from typing import Literal

from core.grading.coding import Defence
from core.rounds.coding.state import CodingRound


class ReasoningRound(CodingRound):
    """It is data: a new field needs a default."""

    kind: Literal["reasoning"] = "reasoning"
    defence: Defence | None = None
