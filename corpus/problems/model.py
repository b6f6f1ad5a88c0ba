"""The model of a coding problem. As a question, a problem asks for its approach, and its rubric grades that."""

import json
import re
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, JsonValue, StringConstraints, model_validator

from corpus.problems import signature as signatures
from corpus.problems.signature import Signature
from corpus.questions import KeyPoint, Prose, Question, Record, Rubric, Slug

GENERATED = "generated/"
"""How the id of a problem starts, if an LLM wrote it for one learner."""
IMPORTED = "code-"
"""How an imported problem's key in its deck starts."""

_Text = Annotated[str, StringConstraints(strip_whitespace=True)]


class Edge(StrEnum):
    """What a hidden case turns on."""

    TYPICAL = "typical"
    EMPTY = "empty"
    SINGLE = "single"
    DUPLICATES = "duplicates"
    NEGATIVES = "negatives"
    BOUNDARY = "boundary"
    NO_ANSWER = "no-answer"
    ORDER = "order"
    CYCLES = "cycles"
    NULLS = "nulls"
    TIES = "ties"
    LARGE = "large"

    @property
    def phrase(self) -> str:
        """As it reads in a sentence: "it fails on …"."""
        return {
            Edge.TYPICAL: "ordinary input",
            Edge.EMPTY: "empty input",
            Edge.SINGLE: "a single item",
            Edge.NEGATIVES: "negatives and zero",
            Edge.BOUNDARY: "boundary values",
            Edge.NO_ANSWER: "input with no answer",
            Edge.ORDER: "unusual order or shape",
            Edge.NULLS: "NULLs",
            Edge.LARGE: "a large input",
        }.get(self, self.value)


class Growth(StrEnum):
    """How running time grows, as far as a measurement can tell. Linear includes n log n."""

    SUBLINEAR = "sublinear"
    LINEAR = "linear"
    QUADRATIC = "quadratic"
    WORSE = "worse"

    @property
    def rank(self) -> int:
        return list(Growth).index(self)


class Shape(StrEnum):
    """What a JSON value is turned into for the code, and back from."""

    JSON = "json"
    LINKED_LIST = "linked-list"
    """A list of values; empty is None. One whose end links back is `{"values": […], "back_to": position}`."""
    LINKED_LISTS = "linked-lists"
    TREE = "tree"
    """Values level by level, with null for a missing child; empty is None."""
    GRAPH = "graph"
    """The neighbours of the nodes with the values 1, 2 and so on; empty is None. A result must be a copy."""

    @classmethod
    def of(cls, kind: str) -> "Shape":
        """The shape of a signature's type."""
        shapes = {"ListNode": cls.LINKED_LIST, "ListNode[]": cls.LINKED_LISTS, "TreeNode": cls.TREE}
        return (shapes | {"GraphNode": cls.GRAPH}).get(kind, cls.JSON)


class Target(Record):
    """The complexity to aim for. `growth` is the time in the `n` of the problem's `scaled` inputs, if it has them."""

    time: _Text = ""
    space: _Text = "O(1)"
    growth: Growth | None = None
    large: int | None = Field(None, gt=0)
    """The `n`, within the constraints, at which too slow a solution shows in a compiled language.

    Where the slow way is exponential, keep it small enough for a memo with text keys to pass.
    """


class WrongSolution(Record):
    """A mistake that people make, which the cases or the growth check must catch."""

    why: Prose
    code: Prose


class Approach(Record):
    """An accepted way to solve the problem, other than the reference's."""

    answer: Prose
    key_points: tuple[KeyPoint, ...] = Field(min_length=2, max_length=4)


