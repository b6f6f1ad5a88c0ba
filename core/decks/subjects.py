"""Reads the questions to check: the bundled bank, or files of our YAML."""

from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from core.decks.checks import Subject
from corpus import problems
from corpus.bank import load_bank, read_topic
from corpus.questions import Prose, Question, Topic, Track
from corpus.reading import BankError, read_yaml

_SECOND = "second"
_LISTS: dict[str, TypeAdapter[Any]] = {"tracks.yaml": TypeAdapter(list[Track]), "topics.yaml": TypeAdapter(list[Topic])}


def read_bundled() -> tuple[list[Subject], list[str]]:
    """Every bundled question, and the faults met in reading them."""
    bank = load_bank()
    questions = {**bank.concepts, **bank.problems}
    seconds, faults = _second_solutions([problems.FOLDER / _SECOND])
    faults += [f"{name}: there is a second solution, but no such problem" for name in seconds if name not in questions]
    return [Subject(question, seconds.get(name), is_bundled=True) for name, question in questions.items()], faults


def read_path(path: Path) -> tuple[list[Subject], list[str]]:
    """The questions in a file or under a folder, and a fault for each file that is invalid."""
    path = path.resolve()
    files = sorted(file for file in path.rglob("*") if file.suffix in (".yaml", ".yml")) if path.is_dir() else [path]
    if not path.exists() or not files:
        raise BankError(f"There is no YAML file at {path}.")
    files = [file for file in files if file.parent.name != _SECOND]
    seconds, faults = _second_solutions(sorted({folder / _SECOND for file in files for folder in file.parents[:2]}))
    subjects: dict[str, Subject] = {}
    for file in files:
        try:
            questions = _read(file)
        except BankError as error:
            faults.append(str(error))
            continue
        for question in questions:
            if question.id in subjects:
                faults.append(f"{file.name}: the id {question.id} is used twice")
            bundled = file.is_relative_to(problems.FOLDER.resolve())
            subjects[question.id] = Subject(question, seconds.get(question.id), is_bundled=bundled)
    return list(subjects.values()), faults


def _read(file: Path) -> list[Question]:
    if file.name in _LISTS:
        read_yaml(file, _LISTS[file.name].validate_python)
        return []
    if read_yaml(file, lambda data: isinstance(data, dict) and "language" in data):
        return [problems.read_problem(file)]
    return read_topic(file)[1]


def _second_solutions(folders: list[Path]) -> tuple[dict[str, str], list[str]]:
    solutions: dict[str, str] = {}
    faults = []
    for file in (file for folder in folders for file in sorted(folder.glob("*.yaml"))):
        try:
            solutions |= read_yaml(file, TypeAdapter(dict[str, Prose]).validate_python)
        except BankError as error:
            faults.append(str(error))
    return solutions, faults
