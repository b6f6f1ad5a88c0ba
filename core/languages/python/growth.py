"""Measures how running time grows, from the fuel that inputs of doubling size take."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

from core.languages.python.authored import Generators
from core.languages.python.pasted import spellings
from core.languages.python.sandbox import Outcome, Program, Sandbox
from corpus.problems.model import Growth, PythonProblem

_SIZES = (250, 500, 1000, 2000)
_SMALL_SIZES = (8, 16, 32, 64, 128, 256, 512)
_FIXED = 50_000
"""Fuel that calling an empty function takes, rounded down. Left in, it would make a quick scan look sublinear."""
_COSTLY = 400_000_000
"""Fuel past which the next size is not worth its time."""
_STEEPEST = 7
"""A doubling that multiplies fuel by more than this is past quadratic, and need not finish to show it."""
_EXPONENTS = {
    Growth.SUBLINEAR: (-0.5, 0.55),
    Growth.LINEAR: (0.8, 1.35),
    Growth.QUADRATIC: (1.75, 2.45),
    Growth.WORSE: (2.6, math.inf),
}
_UNEVEN = 0.3


def measure(sandbox: Sandbox, problem: PythonProblem, code: str) -> Growth | None:
    """The growth on the problem's scaled inputs, or None if it is not clear."""
    readings = spellings(code)
    with Generators(sandbox, problem.inputs) as generators:

        def run(size: int, fuel: int) -> Outcome:
            args = generators.draw("scaled", size, size)
            if not isinstance(args.value, list):
                return Outcome(error="There is no input of this size.")
            # A new instance, or a cache that was filled at one size would pay for the next.
            with Program(sandbox, readings, problem.interface, lenient=True, measuring=True) as program:
                outcome = program.call(args.value, fuel)
                if outcome.exhausted and program.unloadable:  # A table that is built on loading is a constant cost.
                    outcome = Outcome(error="The code is too slow to load.")
            return outcome

        costs, ran_out = _climb(run, _SIZES)
        if len(costs) < 2 and (costs or ran_out):
            costs, ran_out = _climb(run, _SMALL_SIZES)
    return classify(costs, ran_out=ran_out) if sandbox.seconds_left else None


def _climb(run: Callable[[int, int], Outcome], sizes: Sequence[int]) -> tuple[list[int], bool]:
    """The fuel of successive sizes, and whether the last figure is only a floor because that size ran out."""
    costs: list[int] = []
    for size in sizes:
        allowed = 2 * _COSTLY + (_STEEPEST * costs[-1] if costs else 0)
        outcome = run(size, allowed)
        if outcome.exhausted:
            return [*costs, allowed - _COSTLY], True
        if outcome.error:
            if costs:
                break
            continue
        costs.append(max(outcome.fuel - _FIXED, _FIXED // 5))
        if outcome.fuel > _COSTLY and len(costs) > 1:
            break
    return costs, False


def classify(costs: Sequence[int], *, ran_out: bool = False) -> Growth | None:
    """The class that the last two doublings agree on. Earlier ones are swayed by fixed costs."""
    exponents = [math.log2(after / before) for before, after in pairwise(costs[-3:])]
    if not exponents:
        return None
    if ran_out:
        return Growth.WORSE if min(exponents) > _EXPONENTS[Growth.LINEAR][1] else None
    if len(exponents) == 1 and costs[-1] < _COSTLY:
        return None
    mean = sum(exponents) / len(exponents)
    for growth, (low, high) in _EXPONENTS.items():
        if low <= mean <= high and all(low - _UNEVEN <= exponent <= high + _UNEVEN for exponent in exponents):
            return growth
    return None
