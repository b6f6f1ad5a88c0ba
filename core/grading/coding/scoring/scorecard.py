"""The result of a reasoning round. It is stored, so the values here never change and a new field needs a default."""

from enum import StrEnum

from corpus.questions import Record


class Part(StrEnum):
    """What a reasoning round is scored on."""

    APPROACH = "approach"
    CODE = "code"
    CONSISTENCY = "consistency"
    FOLLOW_UP_1 = "followup1"
    FOLLOW_UP_2 = "followup2"

    @property
    def weight(self) -> int:
        """In per cent."""
        return {Part.APPROACH: 35, Part.CODE: 30, Part.CONSISTENCY: 15}.get(self, 10)

    @property
    def label(self) -> str:
        return self.value.replace("followup", "follow-up ")


FOLLOW_UPS = (Part.FOLLOW_UP_1, Part.FOLLOW_UP_2)


class Cap(StrEnum):
    """A fault that no other part can make up for."""

    INCORRECT_APPROACH = "incorrect-approach"
    FAILING_CODE = "failing-code"

    @property
    def limit(self) -> float:
        return 4.0 if self is Cap.INCORRECT_APPROACH else 5.0


class Tag(StrEnum):
    """Something to correct, the most pressing first."""

    MISCONCEPTION = "misconception"
    INCORRECT_APPROACH = "incorrect-approach"
    FAILING_CODE = "failing-code"
    EDGE_CASES = "edge-cases"
    TOO_SLOW = "too-slow"
    INCOMPLETE_APPROACH = "incomplete-approach"
    MISJUDGED_COMPLEXITY = "misjudged-complexity"
    INCONSISTENT = "inconsistent"
    WEAK_JUSTIFICATION = "weak-justification"
    WEAK_ADAPTATION = "weak-adaptation"


class Scorecard(Record):
    """A score, and how it came about."""

    score: float | None
    """From 0 to 10, to one decimal place; None if the code was not run, or the approach may be incorrect."""
    parts: dict[Part, float | None]
    """Every part, from 0 to 1, or None if it is unavailable."""
    uncapped: float | None = None
    caps: tuple[Cap, ...] = ()
    """Those that the uncapped score was above, the lowest first."""
    tags: tuple[Tag, ...] = ()

    @property
    def rests_on(self) -> tuple[Part, ...]:
        return tuple(part for part in Part if self.parts.get(part) is not None)

    @property
    def unavailable(self) -> tuple[Part, ...]:
        return tuple(part for part in Part if self.parts.get(part) is None)
