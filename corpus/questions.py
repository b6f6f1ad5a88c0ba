"""The question model, shared by the bundled bank and everything that grades or shows a question."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, StringConstraints

Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=32)]
QuestionId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9-]+/[a-z0-9-]+$", max_length=48)]


class Record(BaseModel):
    """Immutable data that refuses a misspelt field."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Difficulty(StrEnum):
    """How hard a question is."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"

    @property
    def level(self) -> float:
        """The difficulty from 0 to 1, the scale on which it is compared with a learner's accuracy."""
        return {Difficulty.EASY: 0.2, Difficulty.MEDIUM: 0.5, Difficulty.HARD: 0.8}[self]


class KeyPoint(Record):
    """One claim that a full answer makes, with other accepted phrasings."""

    text: Prose
    also: tuple[Prose, ...] = ()


class Misconception(Record):
    """A false belief that candidates hold, and what is true instead."""

    claim: Prose
    correction: Prose


class Rubric(Record):
    """What an answer is graded against. With no key points, the model answer stands alone."""

    question: Prose
    answer: str
    """Empty only for an imported card that has none."""
    key_points: tuple[KeyPoint, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()


class Question(Rubric):
    """A concept question. Its text is Markdown, and its id never changes."""

    id: QuestionId
    track: Slug
    topic: Slug
    difficulty: Difficulty
    hint: str = ""
    estimated: bool = False
    """Whether the difficulty is a guess, as for most imported cards."""
    drafted: bool = False
    """Whether an LLM wrote the answer, key points and hint, for an imported card that had none."""

    @property
    def level(self) -> str:
        """The difficulty as it is shown."""
        return f"{self.difficulty} (estimated)" if self.estimated else self.difficulty

    @property
    def has_answer(self) -> bool:
        """Whether there is something to reveal once it has been answered."""
        return bool(self.answer)

    @property
    def headline(self) -> str:
        """Markdown by which it is known in a list."""
        return self.question

    def listing(self) -> dict[str, Any]:
        """Its fields as `coach corpus list --json` gives them."""
        return {"kind": "concept", "reference": self.answer or None, **self.model_dump(mode="json", exclude={"answer"})}

    def flattened(self) -> "Question":
        """As a plain question, whose text has all that the learner is shown."""
        return self

    @property
    def rubric(self) -> Rubric:
        return Rubric.model_construct(**{name: getattr(self, name) for name in Rubric.model_fields})


class Track(Record):
    """A subject that people interview in, such as Java."""

    id: Slug
    title: Prose
    aliases: tuple[Prose, ...] = ()
    coding: bool = False
    """Whether it holds coding problems, and not concept questions."""
    kind: str = ""
    """The kind of round that alone asks its questions, each of which takes a whole conversation."""
    imported: bool = False

    @property
    def has_concepts(self) -> bool:
        return not (self.coding or self.kind)


class Topic(Record):
    """A part of a track. Its id is unique over all tracks."""

    id: Slug
    track: Slug
    title: Prose
    coding: bool = False
    """Whether it holds coding problems, in a track that need not."""
