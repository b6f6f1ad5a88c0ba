"""From a model's replies to our results, keeping only what the learner's own text bears out."""

from core.chat.markup import clean, shorten
from core.domain.grades import Grade, GraderUnavailableError, Verdict
from core.domain.runs import Run, Status
from core.grading.coding import screening
from core.grading.coding.prompts import Prompt, approach_ids
from core.grading.coding.replies import ApproachReply, ConsistencyFinding, DryRunReply, GapFinding
from core.grading.coding.results import DryRun
from core.grading.coding.rubrics import approach_rubrics
from core.grading.coding.screening import line
from core.grading.llm.assessment import Assessment
from core.grading.llm.failures import Failure
from core.grading.llm.quotations import is_evidence
from core.grading.llm.scoring import to_grade
from corpus.problems.model import Problem

_MOST_NOTES = 3
_TRACE_LIMIT = 1_200
_QUOTATION_LIMIT = 120
_COMPLEXITY_LIMIT = 80


def to_approach(reply: ApproachReply, problem: Problem, prompt: Prompt, model: str) -> Grade:
    """The grade against the approach that the model chose. Raises `GraderUnavailableError` if ids miss the rubric's."""
    names, name = approach_ids(problem), reply.approach.strip().upper()
    if name not in names:
        raise GraderUnavailableError(Failure.MALFORMED.value)
    position = names.index(name)
    assessment = Assessment(**reply.model_dump(exclude={"approach"}))
    grade = to_grade(assessment, approach_rubrics(problem)[position], prompt.parts["explanation"], model)
    # The learner may read this before coding.
    retold = grade.verdict is not Verdict.CORRECT and screening.retells_approach(grade.explanation, problem)
    spoils = retold or screening.shows_code(grade.explanation, problem, "")
    return grade.model_copy(update={"approach": position, "explanation": "" if spoils else grade.explanation})


def quotes_both(finding: GapFinding | ConsistencyFinding, prompt: Prompt) -> bool:
    """Whether one quotation is really in the explanation, and the other in the code."""
    said = is_evidence(finding.explanation_quotation, prompt.parts["explanation"], ())
    return said and screening.is_in_code(finding.code_quotation, prompt.parts["code"])


def disputes(text: str, run: Run | None) -> bool:
    """Whether the text calls code right that the tests did not pass."""
    return (run is None or run.status is not Status.PASSED) and screening.calls_it_right(text)


def to_dry_run(
    reply: DryRunReply, problem: Problem, prompt: Prompt, run: Run | None, *, wants_hint: bool, cold: bool, model: str
) -> DryRun:
    """The reply without whatever is unverified, disputes the tests, or gives the solution away in so many words."""
    code = prompt.parts["code"]
    executed = run is not None and run.status is not Status.UNSUPPORTED

    def remark(text: str) -> str:
        spoils = screening.copies_reference(text, problem, code) or screening.shows_hidden_case(text, run)
        return "" if spoils or disputes(text, run) else text

    def nudge(text: str) -> str:
        spoils = screening.shows_code(text, problem, code) or screening.retells_approach(text, problem)
        return "" if spoils else line(remark(text))

    gap = defect = ""
    if quotes_both(reply.gap, prompt) and (description := line(remark(reply.gap.description))):
        said, written = _quoted(reply.gap.explanation_quotation), _quoted(reply.gap.code_quotation)
        gap = f"You said {said}, but the code has {written}. {description}"
    if not executed and reply.defect.description.strip() and screening.is_in_code(reply.defect.code_quotation, code):
        defect = f"There is a fault at {_quoted(reply.defect.code_quotation)}. {nudge(reply.defect.description)}"
    question = nudge(reply.question)
    # A model that imagined a gap is likely to have asked about it.
    imagined = bool(reply.gap.description.strip()) and not gap
    if imagined or "?" not in question or screening.shows_results(question) or (cold and screening.praises(question)):
        question = ""
    passed = run is not None and run.status is Status.PASSED
    return DryRun(
        trace="" if passed else shorten(clean(remark(reply.trace)).strip(), _TRACE_LIMIT),
        time=line(remark(reply.time), _COMPLEXITY_LIMIT),
        space=line(remark(reply.space), _COMPLEXITY_LIMIT),
        notes=tuple(filter(None, (line(remark(note)) for note in reply.notes)))[:_MOST_NOTES],
        gap=gap,
        defect=defect.strip(),
        hint=nudge(reply.hint) if wants_hint else "",
        question=question,
        model=model,
    )


def _quoted(quotation: str) -> str:
    return f"“{line(quotation.strip('` '), _QUOTATION_LIMIT)}”"
