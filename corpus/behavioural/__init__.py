"""Behavioural questions: their model, and the bundled ones, in a YAML file for each theme."""

from enum import StrEnum
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from corpus.questions import Difficulty, KeyPoint, Prose, Question, QuestionId, Record, Rubric, Topic
from corpus.reading import read_yaml

FOLDER = Path(__file__).parent
TRACK = "behavioural"
INVENTED = "An invented example, not a real person's story:"

Seniority = Literal["junior", "mid", "senior", "staff"]
DIFFICULTIES: dict[Seniority, Difficulty] = {
    "junior": Difficulty.EASY,
    "mid": Difficulty.MEDIUM,
    "senior": Difficulty.HARD,
    "staff": Difficulty.HARD,
}


class Theme(StrEnum):
    """What a question asks about, and a story shows."""

    OWNERSHIP = "ownership"
    CONFLICT = "conflict"
    FAILURE = "failure"
    AMBIGUITY = "ambiguity"
    INFLUENCE = "influence"
    MENTORING = "mentoring"
    PRIORITISING = "prioritising"
    MOTIVATION = "motivation"

    @property
    def topic(self) -> str:
        return f"{TRACK}-{self}"


class Form(StrEnum):
    """The shape of a good answer."""

    STORY = "story"
    INTRODUCTION = "introduction"
    REASONS = "reasons"
    """Why this job, or where next: no single event."""
    CLAIM = "claim"
    """The story behind a claim in the learner's résumé."""


_POINTS = {
    Form.INTRODUCTION: ("Their background", "An example from their own work", "What they want, and why"),
    Form.REASONS: ("What they want, and why", "An example from their own work"),
}
_STORY_POINTS = ("The situation", "Their own actions", "The result, with evidence", "What they learnt")


class BehaviouralQuestion(Question):
    """A question about the learner's own past. Its `answer` is an invented example, and is shown as `example`."""

    theme: Theme
    seniority: Seniority
    """The level that it is first asked at."""
    form: Form = Form.STORY
    plainly: Prose
    about: tuple[Prose, ...] = Field(min_length=1)
    """Sentences that an answer to this very question would imply."""
    probe: Prose

    @property
    def level(self) -> str:
        return self.seniority

    @property
    def example(self) -> str:
        return f"{INVENTED}\n{self.answer}"

    @property
    def rubric(self) -> Rubric:
        """Its key points are the elements that an answer of its form is judged on, in order."""
        points = tuple(KeyPoint(text=text) for text in _POINTS.get(self.form, _STORY_POINTS))
        return Rubric(question=self.question, answer=self.example, key_points=points)

    def listing(self) -> dict[str, Any]:
        return super().listing() | {"kind": "behavioural", "level": self.level, "invented": True}

    def flattened(self) -> Question:
        shared = self.model_dump(include={"id", "track", "topic", "difficulty", "hint", "question"})
        return Question(**shared, answer=self.example)


class _Entry(Record):
    id: QuestionId
    level: Seniority
    form: Form = Form.STORY
    question: Prose
    plainly: Prose
    about: tuple[Prose, ...] = Field(min_length=1)
    hint: Prose
    probe: Prose
    example: Prose


class _ThemeFile(Record):
    theme: Theme
    title: Prose
    questions: tuple[_Entry, ...] = Field(min_length=1)


def load_behavioural() -> tuple[list[Topic], list[BehaviouralQuestion]]:
    """A topic for each theme that has a file, and every question."""
    files = [read_yaml(path, _ThemeFile.model_validate) for theme in Theme for path in FOLDER.glob(f"{theme}.yaml")]
    questions = [
        BehaviouralQuestion(
            **entry.model_dump(exclude={"level", "example"}),
            track=TRACK,
            topic=file.theme.topic,
            theme=file.theme,
            seniority=entry.level,
            difficulty=DIFFICULTIES[entry.level],
            answer=entry.example,
        )
        for file in files
        for entry in file.questions
    ]
    return [Topic(id=file.theme.topic, track=TRACK, title=file.title) for file in files], questions
