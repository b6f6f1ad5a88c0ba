"""What was found in a behavioural answer, and the arithmetic that turns it into a verdict."""

from collections.abc import Mapping
from enum import StrEnum

from core.domain.grades import Grade, Judge, Mark, Verdict
from corpus.behavioural import Form
from corpus.questions import Record


class Element(StrEnum):
    """Something that an interviewer listens for."""

    SITUATION = "situation"
    ACTIONS = "actions"
    RESULT = "result"
    LEARNING = "learning"
    BACKGROUND = "background"
    """Who they are at work: roles, years and fields."""
    EXAMPLE = "example"
    """Something from their own experience that bears the rest out."""
    REASON = "reason"
    """What they want, and why."""


_STORY = {Element.SITUATION: 0.2, Element.ACTIONS: 0.35, Element.RESULT: 0.3, Element.LEARNING: 0.15}
ELEMENTS: Mapping[Form, Mapping[Element, float]] = {
    Form.STORY: _STORY,
    Form.CLAIM: _STORY,
    Form.INTRODUCTION: {Element.BACKGROUND: 0.35, Element.EXAMPLE: 0.35, Element.REASON: 0.3},
    Form.REASONS: {Element.REASON: 0.6, Element.EXAMPLE: 0.4},
}
"""For each form of question, its elements in order, each with its share of the score."""
_OFF_THE_QUESTION = 0.4
_PARTIAL_FROM = 0.3


class Finding(Record):
    """How an answer dealt with one element."""

    element: Element
    mark: Mark
    """Met, missing or partial: there, but thin, credited only to "we", or asserted with no evidence."""
    quote: str = ""
    """The learner's own words; empty if the element is missing."""


class StoryGrade(Record):
    """A judged answer. It is stored, so a new field needs a default."""

    findings: tuple[Finding, ...] = ()
    """One for each element of the question's form, in order; empty if nobody could judge."""
    only_we: bool = False
    """Whether things were done, but all by "we" or the team."""
    relevant: bool = True
    """Whether it answers this question."""
    score: float | None = None
    """From 0 to 1 and continuous; None if nobody could judge."""
    grader: Judge = Judge.NONE
    model: str = ""
    """The LLM's name, if one judged."""
    explanation: str = ""
    """An LLM's two sentences, as plain text."""
    fallback: str = ""
    """Why a better judge was passed over, as a clause: "the LLM timed out"."""

    def finding(self, element: Element) -> Finding:
        """What was found of the element, which is missing if it was not looked for."""
        found = (finding for finding in self.findings if finding.element is element)
        return next(found, Finding(element=element, mark=Mark.MISSING))

    @property
    def gaps(self) -> tuple[Element, ...]:
        """The elements to probe, in order."""
        return tuple(finding.element for finding in self.findings if finding.mark is not Mark.MET)

    @property
    def has_evidence(self) -> bool:
        """Whether the result has a figure or an observable change behind it."""
        return self.finding(Element.RESULT).mark is Mark.MET

    @property
    def verdict(self) -> Verdict:
        """Correct if it answers the question and has every element. A lesson adds to the score, but is not needed."""
        if self.score is None:
            return Verdict.UNGRADED
        if self.relevant and set(self.gaps) <= {Element.LEARNING}:
            return Verdict.CORRECT
        return Verdict.PARTIAL if self.score >= _PARTIAL_FROM else Verdict.INCORRECT

    def to_grade(self) -> Grade:
        """For the ledger, with a mark and a quotation for each element."""
        return Grade(
            verdict=self.verdict,
            score=self.score,
            grader=self.grader,
            marks=tuple(finding.mark for finding in self.findings),
            quotes=tuple(finding.quote for finding in self.findings),
            explanation=self.explanation,
            model=self.model,
            fallback=self.fallback,
        )


def score_of(form: Form, credits: Mapping[Element, float], *, fit: float) -> float:
    """The weighted mean of each element's credit, from 0 to 1, reduced as the fit to the question falls to 0."""
    mean = sum(share * credits[element] for element, share in ELEMENTS[form].items())
    return round(mean * (_OFF_THE_QUESTION + (1 - _OFF_THE_QUESTION) * fit), 4)
