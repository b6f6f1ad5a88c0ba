"""Which bundled problems have been proved as they now stand, so that a quick check knows which have changed."""

import random
from collections.abc import Sequence

from core.decks.checking import machinery
from core.decks.checks import Subject
from core.decks.passes import digest
from corpus import problems

RECORD = problems.FOLDER / "proven.txt"
SAMPLE = 12


def changed_and_sampled(subjects: Sequence[Subject]) -> list[Subject]:
    """Those that differ from the record, and a sample of the rest that is seeded by the runner's code."""
    proven = set(RECORD.read_text().splitlines()) if RECORD.exists() else set()
    same = [subject.question.id for subject in subjects if _line(subject) in proven]
    skipped = set(same) - set(random.Random(machinery()).sample(same, min(SAMPLE, len(same))))
    return [subject for subject in subjects if subject.question.id not in skipped]


def record(subjects: Sequence[Subject]) -> None:
    """Note that all of these have passed, in every language."""
    RECORD.write_text("".join(sorted(f"{_line(subject)}\n" for subject in subjects)))


def _line(subject: Subject) -> str:
    content = (subject.question.model_dump_json(exclude_defaults=True), subject.second)
    return f"{subject.question.id} {digest(content)[:12]}"