class Problem(Question):
    """`question` is the statement; `answer`, `key_points` and `misconceptions` are about the reference's approach.

    Only an imported one may have less than `LEAST` asks for, and a round leaves out whatever it lacks.
    """

    LEAST: ClassVar[dict[str, int]] = {"hints": 4, "follow_ups": 2} | dict.fromkeys(
        ("answer", "patterns", "constraints", "reference", "mistakes", "wrong", "inputs"), 1
    )

    title: Prose
    answer: _Text = ""
    patterns: tuple[Slug, ...] = ()
    """Topic ids, the problem's own first."""
    constraints: tuple[Prose, ...] = ()
    reference: _Text = ""
    target: Target = Target()
    hints: tuple[Prose, ...] = ()
    """A conceptual question, a structural hint, an edge-case warning and a partial reveal; if imported, any."""
    other_approaches: tuple[Approach, ...] = ()
    mistakes: tuple[Prose, ...] = ()
    follow_ups: tuple[Rubric, ...] = Field((), max_length=2)
    wrong: tuple[WrongSolution, ...] = ()
    imported: bool = False
    provenance: str = ""
    """Where a problem that is not bundled came from. It is shown wherever the statement is."""

    def listing(self) -> dict[str, Any]:
        fields = self.model_dump(mode="json")
        return {"kind": fields.pop("language"), **fields}

    banned_libraries: dict[str, tuple[Prose, ...]] = Field(default_factory=dict)
    """By language: what solves the problem outright, and so may not be used when it is set from scratch."""

    @property
    def headline(self) -> str:
        return self.title

    @property
    def has_answer(self) -> bool:
        return True

    @property
    def has_rubric(self) -> bool:
        """Whether there is anything to grade an approach against."""
        return bool(self.answer)

    @property
    def givens(self) -> dict[str, object]:
        """What a grader must know besides the statement and the constraints."""
        return {}

    @property
    def asks_for_class(self) -> bool:
        return False

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.imported:
            return self
        faults = [
            f"{name} is missing" if least == 1 else f"{name} needs at least {least} items"
            for name, least in self.LEAST.items()
            if len(getattr(self, name)) < least
        ]
        faults += ["hints has over 4 items"] * (len(self.hints) > self.LEAST["hints"])
        faults += ["target needs a time and a space"] * (not (self.target.time and self.target.space))
        if faults:
            raise ValueError("; ".join(faults))
        return self


class Call(Record):
    """Arguments and the right result. For a class: method names and their arguments, and each call's result."""

    args: tuple[JsonValue, ...]
    expected: JsonValue
    explanation: str = ""
    edge: Edge = Edge.TYPICAL


class Interface(Record):
    """How code is called, and how its result is compared."""

    entry: Prose
    """A function, a method of `class Solution`, or with `design`, a class."""
    design: bool = False
    takes: tuple[Shape, ...] = ()
    """By position; JSON where it is left out."""
    returns: Shape = Shape.JSON
    in_place: int | None = None
    """The position of the argument that is the result, if the code changes it instead of returning one."""
    order: Literal["exact", "any", "any-nested"] = "exact"
    """Whether the result's items, and also the items of those, may come in any order."""
    checker: str = ""
    """Where several results are right: Python that defines `check(args, result) -> bool`."""

    @classmethod
    def of(cls, signature: Signature) -> Self:
        """The interface that a signature implies. A function that returns nothing changes its first argument."""
        if signature.methods:
            return cls(entry=signature.name, design=True)
        takes = tuple(map(Shape.of, signature.params))
        return cls(
            entry=signature.name,
            takes=takes if set(takes) != {Shape.JSON} else (),
            returns=Shape.of(signature.returns),
            in_place=0 if signature.returns == signatures.VOID and takes else None,
        )


