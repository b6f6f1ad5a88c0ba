"""A story that a learner has chosen to keep."""

from dataclasses import dataclass

from corpus.behavioural import Theme


@dataclass(frozen=True, slots=True)
class Story:
    """Its title and text are the learner's own words."""

    title: str
    theme: Theme
    question_id: str
    """The question that rehearses it, whose review card is the story's schedule."""
    text: str
    id: int = 0
