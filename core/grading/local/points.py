"""Grading point by point: the cross-encoder's chances, overruled by the exact checks."""

from collections.abc import Mapping, Sequence
from statistics import fmean

from core.domain.grades import Grade, Judge, Mark, Verdict, verdict_of
from core.grading import exact
from core.grading.local import guards, premise, quoting, text
from core.grading.local.layout import Role
from core.grading.local.marker import CONTRADICTED, MADE, marker
from corpus.embedding import Floats
from corpus.questions import Rubric

_MET_FROM = 0.5
_DOUBTED_FROM = 0.25
_SURE_FROM = 0.85
"""For a second try, and for a point that the answer has no word of, where the model is apt to imagine it."""
_CLOSE_FROM = 0.5
_CONTRADICTED_FROM = 0.5
_EXPRESSED_FROM = 0.5
_UNTRUE_FROM = 0.8
_HOPEFUL = (Verdict.CORRECT, Verdict.UNSURE)
_SPOILT = 0.6
"""What is left of the score of an answer with a false claim."""


def grade(rubric: Rubric, typed: str) -> Grade:
    """Grade an answer that has something of its own to say."""
    said, count = premise.of(rubric, premise.sentences_of(rubric, typed)), len(rubric.key_points)
    suspects = premise.suspects(rubric, said)
    chances = marker().chances(said, premise.claims_of(rubric, suspects))
    chances[:count] = _in_other_words(rubric, said, chances[:count])
    if not any(touched := _touched(rubric, said)) and chances[-1, MADE] < _DOUBTED_FROM:
        chances[:count, MADE] = 0  # It is about something else.
    marks = _marks(chances[:count], touched, exact.marks(rubric, typed))
    if guards.disowns(typed) and not guards.disowns(rubric.answer):
        marks = [Mark.PARTIAL if mark is Mark.MET else mark for mark in marks]
    expressed = tuple(
        row for row, chance in zip(suspects, chances[count:-1, MADE], strict=True) if chance >= _EXPRESSED_FROM
    )
    is_untrue = chances[-1, CONTRADICTED] >= _UNTRUE_FROM and verdict_of(marks, bool(expressed)) in _HOPEFUL
    credit = fmean(_credit(mark, float(made)) for mark, made in zip(marks, chances[:, MADE], strict=False))
    return Grade(
        verdict=verdict_of(marks, bool(expressed or is_untrue)),
        score=credit * (_SPOILT if expressed or is_untrue else 1),
        grader=Judge.LOCAL,
        marks=tuple(marks),
        quotes=tuple(
            "" if mark is Mark.MISSING else quoting.on_point(point, typed)
            for point, mark in zip(rubric.key_points, marks, strict=True)
        ),
        untrue=quoting.least_true(rubric, typed) if is_untrue else "",
        misconceptions=expressed,
    )


def grade_model_answer(rubric: Rubric) -> Grade:
    """The grade of the model answer itself, which makes every point unless it gives another output or figure."""
    settled = exact.marks(rubric, rubric.answer)
    marks = tuple(settled.get(position, Mark.MET) for position in range(len(rubric.key_points)))
    score = fmean(mark is Mark.MET for mark in marks) if marks else 1
    return Grade(verdict=verdict_of(marks or [Mark.MET], False), score=score, grader=Judge.LOCAL, marks=marks)


def _in_other_words(rubric: Rubric, said: str, chances: Floats) -> Floats:
    """The chances, with a second try at each undecided point that has another phrasing close to the answer's."""
    used = set(text.terms(said))

    def shared(phrasing: str) -> float:
        terms = set(text.terms(phrasing))
        return len(terms & used) / max(1, len(terms))

    unmet = (row for row, each in enumerate(chances) if max(each[MADE], each[CONTRADICTED]) < _SURE_FROM)
    closest = {row: max(map(text.tidy, rubric.key_points[row].also), key=shared, default="") for row in unmet}
    tries = {row: (Role.POINT, phrasing) for row, phrasing in closest.items() if shared(phrasing) >= _CLOSE_FROM}
    better = chances.copy()
    for row, again in zip(tries, marker().chances(said, list(tries.values())) if tries else (), strict=True):
        if again[MADE] >= _SURE_FROM:
            better[row] = again
    return better


def _touched(rubric: Rubric, said: str) -> list[bool]:
    """For each key point, whether the answer has a word that belongs to it, and not to the others too."""
    used = set(text.terms(said))
    stated = [set(text.terms(text.tidy(point.text))) for point in rubric.key_points]
    worded = [set(text.terms(text.tidy(" ".join((point.text, *point.also))))) for point in rubric.key_points]
    return [bool((used & own).difference(*stated[:row], *stated[row + 1 :])) for row, own in enumerate(worded)]


def _marks(chances: Floats, touched: Sequence[bool], settled: Mapping[int, Mark]) -> list[Mark]:
    marks = [_mark(row, is_touched) for row, is_touched in zip(chances, touched, strict=True)]
    for position, mark in settled.items():
        if mark is not Mark.MISSING:
            marks[position] = mark
        elif marks[position] is Mark.MET:  # The output may have been described in words.
            marks[position] = Mark.PARTIAL
    return marks


def _mark(chances: Floats, is_touched: bool) -> Mark:
    met, doubted = (_MET_FROM, _DOUBTED_FROM) if is_touched else (_SURE_FROM, _SURE_FROM)
    if chances[MADE] >= met:
        return Mark.MET
    if chances[CONTRADICTED] >= _CONTRADICTED_FROM:
        return Mark.INCORRECT
    return Mark.PARTIAL if chances[MADE] >= doubted else Mark.MISSING


def _credit(mark: Mark, made: float) -> float:
    """The chance that the point was made, brought into line with a mark that overruled it."""
    return max(made, _MET_FROM) if mark is Mark.MET else 0 if mark is Mark.INCORRECT else min(made, _MET_FROM)
