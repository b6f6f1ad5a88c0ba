"""What a submission comes to, and which hint it earns. Pure. A model has no say where tests were run."""

from enum import StrEnum

from core.domain.grades import Grade, Verdict
from core.domain.runs import Run, Status
from core.grading.coding import DryRun
from corpus.problems.model import AnyProblem, Edge
from corpus.questions import Record

LAST_TIER = 4


class Result(StrEnum):
    """The verdict on a submission."""

    FULL = "full pass"
    PARTIAL = "partial pass"
    FAIL = "fail"
    UNDECIDED = "undecided"

    @property
    def verdict(self) -> Verdict:
        known = {Result.FULL: Verdict.CORRECT, Result.PARTIAL: Verdict.PARTIAL, Result.FAIL: Verdict.INCORRECT}
        return known.get(self, Verdict.UNSURE)


class Flaw(StrEnum):
    """What chiefly went wrong."""

    APPROACH = "approach"
    ERROR = "error"
    SLOW = "slow"
    LOGIC = "logic"
    EDGE = "edge"


class Outcome(Record):
    """Everything that was found out about a submission. It is stored, so a new field needs a default."""

    result: Result
    flaw: Flaw | None = None
    run: Run | None = None
    """None if the code was not executed."""
    approach: Grade | None = None
    """The explanation's grade. It is no evidence that the code is right."""
    dry_run: DryRun | None = None
    contradiction: str = ""
    not_run_because: str = ""
    hint_tier: int | None = None
    """The tier that the dry run's hint was written for."""

    @property
    def failed(self) -> bool:
        return self.result in (Result.PARTIAL, Result.FAIL)

    @property
    def gaps(self) -> list[str]:
        """The real differences between what the learner said and what the code does."""
        return list(filter(None, (self.contradiction, self.dry_run.gap if self.dry_run else "")))


def of_run(problem: AnyProblem, run: Run) -> Outcome:
    """A partial pass is right but too slow, or passes every sample and at least half of all cases."""
    if run.status is Status.UNSUPPORTED:
        return Outcome(result=Result.UNDECIDED, run=run)
    if run.status is Status.PASSED:
        slow = run.growth and problem.target.growth and run.growth.rank > problem.target.growth.rank
        return Outcome(result=Result.PARTIAL if slow else Result.FULL, flaw=Flaw.SLOW if slow else None, run=run)
    if run.is_only_slow:
        return Outcome(result=Result.PARTIAL, flaw=Flaw.SLOW, run=run)
    failures = [case for case in run.cases if not case.passed]
    mostly_wrong = not run.passed or 2 * run.passed < run.total
    if mostly_wrong or any(case.sample for case in failures):
        by_status = {Status.ERROR: Flaw.ERROR, Status.TIMEOUT: Flaw.SLOW}
        flaw = by_status.get(run.status, Flaw.APPROACH if mostly_wrong else Flaw.LOGIC)
        return Outcome(result=Result.FAIL, flaw=flaw, run=run)
    only_edges = failures and all(case.edge is not Edge.TYPICAL for case in failures)
    return Outcome(result=Result.PARTIAL, flaw=Flaw.EDGE if only_edges else Flaw.LOGIC, run=run)


def of_explanation(approach: Grade, dry_run: DryRun | None) -> Outcome:
    """For code that was not executed: the explanation's verdict, lowered if a dry run quoted a defect."""
    result, flaw = {
        Verdict.CORRECT: (Result.PARTIAL, Flaw.LOGIC) if dry_run and dry_run.defect else (Result.FULL, None),
        Verdict.PARTIAL: (Result.PARTIAL, Flaw.LOGIC),
        Verdict.INCORRECT: (Result.FAIL, Flaw.APPROACH),
    }.get(approach.verdict, (Result.UNDECIDED, None))
    return Outcome(result=result, flaw=flaw, approach=approach, dry_run=dry_run)


def next_tier(flaw: Flaw | None, last: int) -> int | None:
    """The tier that the flaw calls for, and always above the last. None once the last tier has been given."""
    wanted = {Flaw.ERROR: 2, Flaw.SLOW: 2, Flaw.LOGIC: 2, Flaw.EDGE: 3, None: 1}.get(flaw, 1)
    return max(wanted, last + 1) if last < LAST_TIER else None
