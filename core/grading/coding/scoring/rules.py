"""The arithmetic of both kinds of round."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from core.domain.grades import Grade, Mark, Verdict
from core.domain.runs import Run, Status
from core.grading.coding.results import Consistency, Defence
from core.grading.coding.rubrics import follow_up_rubrics
from core.grading.coding.scoring.scorecard import FOLLOW_UPS, Cap, Part, Scorecard, Tag
from corpus.problems.model import Edge, Problem
from corpus.questions import Misconception

_BY_HINTS = ((10.0, "Elite"), (8.5, "Strong"), (7.0, "Competent"), (5.5, "Developing"), (4.0, "Needs work"))
_FOR_THE_CODE = Fraction(3, 5)
"""The share of a whiteboard score that passing code keeps, however its follow-ups go."""
_CRITERION = {Mark.MET: 1.0, Mark.PARTIAL: 0.5, Mark.MISSING: 0.0, Mark.INCORRECT: -0.25}
_CONSISTENCY = {Consistency.MATCHED: 1.0, Consistency.PARTLY_MATCHED: 0.5, Consistency.CONTRADICTED: 0.0}
_FAILING = (Status.FAILED, Status.ERROR, Status.TIMEOUT)
_WEAK = (Verdict.PARTIAL, Verdict.INCORRECT)


def whiteboard_score(solved: bool, hints: int, follow_ups: Sequence[float] = ()) -> tuple[float, str]:
    """The score from 0 to 10, and its name. `follow_ups` has the value of each that counts, from 0 to 1."""
    if not solved:
        return 0.0, "Unsolved"
    earned = Fraction(_BY_HINTS[min(max(hints, 0), len(_BY_HINTS) - 1)][0])
    if follow_ups:
        earned *= _FOR_THE_CODE + (1 - _FOR_THE_CODE) * Fraction(sum(follow_ups) / len(follow_ups)).limit_denominator()
    score = _to_one_decimal(earned)
    return score, next((name for least, name in _BY_HINTS if score >= least), _BY_HINTS[-1][1])


def reasoning_score(problem: Problem, approach: Grade, run: Run | None, defence: Defence) -> Scorecard:
    """The weighted mean of the parts that could be judged, under its caps. Code that was not run has no score."""
    parts = {
        Part.APPROACH: graded_value(approach),
        Part.CODE: _tested(run),
        Part.CONSISTENCY: _CONSISTENCY[defence.consistency] if defence.consistency else None,
        **dict.fromkeys(FOLLOW_UPS),
        **dict(zip(FOLLOW_UPS, map(graded_value, defence.follow_ups), strict=False)),
    }
    tags = _tags(problem, approach, run, defence)
    if parts[Part.CODE] is None:
        return Scorecard(score=None, parts=parts, tags=tags)
    judged = {part: value for part, value in parts.items() if value is not None}
    earned = sum(part.weight * Fraction(value).limit_denominator() for part, value in judged.items())
    uncapped = _to_one_decimal(Fraction(10 * earned, sum(part.weight for part in judged)))
    faults = {Cap.INCORRECT_APPROACH: Tag.INCORRECT_APPROACH in tags, Cap.FAILING_CODE: Tag.FAILING_CODE in tags}
    if _may_be_incorrect(approach) and uncapped > Cap.INCORRECT_APPROACH.limit and not faults[Cap.FAILING_CODE]:
        # Leaving the approach out would reward it as if it were right, and capping would call it wrong.
        return Scorecard(score=None, parts=parts, tags=tags)
    caps = tuple(cap for cap in Cap if faults[cap] and uncapped > cap.limit)
    return Scorecard(score=caps[0].limit if caps else uncapped, parts=parts, uncapped=uncapped, caps=caps, tags=tags)


def expressed_misconceptions(problem: Problem, approach: Grade, defence: Defence) -> list[Misconception]:
    """Each misconception that the approach or a follow-up answer expressed, once."""
    graded = zip((problem, *follow_up_rubrics(problem)), (approach, *defence.follow_ups), strict=False)
    found = (
        misconception
        for rubric, grade in graded
        for position, misconception in enumerate(rubric.misconceptions)
        if position in grade.misconceptions
    )
    return list(dict.fromkeys(found))


def missed_edges(run: Run | None) -> list[Edge]:
    """The kinds of edge case that failed. If ordinary input fails too, the edges are not the trouble."""
    edges = list(dict.fromkeys(case.edge for case in run.cases if not case.passed)) if run else []
    return [] if Edge.TYPICAL in edges else edges


def graded_value(grade: Grade) -> float | None:
    """The mean of the grade's criteria, from 0 to 1, or None if it is unsure or ungraded."""
    if grade.verdict.credit is None or not grade.marks:
        return grade.verdict.credit
    return marked_value(grade.marks)


def marked_value(marks: Sequence[Mark]) -> float:
    """The mean of the marks, from 0 to 1."""
    return max(0.0, sum(_CRITERION[mark] for mark in marks) / len(marks))


def _to_one_decimal(score: Fraction) -> float:
    """In fractions, so that a half rounds up as it does on paper."""
    return floor(10 * score + Fraction(1, 2)) / 10


def _may_be_incorrect(approach: Grade) -> bool:
    """Whether the grader's doubt reaches as far as the cap. With a point met, an approach is at worst partial."""
    return approach.verdict is Verdict.UNSURE and Mark.MET not in approach.marks


def _tested(run: Run | None) -> float | None:
    if run is None or run.status is Status.UNSUPPORTED:
        return None
    if run.is_only_slow:
        return 1
    return run.passed / run.total if run.total else float(run.status is Status.PASSED)


def _tags(problem: Problem, approach: Grade, run: Run | None, defence: Defence) -> tuple[Tag, ...]:
    failing = run is not None and run.status in _FAILING and not run.is_only_slow
    target = problem.target.growth
    slow = run is not None and bool(
        run.status is Status.TIMEOUT or (run.growth and target and run.growth.rank > target.rank)
    )
    differs = defence.consistency in (Consistency.PARTLY_MATCHED, Consistency.CONTRADICTED)
    applies = {
        Tag.MISCONCEPTION: bool(expressed_misconceptions(problem, approach, defence)),
        Tag.INCORRECT_APPROACH: approach.verdict is Verdict.INCORRECT,
        Tag.FAILING_CODE: failing,
        Tag.EDGE_CASES: failing and bool(missed_edges(run)),
        Tag.TOO_SLOW: slow,
        Tag.INCOMPLETE_APPROACH: approach.verdict is Verdict.PARTIAL,
        Tag.MISJUDGED_COMPLEXITY: differs and defence.measured,
        Tag.INCONSISTENT: differs and not defence.measured,
        Tag.WEAK_JUSTIFICATION: any(grade.verdict in _WEAK for grade in defence.follow_ups[:1]),
        Tag.WEAK_ADAPTATION: any(grade.verdict in _WEAK for grade in defence.follow_ups[1:]),
    }
    return tuple(tag for tag in Tag if applies[tag])
