"""The labelled answers, and which of them the adapter learns from."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from corpus.catalogue import Catalogue
from corpus.questions import Question

FOLDER = Path(__file__).with_name("labelled")
_ONE_IN = 16


@dataclass(frozen=True)
class Labelled:
    """An answer, and what it does with its question's rubric."""

    question: Question
    kind: str
    marks: str
    """For each key point: `+` made, `.` left out or `x` contradicted."""
    answer: str
    untrue: bool = False
    """Whether it makes any false claim, on a key point or beside them."""
    misconception: int | None = None

    @property
    def is_right(self) -> bool:
        return set(self.marks) == {"+"} and not self.untrue

    @property
    def is_wrong(self) -> bool:
        return "+" not in self.marks


def read(path: Path, bank: Catalogue) -> Iterator[Labelled]:
    """The answers in a file that lists them under their questions' ids."""
    return (Labelled(bank.concepts[question_id], **row) for question_id, row in listed(path))


def listed(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row of a file of training data, with the question that it is listed under."""
    for question, rows in yaml.load(path.read_bytes(), yaml.CSafeLoader).items():
        for row in rows:
            yield question, row


def everything(bank: Catalogue) -> list[Labelled]:
    """Every answer written for training."""
    return [answer for path in sorted(FOLDER.glob("*.yaml")) for answer in read(path, bank)]


def is_left_out(question: Question) -> bool:
    """Whether the adapter never sees this question, so that it can stand for those of a learner's own deck."""
    return zlib.crc32(question.id.encode()) % _ONE_IN == 0
