"""A design round as it is stored: what the learner has said, and what was found in each message."""

from datetime import datetime
from enum import IntEnum
from typing import Literal

from pydantic import Field

from core.domain.grades import Judge
from core.domain.interviews import Interviewer
from core.grading.design import Finding, Findings
from core.rounds.design.diagram import Diagram
from core.rounds.interviewers import PERSONAS, Persona
from core.rounds.state import Round
from corpus.cases import STAGES, Case
from corpus.questions import Record


class Stage(IntEnum):
    """The stages, in order."""

    REQUIREMENTS = 0
    ESTIMATES = 1
    API = 2
    ARCHITECTURE = 3
    DIVES = 4

    @property
    def title(self) -> str:
        return STAGES[self]


class Reading(Record):
    """What was found in a message."""

    facts: dict[int, str] = Field(default_factory=dict)
    """The facts that it asked for, by position, each with the words that asked."""
    unanswered: tuple[str, ...] = ()
    """Its questions that are not on the fact sheet."""
    findings: Findings = Field(default_factory=dict)
    grader: Judge = Judge.LOCAL
    model: str = ""
    fallback: str = ""


class Message(Record):
    """Something that the learner said. It has no reading until its job has run."""

    stage: Stage
    text: str
    dive: int = 0
    reading: Reading | None = None


class DesignRound(Round):
    """It keeps its own copy of the case, so an upgrade cannot move the points under a paused round."""

    kind: Literal["design"] = "design"
    case: Case
    started_at: datetime
    stage: Stage = Stage.REQUIREMENTS
    messages: tuple[Message, ...] = ()
    given: tuple[int, ...] = ()
    """The facts that were handed over unasked, for the estimates."""
    diagram: Diagram = Field(default_factory=Diagram)
    dives: tuple[int, ...] = ()
    """Those that were chosen, by position in the case."""
    dive: int = 0
    """How many of them are over."""
    probed: tuple[int, ...] = ()
    """The points that have been asked after, in order."""
    follow_up: str = ""
    """The probe that is waiting for an answer."""
    hints: int = 0
    paused: bool = False

    @property
    def persona(self) -> Persona:
        return PERSONAS[self.interviewer or (Interviewer.ADINATH if self.rules.holds_feedback else Interviewer.VEDA)]

    @property
    def shows_results(self) -> bool:
        return self.persona.mentors and not self.rules.holds_feedback

    @property
    def gives_hints(self) -> bool:
        return self.persona.mentors and self.rules.hints

    @property
    def readings(self) -> list[Reading]:
        return [message.reading for message in self.messages if message.reading]

    @property
    def unread(self) -> list[int]:
        return [position for position, message in enumerate(self.messages) if not message.reading]

    @property
    def findings(self) -> Findings:
        """The best that they have done on each point."""
        best: Findings = {}
        for reading in self.readings:
            for position, finding in reading.findings.items():
                if finding.credit > best.get(position, Finding()).credit:
                    best[position] = finding
        return best

    @property
    def asked(self) -> dict[int, str]:
        """The facts that they asked for before being told."""
        return {
            fact: words
            for message in reversed(self.messages)
            for fact, words in (message.reading.facts if message.reading else {}).items()
            if message.stage is Stage.REQUIREMENTS or fact not in self.given
        }

    @property
    def open_points(self) -> range:
        """Those of the stage, or of the deep dive, that is open."""
        if self.stage is Stage.DIVES:
            return dive_points(self.case, self.dives[self.dive]) if self.dive < len(self.dives) else range(0)
        return self.case.parts[self.stage - Stage.API][1] if self.stage >= Stage.API else range(0)

    def missing(self, points: range) -> list[int]:
        findings = self.findings
        return [each for each in points if not findings.get(each, Finding()).made]

    def words(self, *stages: Stage) -> str:
        """All that they said in those stages, or in any."""
        return "\n\n".join(message.text for message in self.messages if not stages or message.stage in stages)


def dive_points(case: Case, dive: int) -> range:
    """The positions of a deep dive's points."""
    return case.parts[dive - len(case.dives)][1]
