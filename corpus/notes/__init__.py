"""What an interviewer says around each bundled concept question: one file for each topic, read when first needed."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from corpus.questions import Prose, Question, QuestionId, Record
from corpus.reading import read_yaml

FOLDER = Path(__file__).parent


class Notes(Record):
    """Markdown. The first two are said while the question is open, so they give away no key point."""

    plainly: Prose
    """The question in other words."""
    assume: Prose
    why: Prose
    """One level deeper than the model answer."""
    example: Prose


def notes_on(question: Question) -> Notes | None:
    """The question's notes. An imported card has none."""
    return _of_topic(question.track, question.topic).get(question.id)


@cache
def _of_topic(track: str, topic: str) -> dict[str, Notes]:
    path = FOLDER / track / f"{topic}.yaml"
    return read_yaml(path, TypeAdapter(dict[QuestionId, Notes]).validate_python) if path.exists() else {}
