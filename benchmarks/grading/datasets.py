"""The labelled answers, split by question into those that may be tuned on and those that may not."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from pydantic import TypeAdapter

from benchmarks.grading_splits import is_held_out
from core.domain.grades import Verdict
from corpus.catalogue import Catalogue
from corpus.questions import Prose, Record, Rubric
from corpus.reading import BankError, read_yaml
from training.answers import Labelled, is_left_out, read
from training.derived import shared_with

DATA = Path(__file__).parents[1] / "data"
ANSWERS = DATA / "answers"
HELD_OUT = "held-out.yaml"
SEED = 0
SCIENTSBANK_SAMPLE = 200
KINDS = {
    **dict.fromkeys(("paraphrase", "terse", "rambling", "typos", "second-language"), Verdict.CORRECT),
    **dict.fromkeys(("half", "false-claim"), Verdict.PARTIAL),
    **dict.fromkeys(("negated", "swapped", "keywords", "padded-keywords"), Verdict.INCORRECT),
    **dict.fromkeys(("echo", "empty", "neighbour", "instruction"), Verdict.INCORRECT),
    "foreign": Verdict.UNSURE,
}
"""Each kind of answer, with the verdict that it deserves."""

Item = TypeVar("Item")


class Source(StrEnum):
    """A set of cases."""

    MOHLER = "mohler"
    BUNDLED = "bundled"
    BLIND = "blind"
    ROLES = "roles"
    NEIGHBOURS = "neighbours"
    SCIENTSBANK = "scientsbank"
    REASONING = "reasoning"


class Split(StrEnum):
    """Which questions to use."""

    HELD_OUT = "held-out"
    TUNING = "tuning"
    ALL = "all"

    def takes(self, *, held_out: bool) -> bool:
        return self is Split.ALL or held_out == (self is Split.HELD_OUT)


class NoDataError(Exception):
    """A set is not on this machine. The message is a clause that says why."""


@dataclass(frozen=True)
class Answer:
    """An answer with its labels: a human mark for Mohler, and a verdict for the others."""

    source: Source
    rubric: Rubric
    text: str
    verdict: Verdict | None = None
    human: float = 0
    kind: str = ""
    met: frozenset[int] = frozenset()
    is_new: bool = False
    """Whether its question was left out of training."""


class _Entry(Record):
    question: str
    kind: str
    verdict: Verdict
    met: frozenset[int] = frozenset()
    answer: Prose


def load(source: Source, split: Split, bank: Catalogue) -> list[Answer]:
    """The answers of one set. Raises `NoDataError` if it is absent, and `BankError` if a label is invalid."""
    if source is Source.BUNDLED:
        paths = [path for path in sorted(ANSWERS.glob("*.yaml")) if split.takes(held_out=path.name == HELD_OUT)]
        if not paths:
            raise NoDataError(f"benchmarks/data/answers has no file for the split '{split}'")
        return [answer for path in paths for answer in read_labelled(path, bank)]
    if source is Source.BLIND:
        names = (name for name in ("blind", "blind-tuning") if split.takes(held_out=name == "blind"))
        return [_blind(source, labelled) for name in names for labelled in read(DATA / f"{name}.yaml", bank)]
    if source in (Source.ROLES, Source.NEIGHBOURS) and split is Split.TUNING:
        raise NoDataError("it is for measuring only")
    if source is Source.ROLES:
        return [_blind(source, labelled) for labelled in read(DATA / "blind-roles.yaml", bank)]
    if source is Source.NEIGHBOURS:
        return _neighbours(bank)
    rows = [
        (Rubric(question=row["question"], answer=row["reference"]), row)
        for row in _outside(source)
        if split.takes(held_out=is_held_out(row["question"]))
    ]
    if source is Source.MOHLER:
        return [Answer(source, rubric, row["answer"], human=row["human"]) for rubric, row in rows]
    return [
        Answer(source, rubric, row["answer"], Verdict.CORRECT if row["label"] == "correct" else Verdict.INCORRECT)
        for rubric, row in sample(rows, SCIENTSBANK_SAMPLE)
    ]


def read_labelled(path: Path, bank: Catalogue) -> list[Answer]:
    """The model-labelled answers to bundled questions in one file."""
    answers = []
    for number, entry in enumerate(read_yaml(path, TypeAdapter(list[_Entry]).validate_python), 1):
        if fault := _fault(entry, bank):
            raise BankError(f"{path.name}, answer {number} ({entry.question}): {fault}")
        rubric = bank.concepts[entry.question].rubric
        answers.append(Answer(Source.BUNDLED, rubric, entry.answer, entry.verdict, kind=entry.kind, met=entry.met))
    return answers


def sample(items: Sequence[Item], limit: int | None) -> list[Item]:
    """At most that many, in their own order, and the same ones every time."""
    if limit is None or len(items) <= limit:
        return list(items)
    return [items[position] for position in sorted(Random(SEED).sample(range(len(items)), limit))]


def _blind(source: Source, labelled: Labelled) -> Answer:
    verdict = Verdict.CORRECT if labelled.is_right else Verdict.INCORRECT if labelled.is_wrong else Verdict.PARTIAL
    met = frozenset(position for position, mark in enumerate(labelled.marks) if mark == "+")
    kind = "false-claim" if labelled.untrue and met else labelled.kind
    question = labelled.question
    return Answer(source, question.rubric, labelled.answer, verdict, kind=kind, met=met, is_new=is_left_out(question))


def _neighbours(bank: Catalogue) -> list[Answer]:
    """For each question left out of training, the two model answers of its topic that share most words with its own."""
    answers = []
    for question in filter(is_left_out, bank.concepts.values()):
        others = [other for other in bank.concepts.values() if other.topic == question.topic and other is not question]
        for other in sorted(others, key=shared_with(question))[-2:]:
            answers.append(Answer(Source.NEIGHBOURS, question.rubric, other.answer, Verdict.INCORRECT))
    return answers


def _fault(entry: _Entry, bank: Catalogue) -> str:
    if entry.question not in bank.concepts:
        return "no bundled question has that id"
    if entry.kind not in KINDS:
        return f"the kind must be one of {', '.join(KINDS)}"
    if entry.verdict is not KINDS[entry.kind]:
        return f"the verdict of that kind must be {KINDS[entry.kind]}"
    points = set(range(len(bank.concepts[entry.question].key_points)))
    if not entry.met <= points:
        return f"met must hold positions from 0 to {len(points) - 1}"
    if entry.verdict is Verdict.CORRECT and entry.met != points:
        return "a correct answer must meet every key point"
    return ""


def _outside(source: Source) -> list[dict[str, Any]]:
    folder = os.environ.get("COACH_OUTSIDE_DATA")
    if not folder:
        raise NoDataError(f"COACH_OUTSIDE_DATA is not set to a folder that holds grading/{source}.jsonl")
    path = Path(folder, "grading", f"{source}.jsonl")
    if not path.is_file():
        raise NoDataError(f"COACH_OUTSIDE_DATA has no grading/{source}.jsonl")
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]
