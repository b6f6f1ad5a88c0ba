"""What tests and a dry run found, in Markdown. Pure."""

from core.chat.cards import Tone
from core.chat.markup import fenced, literal, shorten
from core.domain.grades import Grade, Mark
from core.domain.runs import CaseResult, Run, Status
from core.grading.coding import DryRun, approach_points
from core.rounds.cards import graded_by
from core.rounds.coding.outcomes import Flaw, Outcome, Result
from corpus.problems.model import AnyProblem, Edge

TONES = {Result.FULL: Tone.GOOD, Result.PARTIAL: Tone.MIXED, Result.FAIL: Tone.BAD, Result.UNDECIDED: Tone.NEUTRAL}
_UNTESTED = {Result.FULL: "Explanation accepted", Result.PARTIAL: "Explanation partly accepted"}
_PRINTED_LIMIT = 800


def headline(outcome: Outcome) -> str:
    """Such as "Partial pass · 9 of 11 tests", in plain text."""
    if outcome.run is None:
        return f"{_UNTESTED.get(outcome.result, outcome.result.capitalize())} · not executed"
    if outcome.run.status is Status.UNSUPPORTED:
        return "Unsupported, which is not the same as wrong"
    slow = ", but too slow" if outcome.flaw is Flaw.SLOW and outcome.result is Result.PARTIAL else ""
    return f"{outcome.result.capitalize()} · {outcome.run.passed} of {outcome.run.total} tests{slow}"


def findings(problem: AnyProblem, outcome: Outcome, *, reveal_hidden: bool = False) -> list[str]:
    """Paragraphs on the outcome. Until the review, a failing hidden case shows only its category."""
    paragraphs = _of_run(problem, outcome.run, reveal_hidden) if outcome.run else []
    if outcome.not_run_because:
        paragraphs.append(f"Your code was not executed, because {literal(outcome.not_run_because)}.")
    if not (outcome.run or problem.has_rubric):
        paragraphs.append("This problem has no rubric, so I can't grade your explanation.")
    elif outcome.approach and not outcome.run:
        paragraphs.append(_of_explanation(problem, outcome.approach))
    if outcome.contradiction:
        paragraphs.append(f"**Complexity:** {literal(outcome.contradiction)}")
    if outcome.dry_run:
        paragraphs.append(_of_dry_run(outcome.dry_run, executed=outcome.run is not None))
    return paragraphs


def sample_results(run: Run) -> list[str]:
    """Each sample's result, and what the code printed."""
    if not run.cases:
        return [literal(run.message)]
    paragraphs = [
        f"✅ Example {number} passes." if case.passed else f"❌ Example {number}\n{_case(case)}"
        for number, case in enumerate(run.cases, 1)
    ]
    return [*paragraphs, *printed(run)]


def printed(run: Run) -> list[str]:
    """A paragraph with what the code printed, if it did."""
    return [f"It printed:\n{fenced(shorten(run.printed.rstrip(), _PRINTED_LIMIT))}"] if run.printed.strip() else []


def _of_run(problem: AnyProblem, run: Run, reveal_hidden: bool) -> list[str]:
    if run.status is Status.PASSED:
        target = problem.target.time and f"; the target is {literal(problem.target.time)}"
        measured = f" Its running time grows as {_growth(run)}{target}."
        return ["Every case gives the right result." + (measured if run.growth else "")]
    failures = [case for case in run.cases if not case.passed]
    if not failures or run.is_only_slow:
        return [literal(run.message)]
    first = failures[0]
    is_unlabelled = problem.imported and first.edge is Edge.TYPICAL
    if first.sample or reveal_hidden:
        what = "an example" if first.sample else "a hidden case" if is_unlabelled else first.edge.phrase
        return [f"It fails on {what}:\n{_case(first)}"]
    if is_unlabelled:
        return ["The examples pass, but a hidden case fails."]
    return [f"The examples pass. The first hidden case that fails is about {first.edge.phrase}."]


def _growth(run: Run) -> str:
    names = {"sublinear": "less than n", "linear": "n or n log n", "quadratic": "n²", "worse": "more than n²"}
    return names[run.growth or "linear"]


def _case(case: CaseResult) -> str:
    parts = {"Input": case.given, "Expected": case.expected, "Got": case.actual}
    return fenced(
        "\n".join(f"{name}:{chr(10) if chr(10) in text else ' '}{text}" for name, text in parts.items() if text)
    )


def _of_explanation(problem: AnyProblem, grade: Grade) -> str:
    """The points that were made, but not those that were missed, which would give the solution away."""
    points = approach_points(problem, grade)
    lines = [f"✅ {point.text}" for point, mark in zip(points, grade.marks, strict=False) if mark is Mark.MET]
    if grade.verdict.credit is None:
        lines.append("I can't tell whether your explanation covers the approach.")
    elif missing := len(points) - len(lines):
        lines.append(f"Not there yet: {missing} of the {len(points)} ideas that I listen for.")
    lines += [f"**Misconception:** {problem.misconceptions[position].correction}" for position in grade.misconceptions]
    return "\n".join([*lines, literal(graded_by(grade))])


def _of_dry_run(dry_run: DryRun, *, executed: bool) -> str:
    parts = {
        "Trace": dry_run.trace,
        "Defect": dry_run.defect,
        "Time": dry_run.time,
        "Space": dry_run.space,
        "Explanation against code": dry_run.gap,
        "Code quality": " ".join(dry_run.notes),
    }
    lines = (f"- {name}: {literal(' '.join(text.split()))}" for name, text in parts.items() if text)
    return "\n".join([f"**Dry run by {literal(dry_run.model)}{'' if executed else ', not executed'}**", *lines])
