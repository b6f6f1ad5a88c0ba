"""Multiple-choice questions: their model, and the bundled ones, in a YAML file for each track."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Self

from pydantic import Field, TypeAdapter, model_validator

from corpus.questions import Difficulty, Misconception, Prose, Question, QuestionId, Record, Slug
from corpus.reading import read_yaml

FOLDER = Path(__file__).parent
LETTERS = "ABCDE"


class Choice(Record):
    """One option: a line of Markdown, and why it is right or wrong, which an imported card may not say."""

    text: Prose
    why: str = ""


class ChoiceQuestion(Question):
    """A question with two to five options. Its `answer` is the text of the right one."""

    choices: tuple[Choice, ...] = Field(min_length=2, max_length=len(LETTERS))

    @model_validator(mode="after")
    def _has_one_right_option(self) -> Self:
        texts = [choice.text for choice in self.choices]
        if len(set(texts)) < len(texts) or self.answer not in texts:
            raise ValueError("the options must differ, and one of them must be the answer")
        return self

    @property
    def right(self) -> int:
        return [choice.text for choice in self.choices].index(self.answer)

    def line(self, place: int) -> str:
        """The option as it is shown, after its letter."""
        return f"**{LETTERS[place]}.** {self.choices[place].text}"

    def shuffled(self, rng: Random) -> Self:
        return self.model_copy(update={"choices": tuple(rng.sample(self.choices, len(self.choices)))})

    def listing(self) -> dict[str, Any]:
        return super().listing() | {"kind": "choice", "options": [choice.text for choice in self.choices]}

    def flattened(self) -> Question:
        """Each option that says why it is wrong becomes a misconception, in order."""
        lines = "\n".join(map(self.line, range(len(self.choices))))
        wrong = (each for each in self.choices if each.why and each.text != self.answer)
        return Question(
            **self.model_dump(include={"id", "track", "topic", "difficulty", "estimated", "hint"}),
            question=f"{self.question}\n\n{lines}",
            answer=f"{self.line(self.right)}\n{self.choices[self.right].why}".strip(),
            misconceptions=tuple(Misconception(claim=each.text, correction=each.why) for each in wrong),
        )


class _Explained(Choice):
    why: Prose


class _Entry(Record):
    id: QuestionId
    topic: Slug
    difficulty: Difficulty
    question: Prose
    right: _Explained
    wrong: tuple[_Explained, ...]


def load_choices() -> dict[Path, list[ChoiceQuestion]]:
    """The questions of each file. Their options are in an order of their own, which is the same every time."""

    def read(track: str, data: Any) -> list[ChoiceQuestion]:
        return [
            ChoiceQuestion(
                **entry.model_dump(exclude={"right", "wrong"}),
                track=track,
                answer=entry.right.text,
                choices=tuple(Choice(text=each.text, why=each.why) for each in (entry.right, *entry.wrong)),
            ).shuffled(Random(entry.id))
            for entry in TypeAdapter(list[_Entry]).validate_python(data)
        ]

    return {path: read_yaml(path, partial(read, path.stem)) for path in sorted(FOLDER.glob("*.yaml"))}
