"""The time complexity that an explanation claims, held against the growth that was measured."""

from core.domain.runs import Run
from core.grading.coding.claims import Claim, claim_for_each_call, overall_claim
from corpus.problems.model import Growth, Problem

_MEASURED = {
    Growth.LINEAR: "about linearly",
    Growth.QUADRATIC: "about quadratically",
    Growth.WORSE: "faster than quadratically",
}


def claimed_growth(explanation: str) -> Growth | None:
    """The running time claimed for the whole solution, or None unless there is one clear claim."""
    claim = overall_claim(explanation)
    return claim.growth if claim else None


def contradiction(explanation: str, run: Run | None, problem: Problem) -> str:
    """A plain sentence if the code is clearly slower than claimed, or else an empty string.

    Code that is faster than claimed contradicts nothing: a claim is an upper bound, the scaled input may not be this
    code's worst case, and the learner's n may be the side of a grid where ours is its cells.
    """
    if run is None or run.growth is None or problem.target.growth is None:
        return ""
    if problem.asks_for_class:
        return _for_each_call(claim_for_each_call(explanation), run.growth)
    claim = overall_claim(explanation)
    if claim is None or run.growth.rank <= claim.growth.rank:
        return ""
    # Where the target itself is not in our n, as when two sizes grow together, the learner's n need not be either.
    if run.growth.rank <= problem.target.growth.rank and claimed_growth(problem.target.time) != problem.target.growth:
        return ""
    return f"You claimed {claim.written} time, but the work measured on larger inputs grew {_MEASURED[run.growth]}."


def _for_each_call(claim: Claim | None, measured: Growth) -> str:
    """The measurement covers n calls, so it is one step above the cost of each."""
    if claim is None or measured.rank <= claim.growth.rank + 1:
        return ""
    return f"You claimed {claim.written} time for each call, but the work of n calls grew {_MEASURED[measured]}."
