"""The things that a message can be doing."""

from dataclasses import dataclass
from enum import StrEnum


class Move(StrEnum):
    """The labels in `training/messages`."""

    ANSWER = "answer"
    CLARIFY = "clarify"
    """Asks about the question's scope or assumptions."""
    DEFINE = "define"
    """Asks a technical question of the learner's own."""
    REPHRASE = "rephrase"
    EXPLAIN = "explain"
    EXAMPLE = "example"
    HINT = "hint"
    REVEAL = "reveal"
    SKIP = "skip"
    STOP = "stop"
    HARDER = "harder"
    EASIER = "easier"
    DONE = "done"
    """Says that an answer which came in several messages is complete."""
    OTHER = "other"
    """Asks the coach for something that is no part of the round."""
    THINKING = "thinking"
    CHATTER = "chatter"


_SURE_FROM = 0.7


@dataclass(frozen=True, slots=True)
class Heard:
    """The likeliest move, and its chance."""

    move: Move
    chance: float = 1
    may_be_answer: bool = False
    """Whether it is near enough to an answer that the learner should be asked."""

    @property
    def sure(self) -> bool:
        """Whether it may be acted on where that cannot be undone."""
        return self.chance >= _SURE_FROM and not self.may_be_answer
