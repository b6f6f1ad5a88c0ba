"""A concept round, as it is stored."""

from typing import Literal

from core.rounds.question import QuestionRound
from core.rounds.state import Phase


class ConceptRound(QuestionRound):
    """It is data: a new field needs a default."""

    kind: Literal["concept"] = "concept"
    follow_up: str = ""
    """The question that came after a partial or a doubtful answer, whose attempt has been graded already."""
    in_doubt: bool = False
    """Whether the follow-up is there to settle an unsure grade."""

    @property
    def asks_follow_up(self) -> bool:
        return bool(self.follow_up) and self.phase is Phase.ASKING
