"""A live quiz, and its members' answers."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal, NamedTuple

from pydantic import BaseModel

from core.domain.accounts import Place
from core.domain.grades import Verdict
from corpus.choices import ChoiceQuestion
from corpus.questions import Question


class Stage(StrEnum):
    """Where a quiz has got to."""

    BETWEEN = "between"
    """Before the first question, or after a reveal."""
    ASKING = "asking"
    GRADING = "grading"
    """The time is up, and the reveal waits for the typed answers' grades."""
    OVER = "over"


class Window(NamedTuple):
    """When a question could be answered."""

    opened: datetime
    deadline: datetime


class QuizState(BaseModel):
    """Stored as JSON, so a new field needs a default."""

    version: Literal[1] = 1
    questions: tuple[ChoiceQuestion | Question, ...]
    """With their options in the order that they are shown."""
    tap_seconds: int
    typing_seconds: int
    stage: Stage = Stage.BETWEEN
    since: datetime
    """When the stage began."""
    windows: tuple[Window, ...] = ()
    """One for each question that has been asked."""
    stopped: bool = False
    by_member: bool = False

    @property
    def position(self) -> int:
        """That of the latest question, counting from 0."""
        return len(self.windows) - 1

    def seconds(self, position: int) -> int:
        return self.tap_seconds if isinstance(self.questions[position], ChoiceQuestion) else self.typing_seconds

    def is_revealed(self, position: int) -> bool:
        return position < self.position or self.stage in (Stage.BETWEEN, Stage.OVER)


@dataclass(frozen=True, slots=True)
class Quiz:
    """One quiz in a channel."""

    id: int
    channel_id: int
    place: Place
    state: QuizState

    def question_key(self, position: int) -> str:
        return f"quiz:{self.id}:{position}"

    def reveal_key(self, position: int) -> str:
        return f"{self.question_key(position)}:reveal"


@dataclass(frozen=True, slots=True)
class QuizAnswer:
    """A member's first answer to a question. `verdict` is the grader's, and None until it is graded."""

    position: int
    account_id: int
    attempt_id: int
    at: datetime
    choice: str
    verdict: Verdict | None
