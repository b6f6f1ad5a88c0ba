"""System design cases: their model, and the bundled ones, in a YAML file each."""

import ast
import operator
from collections.abc import Callable, Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from corpus.questions import KeyPoint, Prose, Question, QuestionId, Record, Topic
from corpus.reading import read_yaml

FOLDER = Path(__file__).parent
TOPIC = Topic(id="cases", track="cases", title="Cases")
STAGES = ("Requirements", "Estimates", "API and data model", "Architecture", "Deep dives")

Level = Literal["mid", "senior", "staff"]
Measure = Literal["rate", "bytes", "throughput", "count"]

_CONSTANTS = {"day": 86_400.0, "year": 365.0}
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Fact(Record):
    """A line of the fact sheet, which the interviewer gives only when asked."""

    about: Prose
    key: bool = False
    """Whether never asking for it counts against the candidate."""
    asked: tuple[Prose, ...] = Field(min_length=1)
    reply: Prose
    values: dict[str, float] = Field(default_factory=dict)


class Estimate(Record):
    """A figure that follows from the facts."""

    name: Prose
    cues: tuple[Prose, ...] = Field(min_length=1)
    measure: Measure
    formula: Prose
    working: Prose
    value: float = Field(gt=0)
    """What the formula comes to, in events a second, bytes, bytes a second or things. The case works it out."""


class Point(KeyPoint):
    """A decision with its reason or its cost. `also` has the other sound ways to settle the same matter."""

    about: Prose
    probe: Prose
    concept: QuestionId
    level: Level


class Stage(Record):
    """A stage, by a strong candidate's words for it."""

    reference: Prose


class Argued(Stage):
    """A stage that is graded by its points."""

    points: tuple[Point, ...] = Field(min_length=1)


class Architecture(Argued):
    """The stage that is drawn."""

    diagram: tuple[Prose, ...] = Field(min_length=1)


class Dive(Argued):
    """A deep dive, and what makes it worth asking."""

    question: Prose
    said: tuple[Prose, ...] = ()
    left_out: int | None = Field(None, ge=1)
    """The architecture point, counting from 1, whose absence invites it."""
    hint: Prose


class Stages(Record):
    """All that comes before the deep dives."""

    requirements: Stage
    estimates: Stage
    api: Argued
    architecture: Architecture


class Case(Question):
    """A system to design. Its `question` is the prompt, and its `answer` all the reference words together."""

    title: Prose
    plainly: Prose
    facts: tuple[Fact, ...] = Field(min_length=1)
    estimates: tuple[Estimate, ...] = Field(min_length=1)
    stages: Stages
    dives: tuple[Dive, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if not any(fact.key for fact in self.facts):
            raise ValueError("at least one fact must be key")
        if any((dive.left_out or 0) > len(self.stages.architecture.points) for dive in self.dives):
            raise ValueError("a dive's left_out must be the number of an architecture point")
        return self

    @classmethod
    def written(cls, data: Any) -> Self:
        """The case that a file's content describes."""
        if not isinstance(data, dict):
            return cls.model_validate(data)
        sheet = _Sheet.model_validate(data)
        rest = {name: value for name, value in data.items() if name != "prompt"}
        placed = {"track": TOPIC.track, "topic": TOPIC.id, "question": sheet.prompt, "answer": ""}
        case = cls.model_validate(rest | placed | {"estimates": sheet.estimates})
        return case.model_copy(update={"answer": "\n\n".join(case.references.values())})

    @property
    def references(self) -> dict[str, str]:
        """A strong candidate's words for each stage, by its name. The last has those for every deep dive."""
        words = [stage.reference for _, stage in self.stages]
        return dict(zip(STAGES, [*words, "\n\n".join(dive.reference for dive in self.dives)], strict=True))

    @property
    def points(self) -> tuple[Point, ...]:
        return tuple(point for part, _ in self.parts for point in part.points)

    @property
    def parts(self) -> list[tuple[Argued, range]]:
        """The API, the architecture and each deep dive, with the positions of its own among `points`."""
        parts = (self.stages.api, self.stages.architecture, *self.dives)
        ends = accumulate(len(part.points) for part in parts)
        return [(part, range(end - len(part.points), end)) for part, end in zip(parts, ends, strict=True)]

    @property
    def headline(self) -> str:
        return self.title

    def listing(self) -> dict[str, Any]:
        stages = [{"name": name, "reference": words} for name, words in self.references.items()]
        return self.flattened().listing() | {"kind": "design", "title": self.title, "stages": stages}

    def flattened(self) -> Question:
        """The prompt and the reference words, without the fact sheet or the points."""
        return Question(**self.model_dump(include=set(Question.model_fields)))


class _Sheet(Record, extra="ignore"):
    """The part of a file from which its estimates are worked out."""

    prompt: Prose
    facts: tuple[Fact, ...]
    estimates: tuple[dict[str, Any], ...]

    @model_validator(mode="after")
    def _work_out(self) -> Self:
        names = [*_CONSTANTS, *(name for fact in self.facts for name in fact.values)]
        if repeated := sorted({name for name in names if names.count(name) > 1}):
            raise ValueError(f"each value needs a name of its own: {', '.join(repeated)}")
        values = _CONSTANTS | {name: value for fact in self.facts for name, value in fact.values.items()}
        for estimate in self.estimates:
            formula = str(estimate.get("formula", ""))
            try:
                estimate["value"] = _evaluate(ast.parse(formula, mode="eval").body, values)
            except (SyntaxError, ValueError, ZeroDivisionError) as error:
                raise ValueError(f"the formula “{formula}” cannot be worked out: {error}") from error
        return self


def _evaluate(node: ast.expr, values: Mapping[str, float]) -> float:
    match node:
        case ast.Constant(value=int() | float() as number):
            return float(number)
        case ast.Name(id=name) if name in values:
            return values[name]
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_evaluate(left, values), _evaluate(right, values))
    raise ValueError(f"{ast.unparse(node)} is not a number, a fact's value or one of + - * /")


def load_cases() -> tuple[list[Topic], list[Case]]:
    """The one topic and its cases, or nothing if there are no files."""
    cases = [read_yaml(path, Case.written) for path in sorted(FOLDER.glob("*.yaml"))]
    return [TOPIC] if cases else [], cases
