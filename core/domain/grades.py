"""What a grader says about an answer."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol

from corpus.questions import Record, Rubric


class Verdict(StrEnum):
    """The result of one answer."""

    CORRECT = "correct"
    PARTIAL = "partial"
    INCORRECT = "incorrect"
    UNSURE = "unsure"
    UNGRADED = "ungraded"

    @property
    def credit(self) -> float | None:
        """What the verdict adds to accuracy, or None if it stays out of accuracy."""
        return {Verdict.CORRECT: 1.0, Verdict.PARTIAL: 0.5, Verdict.INCORRECT: 0.0}.get(self)


class Mark(StrEnum):
    """How an answer dealt with one key point."""

    MET = "met"
    PARTIAL = "partial"
    MISSING = "missing"
    INCORRECT = "incorrect"


def verdict_of(marks: Sequence[Mark], false_claim: bool) -> Verdict:
    """The verdict that the marks imply. A partial mark is a doubt, so a verdict that turns on one is unsure."""
    faulty = false_claim or Mark.INCORRECT in marks
    if Mark.MET not in marks:
        return Verdict.UNSURE if Mark.PARTIAL in marks and not faulty else Verdict.INCORRECT
    if faulty or Mark.MISSING in marks:
        return Verdict.PARTIAL
    return Verdict.UNSURE if Mark.PARTIAL in marks else Verdict.CORRECT


class Judge(StrEnum):
    """Who gave a verdict."""

    LLM = "llm"
    LOCAL = "local"
    TESTS = "tests"
    KEY = "key"
    LEARNER = "learner"
    ADMIN = "admin"
    NONE = "none"


class Grade(Record):
    """A verdict with its evidence. Stored in the ledger, so a new field needs a default."""

    verdict: Verdict
    score: float | None
    """From 0 to 1 and continuous; None only when ungraded."""
    grader: Judge
    marks: tuple[Mark, ...] = ()
    """One for each key point of the rubric, in order; empty if the points were not judged."""
    quotes: tuple[str, ...] = ()
    """For each key point, the learner's words that its mark rests on, or ""; may be empty if there are none at all."""
    untrue: str = ""
    """The learner's words that are false, though they are on no key point."""
    misconceptions: tuple[int, ...] = ()
    """Positions in the rubric of the misconceptions that the answer expressed."""
    explanation: str = ""
    """An LLM's two sentences, as plain text."""
    model: str = ""
    """The LLM's name, if one graded."""
    addition: str = ""
    """What the learner added when asked a follow-up."""
    similar: str = ""
    """For a card with no answer: the bundled question that is really the same, and its answer, in Markdown."""
    similar_id: str = ""
    fallback: str = ""
    """Why a better grader was passed over, as a clause: "the LLM timed out"."""

    def quote(self, position: int) -> str:
        """The learner's words on that key point, if the grader gave any."""
        return self.quotes[position] if position < len(self.quotes) else ""

    @property
    def is_final(self) -> bool:
        """Whether there is no judgement in it to overrule: tests or a key decided, or nothing was handed in."""
        return self.grader in (Judge.TESTS, Judge.KEY) or (
            self.grader is Judge.NONE and self.verdict is Verdict.INCORRECT
        )

    approach: int = 0
    """For a coding problem, the approach that the marks are about: 0 is the reference's, and then its others."""


class GraderUnavailableError(Exception):
    """The grader gave no usable result. The message is a clause fit for `Grade.fallback`, free of secrets."""


class Grader(Protocol):
    """Judges an answer against a rubric."""

    async def grade(self, rubric: Rubric, answer: str) -> Grade:
        """Return a grade, or raise `GraderUnavailableError`."""
