"""What `coach corpus check` proves of a problem. A check yields one sentence for each fault that it finds."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from core.domain.runs import Run, Status
from core.languages.language import ProblemError
from core.languages.registry import answering, native
from core.runner import Runner
from corpus.problems.model import AnyProblem, PythonProblem
from corpus.problems.statement import solution
from corpus.questions import Question

RANDOM_CASES = 100


@dataclass(frozen=True)
class Subject:
    """A question, and all else that its checks depend on."""

    question: Question
    second: str | None = None
    """A solution that was written from the statement alone."""
    is_bundled: bool = False
    """Whether it must have that, and a reference in every language."""


async def reference_passes(subject: Subject, runner: Runner) -> AsyncIterator[str]:
    """The reference passes every case, and grows as its target says."""
    if not isinstance(problem := subject.question, AnyProblem):
        return
    run = await native(problem).judge(runner, problem, problem.reference)
    if run.status is not Status.PASSED:
        yield f"the reference fails: {_failure(run)}"
    elif problem.target.growth not in (None, run.growth):
        measured = run.growth or "unclear; check `scaled`"
        yield f"the target growth is {problem.target.growth}, but the reference's is {measured}"


async def shown_reference_passes(subject: Subject, runner: Runner) -> AsyncIterator[str]:
    """The reference passes when it is pasted back as learners see it, under each dialect that they can set."""
    if not isinstance(problem := subject.question, AnyProblem):
        return
    languages = [language for language in answering(problem) if language.tag == problem.language]
    for language in languages:
        run = await language.judge(runner, problem, solution(problem))
        if run.status is not Status.PASSED:
            how = f"under {language.setting}:{language.name}" if len(languages) > 1 else "as it is shown"
            yield f"the reference fails {how}: {_failure(run)}"


async def other_references_pass(subject: Subject, runner: Runner) -> AsyncIterator[str]:
    """The reference in each other language that runs here passes, on the large case too, and uses nothing banned."""
    if not isinstance(problem := subject.question, PythonProblem):
        return
    if subject.is_bundled and problem.target.growth and not problem.target.large:
        yield "the target has a growth, but no `large`"
    for language in (language for language in answering(problem) if not language.native):
        if (code := problem.references.get(language.tag)) is None:
            if subject.is_bundled:
                yield f"there is no {language.label} reference"
        elif banned := language.banned_in(problem, code):
            yield f"the {language.label} reference uses {banned}, which is banned"
        elif language.runs:
            run = await language.judge(runner, problem, code)
            if run.status is not Status.PASSED or run.message:
                yield f"the {language.label} reference fails: {_failure(run)}"


async def second_solution_agrees(subject: Subject, runner: Runner) -> AsyncIterator[str]:
    """The generator works, and the second solution passes the cases and matches the reference on random ones."""
    if not isinstance(problem := subject.question, AnyProblem):
        return
    try:
        drawn = await native(problem).draw_cases(runner, problem, RANDOM_CASES)
    except ProblemError as error:
        yield f"on random inputs, {error}"
        return
    if subject.second is None:
        if subject.is_bundled:
            yield "there is no second solution; add one to a file in the folder `second`"
        return
    widened = problem.model_copy(update={"samples": (*problem.samples, *problem.hidden, *drawn)})
    run = await native(problem).judge(runner, widened, subject.second, samples_only=True)
    if run.status is not Status.PASSED:
        yield f"the second solution disagrees: {_failure(run)}"


async def wrong_solutions_fail(subject: Subject, runner: Runner) -> AsyncIterator[str]:
    """Each wrong solution runs, and then fails a case or grows faster than the target."""
    if not isinstance(problem := subject.question, AnyProblem):
        return
    target = problem.target.growth
    for number, wrong in enumerate(problem.wrong, 1):
        run = await native(problem).judge(runner, problem, wrong.code)
        if run.status is Status.PASSED and not (target and run.growth and run.growth.rank > target.rank):
            yield f"wrong solution {number} is not caught: {wrong.why}"
        elif run.status is Status.UNSUPPORTED or (run.status is Status.ERROR and not run.cases):
            yield f"wrong solution {number} does not run, so it proves nothing: {run.message}"


def _failure(run: Run) -> str:
    case = next((case for case in run.cases if not case.passed), None)
    return f"{case.given} gives {case.actual}, not {case.expected}" if case else run.message


CHECKS: list[Callable[[Subject, Runner], AsyncIterator[str]]] = [
    reference_passes,
    shown_reference_passes,
    other_references_pass,
    second_solution_agrees,
    wrong_solutions_fail,
]
