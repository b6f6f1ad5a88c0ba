"""Judges Python on cases. Only the arguments go into the sandbox; results are compared out here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from core.domain.runs import CaseResult, Run, Status
from core.languages.python.authored import Checker
from core.languages.python.pasted import spellings
from core.languages.python.sandbox import CHAIN_TOO_LONG, Outcome, Program, Sandbox
from core.languages.python.values import same, show, show_call
from core.runner.limits import OUT_OF_TIME, cut_output
from corpus.problems.model import Call, Interface

_FIRST_TRY = 100
"""Every case first gets one part in this many of the fuel, so that an endless one cannot starve the rest."""
_TOO_LONG = "Lengths and indices stop at 2,147,483,647 in this 32-bit sandbox, so this cannot be run."


def judge_cases(
    sandbox: Sandbox,
    code: str,
    interface: Interface,
    samples: Sequence[Call],
    hidden: Sequence[Call],
    fuel: int,
    lenient: bool,
) -> Run:
    """The verdict, without growth. What hidden cases print is dropped, since it would give their inputs away."""
    cases = [*samples, *hidden]
    with Program(sandbox, spellings(code), interface, lenient=lenient) as program:
        outcomes = call_each(program, [case.args for case in cases], fuel)
        _retry_shared(sandbox, program, interface, cases, outcomes, fuel)
    printed = cut_output("".join(outcome.printed for outcome in outcomes[: len(samples)]))
    results: tuple[CaseResult, ...] = ()
    if not program.unloadable or any(outcome.returned for outcome in outcomes):
        # The code may have used up its own time, and the checker needs very little.
        with Checker(Sandbox.lasting(sandbox.path, max(1, sandbox.seconds_left)), interface.checker) as checker:
            results = tuple(
                _result(interface, checker, case, outcome, sample=place < len(samples))
                for place, (case, outcome) in enumerate(zip(cases, outcomes, strict=True))
            )
    passed = sum(result.passed for result in results)
    limits = [
        limit
        for place, outcome in enumerate(outcomes)
        if (limit := _own_limit(outcome.error, hidden=0 < len(samples) <= place))
    ]
    if limits and passed + len(limits) == len(cases):
        return Run(status=Status.UNSUPPORTED, passed=passed, total=len(cases), message=limits[0], printed=printed)
    status, message = Status.PASSED if passed == len(cases) else Status.FAILED, ""
    if fault := next((outcome for outcome in outcomes if not outcome.returned), None):
        status, message = (Status.ERROR, fault.error) if fault.error else (Status.TIMEOUT, OUT_OF_TIME)
    return Run(
        status=status,
        passed=passed,
        total=len(cases),
        cases=results,
        message=message,
        failed_midway=bool(fault and fault.midway),
        printed=printed,
    )


def _own_limit(error: str, *, hidden: bool) -> str:
    """What to say of an error that ordinary Python would not have had, or else nothing."""
    if error.startswith("OverflowError") and "ssize_t" in error:
        # Code can word an error as it likes, so a hidden case's may hold its input.
        return f"{'OverflowError' if hidden else error}. {_TOO_LONG}"
    return error if error == CHAIN_TOO_LONG else ""


def call_each(program: Program, calls: Sequence[Sequence[Any]], fuel: int) -> list[Outcome]:
    """An outcome for each call: a short try at all of them, then what fuel is left for those that need more."""
    outcomes: list[Outcome] = []
    share = fuel // max(_FIRST_TRY, 2 * len(calls))
    for args in calls:
        outcomes.append(outcomes[-1] if program.unloadable else program.call(args, share))
    fuel -= sum(outcome.spent for outcome in outcomes)
    for place, args in enumerate(calls):
        if outcomes[place].exhausted:
            outcomes[place] = program.call(args, fuel)
            fuel -= outcomes[place].spent
    return outcomes


def _retry_shared(
    sandbox: Sandbox, program: Program, interface: Interface, cases: Sequence[Call], outcomes: list[Outcome], fuel: int
) -> None:
    """Run alone each case that failed after sharing a slow load, until one shows that sharing was not the cause."""
    with Checker(sandbox, interface.checker) as checker:
        for place, (case, first) in enumerate(zip(cases, outcomes, strict=True)):
            if (
                first.shared
                and not first.exhausted
                and sandbox.seconds_left
                and not _passes(interface, checker, case, first)
            ):
                program.close()
                outcomes[place] = alone = replace(program.call(case.args, fuel), printed=first.printed)
                if (alone.value, alone.error) == (first.value, first.error):
                    return


def _passes(interface: Interface, checker: Checker, case: Call, outcome: Outcome) -> bool:
    return outcome.returned and (
        checker.accepts(case.args, outcome.value)
        if interface.checker
        else same(outcome.value, case.expected, interface.order)
    )


def _result(interface: Interface, checker: Checker, case: Call, outcome: Outcome, *, sample: bool) -> CaseResult:
    passed = _passes(interface, checker, case, outcome)
    if passed and not sample:
        return CaseResult(passed=True, edge=case.edge)
    return CaseResult(
        passed=passed,
        sample=sample,
        edge=case.edge,
        given=show_call(interface, case.args),
        expected=show(case.expected),
        actual=show(outcome.value) if outcome.returned else outcome.error or "It ran out of time.",
    )
