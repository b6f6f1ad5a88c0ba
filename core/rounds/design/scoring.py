"""From what was found to a score, a verdict and a level, by arithmetic alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from core.domain.grades import Verdict
from core.grading.design import Finding, Findings
from core.rounds.design.estimates import Checked
from core.rounds.design.state import Stage, dive_points
from corpus.cases import Case, Level

WEIGHTS = {Stage.REQUIREMENTS: 0.15, Stage.ESTIMATES: 0.1, Stage.API: 0.2, Stage.ARCHITECTURE: 0.3, Stage.DIVES: 0.25}
_CORRECT_FROM = 0.6
_PARTIAL_FROM = 0.3
LEVELS: Mapping[Level, float] = {"mid": 0.45, "senior": _CORRECT_FROM, "staff": 0.8}
"""The score that each needs, besides half of its own points and of each lower level's."""


@dataclass(frozen=True, slots=True)
class Scores:
    """A candidate's work on a case. Questions and sums alone cannot reach even a partial verdict."""

    case: Case
    asked: Mapping[int, str]
    estimates: Sequence[Checked]
    findings: Findings
    dives: Sequence[int]

    def finding(self, position: int) -> Finding:
        return self.findings.get(position, Finding())

    def points(self, stage: Stage) -> list[int]:
        """Those that count in the stage."""
        if stage is Stage.DIVES:
            return [each for dive in self.dives for each in dive_points(self.case, dive)]
        return list(self.case.parts[stage - Stage.API][1]) if stage >= Stage.API else []

    def of(self, stage: Stage) -> float:
        """From 0 to 1."""
        if stage is Stage.REQUIREMENTS:
            return fmean(row in self.asked for row, fact in enumerate(self.case.facts) if fact.key)
        if stage is Stage.ESTIMATES:
            return sum(each.close for each in self.estimates) / len(self.case.estimates)
        return fmean(self.finding(each).credit for each in self.points(stage))

    @property
    def total(self) -> float:
        return round(sum(weight * self.of(stage) for stage, weight in WEIGHTS.items()), 4)

    @property
    def verdict(self) -> Verdict:
        if self.total >= _CORRECT_FROM:
            return Verdict.CORRECT
        return Verdict.PARTIAL if self.total >= _PARTIAL_FROM else Verdict.INCORRECT

    def made_at(self, level: Level) -> tuple[int, int]:
        """How many of the level's points were made, and out of how many."""
        own = [each for stage in Stage for each in self.points(stage) if self.case.points[each].level == level]
        return sum(self.finding(each).made for each in own), len(own)

    @property
    def level(self) -> Level | None:
        shown = None
        for level, least in LEVELS.items():
            made, out_of = self.made_at(level)
            if self.total < least or 2 * made < out_of:
                break
            shown = level
        return shown
