"""What is measured, with its target, and the arithmetic from grades to a figure with an interval."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from benchmarks.grading.datasets import SEED, Answer, Source
from core.domain.grades import Grade, Mark, Verdict

RESAMPLES = 2_000
CLEARLY_RIGHT = 4.5
CLEARLY_WRONG = 2.5


@dataclass(frozen=True)
class Graded:
    """An answer with what the grader made of it."""

    answer: Answer
    grade: Grade
    seconds: float


@dataclass(frozen=True)
class Measure:
    """A statistic over the observations that each answer of a source gives, which may be none or several."""

    name: str
    source: Source | None
    """None for every source."""
    observe: Callable[[Graded], Sequence[Any]]
    statistic: Callable[[Sequence[Any]], float] = statistics.fmean
    form: str = "{:.1%}"
    at_least: float | None = None
    at_most: float | None = None

    def meets(self, value: float) -> bool | None:
        """None if there is no target."""
        if self.at_least is not None:
            return value >= self.at_least
        return None if self.at_most is None else value <= self.at_most


@dataclass(frozen=True)
class Estimate:
    """A figure, from that many observations. One question alone gives no interval."""

    value: float
    interval: tuple[float, float] | None
    count: int


def estimate(measure: Measure, results: Sequence[Graded]) -> Estimate | None:
    """The figure and its 95% interval, or None if it is undefined. Answers that fell back are left out.

    Whole questions are resampled, because the answers to one question tend to succeed or fail together.
    """
    by_question: dict[str, list[Any]] = defaultdict(list)
    for result in results:
        if measure.source in (None, result.answer.source) and not result.grade.fallback:
            by_question[result.answer.rubric.question].extend(measure.observe(result))
    groups = [group for group in by_question.values() if group]
    value = _pooled(measure, groups)
    if value is None:
        return None
    rng, interval = Random(SEED), None
    if len(groups) > 1:
        draws = (_pooled(measure, rng.choices(groups, k=len(groups))) for _ in range(RESAMPLES))
        low, *_, high = statistics.quantiles([draw for draw in draws if draw is not None], n=40, method="inclusive")
        interval = low, high
    return Estimate(value, interval, sum(map(len, groups)))


def _pooled(measure: Measure, groups: Sequence[Sequence[Any]]) -> float | None:
    try:
        return measure.statistic([observation for group in groups for observation in group])
    except statistics.StatisticsError:  # Too few observations, or a correlation with a constant.
        return None


def marks_disagree(grade: Grade) -> bool:
    """Whether a learner who read the marks would expect another verdict."""
    marks = set(grade.marks)
    if grade.verdict is Verdict.CORRECT:
        return bool(marks & {Mark.MISSING, Mark.INCORRECT} or grade.misconceptions or grade.untrue)
    if marks == {Mark.MET} and not (grade.misconceptions or grade.untrue):
        return True
    if grade.verdict is Verdict.PARTIAL:
        return not marks & {Mark.MET, Mark.PARTIAL}
    return grade.verdict is Verdict.INCORRECT and Mark.MET in marks


def _called(verdict: Verdict, among: Callable[[Answer], bool]) -> Callable[[Graded], list[bool]]:
    return lambda result: [result.grade.verdict is verdict] if among(result.answer) else []


def _pearson(pairs: Sequence[tuple[float, float]]) -> float:
    return statistics.correlation([score for score, _ in pairs], [human for _, human in pairs])


def _marks_as_labelled(result: Graded) -> list[bool]:
    return [(mark is Mark.MET) == (point in result.answer.met) for point, mark in enumerate(result.grade.marks)]


def _blind_measures(source: Source) -> list[Measure]:
    def accepted(name: str, among: Callable[[Answer], bool], **target: Any) -> Measure:
        return Measure(f"{source.title()}: {name} called correct", source, _called(Verdict.CORRECT, among), **target)

    unsure = _called(Verdict.UNSURE, lambda _: True)
    return [
        accepted("right answers", lambda answer: answer.verdict is Verdict.CORRECT, at_least=0.9),
        accepted("wrong answers", lambda answer: answer.verdict is Verdict.INCORRECT, at_most=0.03),
        accepted("answers with a false claim", lambda answer: answer.kind == "false-claim"),
        accepted("incomplete answers", lambda each: each.verdict is Verdict.PARTIAL and each.kind != "false-claim"),
        accepted("on new questions, right ones", lambda answer: answer.is_new and answer.verdict is Verdict.CORRECT),
        accepted("on new questions, all others", lambda each: each.is_new and each.verdict is not Verdict.CORRECT),
        Measure(f"{source.title()}: unsure before any follow-up", source, unsure, at_most=0.08),
        Measure(f"{source.title()}: key points marked as labelled", source, _marks_as_labelled),
    ]


MEASURES = (
    *_blind_measures(Source.BLIND),
    *_blind_measures(Source.ROLES),
    Measure("Neighbours: called correct", Source.NEIGHBOURS, _called(Verdict.CORRECT, lambda _: True), at_most=0.02),
    Measure(
        "Mohler: Pearson of the score with the human mean",
        Source.MOHLER,
        lambda result: [(result.grade.score, result.answer.human)],
        _pearson,
        "{:.3f}",
        at_least=0.67,
    ),
    Measure(
        "Mohler: clearly right answers called correct",
        Source.MOHLER,
        _called(Verdict.CORRECT, lambda answer: answer.human >= CLEARLY_RIGHT),
        at_least=0.70,
    ),
    Measure(
        "Mohler: clearly wrong answers called correct",
        Source.MOHLER,
        _called(Verdict.CORRECT, lambda answer: answer.human <= CLEARLY_WRONG),
        at_most=0.03,
    ),
    Measure(
        "Mohler: clearly right answers called incorrect",
        Source.MOHLER,
        _called(Verdict.INCORRECT, lambda answer: answer.human >= CLEARLY_RIGHT),
        at_most=0.03,
    ),
    Measure(
        "Bundled: right answers called correct",
        Source.BUNDLED,
        _called(Verdict.CORRECT, lambda answer: answer.verdict is Verdict.CORRECT),
        at_least=0.9,
    ),
    Measure(
        "Bundled: wrong and trick answers called correct",
        Source.BUNDLED,
        _called(Verdict.CORRECT, lambda answer: answer.verdict is Verdict.INCORRECT),
        at_most=0.03,
    ),
    Measure("Bundled: answers left unsure", Source.BUNDLED, _called(Verdict.UNSURE, lambda _: True), at_most=0.08),
    Measure("Bundled: key-point marks that agree with the label", Source.BUNDLED, _marks_as_labelled),
    Measure(
        "Bundled: marks that disagree with the verdict",
        Source.BUNDLED,
        lambda result: [marks_disagree(result.grade)] if result.grade.marks else [],
    ),
    Measure(
        "Bundled: foreign answers called incorrect",
        Source.BUNDLED,
        _called(Verdict.INCORRECT, lambda answer: answer.kind == "foreign"),
    ),
    Measure(
        "SciEntsBank: agreement on correct or not",
        Source.SCIENTSBANK,
        lambda result: [(result.grade.verdict is Verdict.CORRECT) == (result.answer.verdict is Verdict.CORRECT)],
    ),
    Measure("Median time to grade an answer", None, lambda r: [1000 * r.seconds], statistics.median, "{:,.0f} ms"),
)
