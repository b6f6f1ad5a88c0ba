"""Judges native code on cases. Expected values stay out here, where results are compared."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from core.domain.runs import CaseResult, Run, Status
from core.languages.language import ProblemError
from core.languages.native import large
from core.languages.native.program import Outcome, Program, loaded
from core.languages.native.toolchain import CodeError, Toolchain
from core.languages.python.values import same, show, show_call
from core.runner.limits import OUT_OF_TIME, cut_output
from corpus.problems.model import Call, Edge, Interface, PythonProblem
from corpus.problems.signature import Signature, camel

_CASE_SECONDS = 2
_AFTER_A_TIMEOUT = 0.3
"""Seconds for each further case, so that an endless loop is soon done with and hides no other."""
_ALL_SECONDS = 8
_CHECKER_SECONDS = 20
_in_json = partial(json.dumps, ensure_ascii=False)


@dataclass(frozen=True)
class Task:
    """What code is judged on."""

    signature: Signature
    interface: Interface
    samples: Sequence[Call]
    hidden: Sequence[Call] = ()
    problem: PythonProblem | None = None
    """If there is one, another name will do for the entry."""
    reference: str = ""
    """If there is one, code that passes the other cases is timed against it on the problem's large case."""
    sandbox: Path = Path()
    """Python's, in which the problem's checker and generator run."""


def judge(toolchain: Toolchain, task: Task, code: str) -> Run:
    """The verdict. What hidden cases print is dropped, since it would give their inputs away."""
    cases, message = [*task.samples, *task.hidden], ""
    try:
        with loaded(toolchain, code, task.signature, task.interface.in_place, lenient=bool(task.problem)) as program:
            outcomes = _call_each(program, task, cases)
            passes = [_passes(task, case, outcome) for case, outcome in zip(cases, outcomes, strict=False)]
            if task.problem and task.reference and passes == [True] * len(cases):
                try:
                    case, outcome, message = large.attempt(
                        program, toolchain, task.problem, task.reference, task.sandbox
                    )
                    cases, outcomes, passes = (
                        [*cases, case],
                        [*outcomes, outcome],
                        [*passes, _passes(task, case, outcome)],
                    )
                except ProblemError as error:
                    message = f"The large case was left out, because {error}"
    except CodeError as error:
        return Run(status=Status.ERROR, passed=0, total=len(cases), message=str(error))
    status = Status.PASSED if sum(passes) == len(cases) else Status.FAILED
    if fault := next((outcome for outcome in outcomes if not outcome.returned), None):
        status, message = (Status.ERROR, fault.error) if fault.error else (Status.TIMEOUT, message or OUT_OF_TIME)
    return Run(
        status=status,
        passed=sum(passes),
        total=len(cases),
        cases=tuple(
            _result(task, *row, sample=place < len(task.samples))
            for place, row in enumerate(zip(cases, outcomes, passes, strict=False))
        ),
        message=message,
        failed_midway=bool(fault and fault.midway),
        printed=cut_output("".join(outcome.printed for outcome in outcomes[: len(task.samples)])),
    )


def _call_each(program: Program, task: Task, cases: Sequence[Call]) -> list[Outcome]:
    """An outcome for each case, or fewer if the time for all runs out."""
    outcomes: list[Outcome] = []
    seconds, may_be_sharing = float(_CASE_SECONDS), True
    for case in cases:
        if program.spent > _ALL_SECONDS:
            return [*outcomes, Outcome(is_late=True)]
        outcome = program.call(case.args, seconds)
        if outcome.shared and may_be_sharing and not _passes(task, case, outcome):
            program.close()
            alone = program.call(case.args, seconds)
            may_be_sharing = (alone.value, alone.error) != (outcome.value, outcome.error)
            outcome = replace(alone, printed=outcome.printed)
        seconds = _AFTER_A_TIMEOUT if outcome.is_late else seconds
        outcomes.append(outcome)
    return outcomes


def _passes(task: Task, case: Call, outcome: Outcome) -> bool:
    if not outcome.returned:
        return False
    return same(outcome.value, case.expected, task.interface.order) or _is_accepted(task, case.args, outcome.value)


def _is_accepted(task: Task, args: Any, result: Any) -> bool:
    if not task.interface.checker:
        return False
    from core.languages.python.authored import Checker
    from core.languages.python.sandbox import Sandbox

    with Checker(Sandbox.lasting(task.sandbox, _CHECKER_SECONDS), task.interface.checker) as checker:
        return checker.accepts(args, result)


def _result(task: Task, case: Call, outcome: Outcome, passed: bool, *, sample: bool) -> CaseResult:
    if passed and not sample:
        return CaseResult(passed=True, edge=case.edge)
    interface, args = task.interface.model_copy(update={"entry": camel(task.interface.entry)}), case.args
    if interface.design and isinstance(args[0], list):
        args = ([camel(str(name)) for name in args[0]], args[1])
    late = "It was too slow." if case.edge is Edge.LARGE else "It ran out of time."
    return CaseResult(
        passed=passed,
        sample=sample,
        edge=case.edge,
        given=show_call(interface, args, _in_json),
        expected=show(case.expected, _in_json),
        actual=show(outcome.value, _in_json) if outcome.returned else outcome.error or late,
    )
