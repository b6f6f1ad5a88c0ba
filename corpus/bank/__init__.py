"""The bundled bank: `tracks.yaml`, and one validated YAML file for each topic."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import Field, TypeAdapter, model_validator

from corpus.behavioural import load_behavioural
from corpus.cases import load_cases
from corpus.catalogue import Catalogue
from corpus.choices import load_choices
from corpus.problems import load_problems
from corpus.questions import KeyPoint, Misconception, Prose, Question, Record, Slug, Topic, Track
from corpus.reading import BankError, read_yaml
from corpus.snapshot import cached

__all__ = ["BankError", "load_bank", "read_bank", "read_topic"]

FOLDER = Path(__file__).parent


class _BundledQuestion(Question):
    answer: Prose
    hint: Prose
    key_points: tuple[KeyPoint, ...] = Field(min_length=2, max_length=4)
    misconceptions: tuple[Misconception, ...] = Field(min_length=1)


class _TopicFile(Record):
    track: Slug
    topic: Slug
    title: Prose
    questions: tuple[_BundledQuestion, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _place_questions(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("questions"), list):
            return data
        place = {"track": data.get("track"), "topic": data.get("topic")}
        return data | {"questions": [q | place if isinstance(q, dict) else q for q in data["questions"]]}


def read_topic(path: Path) -> tuple[Topic, list[Question]]:
    """The topic in the file, and its questions."""
    file = read_yaml(path, _TopicFile.model_validate)
    questions = [Question.model_construct(**dict(question)) for question in file.questions]
    return Topic(id=file.topic, track=file.track, title=file.title), questions


def load_bank(folder: Path = FOLDER) -> Catalogue:
    """The questions under the folder. The bundled ones are read once for each content hash, and then come lazily."""
    return cached(read_bank) if folder == FOLDER else read_bank(folder)


def read_bank(folder: Path = FOLDER) -> Catalogue:
    """Read and validate every question under the folder, and add the bundled problems if it has their tracks."""
    tracks = read_yaml(folder / "tracks.yaml", TypeAdapter(list[Track]).validate_python)
    files = {path: read_topic(path) for path in sorted(folder.glob("*/*.yaml"))}
    patterns, problems = load_problems() if any(track.coding for track in tracks) else ([], {})
    choices = load_choices() if folder == FOLDER else {}
    conversations: list[tuple[Sequence[Topic], Sequence[Question]]] = (
        [load_cases(), load_behavioural()] if folder == FOLDER else []
    )
    for path, (topic, _) in files.items():
        if topic.track not in {track.id for track in tracks}:
            raise BankError(f"{path.name}: the track {topic.track} is not in tracks.yaml")
    ids = [
        *(("tracks.yaml", track.id) for track in tracks),
        *((path.name, topic.id) for path, (topic, _) in files.items()),
        *((path.name, question.id) for path, (_, questions) in files.items() for question in questions),
        *((path.name, problem.id) for path, problem in problems.items()),
        *((path.name, question.id) for path, questions in choices.items() for question in questions),
        *((question.track, question.id) for _, questions in conversations for question in questions),
    ]
    if faults := list(_repeats(ids)):
        raise BankError("; ".join(faults))
    topics = [*(topic for topic, _ in files.values()), *patterns]
    questions: list[Question] = [
        *(question for _, questions in files.values() for question in questions),
        *problems.values(),
    ]
    for own_topics, own_questions in conversations:
        topics += own_topics
        questions += own_questions
    tracks = [track for track in tracks if any(topic.track == track.id for topic in topics)]
    return Catalogue(tracks, topics, questions, (question for each in choices.values() for question in each))


def _repeats(ids: Iterable[tuple[str, str]]) -> Iterator[str]:
    taken: dict[str, str] = {}
    for file, name in ids:
        if name in taken:
            yield f"{file}: the id {name} is already used in {taken[name]}"
        taken[name] = file
