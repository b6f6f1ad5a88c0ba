"""The bundled coding problems: `topics.yaml`, and a folder for each topic with one YAML file for each problem."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

from corpus.problems.model import AnyProblem
from corpus.questions import Topic
from corpus.reading import BankError, read_yaml

FOLDER = Path(__file__).parent
_PROBLEM: TypeAdapter[AnyProblem] = TypeAdapter(
    Annotated[AnyProblem, Field(discriminator="language")], config=ConfigDict(defer_build=True)
)


def read_problem(path: Path) -> AnyProblem:
    """The problem in the file. Its topic is its first pattern, and its plain hint is the first of its four."""

    def validate(data: Any) -> AnyProblem:
        if isinstance(data, dict):
            firsts = {
                name: data[name][0] for name in ("patterns", "hints") if data.get(name) and isinstance(data[name], list)
            }
            track = "sql-coding" if data.get("language") == "sql" else "coding"
            data = {"track": track, "topic": firsts.get("patterns"), "hint": firsts.get("hints")} | data
        return _PROBLEM.validate_python(data)

    return read_yaml(path, validate)


def load_problems() -> tuple[list[Topic], dict[Path, AnyProblem]]:
    """The topics that have problems, and each problem by its file."""
    topics = read_yaml(FOLDER / "topics.yaml", TypeAdapter(list[Topic]).validate_python)
    problems = {path: read_problem(path) for topic in topics for path in sorted((FOLDER / topic.id).glob("*.yaml"))}
    for path, problem in problems.items():
        if problem.topic != path.parent.name or not set(problem.patterns) <= {topic.id for topic in topics}:
            raise BankError(f"{path.name}: patterns must be ids from topics.yaml, starting with {path.parent.name}")
    return [topic for topic in topics if any(problem.topic == topic.id for problem in problems.values())], problems
