"""What callers send."""

from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError
from pydantic.alias_generators import to_camel

from adapters.http.errors import ApiError
from core.chat.markup import clean, shorten
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.domain.runs import CODE_LIMIT
from core.grading.coding.rubrics import approach_rubrics
from core.grading.panel import ANSWER_LIMIT
from corpus.problems.model import Problem

_MOST_FAULTS = 10


def _within(limit: int, *, may_be_blank: bool = False) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > limit:
            raise ValueError(f"it has {len(text):,} characters, and the limit is {limit:,}")
        text = clean(text)
        if not (may_be_blank or text.strip()):
            raise ValueError("it must not be blank")
        return text

    return AfterValidator(check)


Answer = Annotated[str, _within(ANSWER_LIMIT, may_be_blank=True)]


class _Body(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="allow", frozen=True)


class _Criterion(_Body):
    status: Mark | None


class _Misconception(_Body):
    claim: str


class ApproachEvaluation(_Body):
    """An earlier response from `/evaluate/approach`, sent back so that the approach is not judged twice."""

    question_id: str
    approach_index: int = Field(ge=0)
    verdict: Verdict
    score: float | None = Field(ge=0, le=1)
    grader: Judge
    model: str
    fallback: str
    feedback: str
    criteria: list[_Criterion]
    misconceptions: list[_Misconception]

    def as_grade(self, problem: Problem) -> Grade:
        """The grade that the response came from. Raises `ApiError` if it is not about this problem."""
        rubrics, claims = approach_rubrics(problem), {misconception.claim for misconception in self.misconceptions}
        marks = tuple(criterion.status for criterion in self.criteria if criterion.status)
        fits = self.approach_index < len(rubrics) and len(marks) in (0, len(rubrics[self.approach_index].key_points))
        if self.question_id != problem.id or not fits:
            raise ApiError("approachEvaluation is not about this question. Send it back unchanged, or leave it out.")
        return Grade(
            verdict=self.verdict,
            score=self.score,
            grader=self.grader,
            marks=marks,
            misconceptions=tuple(n for n, known in enumerate(problem.misconceptions) if known.claim in claims),
            explanation=self.feedback,
            model=self.model,
            fallback=self.fallback,
            approach=self.approach_index,
        )


class ApproachBody(_Body):
    """The body of `/evaluate/approach`."""

    question_id: str
    approach_text: Annotated[str, _within(ANSWER_LIMIT)]

    @classmethod
    def read(cls, body: bytes) -> Self:
        """Parse the body, or raise an `ApiError` that lists its faults."""
        try:
            return cls.model_validate_json(body)
        except ValidationError as error:
            faults = (
                f"{'.'.join(map(str, fault['loc'])) or 'The body'}: {fault['msg'].removeprefix('Value error, ')}."
                for fault in error.errors()[:_MOST_FAULTS]
            )
            raise ApiError(" ".join(faults)) from None

    @property
    def warnings(self) -> list[str]:
        """A misspelt optional field would otherwise go unnoticed."""
        unknown = list(self.model_extra or ())[:_MOST_FAULTS]
        return [f"The field {shorten(name, 60)!r} is not known, and was ignored." for name in unknown]


class DefenceBody(ApproachBody):
    """The body of `/evaluate/defence`."""

    final_code: Annotated[str, _within(CODE_LIMIT)]
    language: str | None = None
    implementation_evidence: JsonValue = None
    followup1_answer: Answer
    followup2_answer: Answer
    approach_evaluation: ApproachEvaluation | None = None
