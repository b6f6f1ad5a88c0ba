"""A finished mock as it is stored, and its score. Verdicts stay in the ledger, so an overrule changes the score."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from core.domain.attempts import Attempt
from core.domain.grades import Grade, Verdict
from core.turn import Turn
from corpus.questions import Record

_LOOK_BACK = 10


class Ending(StrEnum):
    """How the questions came to an end."""

    FINISHED = "finished"
    TIME = "time"
    STOPPED = "stopped"


class Coding(Record):
    """The coding round. With no attempt, it was set and not begun."""

    title: str
    summary: str = "Not attempted"
    score: float | None = None
    attempt_id: int | None = None
    review: str = ""
    """In Markdown."""
    timed_out: bool = False


class Result(Record):
    """It is data: a new field needs a default."""

    sitting: str
    """The id of its round."""
    day: date
    questions: tuple[str, ...]
    attempts: tuple[int | None, ...]
    """One for each question that was reached; None if it was skipped."""
    minutes: int
    ending: Ending
    topics: tuple[str, ...] = ()
    coding: Coding | None = None
    shown: bool = False


@dataclass(frozen=True, slots=True)
class Marked:
    """A result with the standing grade of each answer, by the question's number."""

    id: int
    result: Result
    answers: dict[int, tuple[Attempt, Grade | None]]

    @property
    def numbers(self) -> range:
        """The questions that are scored. Time running out costs those that were left, and stopping does not."""
        result = self.result
        return range(1, len(result.attempts if result.ending is Ending.STOPPED else result.questions) + 1)

    @property
    def questions(self) -> tuple[str, ...]:
        return self.result.questions[: len(self.numbers)]

    def credit(self, number: int) -> float | None:
        """What the question earned, or None if that is not known."""
        if number not in self.answers:
            return 0
        grade = self.answers[number][1]
        return (grade.verdict if grade else Verdict.UNGRADED).credit

    @property
    def score(self) -> tuple[float, int]:
        """The credit earned, and out of how many."""
        known = [credit for credit in map(self.credit, self.numbers) if credit is not None]
        return sum(known), len(known)

    @property
    def percent(self) -> int | None:
        credit, out_of = self.score
        return round(100 * credit / out_of) if out_of else None

    @property
    def awaits_grades(self) -> bool:
        return any(grade is None for _, grade in self.answers.values())


def marked(turn: Turn, mock_id: int, result: Result) -> Marked:
    """The result as the ledger has it now."""
    ids = {number: id_ for number, id_ in enumerate(result.attempts, 1) if id_}
    found = {number: turn.store.ledger.attempt(turn.learner.id, id_) for number, id_ in ids.items()}
    return Marked(mock_id, result, {number: answer for number, answer in found.items() if answer})


def latest(turn: Turn, before: int | None = None) -> dict[int, Result]:
    """The learner's last few results, newest first."""
    stored = turn.store.mocks.latest(turn.learner.id, _LOOK_BACK, before)
    return {mock_id: Result.model_validate(result) for mock_id, result in stored.items()}


def previous(turn: Turn, mock_id: int) -> Marked | None:
    """The mock to compare with: the last before this one that was not stopped early."""
    whole = (each for each in latest(turn, mock_id).items() if each[1].ending is not Ending.STOPPED)
    return next((marked(turn, *each) for each in whole), None)