class PythonProblem(Problem):
    """A problem that is answered with a function or a class."""

    LEAST = Problem.LEAST | {"samples": 2, "hidden": 6}

    language: Literal["python"]
    signature: str = ""
    """As `corpus.problems.signature` describes. It gives the starter, and all of the interface but how to compare."""
    interface: Interface
    starter: Prose
    references: dict[str, Prose] = Field(default_factory=dict)
    """The reference in the other languages, by their fence tags."""
    samples: tuple[Call, ...] = Field(min_length=1)
    hidden: tuple[Call, ...] = ()
    inputs: _Text = ""
    """Python that defines `random_args(rng)`, and for a target growth `scaled(n, rng)`, the worst case of size n."""

    @property
    def asks_for_class(self) -> bool:
        return self.interface.design

    @property
    def typed(self) -> Signature | None:
        """The signature, or the one that the starter's annotations give. With neither, only Python can answer."""
        if self.signature:
            return signatures.parse(self.signature)
        values = json.dumps([[case.args, case.expected] for case in (*self.samples, *self.hidden)])
        found = signatures.from_python(self.starter, wide=bool(re.search(r"\d{10}", values)))
        return found if found and not self._misfit(found) else None

    @property
    def solutions(self) -> dict[str, str]:
        """Every reference by its language's tag, Python's first if there is one."""
        return ({"python": self.reference} if self.reference else {}) | self.references

    def listing(self) -> dict[str, Any]:
        return super().listing() | {"reference": next(iter(self.solutions.values())), "references": self.solutions}

    def _misfit(self, signature: Signature) -> str:
        misfits = (signature.misfit(case.args, case.expected) for case in (*self.samples, *self.hidden))
        return next(filter(None, misfits), "")

    @model_validator(mode="before")
    @classmethod
    def _follows_the_signature(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and data.get("signature") and isinstance(data["signature"], str)):
            return data
        signature, given = signatures.parse(data["signature"]), data.get("interface") or {}
        interface = Interface.of(signature).model_dump() | given if isinstance(given, dict) else given
        return {"starter": signatures.in_python(signature), **data, "interface": interface}

    @model_validator(mode="after")
    def _cases_fit_the_signature(self) -> Self:
        if self.signature and (misfit := self._misfit(signatures.parse(self.signature))):
            raise ValueError(f"a case does not fit the signature: {misfit}")
        return self

    @model_validator(mode="after")
    def _samples_are_explained(self) -> Self:
        if not (self.imported or all(sample.explanation for sample in self.samples)):
            raise ValueError("every sample needs an explanation")
        return self


Rows = tuple[tuple[str | int | float | None, ...], ...]


class DataSet(Record):
    """The rows of each table, and the right result. A table that is left out is empty."""

    tables: dict[str, Rows]
    expected: Rows
    explanation: str = ""
    edge: Edge = Edge.TYPICAL


class SqlProblem(Problem):
    """A problem that is answered with one statement. The reference runs in every dialect; other SQL is SQLite's."""

    LEAST = Problem.LEAST | {"hidden": 4}

    language: Literal["sql"]
    tables: dict[str, dict[str, Prose]]
    """Each table's columns, with their types."""
    columns: tuple[Prose, ...]
    """The result's columns. They are compared by position, not by name."""
    ordered: bool
    changes: str = ""
    """The table that one UPDATE or DELETE must change, if that is the task. Its rows afterwards are the result."""
    samples: tuple[DataSet, ...] = Field(min_length=1)
    hidden: tuple[DataSet, ...] = ()
    inputs: _Text = ""
    """Python that defines `random_tables(rng)`, which returns rows by table."""

    @property
    def givens(self) -> dict[str, object]:
        return {"tables": self.tables} | ({"table_to_change": self.changes} if self.changes else {})

    @model_validator(mode="after")
    def _result_is_the_changed_table(self) -> Self:
        if self.changes and (self.ordered or self.columns != tuple(self.tables.get(self.changes, ()))):
            raise ValueError("`changes` must name a table, with `columns` as its columns and `ordered` false")
        return self


AnyProblem = PythonProblem | SqlProblem


def is_problem_id(question_id: str) -> bool:
    """Whether the id is a coding problem's, even one that has since been withdrawn."""
    space, _, key = question_id.partition("/")
    return key.startswith(IMPORTED) if space.startswith("deck-") else f"{space}/" in ("code/", GENERATED)
