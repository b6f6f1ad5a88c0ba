"""A behavioural round, as it is stored."""

from typing import Literal

from core.grading.stories.grade import StoryGrade
from core.rounds.question import QuestionRound
from corpus.behavioural import BehaviouralQuestion


class BehaviouralRound(QuestionRound):
    """It is data: a new field needs a default."""

    kind: Literal["behavioural"] = "behavioural"
    question: BehaviouralQuestion
    said: tuple[str, ...] = ()
    """The answer, and then each reply to a probe."""
    probed: tuple[str, ...] = ()
    """What each probe so far was about."""
    probe: str = ""
    """The probe that is open, in Markdown."""
    first: StoryGrade | None = None
    """How the answer stood before any probe."""
    standing: StoryGrade | None = None
    judged: int = 0
    """How many of `said` have been judged."""
    finishing: bool = False
    """Whether the debrief is to follow the judgement that is under way."""

    @property
    def whole(self) -> str:
        return "\n".join(self.said)
