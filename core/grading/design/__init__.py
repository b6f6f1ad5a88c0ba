"""Finds which of a design case's points a candidate's words make. `marking` is imported in the worker only."""

from collections.abc import Collection, Mapping

from core.domain.grades import Grader, GraderUnavailableError, Mark
from core.grading.llm.scoring import CREDIT
from core.grading.local import LocalGrader
from core.grading.panel import ANSWER_LIMIT
from core.runner.worker import Worker, WorkerError
from corpus.cases import Case
from corpus.questions import KeyPoint, Record, Rubric

_STANDARD = (
    "This is part of a system design interview. Each key point is a decision with its reason or its cost. Any other "
    "sound decision on the same matter meets it too, if its reason is given. Naming a product or a technique with no "
    "reason makes no point."
)
_MADE_FROM = 0.6


class Finding(Record):
    """How far a point was made, from 0 to 1, and in which words."""

    credit: float = 0
    quote: str = ""

    @property
    def made(self) -> bool:
        return self.credit >= _MADE_FROM


Findings = dict[int, Finding]
"""By position among the case's points."""


async def by_local(
    worker: Worker, grader: LocalGrader, case: Case, text: str, wanted: Collection[int], others: Collection[int] = ()
) -> Findings:
    """Look for the wanted points, and for those others that the text is plainly about."""
    await grader.warm()
    try:
        return await worker.run(_mark, case, text, tuple(wanted), tuple(others))
    except WorkerError as error:
        raise GraderUnavailableError(str(error)) from error


async def by_llm(grader: Grader, case: Case, text: str, wanted: Collection[int]) -> tuple[Findings, str]:
    """The same in one call, with the model's name. It marks and quotes, and the credit follows from the mark."""
    points = tuple(KeyPoint(text=case.points[each].text, also=case.points[each].also) for each in wanted)
    rubric = Rubric(question=f"{case.question}\n\n{_STANDARD}", answer=case.answer, key_points=points)
    grade = await grader.grade(rubric, text[-2 * ANSWER_LIMIT :])
    marks: Mapping[int, Mark] = dict(zip(wanted, grade.marks, strict=True))
    found = {each: Finding(credit=CREDIT[marks[each]], quote=grade.quote(row)) for row, each in enumerate(wanted)}
    return found, grade.model


def _mark(case: Case, text: str, wanted: tuple[int, ...], others: tuple[int, ...]) -> Findings:
    from core.grading.design.marking import mark

    return mark(case, text, wanted, others)
