"""The labelled answers that the local grader is fitted on and measured against."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

import yaml

from corpus.catalogue import Catalogue
from corpus.questions import Rubric

_DATA = Path(__file__).with_name("data")
_DENYING = ("negated", "swapped")


@dataclass(frozen=True)
class Example:
    """An answer with a label for each key point: + made, . left out, x contradicted."""

    rubric: Rubric
    answer: str
    labels: str
    kind: str = ""
    misconceived: bool = False


def labelled(name: str, bank: Catalogue) -> list[Example]:
    """The model-labelled answers in `data/answers-NAME.yaml`."""
    examples = []
    path = _DATA / f"answers-{name}.yaml"
    for question_id, lines in yaml.safe_load(path.read_bytes()).items():
        question = bank.questions[question_id]
        for line in lines.splitlines():
            kind, labels, answer = line.split(" | ", 2)
            if len(labels.rstrip("!")) != len(question.key_points):
                raise SystemExit(f"{path.name}: {question_id} has {len(question.key_points)} key points; relabel it")
            examples.append(Example(question, answer, labels.rstrip("!"), kind, labels.endswith("!")))
    return examples


def tuning(bank: Catalogue) -> list[Example]:
    """The model-labelled answers in `data/answers/tuning-*.yaml`, which do not say where a false claim is."""
    examples = []
    for path in sorted(_DATA.glob("answers/tuning-*.yaml")):
        for row in yaml.safe_load(path.read_bytes()):
            question, unmet = bank.questions[row["question"]], "x" if row["kind"] in _DENYING else "."
            labels = "".join("+" if n in row.get("met", ()) else unmet for n in range(len(question.key_points)))
            examples.append(Example(question, row["answer"], labels, row["kind"]))
    return examples


def mohler() -> list[tuple[Rubric, str, float]]:
    """Students' answers with their human graders' mean mark out of 5, or none without COACH_OUTSIDE_DATA."""
    folder = os.environ.get("COACH_OUTSIDE_DATA")
    if not folder:
        return []
    rows = map(json.loads, Path(folder, "grading/mohler.jsonl").read_bytes().splitlines())
    return [(Rubric(question=row["question"], answer=row["reference"]), row["answer"], row["human"]) for row in rows]
