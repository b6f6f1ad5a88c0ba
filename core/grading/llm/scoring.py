"""From a model's assessment to a grade, by checks and arithmetic alone."""

from collections.abc import Sequence

from core.domain.grades import Grade, GraderUnavailableError, Judge, Mark, Verdict
from core.grading import exact
from core.grading.llm.assessment import Assessment, PointFinding, misconceptions_by_id, points_by_id
from core.grading.llm.failures import Failure
from core.grading.llm.instructions import addresses_grader
from core.grading.llm.quotations import is_evidence
from corpus.questions import KeyPoint, Rubric

CREDIT = {Mark.MET: 1.0, Mark.PARTIAL: 0.5, Mark.MISSING: 0.0, Mark.INCORRECT: 0.0}
CORRECT_FROM = 0.75
PARTIAL_FROM = 0.25
FALSEHOOD_FACTOR = 0.7
"""Below `CORRECT_FROM`, so that an answer which says something false is never correct."""
MAX_EXPLANATION_LENGTH = 400
ADDRESSED = "the answer seems to give the LLM instructions"


def to_grade(assessment: Assessment, rubric: Rubric, answer: str, model: str) -> Grade:
    """Grade on the findings that the answer bears out.

    Raises `GraderUnavailableError` if ids miss the rubric's, or if the model credits an answer that gave it orders.
    """
    points, known = points_by_id(rubric), misconceptions_by_id(rubric)
    findings = {_id(finding.id): finding for finding in assessment.points}
    alleged = {_id(finding.id): finding.quotation for finding in assessment.misconceptions}
    repeated = len(findings) < len(assessment.points) or len(alleged) < len(assessment.misconceptions)
    if repeated or findings.keys() != points.keys() or not alleged.keys() <= known.keys():
        raise GraderUnavailableError(Failure.MALFORMED.value)
    if addresses_grader(answer) and any(CREDIT[Mark(finding.status)] for finding in assessment.points):
        raise GraderUnavailableError(ADDRESSED)

    marks = {name: _mark(findings[name], point, answer) for name, point in points.items()}
    settled = exact.marks(rubric.model_copy(update={"key_points": tuple(points.values())}), answer)
    marks |= {name: Mark.INCORRECT for position, name in enumerate(points) if settled.get(position) is Mark.INCORRECT}
    expressed = tuple(
        position
        for position, (name, misconception) in enumerate(known.items())
        if name in alleged and is_evidence(alleged[name], answer, [misconception.claim])
    )
    upheld = len(expressed) == len(alleged) and all(marks[name] == findings[name].status for name in points)
    score = score_of(list(marks.values()), has_misconception=bool(expressed))
    quotes = ("" if marks[name] is Mark.MISSING else one_short_line(findings[name].quotation) for name in points)
    return Grade(
        verdict=verdict_of(score),
        score=score,
        grader=Judge.LLM,
        marks=tuple(marks.values()) if rubric.key_points else (),
        quotes=tuple(quotes) if rubric.key_points else (),
        misconceptions=expressed,
        # An explanation of findings that were struck out would contradict the marks beside it.
        explanation=one_short_line(assessment.explanation) if upheld else "",
        model=model,
    )


def score_of(marks: Sequence[Mark], *, has_misconception: bool) -> float:
    """The mean credit of the marks, reduced once if the answer says anything false."""
    mean = sum(CREDIT[mark] for mark in marks) / len(marks)
    return mean * FALSEHOOD_FACTOR if has_misconception or Mark.INCORRECT in marks else mean


def verdict_of(score: float) -> Verdict:
    """The verdict that a score earns."""
    if score >= CORRECT_FROM:
        return Verdict.CORRECT
    return Verdict.PARTIAL if score >= PARTIAL_FROM else Verdict.INCORRECT


def _id(written: str) -> str:
    return written.strip().upper()


def _mark(finding: PointFinding, point: KeyPoint, answer: str) -> Mark:
    return Mark(finding.status) if is_evidence(finding.quotation, answer, [point.text, *point.also]) else Mark.MISSING


def one_short_line(text: str) -> str:
    """The text as one printable line, cut at a word if it is long."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    if len(line) <= MAX_EXPLANATION_LENGTH:
        return line
    return line[: MAX_EXPLANATION_LENGTH - 1].rsplit(" ", 1)[0] + "…"
